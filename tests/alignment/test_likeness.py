"""The fast routines beside slow and obvious ones, and what each signal is meant to see."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from semscan import parameters
from semscan.alignment.likeness import Excerpt, _in_order, _together, likeness
from semscan.config import Config
from semscan.models import Model
from semscan.models.loaded import LoadedModels
from semscan.text.analysis import analyse
from tests.guards import sentences
from tests.texts import OWN_TIDES, TIDES

MATRICES = arrays(
    np.float32,
    st.tuples(st.integers(1, 24), st.integers(1, 24)),
    elements=st.sampled_from([0, 0.25, 1]),
)


@given(MATRICES)
def test_together_is_the_best_mean_over_a_window_of_each_text(scores):
    found = _together(scores, np.ones(len(scores), np.float32))
    for width, fast in zip(parameters.TOGETHER_TERMS, found, strict=True):
        rounds = (
            scores[max(row - width // 2, 0) : row + width // 2 + 1] for row in range(len(fast))
        )
        slow = [
            max(rows[:, at : at + width].max(axis=1).mean() for at in range(scores.shape[1]))
            for rows in rounds
        ]
        assert fast == pytest.approx(slow, abs=1e-5)


@given(MATRICES)
def test_in_order_is_the_best_path_that_never_goes_back(scores):
    best = [0.0] * scores.shape[1]
    for row in scores:
        best = [max(best[: at + 1]) + score for at, score in enumerate(row)]
    assert _in_order(scores) == pytest.approx(max(best))


def test_reordering_sentences_keeps_their_words_together():
    vectors = LoadedModels([Model.ENCODER, Model.WORD_VECTORS], Config()).word_vectors
    backwards = " ".join(sentences(TIDES, at, at + 1) for at in reversed(range(20)))
    source, *others = (
        Excerpt.of(text, np.arange(text.sentence_count), vectors)
        for text in map(analyse, [TIDES, TIDES, backwards, OWN_TIDES])
    )
    copy, reordered, honest = (likeness(other, source) for other in others)

    assert copy["in order"] == pytest.approx(1, abs=1e-3)
    assert reordered["in order"] < 0.5
    assert reordered["close together"] > 0.6 > 0.4 > honest["close together"]
