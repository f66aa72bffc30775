import runpy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from semscan.evaluation import metrics
from semscan.evaluation.plagdet import Case, plagdet, tally
from semscan.records import Level, Span
from tests.paths import SHARED

NEAR, LIGHT, HEAVY, CLEAN = Level

spans = st.builds(lambda at, size: Span(at, at + size), st.integers(0, 60), st.integers(1, 40))
cases = st.lists(st.builds(Case, spans, spans), max_size=4)


def case(start, end):
    return Case(Span(start, end), Span(start, end))


def test_levels_are_counted_from_the_confusion_matrix():
    labels = [NEAR, NEAR, LIGHT, HEAVY, CLEAN, CLEAN, CLEAN, CLEAN]
    verdicts = [NEAR, LIGHT, LIGHT, CLEAN, CLEAN, CLEAN, HEAVY, HEAVY]

    found = metrics.of_levels(labels, verdicts).to_dict()

    assert found["confusion"] == [[1, 1, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1], [0, 0, 2, 2]]
    assert (found["accuracy"], found["reused_or_clean"]) == (0.5, 0.625)
    assert found["macro_f1"] == pytest.approx((2 / 3 + 2 / 3 + 0 + 4 / 7) / 4, abs=1e-4)
    assert (found["honest"], found["honest_accused"], found["reuse_missed"]) == (4, 2, 1)
    assert found["classes"]["light-revision"] == {"precision": 0.5, "recall": 1.0}


def test_a_level_that_never_occurs_does_not_lower_macro_f1():
    found = metrics.of_levels([NEAR, CLEAN], [NEAR, CLEAN]).to_dict()
    assert found["macro_f1"] == 1
    assert found["classes"]["heavy-revision"] == {"precision": None, "recall": None}


def test_f1_is_that_of_the_paraphrases():
    found = metrics.of_decisions([True, True, True, False], [True, True, False, False])
    assert found.figures["f1"].value == 0.8


def test_correlations_equal_scipys_with_ties():
    draw = np.random.RandomState(1)
    ratings = draw.randint(5, size=40)
    scores = (ratings + draw.normal(size=40)).round()

    found = metrics.of_scores(ratings, scores).to_dict()

    assert found["pearson"] == pytest.approx(stats.pearsonr(ratings, scores)[0], abs=1e-4)
    assert found["spearman"] == pytest.approx(stats.spearmanr(ratings, scores)[0], abs=1e-4)


def test_equal_scores_have_no_correlation():
    assert metrics.of_scores([1, 2, 3], [0.1, 0.1, 0.1]).to_dict()["pearson"] is None


def test_an_interval_is_repeatable_and_as_wide_as_theory_says():
    answers = [True] * 320 + [False] * 80
    first, again = (metrics.of_decisions([True] * 400, answers) for _ in range(2))
    assert first == again
    assert first.figures["accuracy"].interval == pytest.approx((0.761, 0.839), abs=0.008)


@pytest.mark.parametrize(
    ("truth", "found", "score"),
    [
        ([case(0, 100)], [case(0, 100)], 1),
        ([case(0, 100)], [case(0, 50)], 2 / 3),
        ([case(0, 100)], [case(0, 50), case(50, 100)], 1 / np.log2(3)),
        ([case(0, 100)], [Case(Span(0, 100), Span(100, 200))], 0),
        ([], [case(0, 10)], 0),
        ([], [], 1),
    ],
)
def test_plagdet_of_known_cases(truth, found, score):
    assert plagdet([tally(truth, found)])["plagdet"] == pytest.approx(score)


@pytest.mark.shared
@given(st.lists(st.tuples(cases, cases), min_size=1, max_size=5))
def test_plagdet_equals_the_reference(pairs):
    reference = runpy.run_path(str(SHARED / "tools/plagdet.py"))

    def converted(some):
        return [reference["Case"](a.start, a.end, b.start, b.end) for a, b in some]

    expected = reference["score"]([tuple(map(converted, pair)) for pair in pairs])
    assert plagdet([tally(*pair) for pair in pairs]) == pytest.approx(expected._asdict())
