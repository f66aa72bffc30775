import pytest

from semscan.errors import InputError
from tests.documents import epub_from_xml, odp_frame, odt_from_xml, pptx_from_xml, slide_shape
from tests.ingest.helpers import counted, excluded, extract

POWERPOINT = pptx_from_xml(
    [slide_shape(["First.", "Second."]) + slide_shape(["Unit 3"], "ftr"), slide_shape(["Third."])],
    notes=[slide_shape(["Said aloud."])],
)
IMPRESS = odt_from_xml(
    f"<draw:page>{odp_frame('First.')}{odp_frame('Second.')}{odp_frame('Unit 3', 'footer')}"
    f"<presentation:notes>{odp_frame('Said aloud.', 'notes')}</presentation:notes></draw:page>"
    f"<draw:page>{odp_frame('Third.')}</draw:page>",
    kind="presentation",
)


@pytest.mark.parametrize("deck", [POWERPOINT, IMPRESS], ids=["pptx", "odp"])
def test_slides_are_read_in_the_order_shown_with_their_notes(deck):
    document = extract("deck", deck)
    assert counted(document) == "First. Second. Third. Said aloud."
    assert excluded(document) == [("header-or-footer", "Unit 3")]
    assert [document.pages.at(document.text.index(w)) for w in ("Second", "Third", "Said")] == [
        1,
        2,
        1,
    ]


def test_tables_and_groups_on_a_slide_count_and_unseen_text_does_not():
    runs = (
        "<a:r><a:t>One</a:t></a:r><a:r><a:rPr><a:noFill/></a:rPr><a:t>x</a:t></a:r>"
        '<a:r><a:t>two.</a:t></a:r><a:r><a:rPr sz="100"/><a:t>tiny</a:t></a:r>'
    )
    table = f"<a:tbl><a:tr><a:tc><a:p>{runs}</a:p></a:tc></a:tr></a:tbl>"
    document = extract(
        "a.pptx", pptx_from_xml([f"{table}<p:grpSp>{slide_shape(['Three.'])}</p:grpSp>"])
    )
    assert (counted(document), excluded(document)) == ("One two. Three.", [("hidden", "x tiny")])


def test_a_book_is_read_in_the_order_of_its_spine():
    document = extract(
        "book", epub_from_xml(["<nav>Contents</nav><p>Café.</p>", "<p>Two&#160;more.</p>"])
    )
    assert (counted(document), excluded(document)) == (
        "Café. Two more.",
        [("navigation", "Contents")],
    )
    assert document.lines.at(0) is None


def test_a_locked_book_is_refused_but_locked_fonts_do_not_matter():
    def locking(name):
        listed = f'<encryption><CipherReference URI="{name}"/></encryption>'
        return epub_from_xml(["<p>One.</p>"], {"META-INF/encryption.xml": listed})

    assert counted(extract("a.epub", locking("book/a.otf"))) == "One."
    with pytest.raises(InputError, match="DRM"):
        extract("a.epub", locking("book/text/part%200.xhtml"))
