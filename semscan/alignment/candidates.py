"""Candidate links from a suspect's sentences to a source's, with the signals that weigh them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from semscan.language.bags import Bags
from semscan.language.encoder import Vectors, unit
from semscan.language.text import Text
from semscan.language.word_vectors import WordVectors

Indices = NDArray[np.int64]

SIGNALS = ("size", "terms", "phrases", "meaning", "topic", "rival", "paragraph", "cosine")
CANDIDATES = 4  # for each sentence of the suspect
DIAGONAL_SUPPORT = 0.35  # in choosing candidates, the share of its neighbours' score a pair gets
TOPIC_REACH = 5  # sentences on each side that tell how alike any two are hereabouts
RIVAL_REACH = 8  # sentences on each side that may fit the source sentence better
USUAL_WEIGHT = 60.0  # the information of an ordinary sentence
MOST_WEIGHT = 100.0


@dataclass(frozen=True, slots=True, eq=False)
class Candidates:
    """Sorted by the suspect's sentence. `signals` has a column for each of SIGNALS."""

    rows: Indices  # sentences of the suspect
    columns: Indices  # sentences of the source
    signals: NDArray[np.float64]
    sizes: NDArray[np.float64]  # short sentences are alike by chance, so their signals count less

    def with_cosines(self, cosines: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.column_stack([self.signals[:, :-1], self.sizes * cosines])


def find_candidates(
    suspect: Text, rows: Indices, source: Text, columns: Indices, vectors: WordVectors | None
) -> Candidates:
    """The likeliest of some source sentences for each of some suspect sentences."""
    ours, theirs = suspect.terms.select(rows), source.terms.select(columns)
    terms = _cosines(ours, theirs, power=2)
    phrases = _cosines(suspect.phrases.select(rows), source.phrases.select(columns), power=1)
    meaning = _sums(ours, vectors) @ _sums(theirs, vectors).T if vectors else terms
    i, j = _likeliest(terms + meaning)
    row, column = rows[i], columns[j]
    weights = np.minimum(suspect.sentence_weights[row], source.sentence_weights[column])
    sizes = np.sqrt(weights.clip(max=MOST_WEIGHT) / USUAL_WEIGHT)
    topic = (_mean_around(meaning, i, j) + _mean_around(meaning.T, j, i)) / 2
    rivals = (i[:, None] + np.arange(-RIVAL_REACH, RIVAL_REACH + 1)).clip(0, len(rows) - 1)
    signals = [
        sizes,
        sizes * terms[i, j],
        sizes * phrases[i, j],
        sizes * meaning[i, j],
        sizes * topic,
        meaning[rivals, j[:, None]].max(axis=1) - meaning[i, j],
        sizes * (suspect.ends_paragraph[row] & source.ends_paragraph[column]),
        np.zeros(len(i)),
    ]
    return Candidates(row, column, np.column_stack(signals), sizes)


def joined(parts: list[Candidates]) -> Candidates:
    return Candidates(
        np.concatenate([part.rows for part in parts]),
        np.concatenate([part.columns for part in parts]),
        np.concatenate([part.signals for part in parts]),
        np.concatenate([part.sizes for part in parts]),
    )


def _cosines(ours: Bags, theirs: Bags, power: int) -> Vectors:
    """The overlap of each two sentences, a shared key counting as its weight to some power."""
    shared = np.intersect1d(ours.keys, theirs.keys)
    return _matrix(ours, shared, power) @ _matrix(theirs, shared, power).T


def _matrix(bags: Bags, shared: NDArray[np.uint32], power: int) -> Vectors:
    matrix = np.zeros((bags.count, len(shared)), np.float32)
    if len(shared):
        weights = bags.own_weights**power
        columns = np.searchsorted(shared, bags.keys).clip(max=len(shared) - 1)
        kept = shared[columns] == bags.keys
        rows = bags.sentences[kept]
        matrix[rows, columns[kept]] = np.sqrt(weights[kept] / bags.totals(weights)[rows])
    return matrix


def _sums(bags: Bags, vectors: WordVectors) -> Vectors:
    from scipy.sparse import csr_array

    entries = len(bags.keys)
    firsts = np.searchsorted(bags.sentences, np.arange(bags.count + 1))
    weights = csr_array((bags.own_weights, np.arange(entries), firsts), (bags.count, entries))
    return unit(weights @ vectors.of(bags.keys))


def _likeliest(scores: Vectors) -> tuple[Indices, Indices]:
    supported = scores.copy()
    supported[1:, 1:] += DIAGONAL_SUPPORT * scores[:-1, :-1]
    supported[:-1, :-1] += DIAGONAL_SUPPORT * scores[1:, 1:]
    rows, best = np.arange(len(scores)), []
    for _ in range(min(CANDIDATES, scores.shape[1])):
        best.append(supported.argmax(axis=1))
        supported[rows, best[-1]] = -np.inf
    return np.repeat(rows, len(best)), np.column_stack(best).ravel()


def _mean_around(scores: Vectors, i: Indices, j: Indices) -> NDArray[np.float64]:
    """The mean score of column j with the rows near i."""
    near = i[:, None] + np.arange(-TOPIC_REACH, TOPIC_REACH + 1)
    exists = (near >= 0) & (near < len(scores)) & (near != i[:, None])
    total = (scores[near.clip(0, len(scores) - 1), j[:, None]] * exists).sum(axis=1)
    return np.asarray(total / exists.sum(axis=1).clip(1))
