"""Documents that are searched together: files read for this scan, or a shard of a stored index."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from semscan.models.multilingual import Multilingual
from semscan.records import Document
from semscan.retrieval.meanings import Meanings
from semscan.retrieval.shard import SHARD_CHARACTERS, Shard, build_shard
from semscan.text.analysis import analyse_source, analyse_suspect

T = TypeVar("T")


class Searchable(Protocol):
    """All that a worker needs to search a batch, even on a machine without our files."""

    def shard(self) -> Shard: ...


class SearchableByMeaning(Protocol):
    def meanings(self, model: Multilingual) -> Meanings: ...


@dataclass(frozen=True, slots=True)
class ReadMeanings:
    documents: Mapping[int, Document]  # by their places in a batch
    peers: bool = False

    def meanings(self, model: Multilingual) -> Meanings:
        analyse = analyse_suspect if self.peers else analyse_source
        return Meanings.joined(
            Meanings.of(analyse(d), model, at) for at, d in self.documents.items()
        )


class Batch(Protocol):
    @property
    def paths(self) -> Sequence[str]: ...

    @property
    def identities(self) -> Sequence[str | None]: ...

    @property
    def characters(self) -> int:
        """How much text is still to be analysed before the batch can be searched."""

    @property
    def has_meanings(self) -> bool:
        """Whether it is ready to be searched by meaning."""

    def document(self, place: int) -> Document: ...

    def searchable(self) -> Searchable: ...

    def searchable_by_meaning(self, places: Sequence[int]) -> SearchableByMeaning:
        """Of the documents at some places, and perhaps of more."""

    def slow_index(self, *, by_meaning: bool) -> str | None:
        """The name of its index, if refreshing that would make such a search quicker."""


@dataclass(frozen=True, slots=True)
class ReadBatch:
    """Documents in memory, indexed by whichever worker searches them."""

    documents: Sequence[Document]
    peers: bool = False

    @property
    def paths(self) -> list[str]:
        return [document.path for document in self.documents]

    @property
    def identities(self) -> list[str | None]:
        return [document.identity for document in self.documents]

    @property
    def characters(self) -> int:
        return sum(len(document.text) for document in self.documents)

    @property
    def has_meanings(self) -> bool:
        return False

    def document(self, place: int) -> Document:
        return self.documents[place]

    def searchable(self) -> Searchable:
        return self

    def searchable_by_meaning(self, places: Sequence[int]) -> SearchableByMeaning:
        return ReadMeanings({place: self.documents[place] for place in places}, self.peers)

    def slow_index(self, *, by_meaning: bool) -> None:
        return None

    def shard(self) -> Shard:
        return build_shard(map(analyse_suspect if self.peers else analyse_source, self.documents))


def in_batches(documents: Iterable[Document], *, peers: bool = False) -> Iterator[ReadBatch]:
    return (ReadBatch(batch, peers) for batch in in_shards(documents, lambda d: len(d.text)))


def in_shards(items: Iterable[T], characters: Callable[[T], int]) -> Iterator[list[T]]:
    """Consecutive items, a shard's worth at a time."""
    batch: list[T] = []
    size = 0
    for item in items:
        batch.append(item)
        size += characters(item)
        if size >= SHARD_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
