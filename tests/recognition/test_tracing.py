import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semscan.recognition.fingerprints import decode_codes, encode_codes
from semscan.recognition.tracing import NOWHERE, trace

SEEDS = st.integers(0, 10**6)


def words(seed, count):
    return np.random.default_rng(seed).integers(0, 4096, count).astype(np.int16)


def new_places(pages, old_pages):
    origins = trace(list(pages.items()), list(old_pages.items())).origins
    found = {
        path: np.flatnonzero(o == NOWHERE).tolist() for path, o in zip(pages, origins, strict=True)
    }
    return {path: places for path, places in found.items() if places}


@given(SEEDS, st.lists(st.integers(8, 300), min_size=1, max_size=12), st.randoms())
def test_pieces_may_be_dealt_to_any_pages_in_any_order(seed, sizes, chance):
    text = words(seed, sum(sizes))
    pieces = np.split(text, np.cumsum(sizes)[:-1])
    chance.shuffle(pieces)
    pages = {}
    for piece in pieces:
        path = chance.choice("abc")
        pages[path] = np.append(pages.get(path, text[:0]), piece)

    traced = trace(list(pages.items()), [("a", text)])

    assert all((origins == 0).all() for origins in traced.origins)
    assert NOWHERE not in traced.heirs[0]


@given(SEEDS, st.integers(10, 150), st.integers(25, 60), st.integers(8, 190), st.sampled_from("ab"))
def test_a_second_copy_is_new_by_its_length_and_at_its_place(seed, start, size, at, path):
    old = {"a": words(seed, 230), "b": words(seed + 1, 200)}
    if path == "a" and start - 10 < at < start + size + 10:
        at = 0  # beside its original, either could be the copy
    pages = old | {path: np.insert(old[path], at, old["a"][start : start + size])}

    [(found, places)] = new_places(pages, old).items()

    assert (found, len(places)) == (path, size)
    assert abs(places[0] - at) <= 1


@given(SEEDS, st.sampled_from("ab"), st.integers(4, 20), st.integers(0, 8), st.integers(0, 8))
def test_light_edits_leave_no_more_new_than_the_words_that_they_add(
    seed, path, kept, added, dropped
):
    runs = [words(seed + n, kept) for n in range(6)]
    old = np.concatenate([np.append(r, words(seed + 10 + n, dropped)) for n, r in enumerate(runs)])
    new = np.concatenate([np.append(words(seed + 20 + n, added), r) for n, r in enumerate(runs)])
    places = new_places({path: new[added:]}, {"a": old}).get(path, [])
    assert all(place % (kept + added) >= kept for place in places)


def test_a_paste_that_resembles_the_next_paragraph_is_not_taken_for_an_edit_of_it():
    old = words(0, 300)
    variant = old[200:240].copy()
    variant[::6] ^= 1
    assert new_places({"a": np.insert(old, 200, variant)}, {"a": old}) == {"a": [*range(200, 240)]}


@pytest.mark.parametrize("start", [0, 100])
@pytest.mark.parametrize("copy", ["a", "z"])
def test_of_a_moved_and_edited_text_and_its_copy_the_one_with_its_neighbours_is_old(copy, start):
    old = words(0, 200)
    edited = old.copy()
    edited[::10] ^= 1
    pages = dict(sorted({"m": edited, copy: edited[start : start + 90]}.items()))
    assert new_places(pages, {"old": old})[copy] == [*range(90)]


@pytest.mark.parametrize("copy", ["a", "z"])
def test_of_a_moved_paragraph_and_most_of_it_the_whole_one_is_old(copy):
    old = words(0, 30)
    edited = np.insert(old, 28, words(1, 3))
    pages = dict(sorted({"m": edited, copy: edited[:29]}.items()))
    assert len(new_places(pages, {"old": old})[copy]) == 29


def test_a_paste_does_not_hide_in_a_list_that_was_shuffled():
    old = words(0, 600)
    shuffled = np.random.default_rng(1).permutation(old.reshape(-1, 2)).ravel()
    assert new_places({"a": shuffled}, {"a": old}) == {}
    pasted = new_places({"a": np.insert(shuffled, 300, words(2, 25))}, {"a": old})
    assert set(pasted["a"]) >= set(range(300, 325))


def test_boilerplate_is_old_as_often_as_it_stood():
    old = {f"old/{n}": words(0, 40) for n in range(300)}
    assert len(new_places({f"new/{n}": words(0, 40) for n in range(301)}, old)) == 1


def test_one_word_over_and_over_is_traced():
    old = np.zeros(50_000, np.int16)
    assert len(new_places({"b": np.append(old, old[:30])}, {"a": old})["b"]) == 30


@given(SEEDS, st.integers(0, 2000))
def test_codes_survive_storage_and_an_edit_changes_few_lines(seed, count):
    codes = words(seed, count)
    lines = encode_codes(codes)
    assert decode_codes(lines).tolist() == codes.tolist()
    assert len(set(encode_codes(np.insert(codes, count // 2, 7))) - set(lines)) <= 3
