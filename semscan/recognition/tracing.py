"""Tracing the words of today's pages back to stored pages.

This is a diff that sees moves: greedy string tiling, in which the longest runs are paired first
and each old word is paired once. So text may move, split and join freely, but a second copy finds
its words used up, and of two copies the one that kept its neighbours is the old one.
"""

import heapq
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from semscan.recognition.fingerprints import Codes
from semscan.text.bags import run_keys, runs_of

NOWHERE = -1
LEAST_TILE = 8  # unchanged words; fewer in a row are shared by chance
SAME_PAGE = 2  # a word that stayed on its page counts this many times
SETTLED_PAGE = 1.5  # and one that moved to a page which earlier commits have passed
MOST_EDIT = 8  # words that one edit may add or drop
AFTER_EDIT = 3  # unchanged words that show the text to go on after an edit
CONTEXT_WORDS = 300  # on each side of a tile, which decide between two of about one length
CONTEXT_WEIGHT = 4  # for their log, so that all of them count less than a paste
MOST_PLACES = 16  # tried for one phrase; bounds the work on boilerplate
_BLOCK = 256  # words compared at once

Named = tuple[str, Codes]


@dataclass(frozen=True, slots=True)
class Trace:
    """For each word of each page, the number of its page on the other side, or NOWHERE."""

    origins: list[NDArray[np.int64]]  # of today's pages
    heirs: list[NDArray[np.int64]]  # of the old pages


def trace(pages: Sequence[Named], old_pages: Sequence[Named], settled: int = 0) -> Trace:
    """Of two copies of moved text, one on the first `settled` pages is the old one."""
    numbers = {path: number for number, (path, _) in enumerate(old_pages)}
    homes = [numbers.get(path, NOWHERE) for path, _ in pages]
    tiling = _Tiling(_Side(pages, -1), _Side(old_pages, -2), homes, settled)
    for page, home in enumerate(homes):
        if home != NOWHERE and np.array_equal(pages[page][1], old_pages[home][1]):
            tiling.lay(_Tile(0, *tiling.ours.extent(page), *tiling.theirs.extent(home)))
    # Exact runs go first, or a paste that resembles its neighbour would pass for an edit of it.
    exact = tiling.lay_all(LEAST_TILE, edits=False)
    for page, home in enumerate(homes):
        if home != NOWHERE:
            tiling.lay_shuffled(page, home)
    for tile in exact:
        tiling.grow(tile)
    tiling.lay_all(AFTER_EDIT, edits=True)
    return Trace(tiling.ours.split(), tiling.theirs.split())


class _Tile(NamedTuple):
    cost: float  # the best tile has the lowest
    start: int
    stop: int
    old_start: int
    old_stop: int


class _Side:
    """Pages end to end. A negative code, which equals no other, parts them and covers a tile."""

    def __init__(self, pages: Sequence[Named], blank: int) -> None:
        self.blank, edge = blank, np.array([blank], np.int16)
        self.codes = np.concatenate([edge, *(part for _, page in pages for part in (page, edge))])
        self.starts = np.cumsum([1, *(len(page) + 1 for _, page in pages)])
        self.partners = np.full(len(self.codes), NOWHERE)

    def extent(self, page: int) -> tuple[int, int]:
        return int(self.starts[page]), int(self.starts[page + 1]) - 1

    def page_at(self, place: int) -> int:
        return int(self.starts.searchsorted(place, "right")) - 1

    def split(self) -> list[NDArray[np.int64]]:
        return [self.partners[slice(*self.extent(page))] for page in range(len(self.starts) - 1)]

    def stretches(self, page: int) -> list[tuple[slice, Counter[int]]]:
        """Where a page is mostly uncovered, with the words there."""
        start, stop = self.extent(page)
        runs = runs_of(self.codes[start:stop] >= 0, MOST_EDIT)
        parts = [slice(start + run.start, start + run.stop) for run in runs if len(run) > MOST_EDIT]
        return [(p, Counter(self.codes[p][self.codes[p] >= 0].tolist())) for p in parts]

    def cover(self, part: slice, partner: int) -> None:
        self.partners[part][self.codes[part] >= 0] = partner
        self.codes[part] = self.blank

    def phrases(self, size: int) -> tuple[NDArray[np.int64], NDArray[np.uint64]]:
        """Where each phrase of uncovered words starts, and its key."""
        free = np.flatnonzero(self.codes >= 0)
        keys = run_keys(self.codes[free], size)
        whole = free[size - 1 :] - free[: len(keys)] == size - 1
        return free[: len(keys)][whole], keys[whole]


class _Tiling:
    def __init__(self, ours: _Side, theirs: _Side, homes: list[int], settled: int) -> None:
        self.ours, self.theirs, self._homes, self._settled = ours, theirs, homes, settled

    def lay(self, tile: _Tile) -> None:
        self.ours.cover(slice(tile.start, tile.stop), self.theirs.page_at(tile.old_start))
        self.theirs.cover(slice(tile.old_start, tile.old_stop), self.ours.page_at(tile.start))

    def lay_shuffled(self, page: int, home: int) -> None:
        """Pair stretches that have the same words in another order, as a list that was sorted."""
        lost = self.theirs.stretches(home)
        for part, words in self.ours.stretches(page) if lost else ():
            for old_part, old_words in lost:
                slack = min(MOST_EDIT, words.total() // 5)
                if max((words - old_words).total(), (old_words - words).total()) <= slack:
                    self.lay(_Tile(0, part.start, part.stop, old_part.start, old_part.stop))
                    lost.remove((old_part, old_words))
                    break

    def grow(self, tile: _Tile) -> None:
        """Take in the lightly edited text on both sides of a tile."""
        self.lay(self._around(tile, edits=True))

    def lay_all(self, phrase_words: int, *, edits: bool) -> list[_Tile]:
        """Lay every tile that holds a phrase of this length, best first."""
        old_places, old_keys = self.theirs.phrases(phrase_words)
        order = np.argsort(old_keys, kind="stable")
        old_places, old_keys = old_places[order], old_keys[order]
        places, keys = self.ours.phrases(phrase_words)
        firsts, stops = (old_keys.searchsorted(keys, side) for side in ("left", "right"))
        places, firsts, stops = (column[firsts < stops] for column in (places, firsts, stops))
        waiting: list[_Tile] = []

        def offer(start: int, stop: int) -> None:
            at, end = places.searchsorted((start, stop))
            while at < end:
                tile = self._best(int(places[at]), old_places[firsts[at] : stops[at]], edits)
                if tile:
                    heapq.heappush(waiting, tile)
                at = max(at + 1, places.searchsorted(tile.stop - phrase_words + 1) if tile else 0)

        offer(0, len(self.ours.codes))
        laid = []
        while waiting:
            tile = heapq.heappop(waiting)
            ours = self.ours.codes[tile.start : tile.stop]
            if min(ours.min(), self.theirs.codes[tile.old_start : tile.old_stop].min()) < 0:
                offer(tile.start, tile.stop)  # a better tile has taken some of its words
            else:
                self.lay(tile)
                laid.append(tile)
        return laid

    def _best(self, place: int, old_places: NDArray[np.int64], edits: bool) -> _Tile | None:
        if self.ours.codes[place] < 0:
            return None
        page = self.ours.page_at(place)
        expected = self.theirs.starts[self._homes[page]] + place - self.ours.starts[page]
        free = old_places[self.theirs.codes[old_places] >= 0]
        first = max(int(free.searchsorted(expected)) - MOST_PLACES // 2, 0)
        # In text that repeats itself, the very first place gives the longest run.
        tried = {*free[:1].tolist(), *free[first : first + MOST_PLACES].tolist()}
        tiles = [self._around(_Tile(0, place, place, old, old), edits) for old in tried]
        return min((self._in_context(t) for t in tiles if -t.cost >= LEAST_TILE), default=None)

    def _in_context(self, tile: _Tile) -> _Tile:
        """An edited original has runs no longer than its copy's, but it has its neighbours."""
        wider = self._around(tile, True, CONTEXT_WORDS)
        ours, theirs = self.ours.codes[wider.stop :], self.theirs.codes[wider.old_stop :]
        loose_end = len({*ours[:MOST_EDIT].tolist()} & {*theirs[:MOST_EDIT].tolist()})
        neighbours = loose_end - wider.cost
        return tile._replace(cost=tile.cost - CONTEXT_WEIGHT * math.log1p(neighbours))

    def _around(self, core: _Tile, edits: bool, most: int | None = None) -> _Tile:
        ours, theirs = self.ours.codes, self.theirs.codes
        before = _reach(ours[core.start - 1 :: -1][:most], theirs[core.old_start - 1 :: -1], edits)
        after = _reach(ours[core.stop :][:most], theirs[core.old_stop :], edits)
        page = self.ours.page_at(core.start)
        stayed = self._homes[page] == self.theirs.page_at(core.old_start)
        weight = SAME_PAGE if stayed else SETTLED_PAGE if page < self._settled else 1
        return _Tile(
            -(before.same + after.same) * weight,
            core.start - before.ours,
            core.stop + after.ours,
            core.old_start - before.theirs,
            core.old_stop + after.theirs,
        )


class _Reach(NamedTuple):
    ours: int
    theirs: int
    same: int


def _reach(ours: Codes, theirs: Codes, edits: bool) -> _Reach:
    """For how many words two texts go on alike."""
    at = old = same = 0
    while True:
        size = min(_BLOCK, len(ours) - at, len(theirs) - old)
        equal = ours[at : at + size] == theirs[old : old + size]
        run = size if equal.all() else int(equal.argmin())
        at, old, same = at + run, old + run, same + run
        if run < _BLOCK:
            if not (edits and (edit := _edit(ours[at:], theirs[old:]))):
                return _Reach(at, old, same)
            at, old = at + edit[0], old + edit[1]


def _edit(ours: Codes, theirs: Codes) -> tuple[int, int] | None:
    """The fewest words to pass over in each text for them to go on alike."""
    old_phrases = _first_phrases(theirs)
    edits = [
        (at, old_phrases.index(phrase))
        for at, phrase in enumerate(_first_phrases(ours))
        if phrase in old_phrases
    ]
    return min(edits, key=sum, default=None)


def _first_phrases(codes: Codes) -> list[list[int]]:
    head = codes[: MOST_EDIT + AFTER_EDIT].tolist()
    free = next((at for at, code in enumerate(head) if code < 0), len(head))
    return [head[at : at + AFTER_EDIT] for at in range(free - AFTER_EDIT + 1)]
