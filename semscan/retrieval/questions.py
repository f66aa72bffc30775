"""Searching one shard for all the suspects, and only once for those that are identical."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from semscan.retrieval.nearest import Nearest, nearest, whole
from semscan.retrieval.search import Hits, Query, Request, search
from semscan.retrieval.shard import Shard

_NOBODY = -2  # the owner of no document


@dataclass(frozen=True, slots=True, eq=False)
class Questions:
    queries: Sequence[Query]  # the distinct ones
    wholes: Sequence[Query]  # of each
    suspects: Sequence[tuple[int, int]]  # the number of each one's query, and its owner
    most: int  # hits for each window

    @staticmethod
    def of(queries: Sequence[Query], owners: Sequence[int], most: int) -> "Questions":
        known: dict[tuple[bytes, ...], int] = {}
        contents = ((q.keys.tobytes(), q.weights.tobytes(), q.starts.tobytes()) for q in queries)
        numbers = [known.setdefault(content, len(known)) for content in contents]
        distinct = list(dict(zip(numbers, queries, strict=True)).values())
        suspects = list(zip(numbers, owners, strict=True))
        return Questions(distinct, list(map(whole, distinct)), suspects, most)

    def answers(
        self, shard: Shard, numbers: NDArray[np.int64], owners: NDArray[np.int64]
    ) -> tuple[Hits, Nearest]:
        """Those of every suspect, with the windows numbered through all of them. A shared query
        is asked again only for the owners of the documents that it finds."""
        uses = Counter(query for query, _ in self.suspects)
        asked = [(query, owner if uses[query] == 1 else _NOBODY) for query, owner in self.suspects]
        found = self._ask(asked, shard, numbers, owners)
        owner_of = dict(zip(numbers.tolist(), owners.tolist(), strict=True))
        named = {
            (query, owner_of[document])
            for (query, owner), parts in found.items()
            if owner == _NOBODY
            for part in parts
            for document in part["document"].tolist()
        }
        if again := sorted(named.intersection(self.suspects)):
            found |= self._ask(again, shard, numbers, owners)
        own = [found.get(one) or found[one[0], _NOBODY] for one in self.suspects]
        hits, near = (np.concatenate(parts) for parts in zip(*own, strict=True))
        firsts = list(accumulate((len(self.queries[q]) for q, _ in self.suspects), initial=0))
        hits["query"] += np.repeat(firsts[:-1], [len(part) for part, _ in own])
        near["suspect"] = np.arange(len(own)).repeat([len(part) for _, part in own])
        return hits, near

    def _ask(
        self,
        asked: Sequence[tuple[int, int]],
        shard: Shard,
        numbers: NDArray[np.int64],
        owners: NDArray[np.int64],
    ) -> dict[tuple[int, int], tuple[Hits, Nearest]]:
        """For each query and owner, with its windows numbered from 0."""
        asked = list(dict.fromkeys(asked))
        queries = [self.queries[query] for query, _ in asked]
        sizes = np.array(list(map(len, queries)))
        asking, firsts = np.repeat([owner for _, owner in asked], sizes), sizes.cumsum() - sizes
        hits = search(shard, numbers, owners, Request(Query.joined(queries), asking, self.most))
        parts = np.split(hits, hits["query"].searchsorted(firsts[1:]))
        hits["query"] -= firsts.repeat(list(map(len, parts)))  # the parts are views of it
        wholes = [(self.wholes[query], len(self.queries[query]), owner) for query, owner in asked]
        near = nearest(shard, numbers, owners, wholes)
        crowds = np.split(near, near["suspect"].searchsorted(np.arange(1, len(asked))))
        return dict(zip(asked, zip(parts, crowds, strict=True), strict=True))
