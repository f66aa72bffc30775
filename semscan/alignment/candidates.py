"""Candidate links from a suspect's sentences to a source's, with the signals that weigh them."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from semscan import parameters
from semscan.alignment.overlap import Indices, Overlap, Scores
from semscan.models.encoder import Vectors, unit
from semscan.models.word_vectors import WordVectors
from semscan.text.analysis import Text


class Signal(IntEnum):
    """What is known of a pair of sentences. Similarities are multiplied by SIZE or LENGTH, since
    short sentences are alike by chance."""

    SIZE = 0  # the root of the shorter one's information; 1 is usual
    LENGTH = 1  # the suspect sentence's information; 1 is usual
    TERMS = 2  # the cosine of their stems
    PHRASES = 3  # the cosine of their pairs of stems
    KEPT = 4  # the share of our stems in their sentence or one near it, as after a merge
    BORROWED = 5  # the share of our pairs of stems anywhere in that part of the source
    TERMS_RIVAL = 6  # by how much another of our sentences fits theirs better
    MEANING = 7  # the cosine of their summed word vectors
    MEANING_AROUND = 8  # MEANING with the neighbours, which is what the subject explains
    MEANING_RIVAL = 9
    PARAGRAPH = 10  # both end a paragraph
    IMBALANCE = 11  # how much longer one is than the other, as a log
    LINK = 12  # always 1: a heading or a stock fragment must outweigh its cost
    COSINE = 13  # of the encoder's vectors; 0 until it is asked
    # Only the multilingual model is asked for the rest.
    TOKENS = 14  # of the shorter one; 1 is usual. It stands in for SIZE in the signals of meaning
    COSINE_AROUND = 15
    COSINE_RIVAL = 16
    RENDERED = 17  # the share of our tokens that have a like one in their sentence
    RENDERED_BACK = 18  # the same for theirs
    NOT_LATIN = 19  # either is in another script, where even names have other tokens


# Kept for as long as the text is: one source meets many suspects.
_summed: WeakKeyDictionary[Text, tuple[WordVectors, Vectors]] = WeakKeyDictionary()
_LIKENESS = Signal.TERMS, Signal.PHRASES, Signal.KEPT, Signal.BORROWED, Signal.MEANING
_AROUND = np.delete(
    np.arange(-parameters.AROUND_REACH, parameters.AROUND_REACH + 1), parameters.AROUND_REACH
)


@dataclass(frozen=True, slots=True, eq=False)
class Candidates:
    """Sorted by the suspect's sentence."""

    rows: Indices  # sentences of the suspect
    columns: Indices  # sentences of the source
    signals: Scores  # a column for each Signal

    @property
    def sizes(self) -> Scores:
        return self.signals[:, Signal.SIZE]

    def with_cosines(self, links: list[int], cosines: Scores) -> "Candidates":
        signals = self.signals.copy()
        signals[links, Signal.COSINE] = self.sizes[links] * cosines
        return Candidates(self.rows, self.columns, signals)

    @staticmethod
    def joined(parts: list["Candidates"]) -> "Candidates":
        return Candidates(
            np.concatenate([part.rows for part in parts]),
            np.concatenate([part.columns for part in parts]),
            np.concatenate([part.signals for part in parts]),
        )


def find_candidates(
    suspect: Text, rows: Indices, source: Text, columns: Indices, vectors: WordVectors | None
) -> Candidates:
    """The likeliest of some source sentences for each of some suspect sentences."""
    ours, theirs = suspect.terms.select(rows), source.terms.select(columns)
    terms = Overlap(ours, theirs, power=2)
    phrases = Overlap(suspect.phrases.select(rows), source.phrases.select(columns), power=1)
    wording = terms.cosines
    meaning = None
    if vectors:
        meaning = (
            sentence_vectors(suspect, vectors)[rows] @ sentence_vectors(source, vectors)[columns].T
        )
    likeliest = _likeliest(wording if meaning is None else wording + meaning)
    i, j = np.repeat(np.arange(len(rows)), likeliest.shape[1]), likeliest.ravel()
    row, column = rows[i], columns[j]
    weight = suspect.sentence_weights[row]
    shorter = np.minimum(weight, source.sentence_weights[column])

    signals = np.zeros((len(Signal), len(i)))
    signals[Signal.SIZE] = size = np.sqrt(
        np.minimum(shorter, parameters.MAX_SIZE_NATS) / parameters.USUAL_SENTENCE_NATS
    )
    signals[Signal.LENGTH] = length = (
        np.minimum(weight, parameters.MAX_LENGTH_NATS) / parameters.USUAL_SENTENCE_NATS
    )
    signals[Signal.LINK] = 1
    signals[Signal.IMBALANCE] = np.abs(np.log(weight / source.sentence_weights[column]))
    signals[Signal.TERMS] = size * wording[i, j]
    signals[Signal.PHRASES] = size * phrases.cosines[i, j]
    signals[Signal.KEPT] = length * terms.found_within(parameters.KEPT_REACH, likeliest)
    signals[Signal.BORROWED] = size * phrases.found_within(parameters.BORROWED_REACH, likeliest)
    signals[Signal.TERMS_RIVAL] = _rival(wording, i, j)
    if meaning is not None:
        signals[Signal.MEANING] = size * meaning[i, j]
        signals[Signal.MEANING_AROUND] = size * _around(meaning, i, j)
        signals[Signal.MEANING_RIVAL] = _rival(meaning, i, j)
        signals[Signal.PARAGRAPH] = (
            size * suspect.ends_paragraph[row] * source.ends_paragraph[column]
        )
    if suspect.tables or source.tables:
        near = size * phrases.found_within(parameters.KEPT_REACH, likeliest)
        _weigh_tables(signals, suspect.in_table[row] | source.in_table[column], near)
    return Candidates(row, column, signals.T)


def _weigh_tables(signals: Scores, in_table: NDArray[np.bool_], phrases_near: Scores) -> None:
    """Cells have no wording to revise, so a table is either copied or the writer's own. A copy may
    be sorted, or read by columns, so its phrases count from the sentences nearby too."""
    signals[Signal.PHRASES, in_table] = phrases_near[in_table]
    is_own = signals[Signal.BORROWED] < parameters.MIN_TABLE_PHRASING * signals[Signal.SIZE]
    signals[np.ix_(_LIKENESS, in_table & is_own)] = 0


def sentence_vectors(text: Text, vectors: WordVectors) -> Vectors:
    """Each sentence's word vectors, weighted and summed."""
    if vectors.of_sentences:
        return vectors.of_sentences(text)
    if _summed.get(text, (None,))[0] is not vectors:
        _summed[text] = vectors, _sums(text, vectors)
    return _summed[text][1]


def _sums(text: Text, vectors: WordVectors) -> Vectors:
    bags, rows = text.terms, vectors.rows(text.terms.keys)
    firsts = np.searchsorted(bags.sentences, np.arange(bags.count + 1))
    sums = np.empty((bags.count, vectors.vectors.shape[1]), np.float32)
    for at, (first, stop) in enumerate(pairwise(firsts.tolist())):
        np.dot(bags.own_weights[first:stop], vectors.vectors.take(rows[first:stop], 0), sums[at])
    return unit(sums)


def _likeliest(scores: Vectors) -> Indices:
    supported = scores.copy()
    supported[1:, 1:] += parameters.NEIGHBOUR_SUPPORT * scores[:-1, :-1]
    supported[:-1, :-1] += parameters.NEIGHBOUR_SUPPORT * scores[1:, 1:]
    rows, best = np.arange(len(scores)), []
    for _ in range(min(parameters.CANDIDATE_LINKS, scores.shape[1])):
        best.append(supported.argmax(axis=1))
        supported[rows, best[-1]] = -np.inf
    return np.column_stack(best)


def _around(scores: Vectors, i: Indices, j: Indices) -> Scores:
    """The mean score of each of two sentences with the other's neighbours."""

    def mean(matrix: Vectors, rows: Indices, columns: Indices) -> Scores:
        near = rows + _AROUND[:, None]
        exists = (near >= 0) & (near < len(matrix))
        total = (matrix[near * exists, columns] * exists).sum(axis=0)
        return np.asarray(total / np.maximum(exists.sum(axis=0), 1))

    return (mean(scores, i, j) + mean(scores.T, j, i)) / 2


def _rival(scores: Vectors, i: Indices, j: Indices) -> Scores:
    rows = i + np.arange(-parameters.RIVAL_REACH, parameters.RIVAL_REACH + 1)[:, None]
    near = scores[np.minimum(np.maximum(rows, 0), len(scores) - 1), j]
    return np.asarray(near.max(axis=0) - scores[i, j])
