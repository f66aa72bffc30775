"""The text similarity of Mihalcea, Corley and Strapparava (2006)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from semscan.config import Config
from semscan.language.parser import KINDS, Parse
from semscan.language.wordnet import Lexicon
from semscan.language.wordnet.measures import Scores
from semscan.scoring.idf import idfs
from semscan.scoring.word_grid import best_sums, flat, in_blocks, kind_grid, of_kind, ratio


@dataclass(frozen=True, slots=True)
class Mihalcea:
    """The IDF-weighted mean of each word's best score in its class, over both directions."""

    lexicon: Lexicon
    config: Config

    def pair(self, a: Parse, b: Parse) -> float:
        return float(self._block([a], [b])[0, 0])

    def matrix(self, left: Sequence[Parse], right: Sequence[Parse], floor: float = 0.0) -> Scores:
        return in_blocks(self._block, left, right)

    def evidence(self, a: Parse, b: Parse) -> dict[str, float]:
        return {"mihalcea": self.pair(a, b)}

    def _block(self, left: Sequence[Parse], right: Sequence[Parse]) -> Scores:
        forward, backward = np.zeros((len(left), len(right))), np.zeros((len(right), len(left)))
        for kind in KINDS:
            ours, theirs = of_kind(left, kind), of_kind(right, kind)
            grid = kind_grid(self.lexicon, flat(ours), flat(theirs), kind, self.config.measure)
            forward += best_sums(grid, ours, theirs, np.array(idfs(flat(ours))))
            backward += best_sums(grid.T, theirs, ours, np.array(idfs(flat(theirs))))
        return (ratio(forward, _total_idfs(left)) + ratio(backward, _total_idfs(right)).T) / 2


def _total_idfs(sentences: Sequence[Parse]) -> Scores:
    return np.array([[sum(idfs(sentence.content))] for sentence in sentences], np.float64)
