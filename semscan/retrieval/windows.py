"""Texts as windows of words, each a set of keys: its rarer stems, and each two of them in a row.

Windows ignore sentence ends, which a rewrite moves.
"""

import numpy as np
from numpy.typing import NDArray

from semscan import parameters
from semscan.text.analysis import Text
from semscan.text.bags import pair_keys


def window_count(text: Text) -> int:
    return -(-len(text.words) // parameters.WINDOW_WORDS)


def window_middles(text: Text) -> NDArray[np.int64]:
    """The offset of each window's middle word."""
    middles = (np.arange(window_count(text)) + 0.5) * parameters.WINDOW_WORDS
    return text.words.starts.take(middles.astype(int), mode="clip")


def window_keys(text: Text) -> tuple[NDArray[np.uint32], NDArray[np.float32], NDArray[np.int64]]:
    """Every use of a key, with its weight and its window."""
    places = np.flatnonzero(text.words.weights >= parameters.MIN_KEY_NATS)
    terms, weights = text.words.stems[places], text.words.weights[places]
    pair_weights = parameters.STEM_PAIR_FACTOR * np.minimum(weights[:-1], weights[1:])
    return (
        np.concatenate([terms, pair_keys(terms)]),
        np.concatenate([weights, pair_weights]),
        np.concatenate([places, places[1:]]) // parameters.WINDOW_WORDS,
    )
