"""What the specifications of the formats say that a reader is shown."""

import io
import struct
import sys
import zipfile
import zlib

import pytest

from semscan.errors import InputError
from semscan.ingest import limits
from tests import documents
from tests.documents import (
    docx_from_xml,
    odt_from_xml,
    pdf_from_operators,
    pdf_lines,
    pdf_stream,
    pdf_text,
    word_paragraph,
    word_run,
    wrapped,
)
from tests.ingest.helpers import ESSAY, OWN, PROSE, counted, excluded, extract, notices, scan

LINES = wrapped(PROSE)
WHITE = '<w:color w:val="FFFFFF"/>'


def pdf(operators, **entries):
    return extract("a.pdf", pdf_from_operators([operators], **entries))


def placed(pieces, y=700):
    """One line, in which a number moves the next piece left by thousandths of an em."""
    shown = " ".join(
        f"<{p.encode('cp1252').hex()}>" if isinstance(p, str) else str(p) for p in pieces
    )
    return f"BT /F1 11 Tf 40 {y} Td [{shown}] TJ ET\n"


@pytest.mark.parametrize(
    ("rotation", "matrix"),
    [
        (90, "0 1 -1 0 595 0"),
        (270, "0 -1 1 0 0 842"),
        (180, "-1 0 0 -1 595 595"),
        (0, "0 1 -1 0 595 0"),
    ],
)
def test_a_turned_page_keeps_its_body_its_columns_and_its_footer(rotation, matrix):
    lines = wrapped(PROSE, 38)[:20]
    rows = "".join(
        pdf_text(lines[n], 30, 500 - 14 * n) + pdf_text(lines[10 + n], 310, 500 - 14 * n)
        for n in range(10)
    )
    footer = pdf_text("Unit 3", 30, 20 if rotation != 180 else -227)
    document = pdf(f"{matrix} cm {rows}{footer}", page=f"/Rotate {rotation}")
    assert (counted(document), excluded(document)) == (
        " ".join(lines),
        [("header-or-footer", "Unit 3")],
    )


def test_form_fields_and_text_boxes_count_but_comments_and_hidden_ones_do_not():
    annotations = [
        "/Subtype /FreeText /Rect [72 100 500 200] /Contents (In a box.)",
        "/Subtype /Widget /FT /Tx /T (a) /Rect [72 300 500 600] /V (Typed\\rin.)",
        "/Subtype /Widget /FT /Btn /T (b) /Rect [72 50 80 60] /V /Yes",
        "/Subtype /Text /Rect [9 9 20 20] /Contents (A comment.)",
        "/Subtype /FreeText /F 2 /Rect [9 9 20 20] /Contents (Hidden.)",
    ]
    for form in ("/AcroForm << /Fields [7 0 R 8 0 R] >>", ""):
        document = pdf(
            pdf_text("Question."),
            page="/Annots [6 0 R 7 0 R 8 0 R 9 0 R 10 0 R]",
            catalog=form,
            extra=[f"<< /Type /Annot {entries} >>" for entries in annotations],
        )
        assert counted(document) == "Question. Typed in. In a box."


def wrapping(data, name, cover="Open the attachment."):
    names = (
        f"/Names << /EmbeddedFiles << /Names [({name}) << /F ({name}) /EF << /F 6 0 R >> >>] >> >>"
    )
    return pdf(pdf_lines(wrapped(cover)), catalog=names, extra=[pdf_stream(data)])


def test_the_document_attached_to_a_cover_is_read_or_missed():
    assert counted(wrapping(documents.pdf([OWN]), "a.pdf")) == f"Open the attachment. {OWN}"
    assert "embedded" in wrapping(bytes(range(256)), "a.pfile").unread
    assert notices(wrapping(b"1,2,3", "a.csv")) == []
    assert counted(wrapping(documents.pdf([OWN]), "cited.pdf", cover=PROSE)) == PROSE


def test_accents_that_are_drawn_apart_join_their_letters():
    line = [
        "L'",
        -111,
        "´",
        444,
        "ecluse est ferm",
        -111,
        "´",
        444,
        "ee, gar",
        "c",
        416,
        "¸",
        -83,
        "on; `a` et x^2.",
    ]
    assert counted(pdf(placed(line))) == "L'écluse est fermée, garçon; `a` et x^2."


@pytest.mark.parametrize("between_words", [[-200, " ", -200], [-520]], ids=["spaces", "gaps"])
def test_letters_that_are_set_apart_make_words(between_words):
    def spaced(line):
        return [piece for c in line for piece in (between_words if c == " " else [c, -200])]

    page = "".join(
        placed(spaced(line), 700 - 14 * n) for n, line in enumerate(wrapped(PROSE, 50)[:30])
    )
    assert counted(pdf(page)) == " ".join(wrapped(PROSE, 50)[:30])


def test_words_that_are_set_close_are_told_apart():
    lines = ([piece for word in line.split() for piece in (word, -110)] for line in LINES)
    assert (
        counted(pdf("".join(placed(line, 740 - 14 * n) for n, line in enumerate(lines)))) == PROSE
    )


def test_single_letters_in_formulas_stay_apart():
    lines = ["a b c d e f g h i j k l m n", "x y z u v w p q r s t", *LINES[:3]]
    page = "".join(
        placed([p for word in line.split() for p in (word, -280)], 700 - 14 * n)
        for n, line in enumerate(lines)
    )
    assert counted(pdf(page)) == " ".join(lines)


@pytest.mark.parametrize(("x", "step"), [(40, 1), (540, 1), (40, 5)])
def test_line_numbers_are_no_part_of_the_text(x, step):
    rows = (
        (pdf_text(str(n), x, 740 - 14 * n) if n % step == 0 else "")
        + pdf_text(line, y=740 - 14 * n)
        for n, line in enumerate(LINES, 1)
    )
    assert counted(pdf("".join(rows))) == PROSE


@pytest.mark.parametrize("unseen", ["3 Tr", "7 Tr", "/Clear gs", "0.93 g"])
def test_unpainted_and_transparent_text_is_left_out(unseen):
    filler = f"q BT {unseen} /F1 11 Tf 72 650 Td (filler) Tj ET Q\n"
    document = pdf(
        pdf_text("Plain words.") + filler, resources="/ExtGState << /Clear << /ca 0 >> >>"
    )
    assert (counted(document), excluded(document)) == ("Plain words.", [("hidden", "filler")])


@pytest.mark.parametrize("steps", [1, 13])  # the second keeps its vowels, so it is only doubted
def test_a_page_with_a_wrong_font_map_is_read_by_ocr_or_refused(monkeypatch, steps):
    pairs = "".join(
        f"<{code:02x}> <{97 + (code - 97 + steps) % 26:04x}>\n" for code in range(97, 123)
    )
    table = (
        "begincmap 1 begincodespacerange <00> <ff> endcodespacerange "
        f"26 beginbfchar {pairs} endbfchar endcmap"
    )
    garbled = {"font": "/ToUnicode 6 0 R", "extra": [pdf_stream(table.encode())]}
    document = pdf(pdf_lines(wrapped(ESSAY[0])), **garbled)
    assert (counted(document), notices(document)) == (ESSAY[0], ["ocr"])
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    try:
        cause = pdf(pdf_lines(wrapped(ESSAY[0])), **garbled).unread
    except InputError as error:
        cause = str(error)
    assert "OCR can read the page as it looks" in cause


def test_the_main_part_of_a_docx_is_the_one_that_the_package_names():
    stale = {"document.xml": f"<w:document {documents.WORD}>{word_paragraph('Old.')}</w:document>"}
    data = docx_from_xml(
        word_paragraph("New."), stale, main="essay", footnotes=word_paragraph("Note.")
    )
    assert counted(extract("a.docx", data)) == "New. Note."


@pytest.mark.parametrize(
    ("needed", "shown"), [("wps", "Choice."), ("x", "Fallback."), ("wps x", "Fallback.")]
)
def test_a_choice_is_taken_only_if_its_namespaces_are_known(needed, shown):
    body = (
        f'<mc:AlternateContent xmlns:x="urn:example:later"><mc:Choice Requires="{needed}">'
        f"{word_paragraph('Choice.')}</mc:Choice><mc:Fallback>{word_paragraph('Fallback.')}"
        "</mc:Fallback></mc:AlternateContent>"
    )
    assert counted(extract("a.docx", docx_from_xml(body))) == shown


def test_a_symbol_is_a_character():
    symbols = [("Arial", "0069"), ("Arial", "F064"), ("Wingdings", "F04A"), ("Symbol", "F06C")]
    runs = "".join(f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>' for font, code in symbols)
    assert counted(extract("a.docx", docx_from_xml(f"<w:p>{word_run('T')}{runs}</w:p>"))) == "Tid λ"


@pytest.mark.parametrize(
    "styles",
    [
        f'<w:style w:type="paragraph" w:default="1" w:styleId="N"><w:rPr>{WHITE}</w:rPr></w:style>',
        f"<w:docDefaults><w:rPrDefault><w:rPr>{WHITE}</w:rPr></w:rPrDefault></w:docDefaults>",
    ],
)
def test_text_without_a_style_has_the_default_one(styles):
    black = '<w:color w:val="000000"/>'
    body = f"<w:p>{word_run('One', black)}{word_run('q')}{word_run('two.', black)}</w:p>"
    assert counted(extract("a.docx", docx_from_xml(body, styles=styles))) == "One two."


def test_white_text_counts_where_a_shape_may_lie_behind_it():
    shape = '<w:r><w:pict><v:rect style="z-index:-1" fillcolor="navy"/></w:pict></w:r>'
    assert (
        counted(extract("a.docx", docx_from_xml(f"<w:p>{shape}{word_run('Seen.', WHITE)}</w:p>")))
        == "Seen."
    )


@pytest.mark.parametrize("kind", ["docx", "html", "rtf", "txt"])
def test_a_document_inside_a_docx_is_read(kind):
    name = f"inner.{kind}"
    data = docx_from_xml(
        f'{word_paragraph("Cover.")}<w:altChunk r:id="{name}"/>',
        {name: documents.BUILDERS[kind]([OWN])},
    )
    assert counted(extract("a.docx", data)) == f"Cover. {OWN}"


def test_an_embedded_object_is_missed_only_if_it_is_a_document():
    def holding(program):
        inner = f'<w:object><o:OLEObject ProgID="{program}" r:id="a.bin"/></w:object>'
        return extract("a.docx", docx_from_xml(word_paragraph(OWN) + inner, {"a.bin": "x"}))

    assert (notices(holding("Word.Document.8")), notices(holding("Equation.3"))) == (
        ["partly-read"],
        [],
    )


def test_documents_are_not_followed_inside_each_other_without_end():
    data = documents.docx([OWN])
    for _ in range(limits.EMBEDDED_NESTING + 1):
        data = docx_from_xml(
            f'{word_paragraph("Cover.")}<w:altChunk r:id="a.docx"/>', {"a.docx": data}
        )
    assert "embedded" in extract("a.docx", data).unread


def test_smartart_is_read():
    diagram = f"<a:data {documents.DRAWING}><a:p><a:r><a:t>Ebb</a:t></a:r></a:p></a:data>"
    data = docx_from_xml('<w:p><a:relIds r:dm="d.xml"/></w:p>', {"d.xml": diagram})
    assert counted(extract("a.docx", data)) == "Ebb"


def odt_style(name, family, properties, parent=""):
    names = f'style:name="{name}" style:family="{family}" style:parent-style-name="{parent}"'
    return f"<style:style {names}><style:text-properties {properties}/></style:style>"


def test_odt_automatic_colour_style_families_and_hidden_sections():
    styles = (
        odt_style("Body", "paragraph", 'fo:color="#000000"')
        + odt_style("Body", "text", 'fo:color="#ffffff"')
        + odt_style("Banner", "paragraph", 'fo:color="#ffffff"')
        + odt_style("Auto", "paragraph", 'style:use-window-font-color="true"', "Banner")
    )
    body = (
        '<text:p text:style-name="Body">One'
        '<text:span text:style-name="Body">x</text:span>two.</text:p>'
        '<text:p text:style-name="Auto">Three.</text:p>'
        '<text:section text:display="none"><text:p>gone</text:p></text:section>'
    )
    document = extract("a.odt", odt_from_xml(body, styles))
    assert (counted(document), excluded(document)) == ("One two. Three.", [("hidden", "x gone")])


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        (r"\f0 caf\'e9 \f1\'e4\'e0", "café да"),
        (r"\f1\'e4\'e0 \plain caf\'e9", "да café"),
        (r"{\b0\*\cs7 One} {\*\cs7 two} {\*\unknown gone}", "One two"),
        (r"\cf1\highlight2 One\par\pard two\plain\cf1  gone", "One two"),
    ],
)
def test_rtf_fonts_resets_and_stars(body, shown):
    head = (
        r"\rtf1\ansicpg936\deff0{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset204 A;}}"
        r"{\colortbl;\red255\green255\blue255;\red0\green0\blue0;}{\stylesheet{\*\cs7 Body;}}"
    )
    assert counted(extract("a.rtf", f"{{{head}{body}}}")) == shown


@pytest.mark.parametrize(
    ("declaration", "text", "encoding"),
    [
        ('<meta charset="iso-8859-6">', "المد والجزر", "iso-8859-6"),
        (
            "<meta http-equiv=Content-Type content='text/html; charset=ISO-8859-13'>",
            "ąžuolas",
            "iso-8859-13",
        ),
        ('<?xml version="1.0" encoding="koi8-u"?>', "їжак", "koi8-u"),
        ("<!-- <meta charset=koi8-r> --><meta charset=latin1>", "“café”", "cp1252"),
        ("<meta charset=latin1>", "café, saved again", "utf-8"),
        ("<meta charset=klingon>", "Les élèves sont allés à la bibliothèque.", "cp1252"),
    ],
)
def test_html_is_read_in_the_charset_that_it_declares(declaration, text, encoding):
    assert counted(extract("a.html", f"{declaration}<p>{text}".encode(encoding))) == text


def test_a_size_inside_tiny_html_shows_text_again_unless_it_is_relative():
    inner = '<p style="font-size:medium">Seen.<p style="font-size:2em">gone'
    assert counted(extract("a.html", f'<div style="font-size:0">{inner}</div>')) == "Seen."


def test_the_unicode_path_field_names_a_member_unless_it_is_stale(tmp_path):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for stored, checked, name in [
            ("1.txt", "1.txt", "эссе.txt"),
            ("2.txt", "2.txt", "тест.txt"),
            ("3.txt", "old", "x.txt"),
        ]:
            field = struct.pack("<BI", 1, zlib.crc32(checked.encode())) + name.encode()
            member = zipfile.ZipInfo(stored)
            member.extra = struct.pack("<HH", 0x7075, len(field)) + field
            archive.writestr(member, OWN)
    (tmp_path / "a.zip").write_bytes(buffer.getvalue())
    assert [d.path.rpartition("/")[2] for d in scan(tmp_path)] == ["3.txt", "тест.txt", "эссе.txt"]


@pytest.mark.parametrize(
    "page",
    [
        "```\n" + "".join(f"* {p}\n" for p in ESSAY) + "```",
        "```\n" + "".join(f"// {line}\n" for line in wrapped(PROSE.replace(".", ""))) + "```",
        "".join(f"{{{{ {p} }}}}\n\n" for p in ESSAY),
    ],
    ids=["bullets", "comments without stops", "braces"],
)
def test_an_exclusion_cannot_swallow_the_essay(page):
    assert "mainly by the" in counted(extract("a.md", f"# My essay\n\n{page}"))


def test_a_header_under_a_bare_title_counts_and_a_hidden_essay_is_missed():
    title = word_paragraph("My essay")
    assert ESSAY[0] in counted(
        extract("a.docx", docx_from_xml(title, header1=word_paragraph(ESSAY[0])))
    )
    assert (
        "hidden"
        in extract("a.docx", docx_from_xml(f"{title}<w:p>{word_run(PROSE, WHITE)}</w:p>")).unread
    )
