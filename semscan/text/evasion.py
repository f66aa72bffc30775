"""Notices about characters that were put in to defeat matching."""

import re

from semscan.records import Notice
from semscan.text.normalise import DISGUISED_WORDS, INVISIBLE, undo_lookalikes
from semscan.text.spelling import SOFT_HYPHEN

# Only alphabets that have no use for joiners: Persian, Indic scripts and emoji do.
_LETTER = "[A-Za-z\u00c0-\u024f\u0370-\u052f]"
_SPLIT_WORD = re.compile(f"(?<={_LETTER})[{INVISIBLE.replace(SOFT_HYPHEN, '')}]+(?={_LETTER})")
_RUN = re.compile(f"(?:{_LETTER}|[{INVISIBLE}])+")
_GREEK = re.compile("[\u0370-\u03ff]")
_CYRILLIC = re.compile("[\u0400-\u058f]")
_SYMBOL_LETTERS = 3


def _disguised_words(text: str) -> int:
    restored = undo_lookalikes(text)
    if restored == text:
        return 0
    return sum(
        word[0] != (plain := restored[word.start() : word.end()]) and not _is_symbol(word[0], plain)
        for word in _RUN.finditer(text)
    )


def _is_symbol(word: str, restored: str) -> bool:
    """Formulas join Greek letters to Latin ones, as in Pλ and εi. A disguise needs a real word,
    and leaves none of its Greek letters once it is undone, unless the word is Greek."""
    greek = len(_GREEK.findall(word))
    if not greek or _CYRILLIC.search(word):
        return False
    is_short = len(word) <= _SYMBOL_LETTERS
    return is_short or (bool(_GREEK.search(restored)) and 2 * greek <= len(word))


def evasion_notices(text: str) -> list[Notice]:
    if text.isascii():
        return []
    notices = []
    if (words := _disguised_words(text)) >= DISGUISED_WORDS:
        message = f"{words:,} words hold look-alike letters from another alphabet"
        notices.append(Notice("look-alike-letters", f"{message}; they were read as they look."))
    if (places := len(_SPLIT_WORD.findall(text))) >= DISGUISED_WORDS:
        message = f"Invisible characters split words in {places:,} places; they were ignored."
        notices.append(Notice("invisible-characters", message))
    return notices
