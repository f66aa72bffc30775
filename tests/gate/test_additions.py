"""What passes and what fails once there is a baseline, with the real scanner."""

import textwrap
from pathlib import Path
from unittest.mock import Mock

import pytest

from benchmarks.gate import MANUALS, trial
from semscan.alignment import aligner, cascade
from semscan.config import Config
from semscan.gate.additions import _new_parts
from semscan.judge import Policy
from semscan.records import Document, Level, Span
from semscan.report import Match, Passage
from semscan.text.analysis import analyse
from tests.gate.manual import (
    ANTIGEN,
    BAY,
    HERD,
    INTRO,
    LONG,
    MEMORY,
    MOON,
    OUTRO,
    SUN,
    accept,
    check,
    errors,
    first_words,
    line_of,
    page,
)
from tests.texts import fixture

pytestmark = pytest.mark.usefixtures("manual")
PASTE = first_words(HERD, 25)


@pytest.fixture
def blind(monkeypatch):
    """Makes the method find nothing, as another release might."""

    def switch(is_blind):
        monkeypatch.setattr(aligner.Aligner, "runs", (lambda *_: iter(())) if is_blind else runs)
        monkeypatch.setattr(cascade, "contrasted", (lambda *_: {}) if is_blind else contrasted)

    runs, contrasted = aligner.Aligner.runs, cascade.contrasted
    Path("semscan.yaml").write_text("cache: false")
    return switch


def test_old_text_may_be_reordered_split_joined_rewrapped_and_renamed():
    accept()
    Path("docs/guide.md").unlink()
    Path("vendor/tides.txt").rename("vendor/sea.txt")
    start, _, end = MOON.partition("The water on")
    page("sun.md", textwrap.fill(start, 30), OUTRO, SUN.upper())
    page("new/far.md", f"The water on{end}", INTRO)

    report = check("-f", "json").json

    assert errors() == report["stale"] == []
    assert {p["accepted"] for d in report["documents"] for p in d["passages"]} == {True}


@pytest.mark.parametrize("name", ["guide.md", "moved.md"])
@pytest.mark.parametrize("every", [5, 12])
def test_old_text_may_be_lightly_edited(name, every):
    accept()
    Path("docs/guide.md").unlink()
    words = [f"{word}x" if at % every == 3 else word for at, word in enumerate(MOON.split())]
    words[40:40] = ["as", "our", "own", "charts", "for", "this", "year", "show"]
    page(name, " ".join(words))
    assert errors() == []


def test_an_edit_that_reaches_both_copies_of_a_repeat_passes():
    page("moon.md", MOON)
    Path("vendor/tides.txt").unlink()
    accept("--among")
    for name in ("guide.md", "moon.md"):
        page(name, MOON.replace("Earth", "planet that we live on"))
    assert errors("--among") == []


def test_old_text_passes_when_a_later_release_finds_more(blind):
    page("reworded.md", fixture("vaccines-3"))
    blind(True)
    accept()
    assert "passage" not in check().out
    blind(False)
    assert errors() == []
    assert "3 passages accepted" in check().out


@pytest.mark.parametrize("is_blind", [False, True])
@pytest.mark.parametrize("frame", ["{}.", "We read that {} and so we moved on."])
def test_a_paste_of_25_words_fails_at_its_line_in_a_clean_page(frame, is_blind, blind):
    page("long.md", LONG)
    accept()
    page("long.md", LONG, frame.format(PASTE), OUTRO)
    blind(is_blind)

    assert errors("--fail-on=near-copy") == [("long.md", line_of("long.md", PASTE))]
    assert check(pages=["docs/long.md"]).out.count("clean") == 2


def test_an_error_starts_at_the_paste_and_not_at_new_words_before_it():
    accept()
    page("sun.md", SUN, f"For it also benefits\nothers: {HERD}")
    assert errors() == [("sun.md", 4)]


def test_a_paste_fails_with_the_quotation_that_it_holds(blind):
    quoting = PASTE.replace("who cannot be immunised,", '"who cannot be immunised",')
    page("quoting.txt", quoting, folder="vendor")
    Path("vendor/vaccines.txt").unlink()
    accept()
    page("sun.md", SUN, quoting)
    blind(True)
    assert errors() == [("sun.md", 3)]


def test_a_lightly_edited_paste_fails_in_a_clean_page():
    page("long.md", LONG)
    accept()
    edited = first_words(HERD, 44).replace("large", "big").replace("benefits", "helps")
    page("long.md", LONG, edited.replace("fewer", "less"))
    assert errors() == [("long.md", line_of("long.md", "Vaccination also"))]


@pytest.mark.parametrize(
    "text",
    [first_words(HERD, 24), f'One guide says: "{first_words(HERD, 40)}"', f"```\n{PASTE}\n```"],
    ids=["short", "quoted", "code"],
)
def test_what_is_no_paste_passes(text):
    page("long.md", LONG)
    accept()
    page("long.md", LONG, text)
    assert errors() == []


def test_a_template_is_no_paste():
    page("notice.txt", HERD, folder="given")
    accept("--template=given")
    page("sun.md", SUN, HERD)
    assert errors("--template=given") == []


def test_a_new_rewrite_fails_at_its_own_level():
    accept()
    page("guide.md", INTRO, MOON, OUTRO, fixture("vaccines-3"))
    assert errors()[0] == ("guide.md", 7)
    assert errors("--fail-on=light-revision") == []


def test_an_accepted_copy_fails_where_it_grows_by_a_sentence():
    sentences = MOON.split(". ")
    page("guide.md", ".\n".join(sentences[:3] + sentences[4:]))
    accept()
    page("guide.md", ".\n".join(sentences))

    assert errors() == [("guide.md", 4)]
    [passage] = check("-f", "json").json["documents"][0]["passages"]
    assert [part["text"] for part in passage["new"]] == [f"{sentences[3]}."]
    assert "new near-copy at line 4 (fails on heavy-revision or closer)" in check().out


@pytest.mark.parametrize(("name", "line"), [("a.md", 3), ("guide.md", 1), ("guide.md", 9)])
def test_of_two_copies_the_pasted_one_fails(name, line):
    paragraphs = ["One.", INTRO, MOON, OUTRO]
    page("guide.md", *paragraphs)
    accept()
    paragraphs = paragraphs if name == "guide.md" else [OUTRO]
    page(name, *paragraphs[: line // 2], MOON, *paragraphs[line // 2 :])
    assert errors() == [(name, line)]


@pytest.mark.parametrize("paste", [PASTE, HERD])
@pytest.mark.parametrize("name", ["a.md", "z.md"])
def test_among_pages_the_copy_fails_and_never_the_original(name, paste):
    Path("vendor/vaccines.txt").unlink()
    page("original.md", HERD)
    page(name, LONG)
    accept("--among")
    page(name, LONG, paste)

    assert errors() == []
    assert errors("--among") == [(name, line_of(name, paste))]
    assert errors("--source=docs") == [(name, line_of(name, paste))]


def test_a_paste_within_one_authors_folder_passes():
    Path("vendor/vaccines.txt").unlink()
    page("first/a.md", HERD)
    page("second/b.md", MEMORY)
    accept("--among", "--group-by-folder")
    page("first/c.md", HERD, MEMORY)
    assert errors("--among", "--group-by-folder") == [("first/c.md", 3)]


@pytest.mark.parametrize("name", ["new.txt", "tides.txt"])
def test_old_text_fails_against_a_new_source_or_a_new_part_of_one(name):
    Path("vendor/vaccines.txt").unlink()
    page("antigen.md", ANTIGEN)
    accept()
    page(name, MOON, SUN, BAY, ANTIGEN, folder="vendor")
    assert errors() == [("antigen.md", 1)]


def test_a_source_may_be_split_and_corrected():
    accept()
    Path("vendor/tides.txt").unlink()
    page("moon.txt", MOON.replace("Earth", "earth's globe"), folder="vendor")
    page("sun.txt", SUN.replace("large", "big"), folder="vendor")
    assert errors() == []


def test_a_scan_of_one_page_tells_moved_text_from_a_copy():
    accept()
    page("moon.md", MOON)
    assert errors(pages=["docs/moon.md"]) == [("moon.md", 1)]
    page("guide.md", INTRO, OUTRO)
    assert errors(pages=["docs/moon.md"]) == []


@pytest.mark.parametrize("pages", [["docs"], ["docs/star.md"], ["docs/star.md", "docs/sun.md"]])
def test_a_page_may_stay_behind_as_a_contents_page(pages):
    accept()
    page("star.md", SUN)
    page("sun.md", "- [The Sun](star.md)")
    assert errors(pages=pages) == []
    accept(pages=pages)
    page("copy.md", SUN)
    assert errors() == [("copy.md", 1)]


@pytest.mark.parametrize("new_home", ["guide.md", "star.md"])
def test_a_scan_of_one_page_sees_that_moved_text_was_copied(new_home):
    accept()
    Path("docs/sun.md").unlink()
    page(new_home, INTRO, SUN)
    assert errors(pages=[f"docs/{new_home}"]) == []
    page("copy.md", SUN)
    assert errors(pages=["docs/copy.md"]) == [("copy.md", 1)]


def test_the_same_few_words_may_be_added_to_both_copies_of_a_repeat():
    Path("vendor/tides.txt").unlink()
    page("star.md", SUN)
    accept("--among")
    for name in ("sun.md", "star.md"):
        page(name, SUN, first_words(OUTRO, 14).replace("support", "harbour").replace("log", "map"))
    assert errors("--among") == []
    for name in ("sun.md", "star.md"):
        page(name, SUN, first_words(LONG, 30))
    assert errors("--among") == [("star.md", 3), ("sun.md", 3)]


def test_a_list_of_short_items_may_be_sorted_on_both_its_pages():
    words = LONG.replace(".", "").split()
    items = [f"- {' '.join(words[at : at + 3])}" for at in range(0, 75, 3)]
    for name in ("a.md", "b.md"):
        page(name, INTRO, "\n".join(items))
    accept("--among")
    for name in ("a.md", "b.md"):
        page(name, INTRO, "\n".join(sorted(items)))
    assert errors("--among") == []


def test_a_hook_leaves_out_what_a_scan_of_the_folder_does():
    page("old.rst", HERD)
    accept("--include=*.md", "--include=*.txt")
    assert (
        errors("--include=*.md", "--include=*.txt", "--allow-empty", pages=["docs/old.rst"]) == []
    )


def test_accepted_text_is_within_any_limit_on_coverage():
    accept()
    assert errors("--max-coverage=0.1") == []
    page("sun.md", SUN, first_words(HERD, 20))
    assert errors("--max-coverage=0.1") == [("sun.md", 3)]


@pytest.mark.parametrize("name", MANUALS)
def test_a_real_manual_under_ordinary_edits_and_pastes(name):
    if not MANUALS[name][0].is_dir():
        pytest.skip("needs Debian's python3.11-doc and git-doc")
    counted = list(trial(name, among=name == "Git", seed=0, options=["--method=lexical"]))
    assert [mistake for _, mistake in counted if mistake] == []
    assert counted.count(("Pastes", "")) > 50


def test_a_new_source_counts_when_it_lies_in_the_folder_that_is_checked():
    Path("vendor/vaccines.txt").unlink()
    page("antigen.md", ANTIGEN)
    accept(pages=["."])
    page("new.txt", ANTIGEN, folder="vendor")
    run = check("-f", "json", pages=["."])
    assert [Path(d["path"]).name for d in run.json["documents"] if d["failure"]] == ["antigen.md"]


def test_a_few_new_words_around_a_quotation_are_an_edit():
    before, after = "So tidal forces run high", "whenever skies align like this"
    text = f"{INTRO} {before} {SUN} {after}"
    spans = Span(0, text.index(SUN)), Span(text.index(after), len(text))
    whole = Span(0, len(SUN))
    matches = tuple(
        Match(s, whole, Level.HEAVY_REVISION, {"closeness": 0.1}, words=5) for s in spans
    )
    passage = Passage(Level.HEAVY_REVISION, Span.hull(spans), "sun", whole, 10, 0.1, matches)
    new = analyse(text).words.starts > len(INTRO)
    history = Mock(**{"new_words.return_value": new, "is_new_source.return_value": False})
    documents = Document("page", text), Document("sun", SUN)
    assert _new_parts(passage, *documents, history, Policy.of(Config()).thresholds) == []
