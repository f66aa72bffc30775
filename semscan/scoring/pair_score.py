"""`hybrid` for two sentences: how alike they are in meaning, and whether they say the same."""

import math
import re
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from rapidfuzz.distance import Indel

from semscan.language.bags import pair_keys
from semscan.language.text import analyse
from semscan.language.words import Words
from semscan.scoring import dhagat, emm

if TYPE_CHECKING:
    from semscan.language.models import Models

_NUMBER = re.compile(r"\d+")
_NEGATION = re.compile(r"\b(?:not?|never|nobody|nothing|none|cannot)\b|n['’]t\b", re.IGNORECASE)


class Differences(NamedTuple):
    """Ways in which two sentences differ. Each is 0 for equal sentences."""

    meaning: float = 0.0  # 1 - the encoder's cosine
    unmatched: float = 0.0  # the log of the information that has no counterpart
    order: float = 0.0  # the share of the stems outside their longest common subsequence
    phrases: float = 0.0  # the share of the pairs of neighbouring stems that only one has
    length: float = 0.0  # 1 - the shorter over the longer
    number_added: float = 0.0  # 1 if either has a number that the other lacks
    number_changed: float = 0.0  # 1 if both have
    negation: float = 0.0  # 1 if only one is negated
    ws_sim: float = 0.0  # 1 - the published score, as are the next two
    g_sim: float = 0.0
    emm: float = 0.0

    @property
    def similarity(self) -> float:
        """From 0, unrelated, to 1, the same meaning."""
        return max(1 - float(np.dot(self, SIMILARITY_COSTS)), 0.0)

    @property
    def paraphrase(self) -> float:
        """The chance that raters would call the two a paraphrase, as MRPC's did."""
        return 1 / (1 + math.exp(np.dot(self, PARAPHRASE_COSTS) - EQUAL_SENTENCE_ODDS))

    @property
    def is_paraphrase(self) -> bool:
        return self.paraphrase >= 0.5


# From benchmarks/fit_pair_score.py. A negative cost tempers a difference that overlaps it.
SIMILARITY_COSTS = Differences(
    meaning=0.905,
    length=0.2,
    number_added=0.041,
    number_changed=0.117,
    negation=0.085,
    ws_sim=0.046,
)
PARAPHRASE_COSTS = Differences(
    meaning=3.302,
    unmatched=1.005,
    order=5.41,
    phrases=-4.546,
    length=3.65,
    number_added=0.232,
    number_changed=0.379,
    negation=1.161,
    ws_sim=-0.991,
    g_sim=1.383,
    emm=2.995,
)
EQUAL_SENTENCE_ODDS = 6.711


def differences(first: str, second: str, models: "Models") -> Differences:
    a, b = analyse(first).words, analyse(second).words
    if not len(a) or not len(b):
        return Differences(*[1.0] * len(Differences._fields))
    if np.array_equal(a.forms, b.forms):  # ws_sim would be 0 without a noun or a verb
        return Differences()
    ours, theirs = models.embed([first, second])
    left, right = models.parse([first, second])
    phrases, other_phrases = set(pair_keys(a.terms)), set(pair_keys(b.terms))
    numbers, other_numbers = set(_NUMBER.findall(first)), set(_NUMBER.findall(second))
    return Differences(
        meaning=max(1 - float(ours @ theirs), 0.0),
        unmatched=math.log1p(_unmatched_information(a, b, models)),
        order=Indel.normalized_distance(a.terms.tolist(), b.terms.tolist()),
        phrases=len(phrases ^ other_phrases) / max(len(phrases) + len(other_phrases), 1),
        length=1 - min(len(a), len(b)) / max(len(a), len(b)),
        number_added=float(numbers != other_numbers),
        number_changed=float(bool(numbers - other_numbers and other_numbers - numbers)),
        negation=float(bool(_NEGATION.search(first)) != bool(_NEGATION.search(second))),
        ws_sim=1 - dhagat.ws_sim(models.lexicon, left, right),
        g_sim=1 - dhagat.g_sim(models.lexicon, left, right),
        emm=1 - emm.align(models.lexicon, left, right).score,
    )


def _unmatched_information(a: Words, b: Words, models: "Models") -> float:
    """A word counts for as much as it is rare, and unlike every word of the other sentence."""
    table = models.word_vectors
    ours, theirs = (table.vectors[table.rows(words.terms)] for words in (a, b))
    gaps = 1 - (ours @ theirs.T).clip(0, 1)
    return float(a.weights @ gaps.min(axis=1) + b.weights @ gaps.min(axis=0))
