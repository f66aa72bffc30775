"""Whether text is language at all. No word list is used, so none of this favours a language.

Each sign is one that prose in any script lacks. Tables, code and formulas have too few words, or
too few kinds of letter, for any of them.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum

_STRETCH = 800  # characters that are judged together
_LEAST_LETTERS = 150
_CHARACTERS_PER_WORD = 6
_KINDS_OF_LETTER = 15  # more than in DNA, hexadecimal figures or the answers to a quiz

# Without accents. These are the commonest in nearly every language that the alphabet writes.
_COMMON = frozenset("aeinorstulаеиноітрслαεινορστιυηπ")
_VOWELS = frozenset("aeiouyæøœəɛɔıɨʉаеиоуыэюяієъәөүұӕαεηιουω")
_ALPHABETS = "\u0530"  # Latin, Greek and Cyrillic lie below
_UNCOMMON_ASCII = bytes(set(range(256)) - set(b"aeinorstul"))
_ACCENTS = re.compile("[\u0300-\u036f]+")
_WORD = re.compile(r"[^\W\d_]+")
_LONG_RUN = re.compile("[a-zß-ɏά-ώа-џա-ևא-תء-يა-ჰ]{32,}")
_BEYOND_ASCII = re.compile("[^\0-\x7f]+")
_SINGLE_LETTERS = re.compile(r"(?:(?<!\S)[^\W\d_][.,;]? ){12,}")
_DOUBLY_ENCODED = re.compile("[ÐÑÎÏ×ØÙà-é][\x80-\xbfŒ-ƒˆ˜–-›€™]")


class Legibility(IntEnum):
    LANGUAGE = 0
    DOUBTFUL = 1  # worth a look by OCR, but no ground to refuse it
    GARBLED = 2


def garbled_words(text: str, least: Legibility = Legibility.GARBLED) -> int:
    """About how many words lie in stretches that are no language."""
    sizes = (len(stretch) for stretch in _stretches(text) if legibility(stretch) >= least)
    return sum(sizes) // _CHARACTERS_PER_WORD


def _stretches(text: str) -> Iterator[str]:
    size = -(-len(text) // max(len(text) // _STRETCH, 1))
    for start in range(0, len(text), max(size, 1)):
        stretch = text[start : start + size]
        # Most text is passed by two counts, which cost next to nothing.
        common = len(stretch.encode(errors="replace").translate(None, _UNCOMMON_ASCII))
        if not (common > 0.42 * size and 0.08 * size < stretch.count(" ") < 0.3 * size):
            yield " ".join(stretch.split())


def legibility(text: str) -> Legibility:
    counts = Counter(text.replace(" ", ""))
    if _has_no_letters_behind(counts) or _is_misdecoded(text, counts) or _is_misspaced(text):
        return Legibility.GARBLED
    is_alphabetic = sum(n for c, n in counts.items() if c < _ALPHABETS) > 0.9 * counts.total()
    return _of_alphabet(text) if is_alphabetic else Legibility.LANGUAGE


def _has_no_letters_behind(counts: Counter[str]) -> bool:
    """A font that does not say which letters it draws gives codes that stand for none."""
    odd = (
        n
        for c, n in counts.items()
        if unicodedata.category(c) in ("Cc", "Co", "Cn") or c == "\ufffd"
    )
    return sum(odd) > max(counts.total() / 4, 10)


def _is_misdecoded(text: str, counts: Counter[str]) -> bool:
    """Another script read as Western gives little but accented letters; as Chinese, rare signs."""
    size = counts.total()
    if size < _LEAST_LETTERS or text.isascii():
        return False
    accented = sum(n for c, n in counts.items() if "À" <= c <= "ÿ")
    if accented > 0.6 * size or len(_DOUBLY_ENCODED.findall(text)) > size / 5:
        return True
    han = "".join(c for c in counts if "\u3400" <= c <= "\u9fff")
    if len(han) < 60:
        return False
    known = (len(han.encode(code, "ignore")) // 2 for code in ("gb2312", "big5", "shift_jis"))
    return max(known) < 0.7 * len(han)


def _is_misspaced(text: str) -> bool:
    for pattern in _LONG_RUN, _SINGLE_LETTERS:
        runs = "".join(pattern.findall(text))
        letters = Counter(filter(str.isalpha, runs.lower()))
        if len(runs) > len(text) / 2 and _is_skewed(letters):
            return True
    return False


def _is_skewed(letters: Counter[str]) -> bool:
    """In language a few letters do most of the work, unlike in an alphabet or a random key."""
    commonest = sum(n for _, n in letters.most_common(len(letters) // 3))
    is_enough = letters.total() >= _LEAST_LETTERS and len(letters) >= _KINDS_OF_LETTER
    return is_enough and commonest > 0.55 * letters.total()


def _of_alphabet(text: str) -> Legibility:
    """Letters that were swapped for others keep the shape of prose, but cannot be pronounced."""
    tokens = _ACCENTS.sub("", unicodedata.normalize("NFD", text)).split()
    wordy = [token for token in tokens if len(token) > 2 and _WORD.search(token)]
    words = [word.lower() for token in wordy for word in _WORD.findall(token)]
    letters = Counter("".join(words))
    if not (_is_skewed(letters) and _has_shape_of_prose(tokens, wordy)):
        return Legibility.LANGUAGE
    common = sum(letters[c] for c in _COMMON) / letters.total()
    mute = sum(_VOWELS.isdisjoint(token.lower()) for token in wordy) / len(wordy)
    if common < 0.45 and mute > 0.15:
        return Legibility.GARBLED
    return Legibility.DOUBTFUL if common < 0.5 or mute > 0.25 else Legibility.LANGUAGE


def _has_shape_of_prose(tokens: list[str], wordy: list[str]) -> bool:
    """Many different words of many lengths, in which letters outweigh figures and signs."""
    characters = "".join(tokens)
    lengths = Counter(map(len, wordy))
    return (
        len(wordy) > 0.55 * len(tokens)
        and len(set(wordy)) > max(len(wordy) / 2, 20)
        and max(lengths.values()) < 0.4 * len(wordy)
        and len(characters) < 8 * len(tokens)
        and sum(map(str.isalpha, characters)) > 0.6 * len(characters)
    )
