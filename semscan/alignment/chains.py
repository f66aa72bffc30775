"""Choosing the runs of links that best explain a suspect, by dynamic programming.

A chain's score is the log-odds that its sentences derive from the source: the evidence of its
links, less the cost of opening it and of every step that departs from the source's order.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

STEPS = ("open", "skip", "stay", "drop", "back", "far")
MOST_LAG = 3  # a chain passes over at most two sentences of the suspect at a time
NEAR = 3  # source sentences; a step back of no more is a local reordering
FARTHEST = 20


@dataclass(frozen=True, slots=True)
class Weights:
    steps: tuple[float, ...]  # one for each of STEPS
    signals: tuple[float, ...]  # one for each of candidates.SIGNALS

    @property
    def opening(self) -> float:
        return self.steps[0]

    @property
    def skipping(self) -> float:
        return self.steps[1]


@dataclass(frozen=True, slots=True)
class Chain:
    links: list[int]  # indices into the candidates
    score: float


def step_counts(lag: int, advance: int) -> list[int]:
    """Which of STEPS it takes to move on by `lag` in the suspect and `advance` in the source."""
    taken = {"skip": lag - 1}
    if advance == 0:
        taken["stay"] = 1
    elif -NEAR <= advance < 0:
        taken["back"] = 1
    elif lag < advance < lag + NEAR:
        taken["drop"] = 1
    elif not 0 < advance <= lag:
        taken["far"] = 1
    return [taken.get(step, 0) for step in STEPS]


def best_chains(
    rows: Sequence[int],
    columns: Sequence[int],
    evidence: Sequence[float],
    weights: Weights,
    least_score: float,
) -> list[Chain]:
    """The best set of chains that share no sentence of the suspect. `rows` is sorted."""
    costs = _step_costs(weights)
    opening = weights.opening - least_score
    totals: list[float] = []  # of the best set that ends with each link
    before: list[tuple[int, bool]] = []  # that set's previous link, and whether it is this chain's
    best, best_link = 0.0, -1
    row, settled, settled_link = -1, 0.0, -1
    alive: list[int] = []
    for link, column in enumerate(columns):
        if rows[link] != row:
            row, settled, settled_link = rows[link], best, best_link
            # A chain that scores less than a new one would is never worth continuing.
            alive = [a for a in alive if row - rows[a] <= MOST_LAG and totals[a] > best + opening]
        total, previous = settled + opening, (settled_link, False)
        for earlier in alive:
            cost = costs.get((row - rows[earlier], column - columns[earlier]))
            if cost is not None and totals[earlier] + cost > total:
                total, previous = totals[earlier] + cost, (earlier, True)
        totals.append(total + evidence[link])
        before.append(previous)
        alive.append(link)
        if totals[link] > best:
            best, best_link = totals[link], link
    return _trace(best_link, totals, before, least_score)


def _trace(
    link: int, totals: list[float], before: list[tuple[int, bool]], least_score: float
) -> list[Chain]:
    chains = []
    while link >= 0:
        links, total, joined = [], totals[link], True
        while joined:
            links.append(link)
            link, joined = before[link]
        chains.append(Chain(links[::-1], total - (totals[link] if link >= 0 else 0) + least_score))
    return chains[::-1]


@cache
def _step_costs(weights: Weights) -> dict[tuple[int, int], float]:
    return {
        (lag, advance): sum(
            count * cost
            for count, cost in zip(step_counts(lag, advance), weights.steps, strict=True)
        )
        for lag in range(1, MOST_LAG + 1)
        for advance in range(-FARTHEST, FARTHEST + 1)
    }
