"""One picture, from its bytes to its lines of text and an account of what was not read."""

import re
from dataclasses import replace
from importlib.util import find_spec

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from semscan.errors import InputError
from semscan.ingest import limits
from semscan.ingest.causes import ILLEGIBLE, NEEDS_OCR
from semscan.ingest.ocr import pixels, screening
from semscan.ingest.ocr.ordering import Strip, in_reading_order, lengths, thicknesses
from semscan.ingest.pages import GUESSED_WORDS, Picture, Recognised, Role
from semscan.records import UNSEEN_PICTURE

_LEAST_MARKS = 50  # three blurred lines make as many, and most charts fewer
_LEAST_MARKS_ON_PAPER = 20  # joined-up writing makes few
_SURE_MARKS = 80  # enough to call it text without reading it
_LETTERS_PER_WORD = 4
_LEAST_WORDS = 15  # of running text, in a picture that is not a page
_LONG_LINE = 8  # times its height: about four words
_WORDS_PER_HEIGHT = 0.4  # along a line

_SURE = 0.9  # print scores 0.98, and a page that is upside down or in Greek under 0.87
_USABLE = 0.8  # good enough to show a copy, but not to clear one
_LEAST_DENSITY = 1.1  # characters for each height of a line; unknown letters are dropped silently
_NOISE_SHARE = 0.1  # of a picture's text, such as formulas, a stamp or a signature
_SAMPLE_LINES = 3
_WIDE = re.compile("[\u3000-\u9fff\uff00-\uff60]")
_VIETNAMESE = re.compile("[ươ]")  # the model lacks its other vowels, and is sure of the rest
_VIETNAMESE_SHARE = 0.005


def recognise(picture: Picture) -> Recognised:
    try:
        return _recognise(picture)
    except InputError as error:
        return picture.failed(str(error))


def _recognise(picture: Picture) -> Recognised:
    has_models, is_paper = bool(find_spec("rapidocr")), False
    if picture.is_pdf:
        if not (picture.box or has_models):
            return picture.failed(NEEDS_OCR)
        from semscan.ingest.formats.pdf_pictures import rendered

        image = rendered(picture, pixels.WORKING_PIXELS)
    else:
        image = pixels.opened(picture.data)
        is_paper = pixels.is_paper(image)
        is_screenshot = image.format == "PNG" and not is_paper
        if picture.role is Role.FILE and is_screenshot and not has_models:
            return Recognised(cause=UNSEEN_PICTURE)  # which is only listed
        image = pixels.grey(image, picture.frame, picture.box)
    least = _LEAST_MARKS_ON_PAPER if is_paper else _LEAST_MARKS
    letters = screening.letters(image)
    if len(letters) < least and picture.role is not Role.PAGE:
        return Recognised()
    found = _read(image, picture.role is Role.PAGE) if has_models else None
    if found is None and len(letters) >= _SURE_MARKS and screening.in_rows(letters):
        words = max(len(letters) // _LETTERS_PER_WORD, GUESSED_WORDS)
        return Recognised(unread_words=words, cause=ILLEGIBLE if has_models else NEEDS_OCR)
    return replace(found or Recognised(), is_paper=is_paper)


def _read(image: Image.Image, is_page: bool) -> Recognised | None:
    """None if the model sees no line at all."""
    from semscan.ingest.ocr import engine

    boxes = engine.find_lines(image)
    if not len(boxes):
        return None
    if thicknesses(boxes).sum() > lengths(boxes).sum():  # it lies on its side
        image = image.transpose(Image.Transpose.ROTATE_90)
        boxes = engine.find_lines(image)
    if len(boxes) > limits.OCR_LINES:
        raise InputError(
            f"a picture has more than the limit of {limits.OCR_LINES:,} lines; split it"
        )
    spans = lengths(boxes) / thicknesses(boxes)
    if not is_page and not _is_running_text(spans):
        return Recognised()
    upright = np.asarray(image)
    turned = np.ascontiguousarray(upright[::-1, ::-1])
    turned_boxes = np.roll(np.array(image.size, np.float32) - boxes, 2, axis=1)
    longest = np.argsort(-spans)[:_SAMPLE_LINES].tolist()
    read = {at: engine.read_line(upright, boxes[at]) for at in longest}
    if any(_doubt(*read[at], spans[at]) for at in longest):
        other = {at: engine.read_line(turned, turned_boxes[at]) for at in longest}
        if sum(len(t) * s**4 for t, s in other.values()) > sum(
            len(t) * s**4 for t, s in read.values()
        ):
            upright, boxes, read = turned, turned_boxes, other
    strips = [
        Strip(box, *(read.get(at) or engine.read_line(upright, box)))
        for at, box in enumerate(boxes)
    ]
    return _account(strips, spans.tolist(), image.height)


def _is_running_text(spans: NDArray[np.float32]) -> bool:
    long = spans[spans >= _LONG_LINE]
    return len(long) > 1 and long.sum() >= max(_LEAST_WORDS / _WORDS_PER_HEIGHT, spans.sum() / 3)


def _doubt(text: str, score: float, span: float, least: float = _SURE) -> bool:
    is_sparse = len(text.replace("  ", "")) + len(_WIDE.findall(text)) < _LEAST_DENSITY * span - 2
    return not text or score < least or is_sparse


def _account(strips: list[Strip], spans: list[float], height: int) -> Recognised:
    pairs = list(zip(strips, spans, strict=True))
    missed = sum(span for strip, span in pairs if _doubt(strip.text, strip.score, span))
    usable = [strip for strip, span in pairs if not _doubt(strip.text, strip.score, span, _USABLE)]
    text = "".join(strip.text for strip in usable)
    if len(_VIETNAMESE.findall(text)) > _VIETNAMESE_SHARE * len(text) + 1:
        missed = sum(spans)
    words = round(missed * _WORDS_PER_HEIGHT) if missed > _NOISE_SHARE * sum(spans) else 0
    lines, height_in_points = in_reading_order(usable, height) if usable else ([], 0)
    return Recognised(tuple(lines), height_in_points, words, ILLEGIBLE if words else "")
