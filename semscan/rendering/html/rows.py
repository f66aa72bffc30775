"""Cutting a passage into the rows that are shown side by side."""

from dataclasses import dataclass
from typing import NamedTuple

import regex

from semscan.explain.marks import Change, Mark, Marks, marked_passage
from semscan.records import Document, Span
from semscan.report import Match, Passage

ROW_LENGTH = 700  # characters; past this the two sides would drift out of step

WORD_CHARACTER = regex.compile(r"[\p{L}\p{N}]")
_CLOSING = regex.compile(r"[^\s\p{L}\p{N}\p{Ps}\p{Pi}]{0,4}")
_OPENING = regex.compile(r"[\p{Ps}\p{Pi}\"'¿¡]{0,2}", regex.REVERSE)


class WordLink(NamedTuple):
    """A phrase that was kept or moved, or a word that was swapped."""

    change: Change
    span: Span
    source_span: Span


@dataclass(slots=True)
class PassageRow:
    """Consecutive matches that draw on the same source text, or that are all word for word."""

    span: Span
    source_span: Span
    matches: list[Match]
    marks: list[Mark]
    verbatim: bool

    def links(self, text: str, source_text: str) -> list[WordLink]:
        links: list[WordLink] = []
        for span, change, partner in self.marks:
            if not partner:
                continue
            last = links[-1] if links else None
            if (
                last
                and last.change is change is not Change.SWAPPED
                and _follows(last.span, span, text)
                and _follows(last.source_span, partner, source_text)
            ):
                span = Span(last.span.start, span.end)
                partner = Span(last.source_span.start, partner.end)
                links.pop()
            links.append(WordLink(change, span, partner))
        return links


def rows(passage: Passage, document: Document, source: Document) -> list[PassageRow]:
    found: list[PassageRow] = []
    for row in map(_row, passage.matches, _marks(passage, document, source)):
        last = found[-1] if found else None
        if last and _belong_together(last, row, document.text, source.text):
            last.span = Span.hull([last.span, row.span])
            last.source_span = Span.hull([last.source_span, row.source_span])
            last.matches += row.matches
            last.marks += row.marks
            last.verbatim &= row.verbatim
        else:
            found.append(row)
    return found


def punctuated(span: Span, text: str) -> Span:
    """A span of words, with the quotes, brackets and stops that cling to it."""
    opening = _OPENING.match(text, 0, span.start)
    closing = _CLOSING.match(text, span.end)
    assert opening and closing  # both match the empty string
    return Span(opening.start(), closing.end())


def _marks(passage: Passage, document: Document, source: Document) -> list[Marks]:
    """A plain paste gets one mark for each sentence, not each word. A ring has thousands."""
    spans = [(match.span, match.source_span) for match in passage.matches]
    is_paste = all(ours.of(document.text) == theirs.of(source.text) for ours, theirs in spans)
    if not is_paste or any(one.span.overlaps(passage.span) for one in document.exclusions):
        return marked_passage(passage, document.text, source.text)
    return [Marks([Mark(a, Change.KEPT, b)], [Mark(b, Change.KEPT, a)]) for a, b in spans]


def _row(match: Match, marks: Marks) -> PassageRow:
    source_span = Span.hull([match.source_span, *(mark.span for mark in marks.source_words)])
    verbatim = all(mark.change is Change.KEPT for mark in marks.words + marks.source_words)
    return PassageRow(match.span, source_span, [match], marks.words, verbatim)


def _belong_together(last: PassageRow, row: PassageRow, text: str, source_text: str) -> bool:
    if row.span.end - last.span.start > ROW_LENGTH or not _follows(last.span, row.span, text):
        return False
    if last.verbatim and row.verbatim:
        return _follows(last.source_span, row.source_span, source_text)
    return last.source_span.overlaps(row.source_span)


def _follows(first: Span, second: Span, text: str) -> bool:
    """Whether only spaces and punctuation lie between two spans."""
    return first.end <= second.start and not WORD_CHARACTER.search(text, first.end, second.start)
