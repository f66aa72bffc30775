import re
from dataclasses import replace

import pytest
from rich.cells import cell_len

from semscan.records import Author, Level, Notice, Skipped, Span, Unreadable
from semscan.rendering import Look, render
from semscan.rendering.wording import closeness, percent
from semscan.report import Match, Pair, Swap
from tests.rendering.building import SOURCE_PATH, document, report, result
from tests.rendering.test_formats import TEXT, full_report


def table(a_report, **look):
    return render(a_report, "table", Look(**look))


def test_the_worst_comes_first_and_the_summary_last():
    results = [result("a", "mine"), result("b", TEXT, Level.HEAVY_REVISION), result("c", TEXT)]
    assert table(report(*results, result("d", "«all of it»"))) == (
        "Document  Verdict         Coverage  Closeness  Main source\n"
        "d         near copy           100%       0.90  src/source.txt\n"
        "c         near copy            44%       0.90  src/source.txt\n"
        "b         heavy revision       44%       0.90  src/source.txt\n"
        "a         clean                 0%          -  -\n"
        "\n"
        "0 documents served only as sources\n"
        "4 documents: 2 near copy, 1 heavy revision, 1 clean\n"
    )


def test_all_that_a_reader_must_know_is_shown():
    text = table(replace(full_report(), clusters=(("a", "b", "c"),)))
    for line in [
        "scan.pdf: no text layer",
        "logo.png: a picture",
        "b.md: holds hidden text",
        "b.md: too close",
        "near copy: 50% of a.pdf and 25% of b.md",
        "3 documents: a, b, c",
        'old.md: "Gone now',
        "1 over the limits; 1 not read; 1 skipped",
    ]:
        assert line in text


def test_another_submission_is_not_presented_as_the_origin():
    copied = result("a", TEXT, source="b")
    copied = replace(copied, passages=(replace(copied.passages[0], peer=True),))
    text = table(report(copied), passages=True)
    assert "b (shared)" in text
    assert "also in b:2" in text


def test_many_skipped_files_are_counted_but_every_error_is_listed():
    errors = tuple(Unreadable(f"{n}.pdf", "damaged") for n in range(30))
    skipped = tuple(Skipped(f"{n}.png", "a picture") for n in range(30))
    text = table(report(errors=errors, skipped=skipped))
    assert (text.count("damaged"), text.count("a picture")) == (30, 10)
    assert "and 20 more" in text


def test_long_folders_are_named_once_so_that_rows_fit_in_80_columns():
    folder = "../courses/2026/oceanography/assignment-3/"
    results = [result(f"{folder}answers/{n}.txt", TEXT, source=f"{folder}src/a.txt") for n in "xy"]
    lines = table(report(*results), width=80).splitlines()
    assert lines[:2] == [f"Documents in {folder}answers/", f"Sources in {folder}src/"]
    assert lines[3].split() == ["x.txt", "near", "copy", "44%", "0.90", "a.txt"]


def test_names_too_long_for_a_row_stay_whole_and_lose_their_folder_everywhere():
    first, second = (f"Student {n}_48120{n}_assignsubmission_file_/essay.docx" for n in (1, 2))
    a, b = f"class.zip/{first}", f"class.zip/{second}"
    both = report(
        result(a, TEXT, source=b), result(b, TEXT), pairs=(Pair(a, b, 1, 1, Level.NEAR_COPY),)
    )
    text = table(both, width=80)
    assert {first, second, f"  main source {second}"} <= set(text.splitlines())
    assert text.count("class.zip") == 1


def test_a_one_sided_pair_has_no_zero_and_a_common_notice_is_given_once():
    results = [result(name, TEXT, notices=(Notice("x", "not English"),)) for name in "ab"]
    text = table(report(*results, pairs=(Pair("a", "b", 0, 0.5, Level.NEAR_COPY),)))
    assert "near copy: 50% of b matches a\n" in text
    assert "a, b: not English\n" in text


def test_closeness_is_not_rounded_up_to_a_threshold():
    assert list(map(closeness, (0.9799, 0.98, 0.29, 1))) == ["0.97", "0.98", "0.29", "1.00"]


@pytest.mark.parametrize("width", [20, 40, 63, 64, 80, 200])
def test_nothing_is_cut_off_at_any_width(width):
    results = [result("Ж" * 90, TEXT, Level.HEAVY_REVISION, source="潮" * 50), result("b", "mine")]
    for passages in (True, False):
        text = table(report(*results), width=width, passages=passages)
        assert max(map(cell_len, text.splitlines())) <= width
    assert (text.count("Ж"), text.count("潮")) == (90, 50)
    assert "heavy revision" in text


def test_user_text_is_neither_markup_nor_escapes():
    hostile = "[/b][sic]:smile:\x1b[2J\x9b\u202e\udce9"
    copied = result(hostile, f"«{hostile}»", source=hostile, notices=(Notice("x", hostile),))
    everywhere = report(
        copied,
        errors=(Unreadable(hostile, hostile),),
        skipped=(Skipped(hostile, hostile),),
        pairs=(Pair(hostile, hostile, 1, 1, Level.NEAR_COPY),),
    )
    text = table(everywhere, passages=True, width=400)
    assert text.replace("\n", "").isprintable()
    assert text.count(r"[/b][sic]:smile:\x1b[2J\x9b\u202e\udce9") >= 11


def test_colour_adds_nothing_that_plain_text_lacks():
    coloured = table(full_report(), passages=True, color=True)
    assert "\x1b[" in coloured
    assert re.sub(r" *\n", "\n", re.sub(r"\x1b\[[\d;]*m", "", coloured)) == table(
        full_report(), passages=True
    )


def test_the_passage_view_gives_places_exclusions_and_the_baselines_part():
    text = table(full_report(), passages=True)
    assert "a.pdf, page 2" in text
    assert "b.md:2" in text
    assert "src/source.txt:2" in text
    assert re.search(r'not counted \(quotation\).*b.md:1.*"My"', text, flags=re.IGNORECASE)
    assert "new from b.md:3" in text


def test_the_passage_view_marks_how_words_were_rewritten():
    mine, theirs = "At night the old cat took a cushion", "The old cat took a pillow at night"
    swap = Swap(Span(28, 35), Span(19, 25), 0.9)
    match = Match(Span(0, 35), Span(0, 34), Level.LIGHT_REVISION, {}, (swap,))
    copied = result("a", mine)
    passage = replace(
        result("a", "«x»").passages[0], span=match.span, source_span=match.source_span
    )
    copied = replace(copied, passages=(replace(passage, matches=(match,)),))
    text = table(
        replace(report(copied), sources={SOURCE_PATH: document("s", theirs)}), passages=True
    )

    assert "<At night> [the old cat took a] {cushion}" in text
    assert "[The old cat took a] {pillow} <at night>" in text


def test_unmatched_words_between_matches_are_not_marked_as_kept():
    both = result("a", "«Spring tides» in my words «neap tides»")
    first, second = both.passages
    span = Span(first.span.start, second.span.end)
    joined = replace(first, span=span, source_span=span, matches=first.matches + second.matches)
    text = table(report(replace(both, passages=(joined,))), passages=True)
    assert "[Spring tides] in my words [neap tides]" in text


@pytest.mark.parametrize(
    ("share", "shown"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, "99%"), (1, "100%")]
)
def test_a_share_is_not_rounded_to_nothing_or_everything(share, shown):
    assert percent(share) == shown


@pytest.mark.parametrize(
    ("holders", "total", "named"),
    [
        (40, 40, "All 40 documents"),
        (11, 40, "00, 01, 02 and 8 more, which --format csv lists"),
        (4, 40, "00, 01, 02, 03"),
    ],
)
def test_a_notice_that_very_many_documents_have_is_said_once_and_briefly(holders, total, named):
    notices = (Notice("not-looked-for", "no Swahili"),)
    scan = report(*(result(f"{n:02}", "x", notices=notices * (n < holders)) for n in range(total)))
    assert f"Notices\n  {named}: no Swahili\n" in table(scan)
    assert render(scan, "github").count("no Swahili") == (holders if holders <= 10 else 1)
    assert render(scan, "csv").count("no Swahili") == holders


def test_by_author_a_pair_is_named_by_its_authors_unless_that_would_be_ambiguous():
    one, two = Author("One", "1", "one"), Author("Two", "2", "two")
    first, second = "1_assignsubmission_file/a.txt", "2_assignsubmission_file/a.txt"
    authors = {first: one, second: two, "2_assignsubmission_file/old/a.txt": two}
    pair = Pair(first, second, 0.5, 0.25, Level.NEAR_COPY)
    scan = report(*(result(path, TEXT) for path in authors), pairs=(pair,), authors=authors)
    assert f"50% of a.txt by One (1) and 25% of {second}" in table(scan, by_author=True)


def test_notes_in_one_csv_cell_are_joined_without_a_stray_full_stop():
    notices = (Notice("ocr", "Read by OCR."), Notice("x", "no Swahili"))
    assert "Read by OCR; no Swahili" in render(report(result("a", "x", notices=notices)), "csv")


QUESTION = "«Write about a time when you were patient, and why.»"


@pytest.mark.parametrize(
    ("text", "holders", "total", "verdict", "is_asked"),
    [
        (f"{QUESTION} {'mine ' * 20}", 4, 10, None, True),
        (f"{QUESTION} {'mine ' * 20}", 3, 10, None, False),
        (f"{QUESTION} {'mine ' * 20}", 4, 20, None, False),
        (f"{QUESTION} {'mine ' * 20}", 4, 10, Level.CLEAN, False),
        (QUESTION, 4, 10, None, False),
    ],
)
def test_a_likely_handout_that_gets_documents_flagged_is_pointed_out(
    text, holders, total, verdict, is_asked
):
    results = [result(f"a{n}", text, verdict=verdict) for n in range(holders)]
    results += [result(f"b{n}", "mine") for n in range(total - holders)]
    asked = f'--template and scan again\n  {holders} documents and a source have "Write about'
    assert (asked in table(report(*results))) == is_asked
