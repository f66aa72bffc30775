"""English whose letters were swapped for each other, as by a font that draws them back again.

Only a key that turns the text into English counts, so no other language can be taken for one.
"""

import re
from collections import Counter, defaultdict
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Hamming

from semscan.text.frequency import common_words

_LONG_WORD = re.compile(r"(?<!\w)[a-z]{5,}(?!\w)")
_LEAST_WORDS = 25  # with fewer, some key may fit by chance
_MOST_CANDIDATES = 60  # a pattern that more words have says little about the key
_ROUNDS = 3
_SOLVED, _UNKNOWN = 0.7, 0.3  # shares of the words that are English


def is_enciphered(text: str) -> bool:
    words = set(_LONG_WORD.findall(text.lower()))
    if len(words) < _LEAST_WORDS or len(words & _english()) > _UNKNOWN * len(words):
        return False
    key = _key(sorted(words))
    return sum(word.translate(key) in _english() for word in words) >= _SOLVED * len(words)


def _key(words: list[str]) -> dict[int, str]:
    """Each word votes with the English words whose letters repeat as its own do."""
    options = {word: _by_pattern().get(_pattern(word), []) for word in words}
    chosen = {word: found for word, found in options.items() if len(found) <= _MOST_CANDIDATES}
    for _ in range(_ROUNDS):
        votes: Counter[tuple[str, str]] = Counter()
        for word, found in chosen.items():
            for pair in (pair for one in found for pair in zip(word, one, strict=True)):
                votes[pair] += _MOST_CANDIDATES // len(found)
        key = {ord(shown): meant for (shown, meant), _ in reversed(votes.most_common())}
        chosen = {word: _nearest(word.translate(key), found) for word, found in options.items()}
    return key


def _nearest(word: str, candidates: list[str]) -> list[str]:
    found = process.extractOne(word, candidates, scorer=Hamming.distance)
    return [found[0]] if found else []


def _pattern(word: str) -> tuple[int, ...]:
    return tuple(map(word.index, word))


@cache
def _english() -> frozenset[str]:
    return frozenset(common_words())


@cache
def _by_pattern() -> dict[tuple[int, ...], list[str]]:
    found = defaultdict(list)
    for word in filter(_LONG_WORD.fullmatch, common_words()):
        found[_pattern(word)].append(word)
    return dict(found)
