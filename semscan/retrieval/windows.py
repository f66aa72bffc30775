"""Texts as windows of words, each a set of keys: its rarer stems, and each two of them in a row.

Windows ignore sentence ends, which a rewrite moves.
"""

import numpy as np

from semscan.language.bags import Bags, bag, pair_keys
from semscan.language.text import Text

WINDOW_WORDS = 64
LEAST_KEY_WEIGHT = 3.5  # commoner stems are in too many windows to tell any apart


def window_keys(text: Text) -> Bags:
    """The keys of each window, in Bags whose "sentences" are the windows."""
    places = np.flatnonzero(text.words.weights >= LEAST_KEY_WEIGHT)
    terms, weights = text.words.terms[places], text.words.weights[places]
    return bag(
        np.concatenate([terms, pair_keys(terms)]),
        np.concatenate([weights, np.minimum(weights[:-1], weights[1:])]),
        np.concatenate([places, places[1:]]) // WINDOW_WORDS,
        -(-len(text.words) // WINDOW_WORDS),
    )
