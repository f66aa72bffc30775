"""Pictures of text, read by the real models."""

import base64
import os
import random
import struct
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

import semscan
from semscan.errors import InputError
from semscan.ingest import limits
from semscan.ingest.formats import StubError, pdf
from semscan.ingest.ocr import engine
from semscan.records import Level
from tests import documents, pictures
from tests.cli.running import semscan as run
from tests.documents import (
    pdf_from_operators,
    pdf_lines,
    pdf_text,
    word_paragraph,
    word_picture,
    wrapped,
)
from tests.ingest.helpers import ESSAY, OWN, counted, excluded, extract, notices
from tests.paths import ROOT
from tests.pictures import clipped, drawn, printed, saved
from tests.texts import save

TYPED, SHOWN = ESSAY[0], OWN
CLIP = saved(clipped(SHOWN))


@pytest.fixture
def without_ocr(monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)


def in_word(data, name="a.png", typed=TYPED):
    return documents.docx_from_xml(word_paragraph(typed) + word_picture(name), {name: data})


def from_ocr(document):
    return " ".join(" ".join(span.of(document.text) for span in document.ocr).split())


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
def test_a_picture_file_is_read_under_any_name(kind):
    assert counted(extract("Essay.final", saved(clipped(SHOWN), kind))) == SHOWN


@pytest.mark.parametrize("kind", ["BMP", "GIF"])
def test_an_older_kind_of_picture_is_found_in_a_folder(tmp_path, kind):
    save(tmp_path, {"src/a.txt": SHOWN, f"answers/a.{kind}": saved(clipped(SHOWN), kind)})
    [result] = semscan.check(tmp_path / "src", tmp_path / "answers").documents
    assert result.verdict is Level.NEAR_COPY


def test_an_index_can_be_built_without_caching_what_ocr_read(tmp_path, monkeypatch):
    monkeypatch.setenv("SEMSCAN_CACHE_DIR", str(tmp_path / "cache"))
    picture = save(tmp_path, {"a.png": CLIP}) / "a.png"
    assert run("index", "build", picture, "-o", tmp_path / "a.idx", "--no-cache").status == 0
    assert not (tmp_path / "cache").exists()
    assert run("index", "build", picture, "-o", tmp_path / "b.idx").status == 0
    assert (tmp_path / "cache").exists()


def test_heic():
    assert counted(extract("a.heic", Path(__file__).with_name("own.heic").read_bytes())) == SHOWN


@pytest.mark.parametrize(
    "change",
    [
        lambda page: page.rotate(90, expand=True),
        lambda page: page.rotate(180),
        lambda page: page.rotate(270, expand=True),
        lambda page: pictures.photographed(page, -12),
        ImageOps.invert,
        lambda page: Image.merge("LA", (Image.new("L", page.size), ImageOps.invert(page))),
        lambda page: page.convert("I").point(lambda grey: grey * 200 + 5000).convert("I;16"),
    ],
    ids=["left", "upside down", "right", "photograph", "negative", "transparent", "16 bits"],
)
def test_a_page_is_read_however_it_lies(change):
    assert counted(extract("a.png", saved(change(printed(SHOWN))))) == SHOWN


def test_paragraphs_and_columns_keep_their_order():
    left, right = wrapped(SHOWN, 36), wrapped(ESSAY[1], 36)
    title = "A title that is long enough to run across both of the columns"
    page = pdf_text(title, 90, 770) + pdf_lines(left, 60) + pdf_lines(right, 310)
    document = extract("a.png", saved(pictures.scanned(pdf_from_operators([page]))))
    assert [" ".join(p.split()) for p in document.text.split("\n\n")] == [title, SHOWN, ESSAY[1]]


def test_the_pages_of_a_tiff_are_numbered_and_their_running_head_is_excluded():
    head = pdf_text("Harbour College", y=790)
    lines = wrapped(SHOWN, 50)
    first, second = (
        pictures.scanned(pdf_from_operators([head + pdf_lines(part)]))
        for part in (lines[:2], lines[2:])
    )
    document = extract("a.tif", saved(first, "TIFF", save_all=True, append_images=[second]))
    assert document.text.startswith("\n".join(lines))
    assert document.pages.at(document.text.index("notebooks")) == 2
    assert excluded(document) == [("header-or-footer", "Harbour College Harbour College")]


def test_a_scanned_page_among_typed_ones_is_read_in_its_place_and_named():
    typed = pdf_lines(wrapped(TYPED))
    scan = drawn(printed(SHOWN)) + pdf_text("Scanned with a telephone", y=20)
    document = extract("a.pdf", pdf_from_operators([typed, scan, "", typed]))
    assert counted(document) == f"{TYPED} {SHOWN} {TYPED}"
    assert SHOWN in from_ocr(document) and "Moon" not in from_ocr(document)
    assert "by OCR, on page 2;" in document.notices[0].message


def metafile(*lines):
    records = [struct.pack("<II32x4s44x", 1, 88, b" EMF")]
    for row, line in enumerate(lines):
        text = line.encode("utf-16-le").ljust(400, b"\0")
        records.append(
            struct.pack("<II28xiiIII20x", 84, 76 + 400, 0, 20 * row, len(line), 76, 0) + text
        )
    return b"".join(records)


ODT_PICTURE = '<text:p><draw:frame><draw:image xlink:href="Pictures/a.png"/></draw:frame></text:p>'
ADDRESS = f"data:image/png;base64,{base64.b64encode(CLIP).decode()}"
HOLDERS = {
    "a.docx": in_word(CLIP),
    "a.odt": documents.odt_from_xml(
        f"<text:p>{TYPED}</text:p>{ODT_PICTURE}", files={"Pictures/a.png": CLIP}
    ),
    "a.pptx": documents.pptx_from_xml(
        [documents.slide_shape([TYPED]) + '<p:pic><a:blip r:embed="a.png"/></p:pic>'],
        files={"a.png": CLIP},
    ),
    "a.epub": documents.epub_from_xml(
        [f'<p>{TYPED}</p><img src="../a.png"/>'], {"book/a.png": CLIP}
    ),
    "a.rtf": rf"{{\rtf1 {TYPED}{{\*\shppict{{\pict{{\*\blipuid 12}}\pngblip {CLIP.hex()}}}}}}}",
    "a.html": f'<p>{TYPED}<img src="{ADDRESS}">',
    "a.md": f"{TYPED}\n\n![]({ADDRESS})",
    "a.pdf": pdf_from_operators(
        [drawn(clipped(SHOWN), 60, 300, 480, 72) + pdf_lines(wrapped(TYPED))]
    ),
    "behind the text.pdf": pdf_from_operators(
        [drawn(printed(SHOWN)) + pdf_lines(wrapped(TYPED), top=400)]
    ),
}


@pytest.mark.parametrize("name", HOLDERS)
def test_a_picture_of_text_in_a_document_is_read_once_and_marked(name):
    document = extract(name, HOLDERS[name])
    assert (counted(document), from_ocr(document)) == (f"{TYPED} {SHOWN}", SHOWN)
    assert notices(document) == ["ocr"]


@pytest.mark.parametrize("name", HOLDERS)
def test_without_ocr_such_a_document_is_partly_read(without_ocr, name):
    document = extract(name, HOLDERS[name])
    assert counted(document) == TYPED
    assert "pip install '.[ocr]'" in document.unread
    assert "uv tool install" in document.unread  # whose environments have no pip


def test_what_was_cropped_away_is_not_read():
    picture = word_picture("a.png").replace("</w:drawing>", '<a:srcRect t="50000"/></w:drawing>')
    screen = Image.new("L", (960, 600), 255)
    screen.paste(clipped(TYPED))
    screen.paste(clipped(SHOWN), (0, 350))
    data = documents.docx_from_xml(picture, {"a.png": saved(screen)})
    assert counted(extract("a.docx", data)) == SHOWN


@pytest.mark.parametrize("has_ocr", [True, False])
def test_a_title_on_a_photograph_is_no_scan(request, has_ocr):
    if not has_ocr:
        request.getfixturevalue("without_ocr")
    document = extract("a.pdf", pdf_from_operators([drawn(pictures.foliage()) + pdf_text("Tides")]))
    assert (counted(document), notices(document)) == ("Tides", [])


def test_text_pasted_as_a_metafile_needs_no_ocr(without_ocr):
    assert (
        counted(extract("a.docx", in_word(metafile(*wrapped(SHOWN)), "a.emf")))
        == f"{TYPED} {SHOWN}"
    )
    assert counted(extract("a.docx", in_word(metafile("Jan", "Feb", "Mar"), "a.emf"))) == TYPED


def test_without_ocr_a_scan_is_an_error_and_scanned_pages_are_named(without_ocr):
    scan = drawn(printed(SHOWN, dpi=72))
    for name, data in (
        ("a.pdf", pdf_from_operators([scan])),
        ("a.jpg", saved(printed(SHOWN), "JPEG")),
    ):
        with pytest.raises(InputError, match=r"pip install '\.\[ocr\]'") as refusal:
            extract(name, data)
        assert not isinstance(refusal.value, StubError)
    document = extract(
        "a.pdf", pdf_from_operators([pdf_lines(wrapped(TYPED)), scan, scan, "", scan])
    )
    assert notices(document) == ["scanned-pages", "partly-read"]
    assert "were not read: 2-3, 5." in document.notices[0].message


def test_without_ocr_a_screenshot_is_listed_with_the_fix(without_ocr):
    with pytest.raises(StubError, match="pip install"):
        extract("a.png", CLIP)


def test_one_unread_page_of_a_thesis_is_only_noted(without_ocr):
    pages = [pdf_lines(wrapped(" ".join(ESSAY)))] * 20
    document = extract("a.pdf", pdf_from_operators([drawn(printed(SHOWN, dpi=72)), *pages]))
    assert (notices(document), document.unread) == (["scanned-pages", "little-unread"], "")


@pytest.mark.parametrize("has_ocr", [True, False])
@pytest.mark.parametrize("picture", [pictures.chart, pictures.foliage])
def test_a_chart_or_a_photograph_raises_nothing(request, has_ocr, picture):
    if not has_ocr:
        request.getfixturevalue("without_ocr")
    page = pdf_lines(wrapped(TYPED)) + drawn(picture(), 72, 100, 450, 400)
    for name, data in (
        ("a.docx", in_word(saved(picture()))),
        ("a.pdf", pdf_from_operators([page])),
    ):
        document = extract(name, data)
        assert (counted(document), notices(document)) == (TYPED, [])
    with pytest.raises(StubError):
        extract("a.png", saved(picture()))


def test_a_chart_never_reaches_the_models(monkeypatch):
    monkeypatch.delattr(engine, "find_lines")
    assert counted(extract("a.docx", in_word(saved(pictures.chart())))) == TYPED


@pytest.mark.parametrize(
    "page",
    [pictures.scribbled, lambda: ImageOps.mirror(printed(TYPED))],
    ids=["handwriting", "letters that the model lacks"],
)
def test_what_ocr_cannot_make_out_is_never_passed_as_read(page):
    assert "ask for the typed document" in extract("a.docx", in_word(saved(page()))).unread
    try:
        cause = extract("a.png", saved(page())).unread
    except InputError as error:
        cause = str(error)
    assert "handwritten" in cause


@pytest.mark.parametrize(
    "sentence",
    [
        "Вечная мерзлота занимает больше половины территории страны, и дома там строят на сваях. ",
        "Η θάλασσα ήταν ήρεμη το πρωί και οι ψαράδες έφυγαν νωρίς από το λιμάνι για το νησί. ",
        "Những người đánh cá rời bến từ rất sớm để thả lưới, vì buổi sáng biển thường lặng. ",
    ],
    ids=["Russian", "Greek", "Vietnamese"],
)
def test_a_script_that_the_model_lacks(sentence):
    assert "script" in extract("a.docx", in_word(saved(pictures.lettered(sentence * 4)))).unread


def test_limits_and_damage(monkeypatch):
    assert "damaged" in extract("a.docx", in_word(CLIP[:1500])).unread
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 1000)
    with pytest.raises(InputError, match="megapixels; scale it down"):
        extract("a.png", CLIP)
    monkeypatch.setattr(limits, "OCR_PICTURES", 2)
    dot = Image.new("L", (9, 9))
    with pytest.raises(InputError, match="limit of 2 pages"):
        extract("a.tif", saved(dot, "TIFF", save_all=True, append_images=[dot, dot]))


def test_ocr_opens_no_socket_and_files_without_pictures_load_none_of_it(tmp_path):
    paths = documents.save_in_every_format([OWN], tmp_path)
    (tmp_path / "a.png").write_bytes(CLIP)
    script = (
        "import sys, pathlib\n"
        "from semscan.config import Config\n"
        "from semscan.ingest import formats\n"
        "def read(path):\n"
        "    data = pathlib.Path(path).read_bytes()\n"
        "    return formats.extract(formats.identify(data, path.split('.')[-1]), data, Config())\n"
        "list(map(read, sys.argv[2:]))\n"
        "print([name for name in ('PIL', 'cv2', 'rapidocr', 'scipy') if name in sys.modules])\n"
        "used = ('socket.connect', 'socket.getaddrinfo', 'socket.sendto')\n"
        "sys.addaudithook(lambda event, _: event in used and sys.exit(event))\n"
        "from semscan.ingest.ocr.recognition import recognise\n"
        "print(recognise(read(sys.argv[1]).pictures[0]).lines[0].text[:14])\n"
    )
    command = [sys.executable, "-c", script, tmp_path / "a.png", *paths.values()]
    home = tmp_path / "home"  # where ONNX Runtime would queue its reports, unseen by any hook
    home.mkdir()
    env = os.environ | {"HOME": str(home), "XDG_CACHE_HOME": str(home), "ORT_DISABLE_TELEMETRY": ""}
    run = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, env=env, check=False)
    assert list(home.iterdir()) == []
    assert (run.stdout.splitlines(), run.stderr) == (["[]", "My grandmother"], "")


def layered(page, text):
    return drawn(page) + "3 Tr " + pdf_lines(wrapped(text))


@pytest.mark.parametrize(
    "scan",
    [layered, lambda page, text: pdf_lines(wrapped(text)) + drawn(page)],
    ids=["over", "under"],
)
def test_a_text_layer_is_used_only_if_it_says_what_the_picture_shows(scan):
    true, false = (
        extract("a.pdf", pdf_from_operators([scan(printed(SHOWN), text)]))
        for text in (SHOWN, TYPED)
    )
    assert (counted(true), notices(true)) == (SHOWN, [])
    assert (counted(false), notices(false)) == (SHOWN, ["ocr"])


def test_false_text_layers_cast_doubt_on_those_that_were_not_checked(monkeypatch):
    monkeypatch.setattr(pdf, "_CHECKED_LAYERS", 1)
    document = extract("a.pdf", pdf_from_operators([layered(printed(SHOWN), TYPED)] * 3))
    assert "On pages 2-3, the text layer was not trusted" in document.unread


def test_a_text_layer_that_leaves_out_the_handwriting():
    document = extract("a.pdf", pdf_from_operators([layered(pictures.scribbled(), SHOWN)]))
    assert "handwritten" in document.unread


def test_without_ocr_a_text_layer_is_used(without_ocr):
    document = extract("a.pdf", pdf_from_operators([layered(printed(SHOWN), SHOWN)]))
    assert (counted(document), notices(document)) == (SHOWN, [])


def windows():
    picture = Image.new("L", (900, 600), 200)
    for x, y in product(range(0, 900, 18), range(0, 600, 34)):
        picture.paste(60, (x, y, x + 10, y + 17))
    return picture


def labelled_bars():
    picture, words = Image.new("L", (900, 500), 255), TYPED.split()
    for row in range(8):
        label = " ".join(words[5 * row : 5 * row + 5])
        ImageDraw.Draw(picture).text((10, 30 + 56 * row), label, 0, font_size=17)
        picture.paste(90, (400, 25 + 56 * row, 450 + 50 * row, 55 + 56 * row))
    return picture


def music():
    picture, draw = Image.new("L", (1000, 650), 255), random.Random(0)
    pen = ImageDraw.Draw(picture)
    for top in range(50, 600, 120):
        for y in range(top, top + 55, 11):
            pen.line((30, y, 970, y), 0)
        for x in range(50, 950, 22):
            pen.text((x, top - 10 + 5 * draw.randint(0, 5)), draw.choice("JdbP"), 0, font_size=40)
    return picture


def code():
    lines = (f"height_{n} = mean(levels[{n}], axis=0) + offset(moon, sun)" for n in range(5))
    return clipped(*lines)


@pytest.mark.parametrize("picture", [windows, labelled_bars, music, code])
def test_rows_that_are_not_running_text_add_and_raise_nothing(picture):
    document = extract("a.docx", in_word(saved(picture(), compress_level=0)))
    assert (counted(document), notices(document)) == (TYPED, [])


def test_a_photograph_taken_in_the_dark_is_read():
    dark = pictures.photographed(printed(SHOWN)).point(lambda grey: grey // 6)
    assert counted(extract("a.png", saved(dark))) == SHOWN


def test_a_page_that_is_blurred_past_reading_is_an_error():
    with pytest.raises(InputError, match="blurred"):
        extract("a.png", saved(printed(*ESSAY[:4]).filter(ImageFilter.GaussianBlur(5))))


def test_a_long_screenshot_needs_no_full_stops():
    assert "regular rise" in extract("a.png", saved(clipped(TYPED.replace(".", "")))).text


def old_metafile(*records):
    head = struct.pack("<HHH12x", 1, 9, 0x300)
    padded = ((kind, body + bytes(len(body) % 2)) for kind, body in records)
    return head + b"".join(struct.pack("<IH", len(b) // 2 + 3, kind) + b for kind, b in padded)


def test_an_old_metafile_may_hold_clip_art_text_or_a_bitmap():
    shape = 0x0324, bytes(30_000)
    lines = [
        (0x0A32, struct.pack("<hhHH", 20 * row, 0, len(line), 0) + line.encode())
        for row, line in enumerate(wrapped(SHOWN))
    ]
    bitmap = 0x0F43, bytes(22) + saved(clipped(SHOWN), "DIB")
    art, text, scan = (
        extract("a.docx", in_word(old_metafile(shape, *more), "a.wmf"))
        for more in ([], lines, [bitmap])
    )
    assert (counted(art), notices(art)) == (TYPED, [])
    assert counted(text) == counted(scan) == f"{TYPED} {SHOWN}"


def on_ruled_paper(page):
    pen = ImageDraw.Draw(page)
    for y in range(14, page.height, 55):
        pen.line((0, y, page.width, y), 120, 2)
    return pictures.photographed(page).crop((0, 0, 1000, 800))


def test_handwriting_on_ruled_paper_is_not_taken_for_a_photograph():
    document = extract("a.docx", in_word(saved(on_ruled_paper(pictures.scribbled()))))
    assert "handwritten" in document.unread


def test_without_ocr_a_sheet_with_no_clear_text_is_listed_with_the_fix(without_ocr):
    with pytest.raises(StubError, match="pip install"):
        extract("a.png", saved(pictures.foliage()))
