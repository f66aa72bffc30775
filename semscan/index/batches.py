"""An index as the batches that a scan searches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from semscan.config import Config, Exclude, Files
from semscan.index import postings
from semscan.index.archive import Archive
from semscan.index.known_files import KnownFiles
from semscan.index.layout import Entry, Listed
from semscan.ingest.inputs import Globs
from semscan.records import Document, Skipped, Unreadable
from semscan.retrieval.batches import ReadBatch, ReadMeanings, Searchable, SearchableByMeaning


@dataclass(frozen=True, slots=True)
class StoredBatch:
    archive: Archive
    entries: Sequence[Entry]
    postings_part: int | None  # None if the postings must be derived from the text again
    meanings_part: int | None
    is_stale: bool
    exclude: Exclude
    known_files: KnownFiles

    @property
    def paths(self) -> list[str]:
        return [entry.path for entry in self.entries]

    @property
    def identities(self) -> list[str | None]:
        return [self.known_files.owner(entry) for entry in self.entries]

    @property
    def characters(self) -> int:
        return 0 if self.postings_part else sum(entry.characters for entry in self.entries)

    @property
    def has_meanings(self) -> bool:
        return bool(self.meanings_part)

    def document(self, place: int) -> Document:
        entry = self.entries[place]
        return replace(
            postings.as_read(self.archive.document(entry), self.exclude),
            path=self.known_files.name(entry, self.archive),
            identity=self.known_files.owner(entry),
        )

    def searchable(self) -> Searchable:
        if self.postings_part:
            return postings.Postings(self.archive.store.get(self.postings_part))
        return ReadBatch([self.document(place) for place in range(len(self.entries))])

    def searchable_by_meaning(self, places: Sequence[int]) -> SearchableByMeaning:
        if self.meanings_part:
            return postings.StoredMeanings(self.archive.store.get(self.meanings_part))
        return ReadMeanings({place: self.document(place) for place in places})

    def slow_index(self, *, by_meaning: bool) -> str | None:
        lacks_meanings = by_meaning and self.postings_part and not self.meanings_part
        return self.archive.store.name if self.is_stale or lacks_meanings else None


def batches(archive: Archive, config: Config, known_files: KnownFiles) -> list[StoredBatch]:
    """The documents that pass the include and exclude patterns and are not known already."""
    found, stale = [], set(archive.stale(config.exclude))
    lacking = set(archive.without_meanings())
    for part, catalogue in archive.catalogues.items():
        entries = [
            e
            for e in catalogue.entries
            if _passes(e, config.files) and known_files.add_stored(e, archive)
        ]
        fits = part not in stale and len(entries) == len(catalogue.entries)
        if entries:
            stored = catalogue.postings if fits else None
            meanings = catalogue.meanings if fits and part not in lacking else None
            found.append(
                StoredBatch(
                    archive, entries, stored, meanings, part in stale, config.exclude, known_files
                )
            )
    return found


def omitted(archive: Archive, config: Config) -> list[Unreadable | Skipped]:
    return [
        (Unreadable if omission.is_error else Skipped)(omission.path, omission.message)
        for omission in archive.omissions
        if _passes(omission, config.files)
    ]


_globs = cache(Globs)


def _passes(item: Listed, files: Files) -> bool:
    if not (files.include or files.exclude):
        return True
    globs = _globs(files, item.root)
    return not globs.excludes(item.path) if item.path == item.root else globs.admits(item.path)
