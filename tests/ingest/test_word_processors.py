import pytest

from semscan.exclusions.marking import mark
from tests.documents import docx_from_xml, odt_from_xml, word_paragraph, word_run
from tests.ingest.helpers import DEFAULTS, OWN, counted, excluded, extract, notices

WHITE = '<w:color w:val="FFFFFF"/>'


def rtf(body):
    colours = r"{\colortbl;\red255\green255\blue255;\red0\green0\blue90;}"
    fonts = r"{\fonttbl{\f0 Times;}{\f1\fcharset204 Times;}{\f2\fcharset134 Song;}}"
    return extract("a.rtf", rf"{{\rtf1\ansi{fonts}{colours}{body}}}")


def test_docx_has_what_word_shows_and_each_thing_once():
    box = f"<w:txbxContent>{word_paragraph('Boxed.')}</w:txbxContent>"
    body = (
        f"<w:p>{word_run('Be')}{word_run('fore ')}<w:ins>{word_run('inserted ')}</w:ins>"
        f"<w:del><w:r><w:delText>deleted</w:delText></w:r></w:del>"
        f"<w:moveFrom>{word_run('moved')}</w:moveFrom><w:r><w:instrText>PAGE</w:instrText></w:r>"
        f"<w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
        f"</mc:AlternateContent></w:r>{word_run('after.')}</w:p>"
        f"<w:tbl><w:tr><w:tc>{word_paragraph('Cell.')}</w:tc></w:tr></w:tbl>"
    )
    data = docx_from_xml(
        body,
        footnotes=f"<w:footnote>{word_paragraph('Note.')}</w:footnote>",
        comments=f"<w:comment>{word_paragraph('See me.')}</w:comment>",
        header1=word_paragraph("Unit 3"),
    )

    document = extract("a.docx", data)

    assert document.text == "Before inserted after.\n\nCell.\n\nBoxed.\n\nNote.\n\nUnit 3"
    assert excluded(document) == [("header-or-footer", "Unit 3")]
    assert document.lines.at(0) is None


def test_docx_white_tiny_and_hidden_filler_is_taken_out_of_the_sentence():
    styles = (
        f'<w:style w:styleId="Base"><w:rPr>{WHITE}</w:rPr></w:style>'
        '<w:style w:styleId="Ghost"><w:basedOn w:val="Base"/></w:style>'
    )
    runs = [
        ("The", ""), ("x", WHITE), ("ti", ""), ("q", '<w:sz w:val="2"/>'), ("de ", ""),
        ("banana", "<w:vanish/>"), ("turns", ""), ("z", '<w:rStyle w:val="Ghost"/>'),
        ("twice.", ""),
    ]  # fmt: skip
    body = f"<w:p>{''.join(word_run(*run) for run in runs)}</w:p>"

    document = extract("a.docx", docx_from_xml(body, styles=styles))

    assert counted(document) == "The tide turns twice."
    assert excluded(document) == [("hidden", "x q banana z")]
    assert notices(document) == ["hidden-text"]


def test_docx_white_text_in_a_dark_cell_is_visible():
    cell = f'<w:tcPr><w:shd w:fill="000080"/></w:tcPr><w:p>{word_run("Heading", WHITE)}</w:p>'
    document = extract("a.docx", docx_from_xml(f"<w:tbl><w:tr><w:tc>{cell}</w:tc></w:tr></w:tbl>"))
    assert (counted(document), notices(document)) == ("Heading", [])


@pytest.mark.parametrize(
    ("properties", "is_quotation"),
    [
        ('<w:pStyle w:val="Zitat"/>', True),
        ('<w:ind w:left="720"/>', True),
        ('<w:ind w:firstLine="720"/>', False),
        ('<w:numPr/><w:ind w:left="720"/>', False),
    ],
)
def test_docx_block_quotations(properties, is_quotation):
    styles = '<w:style w:type="paragraph" w:styleId="Zitat"><w:name w:val="Quote"/></w:style>'
    body = word_paragraph(f"{OWN} She wrote:") + word_paragraph("The sea is late.", properties)
    document = mark(extract("a.docx", docx_from_xml(body, styles=styles)), DEFAULTS)
    assert excluded(document) == [("quotation", "The sea is late.")] * is_quotation


def test_odt_has_what_writer_shows():
    styles = (
        '<style:style style:name="T1" style:family="text">'
        '<style:text-properties fo:color="#ffffff"/></style:style>'
    )
    body = (
        "<text:tracked-changes><text:p>deleted</text:p></text:tracked-changes>"
        "<text:p>One<text:s/>two<text:note><text:note-citation>1</text:note-citation>"
        "<text:note-body><text:p>Note.</text:p></text:note-body></text:note>"
        "<office:annotation><text:p>See me.</text:p></office:annotation>"
        '<text:span text:style-name="T1">x</text:span>three.</text:p>'
    )
    document = extract("a.odt", odt_from_xml(body, styles))
    assert counted(document) == "One two three. Note."
    assert excluded(document) == [("hidden", "x")]


def test_rtf_has_what_a_word_processor_shows():
    document = rtf(
        r"{\info{\title Title}}{\header Unit 3\par}One{\footnote Note.} {\deleted gone }"
        r'{\field{\*\fldinst HYPERLINK "x"}{\fldrslt two}}{\cf1 x}three {\cf1\highlight2 four}.\par'
        r"{\*\annotation See me.}{\pict\bin3 }}}}{\shp{\*\shpinst{\sp{\sn a}}{\shptxt Boxed.}}}"
    )
    assert counted(document) == "One two three four. Note. Boxed."
    assert excluded(document) == [("header-or-footer", "Unit 3"), ("hidden", "x")]


def test_rtf_code_pages_and_unicode_escapes():
    body = r"caf\'e9 {\f1 \'e4\'e0} {\f2 \'b2\'e8} \u8364\'80 \u-10179?\u-8638? \uc0\u233 t \{\}"
    assert rtf(body).text == "café да 茶 € 🙂 ét {}"
