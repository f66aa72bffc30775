"""The baseline file: a fingerprint of all the text that a team had when it last accepted a scan.

It records text and not findings, because findings shift when a page is split or semscan improves.
"""

import json
import re
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

import msgspec
from msgspec import Struct

from semscan.errors import StoreError
from semscan.recognition.fingerprints import (
    CodeLine,
    codes_of,
    decode_sample,
    encode_codes,
    encode_sample,
)
from semscan.recognition.paths import stored_path
from semscan.records import Document
from semscan.report import Result
from semscan.text.analysis import analyse

VERSION = 2

_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


class Accepted(Struct, frozen=True):
    """A passage that the scan found, for those who review the file."""

    source: str
    text: tuple[str, ...]  # a sentence to a line, for the sake of diffs


class RecordedPage(Struct, frozen=True):
    path: str  # from the baseline's folder
    accepted: tuple[Accepted, ...]
    words: tuple[CodeLine, ...]


class Snapshot(Struct, frozen=True):
    """Pages, and the sources that they were checked against. An update of only some pages, with
    other sources, adds a snapshot: it must not accept those sources for the other pages."""

    pages: tuple[RecordedPage, ...]
    sources: dict[str, str] | None  # None from version 1, whose pages hold only their findings


class _Version2(Struct):
    version: int
    snapshots: list[Snapshot]


class _Header(Struct):
    version: int


class _Version1Entry(Struct):
    path: str
    text: tuple[str, ...]
    source: str = ""


class _Version1(Struct):
    accepted: list[_Version1Entry]


def load(file: Path, *, may_be_new: bool = False) -> list[Snapshot]:
    try:
        if may_be_new and not (file.exists() and file.stat().st_size):
            return []
        data = json.loads(file.read_bytes())
        version = msgspec.convert(data, _Header).version
        if version == 1:
            return [_from_version_1(msgspec.convert(data, _Version1).accepted)]
        if version != VERSION:
            raise StoreError(
                f"{file}: this baseline has version {version}, but this semscan reads up to "
                f"{VERSION}; upgrade semscan, or delete the file and run with --update-baseline"
            )
        snapshots = msgspec.convert(data, _Version2).snapshots
        for snapshot in snapshots:
            for sample in (snapshot.sources or {}).values():
                decode_sample(sample)
        return snapshots
    except FileNotFoundError:
        raise StoreError(f"{file}: no such baseline; create it with --update-baseline") from None
    except OSError as error:
        raise StoreError(f"{file}: cannot read the baseline: {error.strerror}") from None
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        raise StoreError(
            f"{file}: not a semscan baseline ({error}); "
            "after a merge conflict, take either side's file and run with --update-baseline"
        ) from None


def encode(snapshots: Iterable[Snapshot]) -> bytes:
    """The file, in an order that does not depend on the order of the updates."""
    by_sources: dict[bytes, Snapshot] = {}
    for snapshot in snapshots:
        key = msgspec.json.encode(snapshot.sources)
        pages = [*snapshot.pages, *(by_sources[key].pages if key in by_sources else ())]
        by_sources[key] = Snapshot(tuple(sorted(pages, key=lambda p: p.path)), snapshot.sources)
    kept = sorted((s for s in by_sources.values() if s.pages), key=lambda s: s.pages[0].path)
    return msgspec.json.format(msgspec.json.encode(_Version2(VERSION, kept)), indent=1) + b"\n"


def snapshot_of(results: Iterable[Result], sources: Iterable[Document], folder: Path) -> Snapshot:
    samples = {stored_path(s.path, folder): encode_sample(analyse(s.text).words) for s in sources}
    return Snapshot(tuple(_page(r, folder) for r in results), dict(sorted(samples.items())))


def _page(result: Result, folder: Path) -> RecordedPage:
    text = result.document.text
    accepted = tuple(
        Accepted(
            stored_path(passage.source, folder),
            tuple(_SENTENCE_END.split(" ".join(passage.span.of(text).split()))),
        )
        for passage in result.passages
    )
    return RecordedPage(stored_path(result.path, folder), accepted, _words(text))


def _from_version_1(entries: list[_Version1Entry]) -> Snapshot:
    pages = []
    for path, group in groupby(sorted(entries, key=lambda e: e.path), lambda e: e.path):
        accepted = tuple(Accepted(entry.source, entry.text) for entry in group)
        text = " ".join(line for passage in accepted for line in passage.text)
        pages.append(RecordedPage(path, accepted, _words(text)))
    return Snapshot(tuple(pages), None)


def _words(text: str) -> tuple[str, ...]:
    return encode_codes(codes_of(analyse(text).words))
