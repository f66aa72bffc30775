"""Searching shards. The result is the same however the documents are divided among them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from semscan import parameters
from semscan.retrieval.shard import Shard
from semscan.retrieval.windows import window_count, window_keys
from semscan.text.analysis import Text
from semscan.text.bags import bag, ranges

HIT = np.dtype([("query", "i4"), ("document", "i4"), ("window", "i4"), ("score", "i4")])
Hits = NDArray[np.void]
"""Windows of the suspects, each with a window of a document that shares `score` nats with it."""

SCORES_AT_ONCE = 200_000  # they fit in the processor's cache


@dataclass(frozen=True, slots=True, eq=False)
class Query:
    """The windows of suspects: window w has `keys[starts[w]:starts[w + 1]]`."""

    keys: NDArray[np.uint32]
    weights: NDArray[np.int32]  # whole nats, so that sums are exact
    starts: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.starts) - 1

    @staticmethod
    def of(text: Text) -> "Query":
        bags = bag(*window_keys(text), window_count(text))
        kept = bags.own_weights >= parameters.MIN_QUERY_NATS
        is_repetitive = bags.totals(kept) < parameters.MIN_QUERY_KEYS
        kept |= is_repetitive[bags.sentences]
        weights = np.rint(bags.mean_weights[kept]).astype(np.int32)
        starts = np.searchsorted(bags.sentences[kept], np.arange(bags.count + 1))
        return Query(bags.keys[kept], weights, starts)

    @staticmethod
    def joined(queries: Sequence["Query"]) -> "Query":
        sizes = np.concatenate([[0], *(np.diff(query.starts) for query in queries)])
        return Query(
            np.concatenate([query.keys for query in queries]),
            np.concatenate([query.weights for query in queries]),
            sizes.cumsum(),
        )


@dataclass(frozen=True, slots=True, eq=False)
class Request:
    query: Query
    owners: NDArray[np.int64]  # of each window, which never hits a document of the same owner
    most: int  # hits for each window


def search(
    shard: Shard, numbers: NDArray[np.int64], owners: NDArray[np.int64], wanted: Request
) -> Hits:
    """The hits of each window. `numbers` and `owners` are those of the shard's documents."""
    query, width = wanted.query, int(shard.document_starts[-1])
    firsts, sizes = postings_of(shard, query.keys)
    asking = np.repeat(np.arange(len(query)), np.diff(query.starts))
    document_of = np.repeat(np.arange(len(numbers)), np.diff(shard.document_starts))
    found, step = [np.empty(0, HIT)], max(SCORES_AT_ONCE // max(width, 1), 1)
    for first in range(0, len(query), step):
        # A sparse product, by hand: importing SciPy would take a tenth of a class's scan.
        keys = slice(query.starts[first], query.starts[min(first + step, len(query))])
        cells = shard.windows[ranges(firsts[keys], sizes[keys])].astype(np.int64)
        cells += np.repeat((asking[keys] - first) * width, sizes[keys])
        scores = np.bincount(cells, np.repeat(query.weights[keys].astype(float), sizes[keys]))
        at = np.flatnonzero(scores >= parameters.WEAK_HIT_NATS)
        hits, documents = np.empty(len(at), HIT), document_of[at % width]
        hits["query"] = first + at // width
        hits["document"] = numbers[documents]
        hits["window"] = at % width - shard.document_starts[documents]
        hits["score"] = scores[at]
        foreign = owners[documents] != wanted.owners[hits["query"]]
        found.append(best_hits(hits[foreign], wanted.most))
    return np.concatenate(found)


def postings_of(
    shard: Shard, keys: NDArray[np.uint32]
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Where each key's windows start in the shard, and how many there are."""
    at = shard.keys.searchsorted(keys)
    is_known = shard.keys.take(at, mode="clip") == keys if len(shard.keys) else False
    firsts = shard.key_starts[at]
    return firsts, shard.key_starts[at + is_known] - firsts


def best_hits(hits: Hits, most: int) -> Hits:
    """Each window's `most` best hits, one in any part of a document, sorted by window."""
    best = np.zeros(hits["query"].max(initial=0) + 1, np.int32)
    np.maximum.at(best, hits["query"], hits["score"])
    least = np.minimum(parameters.MIN_SHARE_OF_BEST_HIT * best, parameters.STRONG_HIT_NATS)
    hits = hits[hits["score"] >= least[hits["query"]]]
    hits = hits[np.lexsort((hits["window"], hits["document"], -hits["score"], hits["query"]))]
    parts = np.column_stack(
        [hits["query"], hits["document"], hits["window"] // parameters.WINDOWS_PER_HIT]
    )
    by_part = np.lexsort(parts.T)  # stable, so the best of each part comes first
    hits = hits[np.sort(by_part[np.diff(parts[by_part], axis=0, prepend=-1).any(axis=1)])]
    ranks = np.arange(len(hits)) - np.searchsorted(hits["query"], hits["query"])
    return np.compress(ranks < most, hits)
