"""Figures, symbols and grids of a few words, which match only in order.

Any two tables of decimals hold the same hundred numbers, and any two formulas the same letters.
Only the words decide what is notation, never the layout, so every format gives the same keys.
"""

import numpy as np
from numpy.typing import NDArray

from semscan import parameters
from semscan.text.words import Words

_MIXER = np.uint32(0x9E3779B1)
_FIRST_CYRILLIC = 0x400  # a lone Latin or Greek letter is a variable; a Chinese one is a word
_MATHEMATICAL_LETTERS = 0x1D400, 0x1D7FF


def matching_keys(words: Words, text: str) -> NDArray[np.uint32]:
    """Each word's stem, or in notation a key for the run of words that it starts."""
    previous = _previous_uses(words.stems)
    repeats = np.arange(len(words)) - previous <= parameters.NOTATION_REPEAT_REACH
    notation = _dense(_symbols(words, text)) | _dense(repeats)
    if not notation.any():
        return words.stems
    keys, notation = words.stems.copy(), np.append(notation, False)
    starts = np.flatnonzero(notation)
    distinct = np.ones(len(starts), int)
    # A run grows until it is varied enough, so a table of ones and noughts needs longer ones.
    for offset in range(1, parameters.MAX_NOTATION_RUN_WORDS):
        growing = notation[starts + offset] & (distinct < parameters.NOTATION_RUN_TERMS)
        starts = starts[growing]
        keys[starts] = keys[starts] * _MIXER + words.stems[starts + offset]
        distinct = distinct[growing] + (previous[starts + offset] < starts)
    return keys


def _symbols(words: Words, text: str) -> NDArray[np.bool_]:
    """Which words start or end with a digit, or are a lone letter."""
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    first, last = codes[words.starts], codes[words.ends - 1]
    letters = (words.ends - words.starts == 1) & (first < _FIRST_CYRILLIC)
    letters |= (first >= _MATHEMATICAL_LETTERS[0]) & (first <= _MATHEMATICAL_LETTERS[1])
    digits = [ord(c) for c in ("0123456789" if text.isascii() else set(text)) if c.isdigit()]
    return np.asarray(letters | np.isin(first, digits) | np.isin(last, digits))


def _previous_uses(terms: NDArray[np.uint32]) -> NDArray[np.int64]:
    """Where each term was last used; far before the text, if it is new."""
    order = np.argsort(terms, kind="stable")
    again = terms[order[1:]] == terms[order[:-1]]
    previous = np.full(len(terms), np.iinfo(np.int32).min, np.int64)
    previous[order[1:][again]] = order[:-1][again]
    return previous


def _dense(flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The words from the first flag to the last of each window that holds enough of them."""
    places, more = np.flatnonzero(flags), parameters.MIN_NOTATION_SYMBOLS - 1
    firsts, lasts = places[:-more], places[more:]
    close = lasts - firsts < parameters.NOTATION_WINDOW_WORDS
    depth = np.zeros(len(flags) + 1, int)
    depth[firsts[close]] += 1
    depth[lasts[close] + 1] -= 1
    return np.asarray(depth.cumsum()[:-1] > 0)
