"""What the parts of an index hold, as MessagePack.

Every later release must read these, so they are types of their own and not the scanner's records.
A new field needs a default; any other change, or a new Reason, needs a new FORMAT_VERSION.
"""

from typing import TypeVar

import msgspec
from msgspec import Struct

from semscan.index.store import DamagedError, Store
from semscan.records import Document, Exclusion, Notice, Numbering, Reason, Span

T = TypeVar("T")

ROOT_PART = 1


class Listed(Struct, frozen=True):
    path: str
    root: str  # the typed path that it was found under, from which include and exclude patterns see


class Entry(Listed, frozen=True):
    part: int  # a Body
    mark: str | None  # tells the very file that was read from any other, and from its copies
    characters: int
    words: int
    place: str | None = None  # a digest of the file's full path
    digest: str | None = None  # of the text
    version: int = 1  # counts the texts that were stored under this path


class Omission(Listed, frozen=True):
    """A file that gave no document. A scan reports it, as it would from the folder."""

    message: str
    is_error: bool


class Catalogue(Struct, frozen=True):
    """The documents of one shard."""

    entries: tuple[Entry, ...]
    postings: int  # a part
    stamp: str  # how the postings' keys were made
    meanings: int | None = None  # a part, for the search by meaning
    meanings_stamp: str = ""


class Root(Struct, frozen=True):
    catalogues: tuple[int, ...] = ()  # parts
    omissions: tuple[Omission, ...] = ()


class Body(Struct, frozen=True):
    """A Document, but for its path and identity."""

    text: bytes  # UTF-8
    lines: tuple[tuple[int, ...], tuple[int, ...]]
    pages: tuple[tuple[int, ...], tuple[int, ...]]
    exclusions: tuple[tuple[int, int, Reason], ...]
    notices: tuple[tuple[str, str], ...]
    ocr: tuple[tuple[int, int], ...] = ()

    @staticmethod
    def of(document: Document) -> "Body":
        return Body(
            document.text.encode(errors="surrogatepass"),
            (document.lines.starts, document.lines.numbers),
            (document.pages.starts, document.pages.numbers),
            tuple((e.span.start, e.span.end, e.reason) for e in document.exclusions),
            tuple((notice.kind, notice.message) for notice in document.notices),
            tuple((span.start, span.end) for span in document.ocr),
        )

    def document(self, path: str) -> Document:
        return Document(
            path,
            self.text.decode(errors="surrogatepass"),
            lines=Numbering(*self.lines),
            pages=Numbering(*self.pages),
            exclusions=tuple(Exclusion(Span(a, b), reason) for a, b, reason in self.exclusions),
            notices=tuple(Notice(*notice) for notice in self.notices),
            ocr=tuple(Span(*span) for span in self.ocr),
        )


def load(store: Store, part: int, kind: type[T]) -> T:
    try:
        return msgspec.msgpack.decode(store.get(part), type=kind)
    except msgspec.DecodeError as error:
        raise DamagedError(store.name, f"part {part}: {error}") from error


def save(store: Store, value: Struct, part: int | None = None) -> int:
    return store.put(msgspec.msgpack.encode(value), part)
