"""Documents that are searched together: files read for this scan, or a part of a stored index."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from semscan.language.text import analyse_source, analyse_suspect
from semscan.records import Document
from semscan.retrieval.shard import SHARD_CHARACTERS, Shard, build_shard

T = TypeVar("T")


class Parcel(Protocol):
    """All that a worker needs to search a shelf, even on a machine without our files."""

    def shard(self) -> Shard: ...


class Shelf(Protocol):
    @property
    def paths(self) -> Sequence[str]: ...

    @property
    def identities(self) -> Sequence[str | None]: ...

    @property
    def characters(self) -> int:
        """How much text is still to be analysed before the shelf can be searched."""

    def document(self, place: int) -> Document: ...

    def parcel(self) -> Parcel: ...


@dataclass(frozen=True, slots=True)
class LooseShelf:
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

    def document(self, place: int) -> Document:
        return self.documents[place]

    def parcel(self) -> Parcel:
        return self

    def shard(self) -> Shard:
        return build_shard(map(analyse_suspect if self.peers else analyse_source, self.documents))


def shelve(documents: Iterable[Document], *, peers: bool = False) -> Iterator[LooseShelf]:
    return (LooseShelf(batch, peers) for batch in in_shards(documents, lambda d: len(d.text)))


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
