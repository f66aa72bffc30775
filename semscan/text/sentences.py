"""Finding where sentences and paragraphs end. Letter case and hard wraps play no part."""

import re
from enum import IntEnum
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from semscan import language_parameters, parameters
from semscan.text.language import profile
from semscan.text.words import Words, forms_of

_OTHER_STOPS = "。！？｡।॥؟۔։።။។"  # of other scripts; they need no space after them
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n|[\u2029\f]")
_UNSPACED_STOP = re.compile(rf"[{_OTHER_STOPS}．\u2029\f]")
# Bounded, so that a long run of punctuation costs no more than its length.
_STOP = re.compile(rf"[.!?…][^\s,;]{{0,8}}\s|[{_OTHER_STOPS}．]|\n[^\S\n]*[-*•·▪]\s")


class Break(IntEnum):
    NONE = 0
    LONE_STOP = 1  # ends a sentence unless it ends an abbreviation
    SENTENCE = 2
    PARAGRAPH = 3


def breaks_after(words: Words, text: str, language: str | None = None) -> NDArray[np.uint8]:
    """What ends after each word."""
    gap_ends = np.append(words.starts[1:], len(text))[: len(words)]
    # One character can end a sentence only in a script without spaces.
    is_spaced = text.isascii() or not _UNSPACED_STOP.search(text)
    wide = np.flatnonzero(gap_ends - words.ends > is_spaced)
    gaps = zip(words.ends[wide].tolist(), gap_ends[wide].tolist(), strict=True)
    breaks = np.zeros(len(words), np.uint8)
    breaks[wide] = [_break_in(text[start:end]) for start, end in gaps]
    stops = np.flatnonzero(breaks == Break.LONE_STOP)
    abbreviated = (words.forms[stops, None] == _abbreviations(language)).any(axis=1)
    breaks[stops] = np.where(abbreviated, Break.NONE, Break.SENTENCE)
    if language in language_parameters.WITHOUT_STOPS:
        _break_at_spaces(breaks, np.flatnonzero(gap_ends > words.ends))
    return breaks


def _break_at_spaces(breaks: NDArray[np.uint8], spaces: NDArray[np.int64]) -> None:
    """Thai puts a space after a sentence, but after a clause or a name too."""
    last = 0
    for word in spaces.tolist():
        if breaks[word] or word - last >= language_parameters.MIN_UNSTOPPED_CHARACTERS:
            breaks[word], last = max(breaks[word], Break.SENTENCE), word


def has_stop(gap: str) -> bool:
    """Whether the text between two words would end a sentence even on one line."""
    return _break_in(" ".join(gap.split()) + " ") != Break.NONE


def sentence_bounds(breaks: NDArray[np.uint8], language: str | None = None) -> list[int]:
    """The first word of each sentence, and then the number of words."""
    bounds = [0]
    most = parameters.MAX_SENTENCE_WORDS * language_parameters.CHARACTERS_PER_WORD.get(
        language or "", 1
    )
    for end in [*(np.flatnonzero(breaks[:-1]) + 1).tolist(), len(breaks)]:
        start = bounds[-1]
        pieces = -((start - end) // most)
        bounds += [start + (end - start) * piece // pieces for piece in range(1, pieces + 1)]
    return bounds


@cache
def _abbreviations(language: str | None) -> NDArray[np.uint32]:
    return forms_of(profile(language).abbreviations)


@lru_cache(maxsize=1 << 12)
def _break_in(gap: str) -> int:
    gap = gap.replace("\r\n", "\n").replace("\r", "\n")
    if _BLANK_LINE.search(gap):
        return int(Break.PARAGRAPH)
    if not _STOP.search(gap):
        return int(Break.NONE)
    return int(Break.LONE_STOP if gap.rstrip() == "." else Break.SENTENCE)
