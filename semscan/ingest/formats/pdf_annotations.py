"""What was typed, pasted or drawn on top of a PDF page (ISO 32000-1, 12.5 and 12.7)."""

from collections.abc import Callable, Iterator
from ctypes import c_ushort
from functools import partial
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from semscan.ingest.pages import Box

_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_TYPED = raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_WIDGET
_DRAWN = raw.FPDF_ANNOT_STAMP, raw.FPDF_ANNOT_INK


def typed_and_drawn(page: pdfium.PdfPage) -> tuple[list[str], list[Box]]:
    """The texts of form fields and text boxes, from the top down, and where the drawings lie."""
    texts, boxes = [], []
    for kind, annotation in _shown(page, _TYPED + _DRAWN):
        raw.FPDFAnnot_GetRect(annotation, rect := raw.FS_RECTF())
        if kind in _DRAWN:
            boxes.append((rect.left, rect.bottom, rect.right, rect.top))
        elif text := _text(page, kind, annotation).strip():
            texts.append((-rect.top, rect.left, text.replace("\r\n", "\n").replace("\r", "\n")))
    return [text for _, _, text in sorted(texts)], boxes


def hide_typed(page: pdfium.PdfPage) -> None:
    for _, annotation in _shown(page, _TYPED):
        raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)


def _shown(page: pdfium.PdfPage, kinds: tuple[int, ...]) -> Iterator[tuple[int, Any]]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        if kind in kinds and not raw.FPDFAnnot_GetFlags(annotation) & _UNSEEN:
            yield kind, annotation
        raw.FPDFPage_CloseAnnot(annotation)


def _text(page: pdfium.PdfPage, kind: int, annotation: Any) -> str:
    if kind == raw.FPDF_ANNOT_FREETEXT:
        return _string(partial(raw.FPDFAnnot_GetStringValue, annotation, b"Contents"))
    if not (form := page.pdf.formenv):  # a page that was copied out of its form
        is_text = _string(partial(raw.FPDFAnnot_GetStringValue, annotation, b"FT")) == "Tx"
        return _string(partial(raw.FPDFAnnot_GetStringValue, annotation, b"V")) if is_text else ""
    if raw.FPDFAnnot_GetFormFieldType(form, annotation) != raw.FPDF_FORMFIELD_TEXTFIELD:
        return ""
    return _string(partial(raw.FPDFAnnot_GetFormFieldValue, form, annotation))


def _string(fill: Callable[[Any, int], int]) -> str:
    """PDFium first tells the size, and then fills a buffer with UTF-16 and a closing zero."""
    size = fill(None, 0)
    fill(units := (c_ushort * (size // 2))(), size)
    return bytes(units)[:-2].decode("utf-16-le", "replace")
