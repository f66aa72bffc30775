"""PDF: each page's lines in reading order, with what was typed on it or attached to it."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from hashlib import sha256
from itertools import groupby, pairwise

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from semscan.errors import InputError
from semscan.ingest.builder import Embedded, TextBuilder
from semscan.ingest.causes import DAMAGED, EMBEDDED, PROTECTED
from semscan.ingest.formats.pdf_annotations import typed_and_drawn
from semscan.ingest.formats.pdf_lines import PageText
from semscan.ingest.formats.pdf_pictures import (
    area,
    hull,
    is_text_covered,
    objects,
    picture_boxes,
    shared,
)
from semscan.ingest.inputs import extension, is_data
from semscan.ingest.layout import ALIGNED_POINTS
from semscan.ingest.legibility import CHARACTERS_PER_WORD, Legibility, garbled_words
from semscan.ingest.pages import PAGE_WORDS, Box, Gap, Line, Page, Picture, Role
from semscan.text.edges import count_words

_COLUMN_ROWS = 4  # rows that resume at one place, with several words, before it is a column
_COLUMN_WORDS = 3
_SCAN_SHARE = 0.5  # of the page that a picture covers
_FIGURE_SHARE = 0.025  # three lines of text cover more, and most logos less
_STAMP_WORDS = 15  # a scanner's app adds its name, and a word processor its running head
_COVER_WORDS = 100  # a longer text is the work itself, and its attachments are data or sources
_NUMBERED_LINES = 4
_CHECKED_LAYERS = 6  # pages of a scan whose text layer is compared with their picture
_XFA = "it is a form that only Adobe's programs can show; print it to PDF from one of them"


def read(data: bytes) -> TextBuilder:
    try:
        with pdfium.PdfDocument(data) as document:
            return _PdfReader(data, document).read()
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError(PROTECTED) from error
        raise InputError(DAMAGED) from error


class _PdfReader:
    def __init__(self, data: bytes, document: pdfium.PdfDocument) -> None:
        self._data, self._document = data, document
        self._digest = cache(lambda: sha256(data).digest())
        self._builder = TextBuilder(paged=True)

    def read(self) -> TextBuilder:
        document, builder = self._document, self._builder
        document.init_forms()
        for number, page in enumerate(document, 1):
            builder.pages.append(self._page(page, number))
            page.close()
        layered = [page for page in builder.pages if page.is_layered]
        for one in layered[:: -(-len(layered) // _CHECKED_LAYERS) or 1]:
            layer = " ".join(line.text for line in one.lines)
            picture = replace(self._picture(one.number, Role.PAGE), layer=layer)
            builder.pages[one.number - 1] = replace(one, picture=picture)
        attached, is_xfa = (
            document.count_attachments(),
            document.get_formtype() == raw.FORMTYPE_XFA_FULL,
        )
        if attached or is_xfa:
            words = sum(count_words(line.text) for page in builder.pages for line in page.lines)
            is_scan = any(page.picture and page.picture.role is Role.PAGE for page in builder.pages)
            if is_xfa and len(document) == 1:
                builder.gaps.append(Gap(PAGE_WORDS, _XFA))
            elif words < _COVER_WORDS * (2 if len(document) == 1 else 1) and not is_scan:
                self._add_attachments(attached)
        return builder

    def _add_attachments(self, count: int) -> None:
        for attachment in map(self._document.get_attachment, range(count)):
            try:
                data, name = bytes(attachment.get_data()), attachment.get_name()
                if not is_data(name):
                    self._builder.embedded.append(Embedded(data, extension(name)))
            except pdfium.PdfiumError:
                self._builder.gaps.append(Gap(PAGE_WORDS, EMBEDDED))

    def _page(self, page: pdfium.PdfPage, number: int) -> Page:
        drawn, whole = list(objects(page)), page.get_bbox()
        typed, boxes = typed_and_drawn(page)
        boxes = [shared(box, whole) for box in (*boxes, *picture_boxes(drawn))]
        text = PageText(page, number, drawn, boxes)
        rows, margin = _without_line_numbers(text.rows)
        for answer in typed:
            flow = self._builder.aside()
            for line in answer.split("\n"):
                flow.add(line, number)
                flow.line_break()
        self._builder.hide(f"{text.hidden} ", number)
        found = Page(number, text.foot, text.top, _in_reading_order(rows), margin)
        content = " ".join([line.text for line in found.lines])
        if doubted := garbled_words(content, Legibility.DOUBTFUL):
            half, garbled = len(content) / CHARACTERS_PER_WORD / 2, garbled_words(content)
            picture = self._picture(number, Role.PAGE)
            if garbled > half:
                return replace(found, lines=[], picture=picture, garbled_words=doubted)
            if garbled or doubted > half:
                return replace(found, picture=picture, is_doubtful=True)
        share = sum(map(area, boxes)) / max(area(whole), 1)
        if not (content or typed) and (
            share > _SCAN_SHARE or (share < _FIGURE_SHARE and drawn[_STAMP_WORDS:])
        ):
            return replace(found, picture=self._picture(number, Role.PAGE))  # or drawn as outlines
        if share < _FIGURE_SHARE:
            return found
        is_layer = text.is_ocr_layer or (share > _SCAN_SHARE and is_text_covered(drawn))
        if count_words(content) >= _STAMP_WORDS and is_layer:
            return replace(found, is_layered=True)
        is_scan = share > _SCAN_SHARE and count_words(content) < _STAMP_WORDS
        role = Role.PAGE if is_scan else Role.FIGURE
        return replace(found, picture=self._picture(number, role, hull(boxes)))

    def _picture(self, number: int, role: Role, box: Box | None = None) -> Picture:
        return Picture(self._data, self._digest(), role, number - 1, box, is_pdf=True)


def _without_line_numbers(rows: list[list[Line]]) -> tuple[list[list[Line]], tuple[str, ...]]:
    """Figures that rise in even steps down a margin, beside lines of prose."""
    numbers = [p for row in rows for p in row if len(p.text) < 6 and p.text.isdecimal()]
    if len(numbers) < _NUMBERED_LINES:
        return rows, ()
    others = [[piece for piece in row if not piece.text.isdecimal()] for row in rows]
    prose = [p for row in others for p in row if _prose_words(p) > _COLUMN_WORDS]
    if 2 * len(prose) <= sum(map(len, others)):
        return rows, ()
    left, right = min(p.left for p in prose), max(p.right for p in prose)
    beside = [p for p in numbers if p.right < left], [p for p in numbers if p.left > right]
    margin = [piece for side in beside if _rise_evenly(side) for piece in side]
    gone = set(margin)
    kept = ([piece for piece in row if piece not in gone] for row in rows)
    return [row for row in kept if row], tuple(piece.text for piece in margin)


def _rise_evenly(numbers: list[Line]) -> bool:
    steps = Counter(int(b.text) - int(a.text) for a, b in pairwise(numbers))
    even = max(steps[1], steps[5], steps[10])
    return even >= max(_NUMBERED_LINES - 1, len(numbers) / 2)


def _prose_words(line: Line) -> int:
    """Without figures, or a table of amounts such as 1,234.56 would be read as columns of text."""
    return count_words(re.sub(r"\d", "", line.text))


def _in_reading_order(rows: list[list[Line]]) -> list[Line]:
    """The order of drawing, except that columns drawn row by row are read one after another."""
    resumptions = Counter(
        round(piece.left)
        for row in rows
        for before, piece in pairwise(row)
        if min(_prose_words(before), _prose_words(piece)) >= _COLUMN_WORDS
    )
    edges = sorted(x - ALIGNED_POINTS for x, count in resumptions.items() if count >= _COLUMN_ROWS)

    def column(line: Line) -> int:
        return bisect_right(edges, line.left)

    def spans_columns(line: Line) -> bool:
        return bisect_right(edges, line.right) > column(line)

    lines = [line for row in rows for line in _joined(row, edges)]
    return [line for _, run in groupby(lines, spans_columns) for line in sorted(run, key=column)]


def _joined(row: list[Line], edges: list[int]) -> Iterator[Line]:
    for _, group in groupby(row, lambda piece: bisect_right(edges, piece.left)):
        pieces = list(group)
        text, main = " ".join(p.text for p in pieces), max(pieces, key=lambda p: len(p.text))
        yield replace(main, text=text, left=pieces[0].left, right=pieces[-1].right)
