"""The keys that the sentences of two texts share."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from semscan.models.encoder import Vectors
from semscan.text.bags import Bags, in_sorted, ranges

Indices = NDArray[np.int64]
Scores = NDArray[np.float64]
Keys = NDArray[np.uint32]

_DENSE_PRODUCTS = 2e8  # below this, a sparse product saves too little to pay for importing SciPy


class _Entries(NamedTuple):
    """The uses of shared keys in one text, sorted by key and then by sentence."""

    sentences: Indices
    keys: Indices  # numbered among the shared ones
    shares: Scores  # of the sentence's weight

    @staticmethod
    def of(bags: Bags, ordered: Keys, shared: Keys, power: int) -> "_Entries":
        """`ordered` holds the keys of `bags`, sorted."""
        firsts = ordered.searchsorted(shared)
        sizes = ordered.searchsorted(shared, "right") - firsts
        kept, weights = bags.by_key[ranges(firsts, sizes)].astype(int), bags.own_weights**power
        sentences, keys = bags.sentences[kept], np.arange(len(shared)).repeat(sizes)
        return _Entries(sentences, keys, weights[kept] / bags.totals(weights)[sentences])

    def matrix(self, shape: tuple[int, int]) -> Vectors:
        matrix = np.zeros(shape, np.float32)
        matrix[self.sentences, self.keys] = np.sqrt(self.shares)
        return matrix

    def times(self, other: Vectors, count: int) -> Vectors:
        """The product of each row of `other` with each of our `count` sentences."""
        shape = count, other.shape[1]
        if len(other) * count * other.shape[1] < _DENSE_PRODUCTS:
            return other @ self.matrix(shape).T
        from scipy.sparse import csr_array

        entries = np.sqrt(self.shares, dtype=np.float32), (self.sentences, self.keys)
        return np.asarray(csr_array(entries, shape) @ other.T).T


class Overlap:
    """A key counts as its weight to some power."""

    def __init__(self, ours: Bags, theirs: Bags, power: int) -> None:
        our_keys, their_keys = ours.keys.take(ours.by_key), theirs.keys.take(theirs.by_key)
        is_shared = in_sorted(our_keys, their_keys)
        is_shared[1:] &= our_keys[1:] != our_keys[:-1]
        shared = our_keys[is_shared]
        self._ours = _Entries.of(ours, our_keys, shared, power)
        self._theirs = _Entries.of(theirs, their_keys, shared, power)
        rows = self._ours.matrix((ours.count, len(shared)))
        self.cosines: Vectors = self._theirs.times(rows, theirs.count)

    def found_within(self, reach: int, columns: Indices) -> Scores:
        """The share of our sentence r that is within reach of their sentence `columns[r, k]`,
        flattened."""
        ours, width = self._ours, columns.shape[1]
        stride = self.cosines.shape[1] + reach + 1  # keeps one key's uses out of another's reach
        uses = self._theirs.keys * stride + self._theirs.sentences
        wanted = (ours.keys * stride)[:, None] + columns[ours.sentences]
        nearest = uses[np.searchsorted(uses[:-1], wanted - reach)]
        found = (np.abs(nearest - wanted) <= reach) * ours.shares[:, None]
        links = ours.sentences[:, None] * width + np.arange(width)
        return np.bincount(links.ravel(), found.ravel(), columns.size).astype(np.float64)
