"""One picture, from its bytes to its lines of text and an account of what was not read."""

import re
from dataclasses import replace
from importlib.util import find_spec

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from rapidfuzz import fuzz, utils

from semscan.errors import InputError
from semscan.exclusions.disguises import is_wordy
from semscan.ingest import limits
from semscan.ingest.causes import NEEDS_OCR
from semscan.ingest.ocr import pixels, screening
from semscan.ingest.ocr.ordering import Strip, in_reading_order, lengths, thicknesses
from semscan.ingest.pages import GUESSED_WORDS, Picture, Recognised, Role
from semscan.records import ILLEGIBLE, UNSEEN_PICTURE

_LEAST_MARKS = 50  # three blurred lines make as many, and most charts fewer
_SURE_MARKS = 80  # enough to call it text without reading it
_LETTERS_PER_WORD = 4
_LEAST_WORDS = 15  # of running text, in a picture that is not a page
_LONG_LINE = 8  # times its height: about four words
_FULL_LINE = 20  # longer than the labels of a chart
_PITCH = 2  # heights of a line; a chart's labels are further apart than a paragraph's lines
_MARKS_PER_HEIGHT = 8  # along a line: four times as many as print has
_WORDS_PER_HEIGHT = 0.4  # along a line

_SURE = 0.9  # print scores 0.98, and a page that is upside down or in Greek under 0.87
_USABLE = 0.8  # good enough to show a copy, but not to clear one
_LEAST_DENSITY = 1.1  # characters for each height of a line; unknown letters are dropped silently
_NOISE_SHARE = 0.1  # of a picture's text, such as formulas, a stamp or a signature
_SAMPLE_LINES = 3
_CHECKED_LINES = 6
_AGREEMENT = 70  # of 100; unrelated text gets about 50, and the worst scanner's over 80
_RULE = re.compile(r"[\W_]{8,}")  # a dotted line to write on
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
        if picture.layer and not _belies(image, picture.layer):
            return Recognised()
    else:
        image = pixels.opened(picture.data)
        is_paper = pixels.is_paper(image)
        is_screenshot = image.format == "PNG" and not is_paper
        if picture.role is Role.FILE and is_screenshot and not has_models:
            return Recognised(cause=UNSEEN_PICTURE)  # which is only listed
        image = pixels.grey(image, picture.frame, picture.box)
    letters = screening.letters(ink := screening.ink_of(image))
    is_bare = len(letters) < _LEAST_MARKS and picture.role is not Role.PAGE and not is_paper
    if is_bare and screening.strokes_across_rules(ink) < _LEAST_MARKS:
        return Recognised()
    is_sheet = picture.role is Role.PAGE or (picture.role is Role.FILE and is_paper)
    found = _read(image, picture.role, len(letters) * is_sheet) if has_models else None
    if found is None and len(letters) >= _SURE_MARKS and screening.in_rows(letters):
        words = max(len(letters) // _LETTERS_PER_WORD, GUESSED_WORDS)
        return Recognised(unread_words=words, cause=ILLEGIBLE if has_models else NEEDS_OCR)
    if picture.role is Role.FILE and not has_models and is_paper:
        return Recognised(cause=UNSEEN_PICTURE)
    if found and not is_sheet:
        text = "\n".join(line.text for line in found.lines)
        if found.unread_words < len(text.split()) and not is_wordy(text):
            found = None  # code or formulas, which many honest people show alike
    return replace(found or Recognised(), is_paper=is_paper)


def _lines(image: Image.Image) -> tuple[Image.Image, NDArray[np.float32]]:
    """The picture, turned if it lay on its side, and the corners of its lines."""
    from semscan.ingest.ocr import engine

    boxes = engine.find_lines(image)
    if thicknesses(boxes).sum() > lengths(boxes).sum():
        image = image.transpose(Image.Transpose.ROTATE_90)
        boxes = engine.find_lines(image)
    return image, boxes


def _belies(image: Image.Image, layer: str) -> bool:
    """Whether a text layer is far too short for its page, or lacks lines that OCR is sure of."""
    from semscan.ingest.ocr import engine

    image, boxes = _lines(image)
    long = boxes[lengths(boxes) >= _LONG_LINE * thicknesses(boxes)]
    spans = lengths(long) / thicknesses(long)
    if len(layer.encode()) < _LEAST_DENSITY * spans.sum():  # such as the questions, but no answers
        return True
    page, agreed = np.asarray(image), []
    for box, span in list(zip(long, spans, strict=True))[:: len(long) // _CHECKED_LINES + 1]:
        for view, corners in (page, box), _turned(page, box):
            text, score = engine.read_line(view, corners)
            if not _doubt(text, score, span):
                likeness = fuzz.partial_ratio(text, layer, processor=utils.default_process)
                agreed.append(likeness >= _AGREEMENT)
                break
    return agreed.count(False) > max(len(agreed) / 3, 1)


def _turned(
    page: NDArray[np.uint8], corners: NDArray[np.float32]
) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    size = np.array(page.shape[::-1], np.float32)
    return np.ascontiguousarray(page[::-1, ::-1]), np.roll(size - corners, 2, axis=-2)


def _read(image: Image.Image, role: Role, marks: int) -> Recognised | None:
    """None if the model sees next to none of the `marks` that a sheet of paper has on it."""
    from semscan.ingest.ocr import engine

    image, boxes = _lines(image)
    if len(boxes) > limits.OCR_LINES:
        raise InputError(
            f"a picture has more than the limit of {limits.OCR_LINES:,} lines; split it"
        )
    spans = lengths(boxes) / thicknesses(boxes)
    if marks > _MARKS_PER_HEIGHT * spans.sum() and spans.max(initial=0) < _LONG_LINE:
        return None
    if not (len(boxes) and (role is Role.PAGE or _is_running_text(boxes, spans))):
        return Recognised()
    upright = np.asarray(image)
    turned, turned_boxes = _turned(upright, boxes)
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


def _is_running_text(boxes: NDArray[np.float32], spans: NDArray[np.float32]) -> bool:
    """Full lines, or shorter ones that follow each other closely, however they are aligned."""
    boxes, long = boxes[spans >= _LONG_LINE], spans[spans >= _LONG_LINE]
    anchors = np.stack([boxes[:, 0], boxes[:, 1], boxes.mean(axis=1)])
    apart = np.linalg.norm(anchors[:, :, None] - anchors[:, None], axis=-1).min(axis=0)
    has_neighbour = (apart < _PITCH * thicknesses(boxes)).sum(axis=0) > 1
    long = long[has_neighbour | (long >= _FULL_LINE)]
    return len(long) > 1 and long.sum() >= max(_LEAST_WORDS / _WORDS_PER_HEIGHT, spans.sum() / 3)


def _doubt(text: str, score: float, span: float, least: float = _SURE) -> bool:
    is_sparse = len(text.replace("  ", "")) + len(_WIDE.findall(text)) < _LEAST_DENSITY * span - 2
    return not text or score < least or is_sparse


def _account(strips: list[Strip], spans: list[float], height: int) -> Recognised:
    pairs = [pair for pair in zip(strips, spans, strict=True) if not _RULE.fullmatch(pair[0].text)]
    missed = sum(span for strip, span in pairs if _doubt(strip.text, strip.score, span))
    usable = [strip for strip, span in pairs if not _doubt(strip.text, strip.score, span, _USABLE)]
    text = "".join(strip.text for strip in usable)
    if len(_VIETNAMESE.findall(text)) > _VIETNAMESE_SHARE * len(text) + 1:
        missed = sum(spans)
    words = round(missed * _WORDS_PER_HEIGHT) if missed > _NOISE_SHARE * sum(spans) else 0
    lines, height_in_points = in_reading_order(usable, height) if usable else ([], 0)
    return Recognised(tuple(lines), height_in_points, words, ILLEGIBLE if words else "")
