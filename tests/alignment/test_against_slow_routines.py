"""Each fast routine against a slow, obvious one."""

from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fitting.chain_likelihood import Likelihood, Sample
from semscan.alignment.aligner import EDITED
from semscan.alignment.candidates import Candidates, Signal
from semscan.alignment.chains import Step, best_chains
from semscan.alignment.contrast import _best_in_each
from semscan.alignment.likeness import _sums_round
from semscan.alignment.overlap import Overlap
from semscan.parameters import CANDIDATE_LINKS
from semscan.retrieval.nearest import nearest, whole
from semscan.retrieval.questions import Questions
from semscan.retrieval.search import Query, Request, best_hits, search
from semscan.retrieval.shard import build_shard
from semscan.text.analysis import analyse
from tests.texts import fixture

LINK = st.tuples(st.integers(0, 30), st.floats(-6, 12))
SENTENCE = st.lists(st.sampled_from(["moon", "tide", "ocean", "pull", "the", "bay"]), min_size=1)
TEXT = st.lists(SENTENCE, min_size=1, max_size=8).map(lambda s: ". ".join(map(" ".join, s)))


def best_total(rows, least):
    opening, best = EDITED.steps[Step.OPEN] - least, 0.0
    for choice in product(*([None, *links] for links in rows)):
        chosen = [(row, *link) for row, link in enumerate(choice) if link]
        steps = [
            max(opening, EDITED.step_costs.get(b[0] - a[0], {}).get(b[1] - a[1], opening))
            for a, b in pairwise(chosen)
        ]
        best = max(best, opening + sum(steps) + sum(evidence for _, _, evidence in chosen))
    return best


@given(st.lists(st.tuples(LINK, LINK), min_size=1, max_size=5), st.floats(-3, 3))
def test_chains_are_the_best_of_all_choices(rows, least):
    rows = [[(at, max(evidence, -3.0)) for at, evidence in links] for links in rows]
    columns, evidence = map(np.array, zip(*(link for row in rows for link in row), strict=True))
    found = Candidates(np.arange(len(columns)) // 2, columns, np.empty(0))
    chains = best_chains(found, evidence, EDITED, least)
    assert sum(chain.score - least for chain in chains) == pytest.approx(best_total(rows, least))
    linked = [found.rows[link] for chain in chains for link in chain.links]
    assert linked == sorted(set(linked))


@given(TEXT, TEXT, st.integers(0, 3))
def test_words_found_within_reach(first, second, reach):
    ours, theirs = analyse(first).terms, analyse(second).terms

    def share(row, column):
        near = theirs.keys[abs(theirs.sentences - column) <= reach]
        mine = ours.sentences == row
        return (
            ours.own_weights[mine & np.isin(ours.keys, near)].sum() / ours.own_weights[mine].sum()
        )

    every = np.tile(np.arange(theirs.count), (ours.count, 1))
    expected = [share(*pair) for pair in product(range(ours.count), range(theirs.count))]
    assert Overlap(ours, theirs, 1).found_within(reach, every) == pytest.approx(expected, abs=1e-5)


@given(st.lists(st.integers(0, 2), min_size=6, max_size=6))
def test_hits_do_not_depend_on_how_documents_are_divided_among_shards(shard_of):
    names = "tides", "tides", "tides-1", "tides-3", "vaccines", "tides"
    query = Query.of(analyse(fixture("tides-2")))
    wanted = Request(query, np.full(len(query), -1), most=2)

    def hits(numbers):
        shard = build_shard(analyse(fixture(names[number])) for number in numbers)
        return search(shard, numbers, numbers, wanted)

    parts = [hits(np.flatnonzero(np.array(shard_of) == shard)) for shard in set(shard_of)]
    assert best_hits(np.concatenate(parts), 2).tolist() == hits(np.arange(6)).tolist() != []


@given(st.lists(st.tuples(st.integers(0, 1), st.integers(0, 5)), min_size=1, max_size=6))
def test_identical_suspects_get_the_hits_and_the_crowd_that_each_would_alone(suspects):
    names, numbers = ("tides", "tides-2", "tides-2", "tides-2", "tides-1"), np.arange(5)
    shard = build_shard(analyse(fixture(name)) for name in names)
    queries = [Query.of(analyse(fixture(names[at]))) for at, _ in suspects]
    owners = [owner for _, owner in suspects]

    hits, near = Questions.of(queries, owners, 2).answers(shard, numbers, numbers)

    each = Request(Query.joined(queries), np.repeat(owners, list(map(len, queries))), 2)
    assert hits.tolist() == search(shard, numbers, numbers, each).tolist()
    wholes = [(whole(query), len(query), by) for query, by in zip(queries, owners, strict=True)]
    assert near.tolist() == nearest(shard, numbers, numbers, wholes).tolist()


@given(st.integers(1, 40), st.sampled_from([4, 8]))
def test_sums_round_each_row(count, reach):
    values = np.random.default_rng(count).random((count, 3), np.float32)
    expected = [values[max(row - reach, 0) : row + reach + 1].sum(axis=0) for row in range(count)]
    assert _sums_round(values, reach) == pytest.approx(np.array(expected), abs=1e-4)


@given(st.lists(st.integers(1, 4), min_size=1, max_size=5))
def test_each_sentences_best_cosine_in_each_text(sizes):
    vectors = np.random.default_rng(0).normal(size=(sum(sizes), 3)).astype(np.float32)
    firsts = np.cumsum([0, *sizes])
    expected = [[(vectors[a:b] @ one).max() for a, b in pairwise(firsts)] for one in vectors]
    assert _best_in_each(vectors, firsts) == pytest.approx(np.array(expected), abs=1e-5)


def test_the_fit_follows_the_true_gradient():
    draw, shape = np.random.default_rng(0), (30, CANDIDATE_LINKS)
    sample = Sample(
        draw.random((*shape, len(Signal))),
        draw.integers(0, 25, shape),
        draw.random(shape) < 0.9,
        draw.random(shape) < 0.5,
        draw.random(30) < 0.5,
        weight=2.0,
    )
    likelihood = Likelihood([sample], [Signal.SIZE, Signal.TERMS])
    at = draw.normal(size=len(Step) + 2)
    slopes = [
        (likelihood.loss(at + step)[0] - likelihood.loss(at - step)[0]) / 2e-5
        for step in 1e-5 * np.eye(len(at))
    ]
    assert likelihood.loss(at)[1] == pytest.approx(slopes, abs=1e-4)
