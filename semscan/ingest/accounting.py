"""Saying what was read by OCR, and what was not read at all."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from semscan.errors import InputError
from semscan.exclusions.spans import countable_text
from semscan.ingest.causes import NOT_LANGUAGE
from semscan.ingest.legibility import CHARACTERS_PER_WORD, garbled_words
from semscan.ingest.pages import GUESSED_WORDS, Gap
from semscan.records import LITTLE_UNREAD, PARTLY_READ, SCANNED_PAGES, Document, Notice, Reason
from semscan.text.edges import count_words

_MUCH_SHARE = 0.05  # a signed declaration in a thesis is less, and one page of an essay more
_NEARLY_ALL = 0.75
_TITLE_WORDS = 15
_PARAGRAPH_WORDS = 60
_SHOWN_WORDS, _SHOWN_PLACES = 5, 3
_ALL_HIDDEN = "all but a title is white, tiny or hidden; ask for a copy in plain black type"


def account(document: Document, gaps: Sequence[Gap] = ()) -> Document:
    """`document` with its notices. One of which nothing could be read is an error."""
    text = countable_text(document)
    garbled, hidden = garbled_words(text), _hidden_essay(document, text)
    if not (gaps or garbled or hidden or document.ocr):
        return document
    read = count_words(text)
    gaps = [
        gap for gap in (*gaps, Gap(garbled, NOT_LANGUAGE), Gap(hidden, _ALL_HIDDEN)) if gap.words
    ]
    causes = ". ".join(_placed(cause, gaps) for cause in dict.fromkeys(gap.cause for gap in gaps))
    if gaps and not read:
        raise InputError(gaps[0].cause)
    if garbled * CHARACTERS_PER_WORD > _NEARLY_ALL * len(text.strip()):
        raise InputError(NOT_LANGUAGE)
    notices = [_ocr_notice(document)] if document.ocr else []
    if pages := [gap.page for gap in gaps if gap.is_whole_page and gap.page]:
        message = f"These pages have no usable text layer and were not read: {_ranges(pages)}."
        notices.append(Notice(SCANNED_PAGES, message))
    if unread := sum(gap.words for gap in gaps):
        if unread >= max(_MUCH_SHARE * (read + unread), GUESSED_WORDS):
            notices.append(Notice(PARTLY_READ, f"Only part of it was read. {causes}."))
        else:
            notices.append(Notice(LITTLE_UNREAD, f"A small part was not read. {causes}."))
    return replace(document, notices=(*document.notices, *notices))


def _hidden_essay(document: Document, counted: str) -> int:
    """The words that were left out as unseen, if no work is left without them."""
    hidden = (e.span.of(document.text) for e in document.exclusions if e.reason is Reason.HIDDEN)
    words = sum(map(count_words, hidden))
    return words if words >= _PARAGRAPH_WORDS and 0 < count_words(counted) <= _TITLE_WORDS else 0


def _placed(cause: str, gaps: Sequence[Gap]) -> str:
    pages = sorted({gap.page for gap in gaps if gap.cause == cause and gap.page})
    return f"On {_pages(pages)}, {cause}" if pages else cause[0].upper() + cause[1:]


def _ocr_notice(document: Document) -> Notice:
    numbering, spans = document.pages, document.ocr
    if numbering.starts:
        ends = {numbering.at(offset) for span in spans for offset in (span.start, span.end - 1)}
        starts = (s for s in numbering.starts if any(span.start <= s < span.end for span in spans))
        where = f"on {_pages(sorted(filter(None, ends | set(map(numbering.at, starts)))))}"
    else:
        openings = (" ".join(s.of(document.text)[:60].split()[:_SHOWN_WORDS]) for s in spans)
        shown = [f"“{opening}…”" for opening in openings]
        where = (
            f"from {', '.join(shown[:_SHOWN_PLACES])}{' and more' * (len(shown) > _SHOWN_PLACES)}"
        )
    words = sum(count_words(span.of(document.text)) for span in spans)
    return Notice("ocr", f"{words:,} words were read by OCR, {where}; a letter may be wrong.")


def _pages(numbers: list[int]) -> str:
    return f"page{'s' * (len(numbers) > 1)} {_ranges(numbers)}"


def _ranges(numbers: list[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
