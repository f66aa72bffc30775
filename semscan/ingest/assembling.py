"""Putting together what a reader left open: pages, the text of pictures, and embedded parts."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from semscan.ingest.builder import TextBuilder
from semscan.ingest.causes import NOT_LANGUAGE
from semscan.ingest.layout import write_lines, write_pages
from semscan.ingest.pages import Gap, Line, Page, Picture, Recognised, Role

Results = Mapping[tuple[object, ...], Recognised]  # by the picture's key


def pictures(builder: TextBuilder) -> Iterator[Picture]:
    yield from (page.picture for page in builder.pages if page.picture)
    yield from (picture for picture, _ in builder.figures.values())
    for part in builder.parts:
        yield from pictures(part)


def assemble(builder: TextBuilder, results: Results) -> None:
    if builder.pages:
        write_pages(builder, [_with_ocr(builder, page, results) for page in builder.pages])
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
    is_whole = page.picture.role is not Role.FIGURE
    if page.is_doubtful and (found.unread_words or not lines):
        return page  # OCR knows no better than the text layer
    if page.garbled_words and (found.unread_words or not lines):
        cause = f"{NOT_LANGUAGE}. Failing that, {found.cause}" if found.cause else NOT_LANGUAGE
        builder.gaps.append(Gap(page.garbled_words, cause, page.number, not lines))
    else:
        builder.gaps.append(
            Gap(found.unread_words, found.cause, page.number, is_whole and not lines)
        )
    if not is_whole:
        write_lines(builder.aside(), lines)
        return page
    return replace(page, foot=0, top=found.height, lines=lines, margin=()) if lines else page


def _on_page(found: Recognised, number: int) -> list[Line]:
    return [replace(line, page=number) for line in found.lines]
