"""Logistic regression on named signals."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit

Odds = dict[str, float]


class Sample(NamedTuple):
    signals: Mapping[str, float]  # one that is missing counts as 0
    is_reuse: bool
    weight: float

    def keeping(self, is_kept: Callable[[str], bool]) -> "Sample":
        return self._replace(signals={k: v for k, v in self.signals.items() if is_kept(k)})


def regress(samples: Sequence[Sample], ridge: float) -> Odds:
    """By Newton's method, with a ridge on standardised signals. The intercept is "bar"."""
    names = sorted({name for one in samples for name in one.signals})
    table = np.array([[one.signals.get(name, 0) for name in names] for one in samples])
    means, spreads = table.mean(axis=0), np.maximum(table.std(axis=0), 1e-3)
    table = np.column_stack([np.ones(len(samples)), (table - means) / spreads])
    truths = np.array([one.is_reuse for one in samples])
    weights = np.array([one.weight for one in samples])
    pull, fitted = np.append(0, [2 * ridge] * len(names)), np.zeros(table.shape[1])
    step = np.ones(1)
    while abs(step).max() > 1e-4:
        chances = expit(table @ fitted)
        curve = table.T * (weights * chances * (1 - chances)) @ table + np.diag(pull)
        step = np.linalg.solve(curve, (weights * (truths - chances)) @ table - pull * fitted)
        fitted += step / max(abs(step).max(), 1)
    odds = (fitted[1:] / spreads).round(2)
    bar = round(float(fitted[0] - odds @ means), 2)
    return {"bar": bar, **dict(zip(names, odds.tolist(), strict=True))}
