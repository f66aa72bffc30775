"""A quick look, without any model, at whether a picture may hold running text."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

from semscan.ingest.ocr.pixels import shrunk

_PIXELS = 1_200_000
_PAPER_PIXELS = 25  # the side of the square whose mean is taken for the paper, so shade is no ink
_INK = 14  # grey levels away from the paper
_RULE_PIXELS = 6  # thicker than a ruled line in a photograph
_LETTER_PIXELS = (4, 120)
_PHRASE_LETTERS = 12  # more than a tick label or a legend's entry
_PATTERN = 0.7  # of marks are like their neighbour; in writing, under 0.4
_ALIKE = 0.15
_SIDE_BY_SIDE = 0.35  # how far nearest neighbours agree in direction: print gives about 0.8
_EVEN_STEPS = 0.3
_GRID, _SLOWEST = 512, 0.04  # slower waves are the shape of the page, and not its lines


def ink_of(image: Image.Image) -> NDArray[np.bool_]:
    pixels = np.asarray(shrunk(image, _PIXELS), np.int16)
    contrast = pixels - ndimage.uniform_filter(pixels, _PAPER_PIXELS)
    # Ink is further from the mean than the paper round it, whether it is dark or light.
    is_dark = (contrast < -4 * _INK).sum() >= (contrast > 4 * _INK).sum()
    return np.asarray(contrast < -_INK if is_dark else contrast > _INK)


def strokes_across_rules(ink: NDArray[np.bool_]) -> int:
    """The lines of ruled paper join all its letters into one mark, so thin lines are taken out."""
    down, across = (ndimage.minimum_filter1d(ink, _RULE_PIXELS, axis) for axis in (0, 1))
    return max(len(letters(down)), len(letters(across)))


def letters(ink: NDArray[np.bool_]) -> NDArray[np.float64]:
    """The centres of the marks that have a letter's size and stand in long, varied groups."""
    labels, _ = ndimage.label(ink)
    found = [(y.start, x.start, y.stop, x.stop) for y, x in ndimage.find_objects(labels)]
    boxes = np.array(found, int).reshape(-1, 2, 2)
    sizes = np.ptp(boxes, axis=1).max(axis=1, initial=0)
    is_letter = (sizes >= _LETTER_PIXELS[0]) & (sizes <= _LETTER_PIXELS[1])
    if is_letter.sum() < _PHRASE_LETTERS:
        return np.empty((0, 2))
    ink = np.append(False, is_letter)[labels]
    groups, _ = ndimage.label(ndimage.maximum_filter(ink, int(np.median(sizes[is_letter])) + 2))
    centres = boxes[is_letter].mean(axis=1)
    group = groups[tuple(centres.astype(int).T)]
    # Bricks, windows and dots stand in rows too, but each is like the next.
    shapes = np.column_stack([np.ptp(boxes, axis=1), np.bincount(labels.ravel())[1:]])[is_letter]
    is_alike = abs(shapes - shapes[_nearest(centres)]) <= np.maximum(_ALIKE * shapes, 1)
    marks, alike = np.bincount(group), np.bincount(group, is_alike.all(axis=1))
    is_phrase = (marks >= _PHRASE_LETTERS) & (alike < _PATTERN * marks)
    return np.asarray(centres[(group > 0) & is_phrase[group]])


def _nearest(centres: NDArray[np.float64]) -> NDArray[np.intp]:
    return np.asarray(KDTree(centres).query(centres, k=2)[1][:, 1])


def in_rows(centres: NDArray[np.float64]) -> bool:
    """Whether marks stand as writing does, at any angle, and not as leaves or a scatter plot."""
    steps = centres[_nearest(centres)] - centres
    if abs(np.exp(2j * np.arctan2(*steps.T)).mean()) >= _SIDE_BY_SIDE:
        return True
    # Accents and joined-up letters spoil that, but their lines still come at even steps.
    grid = np.zeros((_GRID, _GRID))
    np.add.at(grid, tuple((centres * _GRID / (centres.max() + 1)).astype(int).T), 1)
    waves = abs(np.fft.rfft2(grid)) / len(centres)
    waves[np.hypot(*np.meshgrid(np.fft.rfftfreq(_GRID), np.fft.fftfreq(_GRID))) < _SLOWEST] = 0
    return bool(waves.max() >= max(_EVEN_STEPS, 4 / len(centres) ** 0.5))  # chance gives 3 / root
