"""Choosing the runs of links that best explain a suspect, by dynamic programming.

A chain's score is the log-odds that its sentences derive from the source: the odds of its
links, less the cost of opening it and of every step that departs from the source's order.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from semscan import parameters
from semscan.alignment.candidates import Candidates, Signal
from semscan.alignment.overlap import Indices, Scores


class Step(IntEnum):
    """What a chain pays for. Moving on by one sentence in both texts is free."""

    OPEN = 0
    SKIP = 1  # a sentence of the suspect has no link
    STAY = 2  # a source sentence was split
    DROP = 3  # one or two were left out
    BACK = 4
    FAR = 5


class Weights:
    """Log-odds under one way of reusing text, given by the name of each Step and Signal."""

    def __init__(self, odds: Mapping[str, float]) -> None:
        self.steps = {step: odds[step.name] for step in Step}
        self._signals = np.array([odds.get(signal.name, 0.0) for signal in Signal])

    def odds(self, candidates: Candidates) -> Scores:
        return np.asarray(candidates.signals @ self._signals)

    @cached_property
    def step_costs(self) -> dict[int, dict[int, float]]:
        """By the lag in the suspect, then the advance in the source."""
        advances = range(-parameters.MAX_SOURCE_STEP, parameters.MAX_SOURCE_STEP + 1)
        return {
            lag: {by: sum(self.steps[step] for step in steps_of(lag, by)) for by in advances}
            for lag in range(1, parameters.MAX_SUSPECT_STEP + 1)
        }


@dataclass(frozen=True, slots=True)
class Chain:
    links: list[int]  # indices into the candidates
    odds: list[float]  # of each
    score: float


def steps_of(lag: int, advance: int) -> list[Step]:
    """What it takes to move on by `lag` in the suspect and `advance` in the source."""
    skips = [Step.SKIP] * (lag - 1)
    if 0 < advance <= lag:
        return skips
    if advance == 0:
        return [*skips, Step.STAY]
    if -parameters.NEAR_SOURCE_STEP <= advance < 0:
        return [*skips, Step.BACK]
    return [*skips, Step.DROP if lag < advance < lag + parameters.NEAR_SOURCE_STEP else Step.FAR]


def best_chains(
    candidates: Candidates, odds: Scores, weights: Weights, least_score: float
) -> list[Chain]:
    """The best set of chains that share no sentence of the suspect and each score enough."""
    opening = weights.steps[Step.OPEN] - least_score
    at = np.flatnonzero(odds > weights.steps[Step.SKIP])  # else skipping is cheaper
    if np.maximum(odds[at], 0).sum() + opening <= 0:
        return []
    at = at[_ceilings(candidates.rows[at], odds[at], weights.steps[Step.SKIP]) + opening > 0]
    links = candidates.rows[at].tolist(), candidates.columns[at].tolist(), odds[at].tolist()
    return [
        Chain(at[path].tolist(), odds[at[path]].tolist(), score + least_score)
        for path, score in _best_chains(*links, weights.step_costs, opening)
    ]


def _ceilings(rows: Indices, odds: Scores, skip: float) -> Scores:
    """For each link, the most that a chain through it could earn if any order were free."""
    if not len(rows):
        return odds
    rows = rows - rows[0]
    gains = np.full(rows[-1] + 1, skip)
    np.maximum.at(gains, rows, odds)
    sums = np.append(0, gains.cumsum())
    before = sums - np.minimum.accumulate(sums)
    after = np.maximum.accumulate(sums[::-1])[::-1] - sums
    return np.asarray(before[rows] + odds + after[rows + 1])


def _best_chains(
    rows: Sequence[int],
    columns: Sequence[int],
    odds: Sequence[float],
    costs: Mapping[int, Mapping[int, float]],
    opening: float,
) -> list[tuple[list[int], float]]:
    totals: list[float] = []  # of the best set that ends with each link
    before: list[tuple[int, bool]] = []  # that set's previous link, and whether it is this chain's
    best, best_link = 0.0, -1
    row, settled, settled_link = -1, 0.0, -1
    alive: list[tuple[float, int, int, int]] = []  # a total, with its link, row and column
    for link, column in enumerate(columns):
        if rows[link] != row:
            row, settled, settled_link = rows[link], best, best_link
            # A chain that scores less than a new one would is never worth continuing.
            least, first_row = best + opening, row - parameters.MAX_SUSPECT_STEP
            alive = [one for one in alive if one[0] > least and one[2] >= first_row]
            reachable = [(at, earlier, costs[row - r], c) for at, earlier, r, c in alive]
        total, previous = settled + opening, (settled_link, False)
        for so_far, earlier, by_advance, its_column in reachable:
            if so_far > total:  # no step is a gain
                cost = by_advance.get(column - its_column)
                if cost is not None and so_far + cost > total:
                    total, previous = so_far + cost, (earlier, True)
        total += odds[link]
        totals.append(total)
        before.append(previous)
        alive.append((total, link, row, column))
        if total > best:
            best, best_link = total, link
    return _trace(best_link, totals, before)


def _trace(
    link: int, totals: list[float], before: list[tuple[int, bool]]
) -> list[tuple[list[int], float]]:
    chains = []
    while link >= 0:
        links, total, joined = [], totals[link], True
        while joined:
            links.append(link)
            link, joined = before[link]
        chains.append((links[::-1], total - (totals[link] if link >= 0 else 0)))
    return chains[::-1]
