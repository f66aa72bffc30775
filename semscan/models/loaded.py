"""The models of one scan. Each loads on first use and analyses a sentence only once."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from cachetools import LRUCache

from semscan.cache import Cache, key
from semscan.config import Config
from semscan.models import Model, ensure_once
from semscan.models.encoder import Vectors, load_encoder
from semscan.models.multilingual import Multilingual, load_multilingual
from semscan.models.parser import Parse, load_parser, parse
from semscan.models.word_vectors import WordVectors, load_word_vectors
from semscan.records import Progress, no_progress

if TYPE_CHECKING:
    from semscan.models.wordnet import Lexicon

T = TypeVar("T")
Parser = Callable[[list[str]], list[Parse]]

_FINGERPRINTS: dict[Path, str] = {}  # of each folder, when this process last used it
_RECENT: LRUCache[bytes, Any] = LRUCache(20_000)  # a source sentence serves many suspects
_RECENT_LOCK, _ENCODER_LOCK, _PARSER_LOCK = Lock(), Lock(), Lock()


class LoadedModels:
    def __init__(
        self,
        needed: Iterable[Model],
        config: Config,
        progress: Progress = no_progress,
        parser: Parser | None = None,
    ) -> None:
        self._parser = parser
        self._verified = ensure_once(needed, config.models, progress)
        for folder, fingerprint in self._verified.values():
            _unload_if_changed(folder, fingerprint)
        self.cache = Cache.of_user(config.cache_megabytes) if config.cache else Cache(None)
        self.fingerprint = key(
            _code_fingerprint(), *(v.fingerprint for v in self._verified.values())
        )

    def folder(self, model: Model) -> Path:
        return self._verified[model].folder

    @property
    def word_vectors(self) -> WordVectors:
        return load_word_vectors(self.folder(Model.WORD_VECTORS))

    @property
    def multilingual(self) -> Multilingual:
        with _ENCODER_LOCK:
            return load_multilingual(self.folder(Model.MULTILINGUAL))

    def has(self, model: Model) -> bool:
        return model in self._verified

    @property
    def lexicon(self) -> "Lexicon":
        from semscan.models.wordnet import load_lexicon

        return load_lexicon(self.folder(Model.WORDNET))

    def embed(self, sentences: Sequence[str], model: Model = Model.ENCODER) -> Vectors:
        def encode(missing: list[str]) -> list[bytes]:
            load = load_encoder if model is Model.ENCODER else load_multilingual
            with _ENCODER_LOCK:
                encoder = load(self.folder(model))
            return [encoder.embed(sentence).tobytes() for sentence in missing]

        vectors = self._analysed(model, sentences, bytes, encode)
        return np.array([np.frombuffer(vector, np.float32) for vector in vectors])

    def parse(self, sentences: Sequence[str]) -> list[Parse]:
        def parse_missing(missing: list[str]) -> list[Parse]:
            with _PARSER_LOCK:
                return parse(missing, self.folder(Model.SPACY))

        return self._analysed(Model.SPACY, sentences, Parse, self._parser or parse_missing)

    def _analysed(
        self,
        model: Model,
        sentences: Sequence[str],
        kind: type[T],
        analyse: Callable[[list[str]], list[T]],
    ) -> list[T]:
        version = key(_code_fingerprint(), self._verified[model].fingerprint)
        keys = {sentence: key(version, sentence) for sentence in sentences}
        with _RECENT_LOCK:
            known = {sentence: _RECENT[k] for sentence, k in keys.items() if k in _RECENT}
        new = [sentence for sentence in keys if sentence not in known]
        values = self.cache.fetch(
            [keys[sentence] for sentence in new], kind, lambda at: analyse([new[i] for i in at])
        )
        known.update(zip(new, values, strict=True))
        with _RECENT_LOCK:
            _RECENT.update((keys[sentence], known[sentence]) for sentence in new)
        return [known[sentence] for sentence in sentences]


def multilingual_of(config: Config) -> Multilingual:
    return LoadedModels([Model.MULTILINGUAL], config).multilingual


def _unload_if_changed(folder: Path, fingerprint: str) -> None:
    """After a repair, a loaded model would still be mapped to the damaged files."""
    if _FINGERPRINTS.get(folder, fingerprint) != fingerprint:
        from semscan.models.wordnet import load_lexicon

        for load in (load_encoder, load_lexicon, load_multilingual, load_parser, load_word_vectors):
            load.cache_clear()
    _FINGERPRINTS[folder] = fingerprint


@cache
def _code_fingerprint() -> bytes:
    """Changes with any edit to semscan, which a version number would not."""
    files = sorted(Path(__file__).parents[1].rglob("*.py"))
    return key([(status.st_size, status.st_mtime_ns) for status in map(Path.stat, files)])
