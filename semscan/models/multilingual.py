"""The multilingual model: paraphrase-multilingual-MiniLM-L12-v2, and a vector for each of its
tokens. Summing those finds the few sentences that are worth encoding."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from semscan.models import damaged
from semscan.models.catalogue import ENCODER_TOKENIZER, MULTILINGUAL_GRAPH
from semscan.models.encoder import Vectors, open_session, unit

DIMENSIONS = 384
MAX_TOKENS = 128  # of a sentence, as in the model's training

Tokens = NDArray[np.int64]


class Multilingual:
    """Each part loads on first use, since a search needs no encoder."""

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._folder = folder
        try:
            settings = Tokenizer.from_file(str(folder / ENCODER_TOKENIZER))
        except Exception as error:  # the library has no base class for its errors
            raise damaged(folder, error) from error
        settings.padding = settings.truncation = None
        self._tokenizer, self._arrays = settings.compile(), dict[str, NDArray[Any]]()

    def tokens(self, text: str) -> Tokens:
        text = text.encode(errors="replace").decode()  # it refuses a lone surrogate
        return np.array(self._tokenizer.encode(text, add_special_tokens=False).ids, np.int64)

    def embed(self, sentence: str) -> Vectors:
        """One sentence at a time: int8 scales would make a vector depend on its batch."""
        return unit(self.encode(self.tokens(sentence)[None, : MAX_TOKENS - 2])[0])

    def encode(self, batch: Tokens) -> Vectors:
        """The mean state of each row of tokens, between the marks for start and end."""
        ids = np.pad(batch, ((0, 0), (1, 1)), constant_values=(0, 2))
        inputs = self._array("embeddings")[ids] * self._array("embedding-scales")[ids][..., None]
        inputs += self._array("positions")[: ids.shape[1]]
        return np.asarray(self._session.run(None, {"tokens": inputs})[0].mean(axis=1))

    def token_vectors(self, tokens: Tokens) -> Vectors:
        """A vector's length is its token's weight."""
        return np.asarray(
            self._array("vectors")[tokens] * self._array("vector-scales")[tokens, None]
        )

    def summed(self, texts: Sequence[Tokens]) -> Vectors:
        """A unit vector for each. A repeated token counts as the root of its uses."""
        sums = np.zeros((len(texts), DIMENSIONS), np.float32)
        for total, tokens in zip(sums, texts, strict=True):
            distinct, uses = np.unique_counts(tokens)
            total += np.sqrt(uses, dtype=np.float32) @ self.token_vectors(distinct)
        return unit(sums)

    @cached_property
    def _session(self) -> Any:
        try:
            return open_session(self._folder / MULTILINGUAL_GRAPH)
        except Exception as error:
            raise damaged(self._folder, error) from error

    def _array(self, name: str) -> NDArray[Any]:
        if name not in self._arrays:
            try:
                self._arrays[name] = np.asarray(np.load(self._folder / f"{name}.npy", "r"))
            except (OSError, ValueError, EOFError) as error:
                raise damaged(self._folder, error) from error
        return self._arrays[name]


@cache
def load_multilingual(folder: Path) -> Multilingual:
    return Multilingual(folder)
