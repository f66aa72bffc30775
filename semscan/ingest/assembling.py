"""Putting together what a reader left open: pages, the text of pictures, and embedded parts."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from semscan.ingest.builder import TextBuilder
from semscan.ingest.causes import INSTALL_OCR, NEEDS_OCR, NOT_LANGUAGE
from semscan.ingest.layout import write_lines, write_pages
from semscan.ingest.legibility import CHARACTERS_PER_WORD
from semscan.ingest.pages import PAGE_WORDS, Gap, Line, Page, Picture, Recognised, Role
from semscan.records import ILLEGIBLE

Results = Mapping[tuple[object, ...], Recognised]  # by the picture's key

_OCR_MAY_HELP = f"OCR can read the page as it looks; {INSTALL_OCR}"
_FALSE_LAYER = (
    "the text layer was not trusted, since on other pages it differs from the picture; "
    "ask for the typed document, or a scan without a text layer"
)


def pictures(builder: TextBuilder) -> Iterator[Picture]:
    yield from (page.picture for page in builder.pages if page.picture)
    yield from (picture for picture, _ in builder.figures.values())
    for part in builder.parts:
        yield from pictures(part)


def assemble(builder: TextBuilder, results: Results) -> None:
    if builder.pages:
        write_pages(builder, [_with_ocr(builder, page, results) for page in builder.pages])
        builder.gaps += _unverified(builder.pages, results) + _untrusted(builder.pages, results)
    for picture, number in builder.figures.values():
        found = results[picture.key]
        write_lines(builder.aside(), _on_page(found, number or 0))
        builder.gaps.append(Gap(found.unread_words, found.cause, number))
    for part in builder.parts:
        assemble(part, results)
        builder.absorb(part)


def _with_ocr(builder: TextBuilder, page: Page, results: Results) -> Page:
    if not page.picture:
        return page
    found = results[page.picture.key]
    lines = _on_page(found, page.number)
    has_failed = found.unread_words or not lines
    if page.is_layered and has_failed:
        layer = sum(len(line.text.encode()) for line in page.lines) // CHARACTERS_PER_WORD
        if found.cause == ILLEGIBLE and found.unread_words > layer:
            builder.gaps.append(Gap(found.unread_words, ILLEGIBLE, page.number))
        return page
    if page.is_doubtful and has_failed:
        return page  # OCR knows no better than the text layer
    if page.garbled_words and has_failed:
        cause = f"{NOT_LANGUAGE}. {_OCR_MAY_HELP}" if found.cause == NEEDS_OCR else NOT_LANGUAGE
        builder.gaps.append(Gap(page.garbled_words, cause, page.number, is_whole_page=True))
        return page
    is_page = page.picture.role is not Role.FIGURE
    builder.gaps.append(Gap(found.unread_words, found.cause, page.number, is_page and not lines))
    typed = page.lines if page.picture.box else []  # which OCR was not shown
    if is_page and len(lines) > len(typed):
        stamps = tuple(line.text for line in typed)
        return replace(page, foot=0, top=found.height, lines=lines, margin=stamps)
    write_lines(builder.aside(), lines)
    return page


def _unverified(pages: list[Page], results: Results) -> list[Gap]:
    """One odd page may be a table. Where most are odd, only OCR can tell a wrong font map."""
    doubtful = [
        Gap(PAGE_WORDS, f"its text may be garbled. {_OCR_MAY_HELP}", page.number)
        for page in pages
        if page.is_doubtful and page.picture and results[page.picture.key].cause == NEEDS_OCR
    ]
    return doubtful if 2 * len(doubtful) > len(pages) else []


def _untrusted(pages: list[Page], results: Results) -> list[Gap]:
    """Only some text layers are checked. If half of those are false, so may the others be."""
    layered = [page for page in pages if page.is_layered]
    checked = [results[page.picture.key] for page in layered if page.picture]
    belied = [bool(found.lines) and not found.unread_words for found in checked]
    if 2 * sum(belied) < len(belied):
        return []
    return [Gap(PAGE_WORDS, _FALSE_LAYER, page.number) for page in layered if not page.picture]


def _on_page(found: Recognised, number: int) -> list[Line]:
    return [replace(line, page=number) for line in found.lines]
