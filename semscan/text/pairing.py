"""Which languages the multilingual model is asked to compare."""

from collections.abc import Iterable
from functools import cache

from semscan.text.language import ENCODED, ENGLISH, profile


@cache
def is_translation(ours: str, theirs: str) -> bool:
    return profile(ours).code != profile(theirs).code


def is_wanted(ours: str, theirs: str, translation: bool) -> bool:
    """English has models of its own."""
    return translation if is_translation(ours, theirs) else ours != ENGLISH


@cache
def is_compared(ours: str, theirs: str, translation: bool) -> bool:
    return ours in ENCODED and theirs in ENCODED and is_wanted(ours, theirs, translation)


def any_compared(ours: Iterable[str], theirs: Iterable[str], translation: bool) -> bool:
    return any(is_compared(a, b, translation) for a in ours for b in theirs)
