"""Agreement with labels and ratings, with bootstrap intervals."""

import math
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from semscan.evaluation.results import Confusion, Figure, Measurement
from semscan.records import Level
from semscan.report import DIGITS

RESAMPLES = 1000
PERCENTILES = 2.5, 97.5
SEED = 0

Rows = NDArray[np.float64]
Statistics = Callable[[Rows], Mapping[str, float]]


def estimate(statistics: Statistics, items: ArrayLike) -> dict[str, Figure]:
    """Each statistic of a table with a row for each item, and its range over resampled rows."""
    rows = np.asarray(items, np.float64)
    draw = np.random.RandomState(SEED)  # unlike a Generator's, its stream is fixed for good
    with np.errstate(invalid="ignore", divide="ignore"):
        values = statistics(rows)
        samples = [
            statistics(rows[draw.randint(len(rows), size=len(rows))]) for _ in range(RESAMPLES)
        ]
    return {name: _figure(value, [s[name] for s in samples]) for name, value in values.items()}


def of_levels(labels: Sequence[Level], verdicts: Sequence[Level]) -> Measurement:
    def statistics(rows: Rows) -> dict[str, float]:
        matrix, is_clean = _matrix(rows, len(Level)), rows == Level.CLEAN.rank
        return {
            "accuracy": matrix.trace() / len(rows),
            "macro_f1": float(np.nanmean(_f1(matrix))),  # of the levels that occur on either side
            "reused_or_clean": (is_clean[:, 0] == is_clean[:, 1]).mean(),
        }

    ranks = np.array([[a.rank, b.rank] for a, b in zip(labels, verdicts, strict=True)])
    matrix = _matrix(ranks, len(Level))
    honest, acquitted = matrix[Level.CLEAN.rank], matrix[:, Level.CLEAN.rank]
    counts = {
        "documents": len(ranks),
        "honest": int(honest.sum()),
        "honest_accused": int(honest[: Level.CLEAN.rank].sum()),
        "reuse_missed": int(acquitted[: Level.CLEAN.rank].sum()),
    }
    names = [level.value for level in Level]
    return Measurement(counts, estimate(statistics, ranks), _confusion(names, matrix))


def of_decisions(labels: Sequence[bool], answers: Sequence[bool]) -> Measurement:
    def statistics(rows: Rows) -> dict[str, float]:
        matrix = _matrix(rows, 2)
        return {"accuracy": matrix.trace() / len(rows), "f1": _f1(matrix)[0]}

    ranks = 1 - np.column_stack([labels, answers]).astype(float)
    confusion = _confusion(["paraphrase", "different"], _matrix(ranks, 2))
    return Measurement({"pairs": len(ranks)}, estimate(statistics, ranks), confusion)


def of_scores(ratings: Sequence[float], scores: Sequence[float]) -> Measurement:
    def statistics(rows: Rows) -> dict[str, float]:
        ranks = np.column_stack([_ranks(column) for column in rows.T])
        return {"pearson": _pearson(rows), "spearman": _pearson(ranks)}

    rows = np.column_stack([ratings, scores])
    return Measurement({"pairs": len(rows)}, estimate(statistics, rows))


def _pearson(rows: Rows) -> float:
    if not np.ptp(rows, axis=0).all():
        return math.nan
    return float(np.asarray(np.corrcoef(rows.T))[0, 1])


def _ranks(values: Rows) -> Rows:
    """Equal values share the mean of their ranks."""
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - (counts - 1) / 2)[places])


def _matrix(rows: Rows, classes: int) -> NDArray[np.intp]:
    cells = (rows[:, 0] * classes + rows[:, 1]).astype(int)
    return np.bincount(cells, minlength=classes**2).reshape(classes, classes)


def _f1(matrix: NDArray[np.intp]) -> Rows:
    return np.asarray(2 * matrix.diagonal() / (matrix.sum(axis=0) + matrix.sum(axis=1)))


def _confusion(classes: Sequence[str], matrix: NDArray[np.intp]) -> Confusion:
    def shares(totals: NDArray[np.intp]) -> list[float | None]:
        cells = zip(matrix.diagonal().tolist(), totals.tolist(), strict=True)
        return [round(right / total, DIGITS) if total else None for right, total in cells]

    return Confusion(classes, matrix.tolist(), shares(matrix.sum(0)), shares(matrix.sum(1)))


def _figure(value: float, samples: Sequence[float]) -> Figure:
    defined = [sample for sample in samples if not math.isnan(sample)]
    if math.isnan(value) or not defined:
        return Figure(None, None)
    low, high = np.percentile(defined, PERCENTILES).round(DIGITS).tolist()
    return Figure(round(float(value), DIGITS), (low, high))
