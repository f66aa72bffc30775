"""Windows as sums of the multilingual model's token vectors. No sentence is encoded for them."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

from semscan import language_parameters, parameters
from semscan.models.multilingual import Multilingual
from semscan.retrieval.windows import window_count, window_middles
from semscan.text.analysis import Text
from semscan.text.language import ENCODED
from semscan.text.normalise import plain

UNIT = 400  # the length of a vector of whole numbers, whose products are exact


@dataclass(frozen=True, slots=True, eq=False)
class Meanings:
    """Parallel arrays with one entry for each window that is prose in a language of the model."""

    documents: NDArray[np.int32]
    windows: NDArray[np.int32]  # as in the search by wording
    languages: NDArray[np.bytes_]
    vectors: NDArray[np.int8]

    def __len__(self) -> int:
        return len(self.windows)

    @staticmethod
    def of(text: Text, model: Multilingual, document: int = 0, shift: float = 0) -> "Meanings":
        """`shift` moves each window by a share of its length."""
        languages = text.mixture.at(window_middles(text))
        windows = np.flatnonzero(np.isin(languages, [*text.languages & ENCODED]))
        tokens = [model.tokens(_wording(text, w + shift, languages[w])) for w in windows.tolist()]
        vectors = np.rint(UNIT * model.summed(tokens)).clip(-127, 127).astype(np.int8)
        documents = np.full(len(windows), document, np.int32)
        return Meanings(
            documents, windows.astype(np.int32), languages[windows].astype("S2"), vectors
        )

    @staticmethod
    def of_suspect(text: Text, model: Multilingual, document: int) -> "Meanings":
        """Its windows overlap, so that one lies within any translated paragraph."""
        shifts = (0, -0.5) if window_count(text) > 1 else (0,)
        return Meanings.joined(Meanings.of(text, model, document, shift) for shift in shifts)

    @staticmethod
    def joined(parts: Iterable["Meanings"]) -> "Meanings":
        arrays = ([getattr(part, field.name) for field in fields(part)] for part in parts)
        return Meanings(*map(np.concatenate, zip(*arrays, strict=True)))


def _wording(text: Text, window: float, language: str) -> str:
    """Where each character is a word, more are taken, so that every window says about as much."""
    size = parameters.WINDOW_WORDS * language_parameters.CHARACTERS_PER_WORD.get(language, 1)
    first = max(int((window + 0.5) * parameters.WINDOW_WORDS - size / 2), 0)
    stop = min(first + size, len(text.words))
    first = max(stop - size, 0)
    cuts = [first, *(seam for seam in text.seams if first < seam < stop), stop]
    return plain(" ".join(text.span(part).of(text.content) for part in map(range, cuts, cuts[1:])))
