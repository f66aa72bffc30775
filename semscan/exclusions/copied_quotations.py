"""Telling a writer's own quotations from those that came with the text that they copied."""

from collections.abc import Mapping, Sequence

import numpy as np

from semscan import parameters
from semscan.exclusions.quotations import quoted_spans
from semscan.records import Document, Exclusion, Reason, Span
from semscan.report import Passage
from semscan.text.edges import count_words
from semscan.text.words import split_words


def copied_quotations(
    document: Document, passages: Sequence[Passage], sources: Mapping[str, Document]
) -> list[Exclusion]:
    """Quotations in or beside a reused passage that its source quotes at the same place. A few
    like words do not vouch for longer quotations: two reporters quote the same speaker."""
    copied: list[Exclusion] = []
    for path in dict.fromkeys(passage.source for passage in passages):
        own = [passage for passage in passages if passage.source == path]
        found = dict.fromkeys(_quoted_alike(document, own, sources[path]))
        words = sum(count_words(e.span.of(document.text)) for e in found)
        copied += found if words <= sum(passage.words for passage in own) else ()
    return copied


def _quoted_alike(
    document: Document, passages: Sequence[Passage], source: Document
) -> list[Exclusion]:
    quotations = [e for e in document.exclusions if e.reason is Reason.QUOTATION]
    edges = np.array([(e.span.start, e.span.end) for e in quotations]).reshape(-1, 2)
    copied = []
    for passage in passages if quotations else ():
        first = np.searchsorted(edges[:, 1], passage.span.start - parameters.QUOTATION_REACH)
        stop = np.searchsorted(edges[:, 0], passage.span.end + parameters.QUOTATION_REACH)
        if near := quotations[first:stop]:
            reach = 2 * parameters.QUOTATION_REACH + max(e.span.end - e.span.start for e in near)
            place = Span(max(passage.source_span.start - reach, 0), passage.source_span.end + reach)
            quoted = _quoted_terms(source, place)
            copied += [
                e
                for e in near
                if _share(e.span.of(document.text), quoted) >= parameters.MIN_COPIED_QUOTATION_SHARE
            ]
    return copied


def _quoted_terms(source: Document, place: Span) -> set[int]:
    text = place.of(source.text)
    pieces = [span.of(text) for span in quoted_spans(text)] + [
        e.span.of(source.text)
        for e in source.exclusions
        if e.reason is Reason.QUOTATION and e.span.overlaps(place)
    ]
    return _terms(" ".join(pieces))


def _share(quotation: str, quoted: set[int]) -> float:
    terms = _terms(quotation)
    return len(terms & quoted) / max(len(terms), 1)


def _terms(text: str) -> set[int]:
    return set(split_words(text).terms.tolist())
