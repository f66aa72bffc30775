"""A shard as bytes, and the stamp that says whether stored bytes still fit this semscan."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any, NamedTuple

import msgspec
import numpy as np
import pycld2
import Stemmer
from numpy.typing import NDArray

from semscan.config import Config, Exclude
from semscan.ingest.builder import is_excluded
from semscan.models import Model, is_at_hand
from semscan.models.catalogue import FOLDER_NAMES
from semscan.models.loaded import multilingual_of
from semscan.models.multilingual import DIMENSIONS, Multilingual
from semscan.records import Document, Exclusion, Reason, Span
from semscan.retrieval.meanings import Meanings
from semscan.retrieval.shard import Shard, build_shard
from semscan.text.analysis import analyse_source
from semscan.text.frequency import common_words
from semscan.text.language import ENCODED, ENGLISH

KEYS_VERSION = 2  # raise it for a change to the making of keys that the probe would not show
MEANINGS_STAMP = f"{FOLDER_NAMES[Model.MULTILINGUAL]}-1"  # and this for a change to `Meanings`

_PROBE_COMMON_WORDS = 2000  # their weights lie closely about any limit for a key's weight
_PROBE = """Dr. Müller’s 1,024 well-known re-
searchers weren't generously organising O'Neill's 3rd sky-
diving e.g. skies, dying news & caresses in 1999 (U.S.A.) at 3.14%; see http://a.example/b_c?d=1.

NAÏVE nai\u0308ve ﬁnancial Straße ＷＩＤＥ co\xadoperation zero\u200bwidth plаgiаrism x² CO2
İstanbul приливы παλίρροια 潮汐は月の引力 조석 น้ำขึ้น ज्वार المد 🙂
— “quoted” snake_case\r\nend\fof it… a b"""


@dataclass(frozen=True, slots=True)
class Postings:
    """Each array of a Shard by name, with its type and its raw little-endian bytes."""

    data: bytes

    @staticmethod
    def of(shard: Shard) -> "Postings":
        return Postings(_packed(shard))

    def shard(self) -> Shard:
        return Shard(**_unpacked(self.data))


@dataclass(frozen=True, slots=True)
class StoredMeanings:
    data: bytes

    def meanings(self, model: Multilingual) -> Meanings:
        arrays = _unpacked(self.data)
        return Meanings(**arrays | {"vectors": arrays["vectors"].reshape(-1, DIMENSIONS)})


class Derived(NamedTuple):
    postings: Postings
    words: list[int]  # of each document
    meanings: StoredMeanings | None


def derive(documents: Sequence[Document], config: Config, with_meanings: bool) -> Derived:
    """All that is stored for a shard. A shard that is not all English always gets its meanings,
    if the model is at hand."""
    texts = [analyse_source(as_read(document, config.exclude)) for document in documents]
    with_meanings |= any(text.languages & ENCODED - {ENGLISH} for text in texts)
    meanings = None
    if with_meanings and is_at_hand(Model.MULTILINGUAL, config.models):
        model = multilingual_of(config)
        parts = (Meanings.of(text, model, place) for place, text in enumerate(texts))
        meanings = StoredMeanings(_packed(Meanings.joined(parts)))
    return Derived(Postings.of(build_shard(texts)), [len(text.words) for text in texts], meanings)


def _packed(record: Shard | Meanings) -> bytes:
    arrays = {field.name: getattr(record, field.name) for field in fields(record)}
    little = {name: a.astype(a.dtype.newbyteorder("<")) for name, a in arrays.items()}
    return msgspec.msgpack.encode({name: (a.dtype.str, a.tobytes()) for name, a in little.items()})


def _unpacked(data: bytes) -> dict[str, NDArray[Any]]:
    raw = msgspec.msgpack.decode(data, type=dict[str, tuple[str, bytes]])
    return {name: np.frombuffer(data, kind) for name, (kind, data) in raw.items()}


def as_read(document: Document, exclude: Exclude) -> Document:
    """A document is stored with every exclusion; this keeps those that the settings ask for."""
    kept = tuple(e for e in document.exclusions if is_excluded(e.reason, exclude))
    return replace(document, exclusions=kept)


@cache
def stamp(exclude: Exclude) -> str:
    """Changes with the tokeniser, stemmer, weights, windows, masking and the Shard's layout."""
    probes = [Document("", f"{_PROBE} {' '.join(common_words()[:_PROBE_COMMON_WORDS])}")]
    stored = [reason for reason in Reason if reason is not Reason.COMMON]
    probes += [Document("", _PROBE, exclusions=(Exclusion(Span(20, 90), r),)) for r in stored]
    shard = _packed(build_shard(analyse_source(as_read(probe, exclude)) for probe in probes))
    # Probing every language would load every table, so the libraries' versions stand in for that.
    versions = f"{Stemmer.version()} {pycld2.__version__}".encode()
    return f"{KEYS_VERSION}-{hashlib.sha256(shard + versions).hexdigest()[:16]}"
