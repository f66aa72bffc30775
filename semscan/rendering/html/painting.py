"""A layout's text with its marks, for the evidence, which must be readable without scripts."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from semscan.explain.marks import Change
from semscan.rendering.html.layout import Json

EXCLUDED, WITHHELD = "excluded", "withheld"

_UNSHOWABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_SPACE = re.compile(r"\s+")


class Range(NamedTuple):
    start: int
    end: int
    kind: str  # a change, or one of the two above
    label: str = ""  # the number of a change, or the reason for an exclusion


class Painted(NamedTuple):
    text: str
    kind: str = ""
    label: str = ""


def showable(text: str) -> str:
    """One character stands in for each that HTML cannot hold, so that offsets hold."""
    return _UNSHOWABLE.sub("\ufffd", text)


def ours(text: str, span: Sequence[int], layout: Json, row: Json | None = None) -> list[Painted]:
    excluded = [Range(start, end, EXCLUDED, why) for start, end, why in layout["exclusions"]]
    marks = [own for own, _ in _marks(row)] if row else []
    return list(_painted(text, span[0], span[1], excluded + marks))


def theirs(text: str, row: Json) -> list[Painted]:
    """Withheld text is in none of the parts."""
    gaps = [Range(start, end, WITHHELD) for start, end in row["withheld"]]
    start, end = row["sourceSpan"]
    return list(_painted(text, start, end, gaps + [other for _, other in _marks(row)]))


def _marks(row: Json) -> Iterator[tuple[Range, Range]]:
    numbers = count(1)
    for change, start, end, source_start, source_end in row["links"]:
        label = "" if change is Change.KEPT else str(next(numbers))
        yield Range(start, end, change, label), Range(source_start, source_end, change, label)


def _painted(text: str, start: int, end: int, ranges: Sequence[Range]) -> Iterator[Painted]:
    """Where ranges overlap, the first decides."""
    inside = [one for one in ranges if one.start < end and one.end > start]
    edges = (at for one in inside for at in (one.start, one.end) if start < at < end)
    for left, right in pairwise(sorted({start, *edges, end})):
        over = next((one for one in inside if one.start <= left and one.end >= right), None)
        part = _SPACE.sub(_reflowed, showable(text[left:right]))
        part = part.lstrip() if left == start else part
        part = part.rstrip() if right == end else part
        if not over:
            yield Painted(part)
        elif over.kind == WITHHELD:
            yield from [Painted("", WITHHELD)] * (right == over.end)
        elif part:
            is_labelled = over.kind == EXCLUDED or right == over.end
            yield Painted(part, over.kind, over.label if is_labelled else "")


def _reflowed(space: re.Match[str]) -> str:
    """Wrapped lines are joined, and paragraphs kept."""
    return "\n\n" if len(f".{space[0]}.".splitlines()) > 2 else " "
