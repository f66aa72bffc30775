"""The sentence encoder: all-MiniLM-L6-v2 on ONNX Runtime."""

import os
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from semscan.models import damaged, encoder_files

Vectors = NDArray[np.float32]

_WORDS_PER_BATCH = 64


def unit(vectors: Vectors) -> Vectors:
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, np.float32(1e-6)))


def open_session(graph: Path) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read on import; else it reports to its maker
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # in case the caller imported it first
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # sentences run side by side instead
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


class SentenceEncoder(Protocol):
    """All that a scan asks of an encoder. It must be safe to share between threads."""

    def embed(self, sentence: str) -> Vectors:
        """A unit vector that depends on this sentence alone, so that it can be cached."""


class Encoder:
    """The model in a folder. It also encodes the vocabulary from which word vectors are made."""

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        weights, tokenizer = encoder_files(folder)
        try:
            self._session = open_session(weights)
            settings = Tokenizer.from_file(str(tokenizer))
        except Exception as error:  # neither library has a base class for its errors
            raise damaged(folder, error) from error
        settings.padding = None
        self._tokenizer = settings.compile()

    def embed(self, sentence: str) -> Vectors:
        """One sentence at a time: int8 scales would make a vector depend on its batch."""
        return unit(self._run([self._tokenizer.encode(sentence).ids])[0])

    def embed_words(self, words: Sequence[str]) -> Vectors:
        """Unit vectors for a fixed vocabulary, which is always batched the same way."""
        ids = [self._tokenizer.encode(word).ids for word in words]
        order = sorted(range(len(words)), key=lambda word: len(ids[word]))
        groups = [list(group) for _, group in groupby(order, lambda word: len(ids[word]))]
        vectors = [
            self._run([ids[word] for word in group[start : start + _WORDS_PER_BATCH]])
            for group in groups
            for start in range(0, len(group), _WORDS_PER_BATCH)
        ]
        return unit(np.concatenate(vectors)[np.argsort(order)])

    def _run(self, batch: list[list[int]]) -> Vectors:
        ids = np.array(batch, np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        return np.asarray(self._session.run(None, inputs)[0].mean(axis=1), np.float32)


@cache
def load_encoder(folder: Path) -> SentenceEncoder:
    return Encoder(folder)
