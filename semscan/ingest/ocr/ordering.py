"""The strips of text that OCR found, straightened and put in reading order."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from semscan.ingest.pages import Line

_BODY_POINTS = 11.0  # a picture has no scale, so its usual line is given this size
_OTHER_SIZE = 1.45  # strips of one size differ by less, with their tails and their slant
_COLUMN_EMS = 9  # the width of a line in a narrow column; a table's cells are shorter
_COLUMN_LINES = 3
_MOST_CUTS = 20


class Strip(NamedTuple):
    corners: NDArray[np.float32]  # clockwise from the top left
    text: str
    score: float


def lengths(corners: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(np.linalg.norm(corners[:, 1] - corners[:, 0], axis=1))


def thicknesses(corners: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(np.linalg.norm(corners[:, 3] - corners[:, 0], axis=1).clip(1))


def in_reading_order(strips: list[Strip], height: int) -> tuple[list[Line], float]:
    """The lines, and the picture's height, in points."""
    corners = np.array([strip.corners for strip in strips])
    points = corners[..., 0] + 1j * corners[..., 1]
    slant = np.angle((points[:, 1] - points[:, 0]).sum())
    usual = float(np.median(thicknesses(corners)))
    scale = _BODY_POINTS / usual
    points = ((points - points.mean()) * np.exp(-1j * slant) + points.mean()) * scale
    lines = [
        Line(
            strip.text,
            left=float(four.real.min()),
            right=float(four.real.max()),
            baseline=height * scale - float(four.imag.mean()),
            size=_BODY_POINTS * (1 if 1 / _OTHER_SIZE < size < _OTHER_SIZE else size),
        )
        for strip, four, size in zip(
            strips, points, (thicknesses(corners) / usual).tolist(), strict=True
        )
    ]
    lines = list(_ordered(lines, 0))
    steps = [above.baseline - below.baseline for above, below in pairwise(lines)]
    spacing = median([step for step in steps if step > _BODY_POINTS / 2] or [_BODY_POINTS])
    return [replace(line, ocr_spacing=spacing) for line in lines], height * scale


def _ordered(lines: list[Line], cuts: int) -> Iterator[Line]:
    """Columns are read one by one. A title across them is first cut off at the widest gap."""
    columns = _apart(lines, lambda line: (line.left + line.size / 3, line.right - line.size / 3))
    rows = _apart(
        lines, lambda line: (-line.baseline - line.size / 4, line.size / 4 - line.baseline)
    )
    if cuts < _MOST_CUTS and sum(map(_is_column, columns)) > 1:
        for column in columns:
            yield from _ordered(column, cuts + 1)
    elif cuts < _MOST_CUTS and rows[1:] and any(sum(map(_is_long, row)) > 1 for row in rows):
        gaps = [above[-1].baseline - below[0].baseline for above, below in pairwise(rows)]
        cut = gaps.index(max(gaps)) + 1
        for part in rows[:cut], rows[cut:]:
            yield from _ordered([line for row in part for line in row], cuts + 1)
    else:
        yield from map(_joined, rows)


def _apart(lines: list[Line], extent: Callable[[Line], tuple[float, float]]) -> list[list[Line]]:
    """In groups, between which no line reaches."""
    groups: list[list[Line]] = []
    reached = -np.inf
    for line in sorted(lines, key=extent):
        start, end = extent(line)
        if start > reached:
            groups.append([])
        groups[-1].append(line)
        reached = max(reached, end)
    return groups


def _is_long(line: Line) -> bool:
    return line.right - line.left >= _COLUMN_EMS * _BODY_POINTS


def _is_column(lines: list[Line]) -> bool:
    return sum(map(_is_long, lines)) >= max(_COLUMN_LINES, len(lines) / 2)


def _joined(row: list[Line]) -> Line:
    row = sorted(row, key=lambda line: line.left)
    text, main = " ".join(line.text for line in row), max(row, key=lambda line: len(line.text))
    return replace(main, text=text, left=row[0].left, right=row[-1].right)
