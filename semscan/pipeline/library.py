"""The documents that suspects are compared with."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from semscan.pipeline.workers import Stage, Workers
from semscan.records import Document
from semscan.retrieval.leads import Lead, leads
from semscan.retrieval.search import HIT, Hits, Query, Search, best_hits, search
from semscan.retrieval.shelf import Parcel, Shelf

INDEXING_CHARACTERS_PER_SECOND = 4e6
WINDOWS_PER_SECOND = 2e4  # of a query, against one shard


class Library:
    """Shelves whose documents are numbered by path, so that ties fall alike in any order."""

    def __init__(self, shelves: Sequence[Shelf]) -> None:
        self._shelves = shelves
        self._places = sorted(
            (path, at, place)
            for at, shelf in enumerate(shelves)
            for place, path in enumerate(shelf.paths)
        )
        self._numbers = [np.zeros(len(shelf.paths), np.int64) for shelf in shelves]
        for number, (_, at, place) in enumerate(self._places):
            self._numbers[at][place] = number

    def __len__(self) -> int:
        return len(self._places)

    def document(self, number: int) -> Document:
        _, at, place = self._places[number]
        return self._shelves[at].document(place)

    @property
    def identities(self) -> list[str | None]:
        by_shelf = [shelf.identities for shelf in self._shelves]
        return [by_shelf[at][place] for _, at, place in self._places]

    def leads(
        self,
        queries: Sequence[Query],
        query_owners: Sequence[str],
        owners: Sequence[str | None],
        most: int,
        workers: Workers,
    ) -> list[list[Lead]]:
        """The leads of each query, with up to `most` documents for any one of its windows.
        None has the query's own owner."""
        if not queries or not self._shelves:
            return [[] for _ in queries]
        codes = {owner: code for code, owner in enumerate(query_owners)}
        owner_of = np.array([codes.get(owner or "", -1) for owner in owners])
        asking = np.repeat([codes[owner] for owner in query_owners], list(map(len, queries)))
        wanted = Search(Query.joined(queries), asking, most)
        seconds = sum(
            shelf.characters / INDEXING_CHARACTERS_PER_SECOND + len(asking) / WINDOWS_PER_SECOND
            for shelf in self._shelves
        )
        tasks = (
            (shelf.parcel(), numbers, owner_of[numbers], wanted)
            for shelf, numbers in zip(self._shelves, self._numbers, strict=True)
        )
        found = workers.map(Stage("Searching", len(self._shelves), seconds), _search, tasks)
        hits = best_hits(np.concatenate(found, dtype=HIT), most)
        firsts = list(accumulate(map(len, queries), initial=0))
        parts = np.split(hits, np.searchsorted(hits["query"], firsts[1:-1]))
        return [
            leads(part, range(*windows))
            for part, windows in zip(parts, pairwise(firsts), strict=True)
        ]


def _search(
    parcel: Parcel, numbers: NDArray[np.int64], owners: NDArray[np.int64], wanted: Search
) -> Hits:
    return search(parcel.shard(), numbers, owners, wanted)
