"""Pages as a scanner or a phone gives them, and pictures that hold no running text."""

import io
import zlib

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from tests import documents


def scanned(pdf, dpi=130, page=0):
    with pdfium.PdfDocument(pdf) as document:
        return document[page].render(scale=dpi / 72, grayscale=True).to_pil().copy()


def printed(*paragraphs, dpi=130):
    """An A4 page."""
    return scanned(documents.pdf(paragraphs), dpi)


def clipped(*paragraphs):
    """Only the text, as a screenshot of it would be."""
    lines = [line for paragraph in paragraphs for line in documents.wrapped(paragraph)]
    page = scanned(documents.pdf_from_operators([documents.pdf_lines(lines)]), 144)
    return page.crop((120, 160, 1080, 220 + 28 * len(lines)))


def photographed(page, degrees=4, seed=0):
    """Askew and foreshortened on a dark desk, with a shadow, blur and noise."""
    width, height = page.size
    corners = -0.07, -0.03, -0.02, 1.03, 1.02, 1.03, 1.07, -0.03
    quad = [share * (height if at % 2 else width) for at, share in enumerate(corners)]
    page = page.transform(
        page.size, Image.Transform.QUAD, quad, Image.Resampling.BICUBIC, fillcolor=70
    )
    page = page.rotate(degrees, Image.Resampling.BICUBIC, fillcolor=70)
    pixels = np.asarray(page.filter(ImageFilter.GaussianBlur(0.6))) * np.linspace(0.9, 0.45, width)
    noise = np.random.default_rng(seed).normal(10, 4, pixels.shape)
    return Image.fromarray((pixels + noise).clip(0, 255).astype(np.uint8))


def scribbled(seed=0):
    """Lines of loops, which stand for handwriting that nobody could read."""
    random, page = np.random.default_rng(seed), Image.new("L", (1000, 1400), 255)
    pen = ImageDraw.Draw(page)
    for y in range(120, 700, 55):
        x = 80
        while x < 820:
            turns = np.arange(0, random.integers(3, 8) * 6.3, 0.3)
            heights = np.interp(turns, turns[::12], random.uniform(4, 15, len(turns[::12])))
            points = np.column_stack(
                [x + 2 * turns + 5 * np.cos(turns), y + heights * np.sin(turns)]
            )
            pen.line(points.ravel().tolist(), 0, 2)
            x = points[-1, 0] + 22
    return page


def lettered(text):
    """In any alphabet that the DejaVu fonts have."""
    try:
        font = ImageFont.truetype("DejaVuSans.ttf", 24)
    except OSError:
        pytest.skip("needs the DejaVu fonts")
    page = Image.new("L", (1000, 400), 255)
    ImageDraw.Draw(page).text((40, 40), "\n".join(documents.wrapped(text, 60)), 0, font, spacing=10)
    return page


def chart():
    picture, font = Image.new("L", (900, 600), 255), ImageFont.load_default(18)
    pen = ImageDraw.Draw(picture)
    pen.text((280, 15), "Height of the spring tide by month", 0, font)
    for month, name in enumerate(["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug"]):
        pen.rectangle((100 + 95 * month, 480 - 37 * (month * 5 % 9), 160 + 95 * month, 540), 90)
        pen.text((112 + 95 * month, 550), name, 0, font)
        pen.text((30, 520 - 60 * month), f"{month}.0 m", 0, font)
    return picture


def foliage(size=(900, 1200)):
    noise = np.random.default_rng(0).integers(0, 256, (size[1] // 8, size[0] // 8), np.uint8)
    return Image.fromarray(noise).resize(size, Image.Resampling.BICUBIC)


def saved(picture, kind="PNG", **options):
    picture.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def drawn(picture, x=0, y=0, width=595, height=842):
    """The operators that put a picture on a PDF page."""
    data = zlib.compress(picture.convert("L").tobytes()).hex()
    head = f"/W {picture.width} /H {picture.height} /CS /G /BPC 8 /F [/AHx /Fl]"
    return f"q {width} 0 0 {height} {x} {y} cm BI {head} ID {data}> EI Q\n"
