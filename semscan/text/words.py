"""Splitting text of any script into words that keep their offsets."""

import struct
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from semscan import language_parameters, parameters
from semscan.text.bags import run_keys
from semscan.text.edges import INSIDE, OUTSIDE, START, word_roles
from semscan.text.frequency import information, stem
from semscan.text.language import ENGLISH, profile
from semscan.text.spelling import fold, join_hyphenated

_ENTRY = np.dtype([("form", "<u4"), ("term", "<u4"), ("weight", "<f4")])


@dataclass(frozen=True, slots=True, eq=False)
class Words:
    """Parallel arrays with one entry for each word."""

    starts: NDArray[np.int64]
    ends: NDArray[np.int64]
    forms: NDArray[np.uint32]  # equal for words that differ only in case or typography
    terms: NDArray[np.uint32]  # equal for words with one English stem, whatever surrounds them
    stems: NDArray[np.uint32]  # equal for words with one stem in their sentence's language
    weights: NDArray[np.float32]  # that stem's information

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, which: slice | NDArray[np.bool_] | NDArray[np.int64]) -> "Words":
        columns = self.starts, self.ends, self.forms, self.terms, self.stems, self.weights
        return Words(*(column[which] for column in columns))  # type: ignore[arg-type]


def split_words(text: str) -> Words:
    text = join_hyphenated(text)
    roles = np.frombuffer(word_roles(f"{text} "), np.uint8)
    starts = np.flatnonzero(roles == START)
    ends = np.flatnonzero((roles[:-1] != OUTSIDE) & (roles[1:] != INSIDE)) + 1
    spelled = [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
    entries = np.frombuffer(b"".join(map(_entry, spelled)), _ENTRY)
    terms = entries["term"]
    return Words(starts, ends, entries["form"], terms, terms, entries["weight"])


def in_languages(words: Words, text: str, stretches: Iterable[tuple[range, str | None]]) -> Words:
    """The words with the stems and weights of each stretch's language in place of English ones.

    A list of names may be taken for any language, and must still match its copy. So a stretch
    stays as it is unless its language finds it less surprising than English does.
    """
    text, stems, weights = join_hyphenated(text), words.stems.copy(), words.weights.copy()
    for stretch, language in stretches:
        code, part = profile(language).code, slice(stretch.start, stretch.stop)
        if code in language_parameters.UNSPACED_ALPHABETS:
            # Any two texts share their letters, so each stands for the run that it starts.
            size = language_parameters.LETTERS_PER_STEM
            stems[part] = run_keys(np.pad(words.forms[part], (0, size - 1)), size) >> np.uint64(32)
            weights[part] = weights[part].clip(max=parameters.MIN_KEY_NATS)
        elif code != ENGLISH:
            spans = zip(words.starts[part].tolist(), words.ends[part].tolist(), strict=True)
            spelled = [text[start:end] for start, end in spans]
            if len(stretch) < min(language_parameters.PROSE_WORDS, len(words) / 2):
                # Not worth loading a table for, which an English archive would do for many.
                stems[part] = [_hash(stem(fold(word), code)) for word in spelled]
                continue
            entries = np.frombuffer(b"".join(_entry(word, code) for word in spelled), _ENTRY)
            if entries["weight"].sum() < weights[part].sum():
                stems[part], weights[part] = entries["term"], entries["weight"]
    return replace(words, stems=stems, weights=weights)


def forms_of(words: str) -> NDArray[np.uint32]:
    """The forms of some words that spaces divide."""
    return np.array([_hash(fold(word)) for word in words.split()], np.uint32)


@lru_cache(maxsize=1 << 18)
def _entry(word: str, language: str = ENGLISH) -> bytes:
    folded = fold(word)
    word_stem = stem(folded, language)
    return struct.pack("<IIf", _hash(folded), _hash(word_stem), information(word_stem, language))


def _hash(word: str) -> int:
    return zlib.crc32(word.encode())
