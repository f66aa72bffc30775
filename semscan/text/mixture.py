"""Where each language of a text starts, and which of them it has prose in."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from semscan import language_parameters, parameters
from semscan.text.bags import Flags
from semscan.text.identify import Identified, label
from semscan.text.language import ENGLISH, profile
from semscan.text.sentences import sentence_bounds
from semscan.text.words import Words


@dataclass(frozen=True, slots=True)
class Mixture:
    """`languages[i]` holds from the offset `starts[i]` on."""

    starts: tuple[int, ...]
    languages: tuple[str | None, ...]

    @staticmethod
    def of(found: Identified, text: str, words: Words, breaks: NDArray[np.uint8]) -> "Mixture":
        if not len(words) or (found.main in (ENGLISH, None) and not found.others):
            return Mixture((0,), (found.main,))
        starts = [0, *words.starts[sentence_bounds(breaks, found.main)[1:-1]].tolist()]
        sentences = [text[a:b] for a, b in pairwise([*starts, len(text)])]
        labels = label(sentences, found.main, found.others | {ENGLISH})
        changes = [at for at, code in enumerate(labels) if not at or code != labels[at - 1]]
        return Mixture(tuple(starts[at] for at in changes), tuple(labels[at] for at in changes))

    @property
    def is_foreign(self) -> bool:
        """Whether any of it is in another language than English."""
        return not {ENGLISH, None}.issuperset(self.languages)

    def at(self, offsets: NDArray[np.int64]) -> NDArray[np.str_]:
        """Text in no recognised language is read as English."""
        codes = np.array([language or ENGLISH for language in self.languages])
        return codes[np.searchsorted(self.starts, offsets, side="right") - 1]

    def stretches(self, words: Words) -> Iterator[tuple[range, str | None]]:
        bounds = [*words.starts.searchsorted(self.starts).tolist(), len(words)]
        return zip(map(range, bounds, bounds[1:]), self.languages, strict=True)

    def main(self, words: Words) -> str | None:
        sizes: Counter[str | None] = Counter()
        for stretch, language in self.stretches(words):
            sizes[language] += len(stretch) // _word_size(language)
        return sizes.most_common(1)[0][0]

    def foreign_prose(self, words: Words, text: str) -> frozenset[str]:
        found, main = set[str](), self.main(words)
        for stretch, language in self.stretches(words):
            if language and language != ENGLISH and language not in found and stretch:
                part = words[stretch.start : stretch.stop]
                found |= {language} if _has_prose(part, text, language, language == main) else set()
        return frozenset(found)


def _has_prose(words: Words, text: str, language: str, is_main: bool) -> bool:
    """Many words in a row with little punctuation between them, and some of the commonest."""
    size = language_parameters.PROSE_WORDS * _word_size(language)
    if len(words) < size and not is_main:
        return False

    def shares(flags: Flags) -> NDArray[np.float64]:
        return np.asarray(sliding_window_view(flags, min(size, len(words))).mean(axis=1))

    gaps = (text[a:b] for a, b in zip(words.ends.tolist(), words.starts[1:].tolist(), strict=False))
    marks = shares(np.array([False, *(gap != "-" and bool(gap.strip()) for gap in gaps)]))
    if is_main:
        return bool(marks.min() <= language_parameters.MAX_MAIN_PROSE_MARKS)
    is_prose = marks <= language_parameters.MAX_PROSE_MARKS
    if profile(language).frequency_table:
        common = shares(words.weights < parameters.MIN_KEY_NATS)
        is_prose &= common >= language_parameters.MIN_PROSE_COMMON_WORDS
    return bool(is_prose.any())


def _word_size(language: str | None) -> int:
    return language_parameters.CHARACTERS_PER_WORD.get(language or "", 1)
