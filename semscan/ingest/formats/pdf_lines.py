"""The lines of text that can be seen on a PDF page, with where they stand."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from ctypes import c_double, c_float, c_int, c_uint, c_ushort
from functools import cached_property
from itertools import pairwise

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from semscan.ingest.builder import TINY_POINTS, is_white
from semscan.ingest.formats import pdf_spacing
from semscan.ingest.formats.pdf_pictures import Drawn, hull
from semscan.ingest.pages import Box, Line

# PDFium puts a mark in place of a hyphen and the line end that follows it.
_HYPHEN_MARKS = "\x02\ufffe"
_LINE = re.compile(rf"[^\s{_HYPHEN_MARKS}][^\r\n{_HYPHEN_MARKS}]*[{_HYPHEN_MARKS}]?")
_HYPHENS = str.maketrans(dict.fromkeys(_HYPHEN_MARKS, "-"))
_GUTTER_EMS = 0.8  # wider than a space, even in most justified lines
_RENDER_PIXELS = 600  # along the longer side: enough to tell what lies behind a letter
_FAINT_ALPHA = 32  # of 255: as pale as the grey that is taken for white
_UNPAINTED = raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP
_OUTLINED = raw.FPDF_TEXTRENDERMODE_STROKE, raw.FPDF_TEXTRENDERMODE_STROKE_CLIP
_DIRECTION_SAMPLES = 5


def _rejoined(rows: Iterable[list[Line]]) -> list[list[Line]]:
    """PDFium starts a new line after a raised footnote number."""
    joined: list[list[Line]] = []
    for row in rows:
        last, first = joined[-1][-1] if joined else None, row[0]
        level = last and abs(first.baseline - last.baseline) < first.size / 2
        if last and level and first.left > last.left:
            joined[-1] += row
        else:
            joined.append(row)
    return joined


class PageText:
    """Places are given as the text runs, whichever way the page is stored or shown."""

    def __init__(
        self, page: pdfium.PdfPage, number: int, drawn: list[Drawn], pictures: list[Box]
    ) -> None:
        self._page, self._number = page, number
        self._textpage = page.get_textpage()
        self._handle = self._textpage.raw
        self._pictures = hull(pictures) if pictures else None
        self._hidden: list[str] = []
        self._laid_over = 0  # unpainted characters over a picture, as OCR leaves them
        text = self._all_text()
        self._turn = self._direction()
        items = [one.item for one in drawn if one.kind == raw.FPDF_PAGEOBJ_TEXT]
        if pictures and all(raw.FPDFTextObj_GetTextRenderMode(i) in _UNPAINTED for i in items):
            self._laid_over = len(text)
        elif any(map(_may_be_unseen, items)):
            text = self._visible(text)
        self.is_ocr_layer = self._laid_over > len(text) / 3
        self._is_misspaced = pdf_spacing.is_misspaced(text)
        # Each row is in pieces, cut at every gap wide enough to be a gutter.
        self.rows = _rejoined(filter(None, map(self._row, _LINE.finditer(text))))
        self.hidden = "".join(self._hidden)
        _, self.foot, _, self.top = self._upright(*page.get_bbox())

    def _direction(self) -> complex:
        """What to multiply a point by, so that most of the text runs from left to right."""
        count, matrix, turns = self._textpage.count_chars(), raw.FS_MATRIX(), Counter[complex]()
        for sample in range(1, 2 * _DIRECTION_SAMPLES, 2):
            index = count * sample // (2 * _DIRECTION_SAMPLES)
            if raw.FPDFText_IsGenerated(self._handle, index) == 0:
                raw.FPDFText_GetMatrix(self._handle, index, matrix)
                turns[(-1j) ** round(math.atan2(matrix.b, matrix.a) / (math.pi / 2))] += 1
        return max(turns, key=turns.__getitem__, default=1)

    def _upright(self, left: float, bottom: float, right: float, top: float) -> Box:
        if self._turn == 1:
            return left, bottom, right, top
        a, b = complex(left, bottom) * self._turn, complex(right, top) * self._turn
        return min(a.real, b.real), min(a.imag, b.imag), max(a.real, b.real), max(a.imag, b.imag)

    def _all_text(self) -> str:
        """One character for each UTF-16 unit, because that is how PDFium counts."""
        count = self._textpage.count_chars()
        units = (c_ushort * (2 * count + 1))()
        written = raw.FPDFText_GetText(self._handle, 0, count, units) if count else 0
        return "".join(map(chr, units[: max(written - 1, 0)]))

    def _index(self, offset: int) -> int:
        return int(raw.FPDFText_GetCharIndexFromTextIndex(self._handle, offset))

    def _box(self, index: int) -> raw.FS_RECTF:
        box = raw.FS_RECTF()
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        return box

    def _row(self, match: re.Match[str]) -> list[Line]:
        start, end = match.start(), match.start() + len(match[0].rstrip())
        cuts = [start, *self._gutters(start, end), end]
        pieces = (self._line(match.string, a, b) for a, b in pairwise(cuts))
        return [piece for piece in pieces if piece.text.strip()]

    def _line(self, text: str, start: int, end: int) -> Line:
        content = text[start:end].rstrip()
        first, last = self._index(start), self._index(start + max(len(content) - 1, 0))
        x, y = c_double(), c_double()
        raw.FPDFText_GetCharOrigin(self._handle, first, x, y)
        size = max(self._size(first), self._size((first + last) // 2))
        if self._is_misspaced or pdf_spacing.ACCENT.search(content):
            content = self._mended(content, start, size)
        content = content.translate(_HYPHENS).replace("\0", "")
        origin = complex(x.value, y.value) * self._turn
        return Line(content, origin.real, self._extent(last)[1], origin.imag, size, self._number)

    def _extent(self, index: int) -> tuple[float, float]:
        box = self._box(index)
        return self._upright(box.left, box.bottom, box.right, box.top)[::2]

    def _mended(self, content: str, start: int, size: float) -> str:
        glyphs = []
        for offset, character in enumerate(content, start):
            index = self._index(offset)
            is_guessed = character == " " and raw.FPDFText_IsGenerated(self._handle, index) == 1
            glyphs.append(pdf_spacing.Glyph(character, *self._extent(index), is_guessed))
        if pdf_spacing.ACCENT.search(content):
            glyphs = pdf_spacing.with_accents_joined(glyphs)
        if self._is_misspaced:
            glyphs = pdf_spacing.respaced(glyphs, size)
        return "".join(glyph.text for glyph in glyphs)

    def _size(self, index: int) -> float:
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._handle, index, matrix)
        size: float = raw.FPDFText_GetFontSize(self._handle, index)
        return abs(size) * math.hypot(matrix.c, matrix.d)

    def _gutters(self, start: int, end: int) -> Iterator[int]:
        """The offsets at which text resumes after a wide gap."""
        first, last = self._index(start), self._index(end - 1)
        wide = _GUTTER_EMS * self._size(first)
        x0, y1, x1, y0 = c_double(), c_double(), c_double(), c_double()
        reached = math.inf
        for index in range(raw.FPDFText_CountRects(self._handle, first, last - first + 1)):
            raw.FPDFText_GetRect(self._handle, index, x0, y1, x1, y0)
            left, bottom, right, top = self._upright(x0.value, y0.value, x1.value, y1.value)
            if left - reached > wide:
                at = complex(left + 0.5, (top + bottom) / 2) / self._turn
                slack = (wide, 2) if self._turn.imag else (2, wide)
                found = raw.FPDFText_GetCharIndexAtPos(self._handle, at.real, at.imag, *slack)
                offset = raw.FPDFText_GetTextIndexFromCharIndex(self._handle, found)
                if start < offset < end:
                    yield (start := offset)
            reached = right

    def _visible(self, text: str) -> str:
        """With a space for each white character and NUL for each tiny one."""
        shown = list(text)
        for offset, character in enumerate(text):
            if character.isspace():
                self._hidden += " " if self._hidden[-1:] != [" "] else ""
            elif (blank := self._stand_in(self._index(offset))) is not None:
                shown[offset] = blank
                self._hidden.append(character)
        return "".join(shown)

    def _stand_in(self, index: int) -> str | None:
        box = self._box(index)
        # Some fonts are scaled in ways that the size does not show, so the box must agree.
        if max(self._size(index), box.top - box.bottom, box.right - box.left) < TINY_POINTS:
            return "\0"
        item = raw.FPDFText_GetTextObject(self._handle, index)
        mode = raw.FPDFTextObj_GetTextRenderMode(item)
        paint = raw.FPDFText_GetStrokeColor if mode in _OUTLINED else raw.FPDFText_GetFillColor
        red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint(255)
        paint(self._handle, index, red, green, blue, alpha)
        if mode in _UNPAINTED or alpha.value < _FAINT_ALPHA:
            is_laid_over = self._is_on_picture(box)
            self._laid_over += is_laid_over
            return None if is_laid_over else " "
        return " " if is_white(red.value, green.value, blue.value) and self._is_blank(box) else None

    def _is_on_picture(self, box: raw.FS_RECTF) -> bool:
        left, bottom, right, top = self._pictures or (0, 0, 0, 0)
        return bool(left < box.right and box.left < right and bottom < box.top and box.bottom < top)

    @cached_property
    def _picture(self) -> pdfium.PdfBitmap:
        return self._page.render(scale=_RENDER_PIXELS / max(self._page.get_size()), grayscale=True)

    def _is_blank(self, box: raw.FS_RECTF) -> bool:
        picture, x, y = self._picture, c_int(), c_int()
        middle = (box.left + box.right) / 2, (box.top + box.bottom) / 2
        raw.FPDF_PageToDevice(self._page, 0, 0, picture.width, picture.height, 0, *middle, x, y)
        return all(
            is_white(picture.buffer[row * picture.stride + column])
            for row in range(max(y.value - 2, 0), min(y.value + 3, picture.height))
            for column in range(max(x.value - 1, 0), min(x.value + 1, picture.width))
        )


def _may_be_unseen(item: raw.FPDF_PAGEOBJECT) -> bool:
    if raw.FPDFTextObj_GetTextRenderMode(item) in _UNPAINTED:
        return True
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
    size, matrix = c_float(), raw.FS_MATRIX()
    raw.FPDFPageObj_GetFillColor(item, red, green, blue, alpha)
    raw.FPDFTextObj_GetFontSize(item, size)
    raw.FPDFPageObj_GetMatrix(item, matrix)
    tiny = size.value * math.hypot(matrix.c, matrix.d) < TINY_POINTS
    return tiny or alpha.value < _FAINT_ALPHA or is_white(red.value, green.value, blue.value)
