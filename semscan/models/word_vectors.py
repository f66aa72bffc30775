"""A vector for each English stem, distilled from the encoder.

Summing these is a thousand times cheaper than encoding a sentence, and still sees synonyms.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from semscan.models import damaged
from semscan.models.catalogue import VECTOR_FILES
from semscan.models.encoder import Encoder, Vectors, unit
from semscan.text.analysis import Text
from semscan.text.frequency import common_words
from semscan.text.words import split_words

DIMENSIONS = 192
WHITENING = 0.25  # damps the few directions that all words share
SPARE_VECTORS = 4096  # random ones, so that an unknown word resembles only itself


@dataclass(frozen=True, slots=True, eq=False)
class WordVectors:
    terms: NDArray[np.uint32]  # sorted
    vectors: Vectors  # one for each term, then the spare ones
    of_sentences: Callable[[Text], Vectors] | None = None  # if they are not sums of these

    def rows(self, terms: NDArray[np.uint32]) -> NDArray[np.int64]:
        rows = np.searchsorted(self.terms[:-1], terms)
        spare = len(self.terms) + terms % SPARE_VECTORS
        return np.where(self.terms[rows] == terms, rows, spare)


def distil(encoder: Encoder, folder: Path) -> None:
    """Encode the commonest word of each stem, and keep the principal components."""
    words = [word for word in common_words() if word.isascii() and word.isalpha() and word[1:]]
    terms, commonest = np.unique(split_words(" ".join(words)).terms, return_index=True)
    vectors = encoder.embed_words([words[word] for word in commonest])
    vectors -= vectors.mean(axis=0)
    variances, axes = np.linalg.eigh(vectors.T @ vectors)
    vectors = vectors @ axes[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** WHITENING
    spare = np.random.RandomState(0).normal(size=(SPARE_VECTORS, DIMENSIONS))
    folder.mkdir(parents=True, exist_ok=True)
    table = terms, unit(np.vstack([vectors, spare], dtype=np.float32))
    for name, array in zip(VECTOR_FILES, table, strict=True):
        np.save(folder / name, array)


@cache
def load_word_vectors(folder: Path) -> WordVectors:
    try:
        terms, vectors = (np.load(folder / name, "r") for name in VECTOR_FILES)
    except (OSError, ValueError, EOFError) as error:
        raise damaged(folder, error) from error
    return WordVectors(np.asarray(terms), np.asarray(vectors))
