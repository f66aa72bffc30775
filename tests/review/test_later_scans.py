"""A decision follows its student's file, and excuses nobody else and nothing new."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import semscan
from semscan.config import Config
from semscan.recognition.fingerprints import codes_of
from semscan.records import Span
from semscan.report import DecisionKind
from semscan.review.reviewer import Objection
from semscan.review.seen import Seen
from semscan.scanner import scanning
from semscan.text.analysis import analyse
from tests.gathering.classes import essay, prose
from tests.review.deciding import FILE, accused, dismiss, rescan, write
from tests.students.downloads import moodle
from tests.texts import TIDES, VACCINES, save

BOOK = {"book.txt": essay(TIDES, VACCINES)}
ESSAY = essay(prose(2, 200), TIDES)
KINDS = pytest.mark.parametrize("kind", ["passage", "source"])


def dismiss_for(document="answers/a.txt", kind="source"):
    dismiss(kind, "src/book.txt", document, TIDES)


def rename(old, new):
    Path(new).parent.mkdir(parents=True, exist_ok=True)
    Path(old).rename(new)


@KINDS
def test_it_survives_new_names_for_both_files(kind):
    write(BOOK, a=ESSAY)
    dismiss_for(kind=kind)
    rename("answers/a.txt", "answers/final.txt")
    rename("src/book.txt", "src/reader.txt")
    assert accused(rescan()) == {}


def test_it_holds_from_another_working_folder(monkeypatch):
    write(BOOK, a=ESSAY, b=ESSAY)
    dismiss_for()
    monkeypatch.chdir("answers")
    assert list(accused(semscan.check("../src", ".", review=".." / FILE))) == ["b"]


@KINDS
def test_it_survives_an_edit_but_does_not_cover_new_copying(kind):
    write(BOOK, a=ESSAY)
    dismiss_for(kind=kind)
    edited = essay(prose(3, 200), ESSAY.replace(" the ", " a ", 12))
    write(a=edited)
    assert accused(rescan()) == {}
    write(a=essay(edited, VACCINES))
    [result] = rescan().documents
    assert [p.span.of(result.document.text) for p in result.passages] == [VACCINES]


def test_a_pair_does_not_cover_what_the_two_share_later():
    write(a=TIDES, b=essay(TIDES, VACCINES))
    dismiss("pair", "answers/a.txt", "answers/b.txt", among=True)
    write(a=essay(TIDES, VACCINES))
    for result in rescan(among=True).documents:
        assert [p.span.of(result.document.text) for p in result.passages] == [VACCINES]


def test_a_source_for_all_does_not_cover_what_the_source_gains():
    write({"book.txt": TIDES}, a=TIDES)
    dismiss("source-for-all", "src/book.txt")
    write(BOOK, b=VACCINES)
    assert accused(rescan()) == {"b": ["book"]}


@KINDS
@pytest.mark.parametrize("is_late", [False, True])
def test_an_identical_file_is_not_excused_even_when_checked_alone(kind, is_late):
    write(BOOK, a=ESSAY, **{} if is_late else {"b": ESSAY})
    dismiss_for(kind=kind)
    write(b=ESSAY)
    assert list(accused(rescan())) == list(accused(rescan("answers/b.txt"))) == ["b"]


@pytest.mark.parametrize(
    "renames, left",
    [
        ({"a": "answers/c"}, ["b"]),
        ({"b": "answers/c"}, ["c"]),
        ({"a": "answers/week/a", "b": "answers/week/b"}, ["b"]),
        ({"a": "answers/c", "b": "answers/d"}, ["c", "d"]),
        ({"a": "withdrawn/a"}, ["b"]),
        ({"a": "withdrawn/a", "b": "answers/c"}, ["c"]),
    ],
)
def test_identical_files_are_told_apart_or_neither_is_excused(renames, left):
    write(BOOK, a=ESSAY, b=ESSAY)
    dismiss_for()
    for old, new in renames.items():
        rename(f"answers/{old}.txt", f"{new}.txt")
    assert list(accused(rescan())) == left


def test_a_copy_in_another_zip_is_not_a_renamed_file():
    write(BOOK)
    save(Path("work"), {"essay.txt": ESSAY})
    shutil.make_archive("answers/one", "zip", "work")
    dismiss_for("answers/one.zip/essay.txt")
    shutil.make_archive("answers/two", "zip", "work")
    assert accused(rescan("answers/two.zip"))


def test_another_essay_under_the_same_name_is_not_excused():
    write(BOOK, a=ESSAY)
    dismiss_for()
    write(a=essay(prose(1, 200), TIDES))
    report = rescan()
    assert accused(report) == {"a": ["book"]}
    assert report.dismissed[0].unmatched == "answers/a.txt was not recognised in this scan"


def test_it_follows_a_known_author_and_never_passes_to_another():
    first = moodle("One", 11)
    write(BOOK)
    save(Path("answers"), {first: ESSAY})
    dismiss_for(f"answers/{first}")
    shutil.rmtree("answers")
    save(Path("answers"), {moodle("One", 12): ESSAY})  # a namesake
    assert accused(rescan()) == {"essay": ["book"]}
    save(Path("answers"), {moodle("One", 11, "final.txt"): essay(prose(3, 200), TIDES)})
    assert accused(rescan()) == {"essay": ["book"]}


def test_a_decision_whose_match_is_gone_says_so():
    write(BOOK, a=essay(prose(1, 900), TIDES), b=TIDES)
    dismiss_for()
    write(a=prose(1, 900))
    assert rescan().dismissed[0].unmatched == "the match is gone"


@given(order=st.permutations(range(6)), seen=st.sets(st.integers(0, 5), min_size=1))
def test_only_paragraphs_that_were_there_are_covered_wherever_they_move(order, seen):
    paragraphs = [prose(number, 30) for number in range(6)]
    old = codes_of(analyse(essay(*(paragraphs[at] for at in sorted(seen)))).words)
    today = essay(*(paragraphs[at] for at in order))
    spans = (Span(today.index(one), today.index(one) + len(one)) for one in paragraphs)
    covers = Seen.of(today, old, None).covers
    assert {at for at, span in enumerate(spans) if covers(span)} == seen


def test_a_namesake_without_a_number_is_not_excused():
    write(BOOK)
    paths = [f"answers/{group}/Student One/essay.txt" for group in "ab"]
    save(Path(), dict.fromkeys([*paths, "answers/a/x/1.txt", "answers/b/y/1.txt"], ESSAY))
    arguments = ["src"], ["answers/a", "answers/b"], Config(group_by_folder=True, method="lexical")
    with scanning(*arguments) as scan:
        objection = Objection(DecisionKind.SOURCE, "Allowed", "src/book.txt", paths[1])
        [dismissed] = scan.reviewer.apply(scan.reviewer.decide(objection))
    assert [text.document.path for text in dismissed.texts] == paths[1:]
