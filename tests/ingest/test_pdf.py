from semscan.text.normalise import plain
from tests import documents
from tests.documents import PDF_SCAN, pdf_from_operators, pdf_lines, pdf_text, wrapped
from tests.ingest.helpers import ESSAY, OWN, PROSE, counted, excluded, extract, notices

LINES = wrapped(PROSE)


def read(*pages):
    return extract("a.pdf", pdf_from_operators(pages))


def test_pages_are_numbered_and_paragraphs_kept():
    document = extract("a.pdf", documents.pdf([*ESSAY, *ESSAY, OWN]))
    at = document.text.index("notebooks")
    assert (document.pages.at(0), document.pages.at(at), document.lines.at(at)) == (1, 2, None)
    assert [plain(p) for p in document.text.split("\n\n")[: len(ESSAY)]] == ESSAY


def test_running_heads_are_excluded_and_split_no_sentence():
    pages = [
        pdf_text(f"Harbour College, page {n + 1}", y=770) + pdf_lines(LINES[5 * n : 5 * n + 5])
        for n in range(3)
    ]
    document = read(*pages)
    assert document.text.startswith("\n".join(LINES[:15]))
    heads = " ".join(f"Harbour College, page {n}" for n in (1, 2, 3))
    assert excluded(document) == [("header-or-footer", heads)]


def test_repeating_a_page_does_not_make_it_a_header():
    assert excluded(read(*[pdf_lines(LINES)] * 3)) == []


def test_columns_drawn_row_by_row_are_read_one_after_the_other():
    lines = wrapped(PROSE, 38)[:40]
    rows = "".join(
        pdf_text(lines[row], 60, 700 - 14 * row) + pdf_text(lines[20 + row], 310, 700 - 14 * row)
        for row in range(20)
    )
    title = "A title that is long enough to run across both of the columns"
    assert counted(read(pdf_text(title, 60, 740) + rows)) == " ".join([title, *lines])


def test_a_table_of_amounts_is_read_row_by_row():
    rows = [(f"1,20{row}.50", f"3,40{row}.75") for row in range(8)]
    cells = (
        pdf_text(cell, 60 + 250 * column, 700 - 14 * row)
        for row, pair in enumerate(rows)
        for column, cell in enumerate(pair)
    )
    assert read("".join(cells)).text.split() == [cell for pair in rows for cell in pair]


def test_a_hyphen_at_the_end_of_a_line_can_be_joined():
    assert plain(read(pdf_lines(["The almanac was pub-", "lished yearly."])).text) == (
        "The almanac was published yearly."
    )


def test_the_invisible_text_that_ocr_lays_over_a_scan_counts():
    document = read(f"{PDF_SCAN}3 Tr {pdf_lines(LINES)}")
    assert (counted(document), notices(document)) == (PROSE, [])


def test_white_and_tiny_text_is_left_out_unless_it_can_be_seen():
    document = read(
        "0 g 60 590 300 30 re f\n"
        + pdf_text("Plain words.")
        + pdf_text("white filler", y=680, grey=1)
        + pdf_text("tiny filler", y=660, size=1)
        + pdf_text("White on black.", y=600, grey=1)
    )
    assert counted(document) == "Plain words. White on black."
    assert excluded(document) == [("hidden", "white filler tiny filler")]
    assert notices(document) == ["hidden-text"]
