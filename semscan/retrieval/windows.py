"""Texts as windows of words, each a set of keys: its rarer stems, and each two of them in a row.

Windows ignore sentence ends, which a rewrite moves.
"""

import numpy as np
from numpy.typing import NDArray

from semscan.language.bags import pair_keys
from semscan.language.text import Text

WINDOW_WORDS = 64
PAIR_WEIGHT = 2  # two stems in a row are shared by chance far less often than two stems
LEAST_KEY_WEIGHT = 3.5  # commoner stems are in too many windows to tell any apart


def window_count(text: Text) -> int:
    return -(-len(text.words) // WINDOW_WORDS)


def middle_of(text: Text, window: int) -> int:
    """The offset of a window's middle word."""
    return int(text.words.starts[min(int((window + 0.5) * WINDOW_WORDS), len(text.words) - 1)])


def window_keys(text: Text) -> tuple[NDArray[np.uint32], NDArray[np.float32], NDArray[np.int64]]:
    """Every use of a key, with its weight and its window."""
    places = np.flatnonzero(text.words.weights >= LEAST_KEY_WEIGHT)
    terms, weights = text.words.terms[places], text.words.weights[places]
    return (
        np.concatenate([terms, pair_keys(terms)]),
        np.concatenate([weights, PAIR_WEIGHT * np.minimum(weights[:-1], weights[1:])]),
        np.concatenate([places, places[1:]]) // WINDOW_WORDS,
    )
