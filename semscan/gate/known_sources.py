"""Recognising the sources that old text was checked against, though renamed, split or corrected."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from semscan.recognition.fingerprints import SAMPLE_EVERY, decode_sample, phrase_keys
from semscan.records import Document, Span
from semscan.text.analysis import analyse
from semscan.text.bags import in_sorted

LEAST_WORDS = 40  # a shorter piece of a source may lose all its samples to a few edits
LEAST_SAMPLES_KEPT = 0.25  # far above chance, and far below what light editing leaves


class KnownSources:
    def __init__(self, samples: Mapping[str, str]) -> None:
        keys = [np.zeros(1, np.uint32), *map(decode_sample, samples.values())]
        self._keys = np.sort(np.concatenate(keys))
        self._found: dict[str, NDArray[np.bool_]] = {}  # for each word of a source

    def hold(self, source: Document, span: Span) -> bool:
        text = analyse(source.text)
        if source.path not in self._found:
            self._found[source.path] = in_sorted(phrase_keys(text.words), self._keys)
        found, words = self._found[source.path], text.words_within(span)
        margin = max(LEAST_WORDS - len(words), 0)
        near = found[max(words.start - margin, 0) : words.stop + margin]
        return _is_sampled(near) or (bool(near.any()) and _is_sampled(found))


def _is_sampled(found: NDArray[np.bool_]) -> bool:
    return bool(found.sum() * SAMPLE_EVERY >= LEAST_SAMPLES_KEPT * len(found))
