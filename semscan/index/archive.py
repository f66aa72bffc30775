"""An open index, and what it holds."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from semscan.config import Exclude
from semscan.errors import StoreError
from semscan.index import paths, postings, temporary
from semscan.index.layout import ROOT_PART, Body, Catalogue, Entry, Omission, Root, load
from semscan.index.store import Store, is_index
from semscan.records import Document

INFO_VERSION = 1


@dataclass
class Archive:
    store: Store
    catalogues: dict[int, Catalogue]  # by part, oldest first
    omissions: list[Omission]

    @staticmethod
    def open(name: str, *, writing: bool = False) -> "Archive":
        """The index as it is now. It stays so until it is closed or dropped."""
        if not is_index(name):
            raise StoreError(f"{name}: {_why_not(name)}")
        temporary.sweep(name)
        store = Store(Path(name), name)
        try:
            store.begin(writing=writing)
            root = load(store, ROOT_PART, Root)
            catalogues = {part: load(store, part, Catalogue) for part in root.catalogues}
        except BaseException:
            store.close()
            raise
        return Archive(store, catalogues, list(root.omissions))

    def close(self) -> None:
        self.store.close()

    @property
    def entries(self) -> list[Entry]:
        return [entry for catalogue in self.catalogues.values() for entry in catalogue.entries]

    def document(self, entry: Entry) -> Document:
        return load(self.store, entry.part, Body).document(entry.path)

    def label(self, entry: Entry) -> str:
        """The path, and the version if a later one than the first is held."""
        is_versioned = paths.normal(entry.path) in self._versioned
        return f"{entry.path}@{entry.version}" if is_versioned else entry.path

    def qualified(self, path: str) -> str:
        return f"{self.store.name.replace(os.sep, '/')}:{path}"

    @cached_property
    def _versioned(self) -> set[str]:
        return {paths.normal(entry.path) for entry in self.entries if entry.version > 1}

    def stale(self, exclude: Exclude) -> list[int]:
        """The catalogues whose postings were made otherwise than they would be now."""
        return [part for part, c in self.catalogues.items() if c.stamp != postings.stamp(exclude)]

    def without_meanings(self) -> list[int]:
        """The catalogues that a search by meaning must work out from their texts."""
        stamp = postings.MEANINGS_STAMP
        return [part for part, c in self.catalogues.items() if c.meanings_stamp != stamp]

    def describe(self, exclude: Exclude, *, listing: bool) -> dict[str, Any]:
        entries = sorted(self.entries, key=lambda entry: (entry.path, entry.version))
        omissions = sorted(self.omissions, key=lambda omission: omission.path)
        facts = {
            "schema_version": INFO_VERSION,
            "path": self.store.name,
            "documents": len(entries),
            "words": sum(entry.words for entry in entries),
            "bytes": self.store.status.st_size,
            "shards": len(self.catalogues),
            "stale_shards": len(self.stale(exclude)),
            "shards_without_meanings": len(self.without_meanings()),
            "errors": [{"path": o.path, "message": o.message} for o in omissions if o.is_error],
            "skipped": [{"path": o.path, "reason": o.message} for o in omissions if not o.is_error],
        }
        if listing:
            facts["contents"] = [
                {"path": e.path, "label": self.label(e), "words": e.words} for e in entries
            ]
        return facts


def _why_not(name: str) -> str:
    if not os.access(name, os.F_OK):
        return "no such index; check the path, or make one with `semscan index build`"
    if not os.access(name, os.R_OK):
        return "you may not read this file; check its permissions"
    return "not a semscan index, or its header is damaged; the index is named first"
