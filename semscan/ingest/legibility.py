"""Whether text is language at all. No word needs to be in a list, so no language is favoured.

Each sign is one that prose in any script lacks. Tables, code and formulas have too few words, or
too few kinds of letter, for any of them.
"""

import re
import unicodedata
from collections import Counter
from enum import IntEnum
from typing import NamedTuple

_STRETCH = 800  # characters that are judged together
_LEAST_LETTERS = 150
CHARACTERS_PER_WORD = 6
_KINDS_OF_SIGN = 22
_KINDS_OF_LETTER = 15  # more than in DNA, hexadecimal figures or the answers to a quiz

# Without accents. These are the commonest in nearly every language that the alphabet writes.
_COMMON = frozenset("aeinorstulаеиноітрслуыэαεινορστιυηπ")
_VOWELS = frozenset("aeiouyæøœəɛɔıɨʉаеиоуыэюяієъәөүұӕαεηιουω")
_ALPHABETS = "\u0530"  # Latin, Greek and Cyrillic lie below
_CLUSTER = re.compile("[b-df-hj-np-tvxz]{4}")
_ACCENTS = re.compile("[\u0300-\u036f]+")
_WORD = re.compile(r"[^\W\d_]+")
_LONG_RUN = re.compile("[a-zß-ɏά-ώа-џա-ևא-תء-يა-ჰ]{32,}")
_WORD_SHAPED = re.compile(r"[A-Z]?[^\W\d_A-Z]{3,}|[A-Z]{4,}")
_SINGLE_LETTERS = re.compile(r"(?:(?<!\S)[^\W\d_][.,;]? ){12,}")
_DOUBLY_ENCODED = re.compile("[ÐÑÎÏ×ØÙà-é][\x80-\xbfŒ-ƒˆ˜–-›€™]")


class Legibility(IntEnum):
    LANGUAGE = 0
    DOUBTFUL = 1  # worth a look by OCR, but no ground to refuse it
    GARBLED = 2


class _ByteShares(NamedTuple):
    """Enough of a stretch of language to know another like it by two counts."""

    rare: bytes  # all but its commonest bytes
    common: float  # the least share of the others
    spaces: float

    @staticmethod
    def of(data: bytes) -> "_ByteShares":
        counts, kept = Counter(data.replace(b" ", b"")), 0
        rare = set(range(256))
        for byte, count in counts.most_common():
            if kept < 0.75 * counts.total():
                kept += count
                rare.remove(byte)
        return _ByteShares(bytes(rare), 0.88 * kept / len(data), data.count(b" ") / len(data))

    def fits(self, data: bytes) -> bool:
        is_spaced = self.spaces / 2 <= data.count(b" ") / len(data) <= 1.7 * self.spaces + 0.01
        return is_spaced and len(data.translate(None, self.rare)) >= self.common * len(data)


_WESTERN = _ByteShares(bytes(set(range(256)) - set(b"aeiot")), 0.32, 0.16)


def garbled_words(text: str, least: Legibility = Legibility.GARBLED) -> int:
    """About how many words lie in stretches that are no language."""
    size = max(-(-len(text) // max(len(text) // _STRETCH, 1)), 1)
    known, garbled = _WESTERN, 0
    for start in range(0, len(text), size):
        stretch = text[start : start + size]
        data = stretch.encode(errors="replace")
        if known.fits(data) or _WESTERN.fits(data):
            continue
        stretch = " ".join(stretch.split())
        grade = legibility(stretch)
        garbled += len(stretch) * (grade >= least)
        if grade is Legibility.LANGUAGE and len(stretch) > size / 2:
            known = _ByteShares.of(data)
    return garbled // CHARACTERS_PER_WORD


def legibility(text: str) -> Legibility:
    counts = Counter(text.replace(" ", ""))
    if _has_no_letters_behind(counts) or _is_misdecoded(text, counts) or _is_misspaced(text):
        return Legibility.GARBLED
    is_alphabetic = sum(n for c, n in counts.items() if c < _ALPHABETS) > 0.9 * counts.total()
    return max(
        _of_signs(text, counts), _of_alphabet(text) if is_alphabetic else Legibility.LANGUAGE
    )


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


def _of_signs(text: str, counts: Counter[str]) -> Legibility:
    """Prose under any font map still has one sign for its spaces, and words of many lengths."""
    if len(counts) < _KINDS_OF_SIGN or not _is_skewed(counts):
        return Legibility.LANGUAGE
    space = " " if text.count(" ") > len(text) / 35 else counts.most_common(1)[0][0]
    tokens = text.replace(" ", space).split(space)
    if len(tokens) < len(text) / 7.5 or tokens.count("") > len(tokens) / 8:
        return Legibility.LANGUAGE
    if not _has_shape_of_prose(tokens, [token for token in tokens if len(token) > 2]):
        return Legibility.LANGUAGE
    if space.isalnum():  # in code, the pieces between one letter vary far more in length
        is_even = max(map(len, tokens)) < 20 and tokens.count("") < len(tokens) / 20
        return Legibility.GARBLED if is_even else Legibility.LANGUAGE
    if not text.isascii() and sum(n for c, n in counts.items() if c > _ALPHABETS) > len(text) / 4:
        return Legibility.LANGUAGE
    in_words = sum(map(len, _WORD_SHAPED.findall(text)))
    digits = sum(n for c, n in counts.items() if c.isdigit())
    if in_words > 0.45 * counts.total() or digits > 0.5 * counts.total():
        return Legibility.LANGUAGE
    # Formulas and code are as full of signs, but they close their brackets.
    opened, closed = (sum(counts[c] for c in side) for side in ("([{", ")]}"))
    unpaired = sum(abs(counts[a] - counts[b]) for a, b in ("()", "[]", "{}"))
    if unpaired >= max(10, (opened + closed) / 5):
        return Legibility.GARBLED
    is_notation = opened > 3 and unpaired <= 3
    return Legibility.LANGUAGE if is_notation else Legibility.DOUBTFUL


def _of_alphabet(text: str) -> Legibility:
    """Letters that were swapped for others keep the shape of prose, but cannot be pronounced."""
    tokens = _ACCENTS.sub("", unicodedata.normalize("NFD", text)).split()
    wordy = [token for token in tokens if len(token) > 2 and _WORD.search(token)]
    words = [word.lower() for token in wordy for word in _WORD.findall(token)]
    letters = Counter("".join(words))
    is_lettered = letters.total() > 0.6 * sum(map(len, tokens))
    if not (is_lettered and _is_skewed(letters) and _has_shape_of_prose(tokens, wordy)):
        return Legibility.LANGUAGE
    common = sum(letters[c] for c in _COMMON) / letters.total()
    mute = sum(_VOWELS.isdisjoint(token.lower()) for token in wordy) / len(wordy)
    if (common < 0.45 and mute > 0.15) or (common < 0.65 and _is_english_in_cipher(text)):
        return Legibility.GARBLED
    clustered = sum(bool(_CLUSTER.search(word)) for word in words) / len(words)
    is_odd = common < 0.5 or mute > 0.25 or clustered > 0.22
    return Legibility.DOUBTFUL if is_odd else Legibility.LANGUAGE


def _is_english_in_cipher(text: str) -> bool:
    if not "".join(_WORD.findall(text)).isascii():
        return False
    from semscan.ingest.ciphers import is_enciphered  # its tables take 60 ms

    return is_enciphered(text)


def _has_shape_of_prose(tokens: list[str], wordy: list[str]) -> bool:
    """Many different words of many lengths."""
    lengths = Counter(map(len, wordy))
    return (
        len(wordy) > 0.55 * len(tokens)
        and len(set(wordy)) > max(len(wordy) / 2, 20)
        and max(lengths.values()) < 0.4 * len(wordy)
        and sum(map(len, tokens)) < 8 * len(tokens)
    )
