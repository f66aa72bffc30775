"""How a sentence was rewritten: which words were kept, swapped, moved, added or dropped."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from semscan.ingest.normalise import undo_lookalikes
from semscan.language.words import split_words
from semscan.records import Span
from semscan.report import Match

TELLING = 2.5  # nats; a commoner word, such as "the" or "which", is in both texts by chance
RELATED = 0.9


class Change(StrEnum):
    KEPT = "kept"
    SWAPPED = "swapped"  # for a related word, or for another form of itself
    MOVED = "moved"
    UNPAIRED = "unpaired"  # new in the document, or dropped from the source


class Mark(NamedTuple):
    """One word, and its partner in the other text unless it is unpaired."""

    span: Span
    change: Change
    partner: Span | None = None


class Marks(NamedTuple):
    """Every word of a match, each side in its own order."""

    words: list[Mark]
    source_words: list[Mark]


@dataclass(frozen=True, slots=True)
class _Word:
    span: Span
    form: int
    term: int
    weight: float


class _Run(NamedTuple):
    """Words that follow each other in both texts."""

    ours: int
    theirs: int
    size: int


def marked(match: Match, text: str, source_text: str) -> Marks:
    ours, theirs = _words(match.span, text), _words(match.source_span, source_text)
    runs = [run for run in _tiles(ours, theirs) if run.size > 1 or ours[run.ours].weight > TELLING]
    in_order = _in_order(runs)
    links = {
        ours[run.ours + step].span: (
            Change.KEPT if run in in_order else Change.MOVED,
            theirs[run.theirs + step].span,
        )
        for run in runs
        for step in range(run.size)
    }
    back = {partner: (change, span) for span, (change, partner) in links.items()}
    for swap in match.swaps:
        if swap.weight >= RELATED and swap.span not in links and swap.source_span not in back:
            links[swap.span] = Change.SWAPPED, swap.source_span
            back[swap.source_span] = Change.SWAPPED, swap.span
    alone = Change.UNPAIRED, None
    return Marks(
        [Mark(word.span, *links.get(word.span, alone)) for word in ours],
        [Mark(word.span, *back.get(word.span, alone)) for word in theirs],
    )


def _words(span: Span, text: str) -> list[_Word]:
    words, _ = split_words(undo_lookalikes(span.of(text)))
    columns = words.starts, words.ends, words.forms, words.terms, words.weights
    return [
        _Word(Span(span.start + start, span.start + end), form, term, weight)
        for start, end, form, term, weight in zip(*(c.tolist() for c in columns), strict=True)
    ]


def _tiles(ours: list[_Word], theirs: list[_Word]) -> Iterator[_Run]:
    places = defaultdict(list)
    for j, word in enumerate(theirs):
        places[word.form].append(j)
    sizes: dict[tuple[int, int], int] = {}
    for i in reversed(range(len(ours))):
        for j in places[ours[i].form]:
            sizes[i, j] = 1 + sizes.get((i + 1, j + 1), 0)
    used, source_used = set[int](), set[int]()
    for i, j in heapq.nlargest(len(sizes), sizes, key=sizes.__getitem__):
        rows, columns = range(i, i + sizes[i, j]), range(j, j + sizes[i, j])
        if used.isdisjoint(rows) and source_used.isdisjoint(columns):
            used.update(rows)
            source_used.update(columns)
            yield _Run(i, j, sizes[i, j])


def _in_order(runs: list[_Run]) -> set[_Run]:
    chains: list[tuple[int, list[_Run]]] = []
    for run in sorted(runs):
        size, chain = max((c for c in chains if c[1][-1].theirs < run.theirs), default=(0, []))
        chains.append((size + run.size, [*chain, run]))
    return set(max(chains, default=(0, []))[1])
