import json
import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semscan import baseline
from semscan.errors import StoreError
from semscan.records import Level, Unreadable
from semscan.reports.findings import findings
from tests.reports.building import report, result

FILE = Path("baseline.json")
MOON = "Tides are the regular rise and fall of the sea, caused mainly by the pull of the Moon."
SUN = "The Sun also raises tides, although its great distance makes its effect half as large."
BAY = "A narrow bay can squeeze the incoming flood until the range exceeds ten metres."
OWN = ["We wrote this opening ourselves.", "Here is a middle of our own.", "That ends our page."]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def accept(*results, entries=()):
    baseline.update(report(*results), entries, FILE)
    return baseline.load(FILE)


def new_reuse(entries, *results):
    """The path, line and text of each finding."""
    found = findings(baseline.apply(report(*results), entries, FILE))
    return [
        (f.result.path, f.result.document.lines.at(f.span.start), f.span.of(f.result.document.text))
        for f in found
    ]


@given(
    st.permutations([MOON, SUN, BAY]),
    st.lists(st.integers(0, 2), min_size=3, max_size=3),
    st.integers(12, 90),
)
def test_accepted_text_may_be_reordered_split_merged_rewrapped_and_renamed(order, homes, width):
    entries = accept(result("a.md", f"«{MOON} {SUN}»"), result("b.md", f"{OWN[0]} «{BAY}»"))
    moved = []
    for number, path in enumerate(["a.md", "b.md", "new/c.md"]):
        text = " ".join(s for s, home in zip(order, homes, strict=True) if home == number)
        passage = f"«{textwrap.fill(text, width)}»" if text else ""
        moved.append(result(path, f"{OWN[1]}\n{passage}", source="renamed.txt"))

    after = baseline.apply(report(*moved), entries, FILE)

    assert [p.accepted for r in after.documents for p in r.passages] == [True] * len(set(homes))
    assert after.stale == ()


def test_text_without_spaces_may_be_rewrapped():
    text = "潮汐是海水在月球和太阳引力作用下产生的周期性涨落现象"
    entries = accept(result("a.md", f"«{text}»"))
    assert new_reuse(entries, result("a.md", f"«{text[:9]}\n{text[9:]}»")) == []


def test_a_corrected_word_or_other_typography_is_not_new():
    entries = accept(result("a.md", f"«{MOON} {SUN}»"))
    edited = f"{MOON.replace('mainly', 'chiefly')} {SUN.upper().replace(',', ' –')}"
    assert new_reuse(entries, result("a.md", f"«{edited}»")) == []


@pytest.mark.parametrize("line", [1, 2, 3])
def test_extended_reuse_is_found_at_the_added_line(line):
    entries = accept(result("a.md", f"«{MOON}\n{SUN}»"))
    sentences = [MOON, SUN]
    sentences.insert(line - 1, BAY)
    extended = result("a.md", "«" + "\n".join(sentences) + "»")
    assert new_reuse(entries, extended) == [("a.md", line, BAY.rstrip("."))]


@pytest.mark.parametrize("line", [1, 5])
def test_of_two_copies_in_a_file_the_pasted_one_is_new(line):
    lines = [OWN[0], f"«{MOON}»", OWN[1], OWN[2]]
    entries = accept(result("a.md", "\n".join(lines)))
    lines.insert(line - 1, f"«{MOON}»")
    assert new_reuse(entries, result("a.md", "\n".join(lines))) == [("a.md", line, MOON)]


@pytest.mark.parametrize("copy", ["a.md", "z.md"])
def test_a_copy_in_another_file_is_new(copy):
    original = result("m.md", f"«{MOON}»")
    assert new_reuse(accept(original), original, result(copy, f"«{MOON}»")) == [(copy, 1, MOON)]


def test_boilerplate_is_accepted_as_often_as_it_stood():
    entries = accept(*(result(f"old/{n}.md", f"«{MOON}»") for n in range(300)))
    assert len(new_reuse(entries, *(result(f"new/{n}.md", f"«{MOON}»") for n in range(301)))) == 1


@pytest.mark.parametrize(("path", "on_disk"), [("a.md", "a.md"), ("a.zip/x/a.md", "a.zip")])
def test_a_file_left_out_of_the_scan_keeps_its_entries_to_itself(path, on_disk):
    entries = accept(result(path, f"«{MOON}»"))
    Path(on_disk).touch()

    assert new_reuse(entries, result("b.md", f"«{MOON}»")) == [("b.md", 1, MOON)]
    assert baseline.apply(report(result("b.md", OWN[0])), entries, FILE).stale == ()
    assert accept(result("b.md", OWN[0]), entries=entries) == entries


def test_removed_text_is_stale_until_the_next_update():
    entries = accept(result("a.md", f"«{MOON} {SUN}»"), result("gone.md", f"«{BAY}»"))
    shortened = result("a.md", f"«{MOON}»")

    stale = baseline.apply(report(shortened), entries, FILE).stale

    assert [(s.path, s.text + ".") for s in stale] == [("a.md", SUN), ("gone.md", BAY)]
    assert [entry.text for entry in accept(shortened, entries=entries)] == [(MOON,)]


def test_nothing_is_called_stale_when_a_source_was_unreadable():
    entries = accept(result("a.md", f"«{MOON}»"))
    partial = report(result("a.md", MOON), errors=(Unreadable("src/source.txt", "damaged"),))
    assert baseline.apply(partial, entries, FILE).stale == ()


def test_a_short_passage_of_a_clean_document_may_move_to_a_page_of_its_own():
    entries = accept(result("long.md", f"{OWN[0]} «{MOON}»", verdict=Level.CLEAN))
    assert new_reuse(entries, result("long.md", OWN[0]), result("short.md", f"«{MOON}»")) == []


def test_the_file_is_sorted_readable_and_the_same_however_paths_were_typed(tmp_path):
    accept(result("b.md", f"«{MOON}\n{SUN}»"), result("a.md", f"«{BAY}»"))
    first = FILE.read_bytes()
    accept(result(f"{tmp_path}/a.md", f"«{BAY}»"), result("./b.md", f"«{MOON} {SUN}»"))

    assert FILE.read_bytes() == first
    stored = json.loads(first)
    assert stored["version"] == 1
    assert [(e["path"], e["text"]) for e in stored["accepted"]] == [
        ("a.md", [BAY]),
        ("b.md", [MOON, SUN]),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_baseline_may_be_saved_again_on_windows(encoding):
    entries = accept(result("caf\udce9.md", f"«{MOON}»"))
    FILE.write_text(FILE.read_text("utf-8"), encoding, newline="\r\n")
    assert baseline.load(FILE) == entries


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"<<<<<<< HEAD\n{}", "unresolved merge"),
        (b'{"name": "a package"}', "not a semscan baseline"),
        (b'{"version": 1, "accepted": [{"path": 3}]}', "not a semscan baseline"),
        (b'{"version": 2}', "upgrade semscan"),
        (b"\xff\x00\xfe", "not a semscan baseline"),
        (b"[" * 100_000, "not a semscan baseline"),
    ],
    ids=range(6),
)
def test_a_damaged_baseline_is_refused(content, advice):
    FILE.write_bytes(content)
    with pytest.raises(StoreError, match=f"baseline.json: .*{advice}"):
        baseline.load(FILE)
