"""Plagdet (Potthast et al., 2010): how well detections cover the reused passages, by character."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from semscan.records import Span


class Case(NamedTuple):
    """A passage in the suspect, and where it comes from."""

    span: Span
    source_span: Span


class Tally(NamedTuple):
    """Sums for one pair of documents. They add up, which makes resampling pairs cheap."""

    cases: int
    recalled: float  # the sum over the cases of the share that was detected
    detections: int
    correct: float  # the sum over the detections of the share that is a case
    cases_found: int
    pieces: int  # detections that overlap a case, counted once for each such case


def tally(truth: Sequence[Case], found: Sequence[Case]) -> Tally:
    pieces = [len(_overlapping(case, found)) for case in truth]
    return Tally(
        len(truth),
        sum(_share_covered(case, found) for case in truth),
        len(found),
        sum(_share_covered(detection, truth) for detection in found),
        sum(map(bool, pieces)),
        sum(pieces),
    )


def plagdet(tallies: ArrayLike) -> dict[str, float]:
    """Plagdet and its three parts, for the tallies of some pairs."""
    total = Tally(*np.sum(tallies, axis=0).tolist())
    if not total.pieces:
        perfect = float(not total.cases and not total.detections)
        return {"plagdet": perfect, "recall": perfect, "precision": perfect, "granularity": 1.0}
    recall, precision = total.recalled / total.cases, total.correct / total.detections
    granularity = total.pieces / total.cases_found
    return {
        "plagdet": 2 * recall * precision / (recall + precision) / math.log2(1 + granularity),
        "recall": recall,
        "precision": precision,
        "granularity": granularity,
    }


def _overlapping(case: Case, others: Sequence[Case]) -> list[Case]:
    return [other for other in others if all(map(Span.overlaps, case, other))]


def _share_covered(case: Case, others: Sequence[Case]) -> float:
    covering = _overlapping(case, others)
    covered = sum(_covered(span, (c[side] for c in covering)) for side, span in enumerate(case))
    return covered / max(sum(span.end - span.start for span in case), 1)


def _covered(span: Span, others: Iterable[Span]) -> int:
    covered, reached = 0, span.start
    for other in sorted(others):
        start, end = max(other.start, reached), min(other.end, span.end)
        if start < end:
            covered, reached = covered + end - start, end
    return covered
