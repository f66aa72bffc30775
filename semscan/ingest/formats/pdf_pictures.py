"""What a PDF page shows besides its text: where that lies, and how it looks."""

import math
from collections.abc import Iterable, Iterator
from ctypes import c_float
from typing import TYPE_CHECKING, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from semscan.errors import InputError
from semscan.ingest.causes import DAMAGED
from semscan.ingest.formats import pdf_annotations
from semscan.ingest.pages import Box, Picture

if TYPE_CHECKING:
    from PIL.Image import Image

_LETTER_SEGMENTS = 10  # a rule, a cell or a bar has fewer
_OUTLINED_SEGMENTS = 1500  # in all: about twenty words that were turned into shapes
_MOST_DOTS_PER_POINT = 200 / 72
_EDGE_POINTS = 4


class Drawn(NamedTuple):
    kind: int
    item: raw.FPDF_PAGEOBJECT
    matrix: pdfium.PdfMatrix | None  # to the page, from the forms that it lies in


def objects(page: pdfium.PdfPage) -> Iterator[Drawn]:
    count = raw.FPDFPage_CountObjects(page)
    pending = [(raw.FPDFPage_GetObject(page.raw, index), None) for index in range(count)]
    while pending:
        item, outer = pending.pop()
        kind = raw.FPDFPageObj_GetType(item)
        yield Drawn(kind, item, outer)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            raw.FPDFPageObj_GetMatrix(item, own := raw.FS_MATRIX())
            matrix = pdfium.PdfMatrix.from_raw(own).multiply(outer or pdfium.PdfMatrix())
            count = raw.FPDFFormObj_CountObjects(item)
            pending += [(raw.FPDFFormObj_GetObject(item, index), matrix) for index in range(count)]


def picture_boxes(drawn: list[Drawn]) -> list[Box]:
    """Pictures, and shapes that may be letters."""
    boxes = [bounds(one) for one in drawn if one.kind == raw.FPDF_PAGEOBJ_IMAGE]
    paths = (one for one in drawn if one.kind == raw.FPDF_PAGEOBJ_PATH)
    sized = [(one, raw.FPDFPath_CountSegments(one.item)) for one in paths]
    shapes = [(one, segments) for one, segments in sized if segments >= _LETTER_SEGMENTS]
    if sum(segments for _, segments in shapes) >= _OUTLINED_SEGMENTS:
        boxes.append(hull(bounds(one) for one, _ in shapes))
    return boxes


def is_text_covered(drawn: list[Drawn]) -> bool:
    """Some scanners paint their text layer and then the only picture over it."""
    shown = [one for one in drawn if one.kind in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_TEXT)]
    kinds = [one.kind for one in shown]  # the topmost first
    if kinds.count(raw.FPDF_PAGEOBJ_IMAGE) != 1 or kinds[0] != raw.FPDF_PAGEOBJ_IMAGE:
        return False
    return hull(map(bounds, shown)) == bounds(shown[0])


def bounds(one: Drawn) -> Box:
    left, bottom, right, top = c_float(), c_float(), c_float(), c_float()
    raw.FPDFPageObj_GetBounds(one.item, left, bottom, right, top)
    box = left.value, bottom.value, right.value, top.value
    return one.matrix.on_rect(*box) if one.matrix else box


def hull(boxes: Iterable[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def shared(first: Box, second: Box) -> Box:
    left, bottom = max(first[0], second[0]), max(first[1], second[1])
    return left, bottom, max(min(first[2], second[2]), left), max(min(first[3], second[3]), bottom)


def area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def rendered(picture: Picture, most_pixels: int) -> "Image":
    """Text that was read already is left out, or it would count twice."""
    try:
        with pdfium.PdfDocument(picture.data) as document:
            page = document[picture.frame]
            pdf_annotations.hide_typed(page)
            whole = box = page.get_bbox()
            if picture.box:
                left, bottom, right, top = picture.box
                edge = _EDGE_POINTS
                box = shared(whole, (left - edge, bottom - edge, right + edge, top + edge))
                for one in objects(page):
                    if one.kind == raw.FPDF_PAGEOBJ_TEXT:
                        raw.FPDFPageObj_SetIsActive(one.item, False)
            page.set_rotation(0)  # the crop is in the page's own directions; OCR turns it upright
            crop = box[0] - whole[0], box[1] - whole[1], whole[2] - box[2], whole[3] - box[3]
            # A small picture may be a whole page that was shrunk, so it is drawn larger.
            scale = _MOST_DOTS_PER_POINT * min(math.sqrt(area(whole) / area(box)), 2)
            scale = min(scale, math.sqrt(most_pixels / area(box)))
            image: Image = page.render(scale=scale, crop=crop, grayscale=True).to_pil().copy()
            return image
    except (pdfium.PdfiumError, ValueError, ZeroDivisionError) as error:
        raise InputError(DAMAGED) from error
