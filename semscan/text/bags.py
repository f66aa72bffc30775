"""Sentences as weighted sets of terms."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from semscan import parameters

_MIXER = np.uint32(0x9E3779B1)
_WIDE_MIXER = np.uint64(0x9E3779B97F4A7C15)

Integer = TypeVar("Integer", bound=np.integer)
Flags = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Bags:
    """One entry for each distinct key of each sentence, in the order of the sentences."""

    keys: NDArray[np.uint32]
    sentences: NDArray[np.int64]
    weights: NDArray[np.float32]  # how rare the key is in English
    own_weights: NDArray[np.float32]  # less, if this text uses it often: the subject proves nothing
    count: int

    @property
    def mean_weights(self) -> NDArray[np.float32]:
        """Between the two, for sums: a short text repeats even its rarest words."""
        return (self.weights + self.own_weights) / 2

    @cached_property
    def by_key(self) -> NDArray[np.uint32]:
        """The entries in the order of their keys, and of their sentences for one key."""
        places = np.arange(len(self.keys), dtype=np.uint64)
        # Several times as fast as a stable argsort.
        return np.sort(self.keys.astype(np.uint64) << np.uint64(32) | places).astype(np.uint32)

    def totals(self, values: NDArray[np.float32] | NDArray[np.bool_]) -> NDArray[np.float64]:
        return np.bincount(self.sentences, values, self.count).astype(np.float64)

    def select(self, sentences: NDArray[np.int64]) -> "Bags":
        """Only some sentences, given in order, numbered from 0."""
        if len(sentences) == self.count:
            return self
        starts, ends = np.searchsorted(self.sentences, (sentences, sentences + 1))
        sizes = ends - starts
        renumbered = np.repeat(np.arange(len(sentences)), sizes)
        kept = ranges(starts, sizes)
        weights = self.weights[kept], self.own_weights[kept]
        return Bags(self.keys[kept], renumbered, *weights, len(sentences))


def bag(
    keys: NDArray[np.uint32], weights: NDArray[np.float32], sentences: NDArray[np.int64], count: int
) -> Bags:
    _, firsts = np.unique(sentences << 32 | keys, return_index=True)
    keys, weights = keys[firsts], weights[firsts]
    _, key_of_entry, uses = np.unique(keys, return_inverse=True, return_counts=True)
    elsewhere = (uses[key_of_entry] - 1 + 1e-6) / (count + parameters.PRIOR_SENTENCES)
    own_weights = np.minimum(weights, -np.log(elsewhere), dtype=np.float32).clip(
        parameters.MIN_WORD_NATS
    )
    return Bags(keys, sentences[firsts], weights, own_weights, count)


def ranges(starts: NDArray[np.integer], sizes: NDArray[np.integer]) -> NDArray[np.int64]:
    """The numbers of many ranges, end to end."""
    return np.asarray(np.arange(sizes.sum()) + np.repeat(starts - (sizes.cumsum() - sizes), sizes))


def pair_keys(keys: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """One key for each two neighbours."""
    return keys[:-1] * _MIXER + keys[1:]


def triple_keys(keys: NDArray[np.uint32]) -> NDArray[np.uint32]:
    return pair_keys(keys[:-1]) * _MIXER + keys[2:]


def distinct(values: NDArray[Integer]) -> NDArray[Integer]:
    """Sorted. A plain `np.unique` is slower, and imports `numpy.ma`, which a short scan feels."""
    return np.unique(values, return_counts=True)[0]


def in_sorted(keys: NDArray[np.integer], known: NDArray[np.integer]) -> Flags:
    """Which keys are among `known`. It is sorted already, where `np.isin` would sort it again."""
    if not len(known):
        return np.zeros(len(keys), bool)
    return np.asarray(known[known[:-1].searchsorted(keys)] == keys)


def in_shared_triples(keys: NDArray[np.uint32], triples: NDArray[np.uint32]) -> NDArray[np.bool_]:
    """Which keys are in three neighbours that make one of `triples`."""
    shared = np.zeros(len(keys), bool)
    starts = np.flatnonzero(in_sorted(triple_keys(keys), np.sort(triples)))
    shared[starts[:, None] + np.arange(3)] = True
    return shared


def run_keys(keys: NDArray[np.uint32] | NDArray[np.int16], size: int) -> NDArray[np.uint64]:
    """One key for each `size` neighbours, wide enough never to be equal by chance."""
    runs = np.zeros(max(len(keys) - size + 1, 0), np.uint64)
    for offset in range(size):
        runs += keys[offset : offset + len(runs)].astype(np.uint64)
        runs *= _WIDE_MIXER
    return runs


def runs_of(flags: NDArray[np.bool_], gap: int = 0) -> list[range]:
    """The runs of true flags, passing over up to `gap` false ones."""
    places = np.flatnonzero(flags)
    pieces = np.split(places, np.flatnonzero(np.diff(places) > gap + 1) + 1)
    return [range(piece[0], piece[-1] + 1) for piece in pieces if len(piece)]
