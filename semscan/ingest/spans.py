"""Keeping a document's exclusions sorted and disjoint."""

from collections.abc import Iterable
from dataclasses import replace

from semscan.records import Document, Exclusion, Span


def with_exclusions(document: Document, extra: Iterable[Exclusion]) -> Document:
    """Add exclusions. Where two overlap, the one that starts first keeps the shared text."""
    extra = tuple(extra)
    if not extra:
        return document
    merged: list[Exclusion] = []
    reached = 0
    for exclusion in sorted(
        (*document.exclusions, *extra), key=lambda e: (e.span.start, -e.span.end)
    ):
        start, end = max(exclusion.span.start, reached), exclusion.span.end
        if start < end:
            merged.append(Exclusion(Span(start, end), exclusion.reason))
            reached = end
    return replace(document, exclusions=tuple(merged))
