"""A word's stem, and how surprising it is in its language, from a fixed table.

The table is not drawn from the files being scanned, so an unrelated file cannot move a verdict.
"""

import gzip
import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec
import Stemmer

from semscan import language_parameters, parameters
from semscan.text.language import ENGLISH, profile


def stem(word: str, language: str = ENGLISH) -> str:
    return _stems([word], language)[0]


def is_known(word: str) -> bool:
    """In English."""
    return stem(word) in _stem_frequencies(ENGLISH)


def information(word_stem: str, language: str = ENGLISH) -> float:
    """Minus the log of the chance that a sentence of the language holds this stem."""
    most = parameters.MAX_NUMBER_NATS if word_stem[:1].isdigit() else parameters.MAX_WORD_NATS
    if not profile(language).frequency_table:
        return min(most, language_parameters.MAX_NATS_PER_LETTER * len(word_stem))
    frequency = _stem_frequencies(language).get(word_stem)
    surprise = (
        -math.log(1 - math.exp(-parameters.USUAL_SENTENCE_WORDS * frequency)) if frequency else most
    )
    return min(surprise, most, parameters.MAX_NATS_PER_BYTE * (len(word_stem.encode()) + 1))


def common_words(language: str = ENGLISH) -> list[str]:
    """The words of the table, commonest first."""
    return [word for _, band in frequency_bands(language) for word in band]


def frequency_bands(language: str) -> list[tuple[float, list[str]]]:
    """The words of each frequency."""
    table = profile(language).frequency_table
    bands = _read(table)[1:] if table else []  # after a header, one for each centibel below 1
    return [(10 ** (-centibels / 100), words) for centibels, words in enumerate(bands) if words]


def _stems(words: Sequence[str], language: str) -> list[str]:
    rules = profile(language)
    if language == "zh":  # traditional and simplified characters are one
        return [word.translate(_simplified()) for word in words]
    if language == "tr":  # folding the case of İ leaves its dot behind
        words = [word.replace("\u0307", "") for word in words]
    if rules.stemmer:  # one is cheap to make, and may not be shared between threads
        return list(Stemmer.Stemmer(rules.stemmer, 0).stemWords(words))
    return [word[: rules.stem_length] for word in words]


def _is_unspaced(language: str) -> bool:
    return language in language_parameters.CHARACTERS_PER_WORD


@cache
def _simplified() -> dict[int, str]:
    return dict(_read("_chinese_mapping.msgpack.gz"))


def _read(name: str) -> Any:
    # Importing wordfreq takes ten times as long as reading its file.
    package = find_spec("wordfreq")
    assert package and package.origin
    table = Path(package.origin).with_name("data") / name
    return msgspec.msgpack.decode(gzip.decompress(table.read_bytes()))


@cache
def _stem_frequencies(language: str) -> dict[str, float]:
    frequencies: dict[str, float] = defaultdict(float)
    for frequency, words in frequency_bands(language):
        if _is_unspaced(language):  # where each character is a word to us
            words = [c for word in words if not word.isascii() for c in word]
        for word_stem in _stems(words, language):
            frequencies[word_stem] += frequency
    return dict(frequencies)
