"""Which way a text runs. A browser would go by its first letter, which may be a foreign name's."""

from functools import lru_cache
from itertools import groupby, pairwise
from typing import Literal

import regex

from semscan.records import Span

Direction = Literal["ltr", "rtl"]

MIN_BACKWARD_SHARE = 0.4  # of the words; such text borrows more Latin words than it lends

_BACKWARD = regex.compile(r"[\p{L}&&[\p{bc=R}\p{bc=AL}]][\p{L}\p{M}]*", regex.V1)
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_PARAGRAPH_BREAK = regex.compile(r"\n\s*\n")


def direction(text: str, span: Span | None = None) -> Direction:
    """Of a text or a part of it. In a right-to-left text, one such word decides for a part."""
    if text.isascii():
        return "ltr"
    share = _backward_share(span.of(text) if span else text)
    return "rtl" if share >= MIN_BACKWARD_SHARE or (share and _is_backward(text)) else "ltr"


def directed(text: str, span: Span) -> list[tuple[int, int, Direction]]:
    """A span, cut between the paragraphs where its direction changes."""
    if text.isascii() or not _BACKWARD.search(text, span.start, span.end):
        return [(span.start, span.end, "ltr")]
    breaks = (found.start() for found in _PARAGRAPH_BREAK.finditer(text, span.start, span.end))
    parts = (Span(*ends) for ends in pairwise([span.start, *breaks, span.end]))
    paragraphs = (part for part in parts if part.of(text).strip())
    runs = ((Span.hull(run), way) for way, run in groupby(paragraphs, lambda p: direction(text, p)))
    return [(run.start, run.end, way) for run, way in runs]


@lru_cache(maxsize=16)
def _is_backward(text: str) -> bool:
    return _backward_share(text) >= MIN_BACKWARD_SHARE


def _backward_share(text: str) -> float:
    backward = len(_BACKWARD.findall(text))
    return backward / len(_WORD.findall(text)) if backward else 0.0
