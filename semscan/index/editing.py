"""Building an index and changing it. Each change is one transaction."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

from msgspec.structs import replace

from semscan.config import Exclude
from semscan.errors import StoreError, UsageError
from semscan.index import paths, postings, temporary
from semscan.index.archive import Archive
from semscan.index.known_files import digest, mark, place
from semscan.index.layout import ROOT_PART, Body, Catalogue, Entry, Omission, Root, save
from semscan.records import Document, Progress, Skipped, Unreadable
from semscan.retrieval.batches import in_shards
from semscan.retrieval.shard import SHARD_CHARACTERS

SMALL_SHARD_CHARACTERS = SHARD_CHARACTERS // 2  # a change takes in the last shard if it is smaller
SHARDS_PER_ROUND = 16  # held in memory while the workers derive their postings

Deriver = Callable[[Sequence[Sequence[Document]], bool], Sequence[postings.Derived]]
"""Runs `postings.derive` on the documents of each of some shards, with or without meanings."""


@dataclass(slots=True)
class Editor:
    archive: Archive
    exclude: Exclude
    derive: Deriver
    progress: Progress
    added: int = 0
    new_versions: int = 0  # those of the added that joined another text under their path
    replaced: int = 0
    unchanged: int = 0
    removed: int = 0
    _loose: list[Entry] = field(default_factory=list)  # stored, but as yet in no shard
    _erased: set[int] = field(default_factory=set)  # parts
    _with_meanings: bool = False

    def __post_init__(self) -> None:
        self._with_meanings = any(one.meanings for one in self.archive.catalogues.values())

    def add(self, documents: Iterable[Document], typed: Sequence[str], *, force: bool) -> None:
        """Store the documents that were found under the `typed` paths. Each becomes the next
        version of its path, or with `force` the only one."""
        versions: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.archive.entries:
            versions[paths.normal(entry.path)].append(entry)
        for document in documents:
            olds = versions[paths.normal(document.path)]
            stored = [(old.mark, old.place, self.archive.document(old)) for old in olds]
            body, own, where = Body.of(document), mark(document), place(document)
            if force:
                is_held = stored == [(own, where, body.document(document.path))]
            else:  # the old mark stays, or a copy in a stored file's place would pass for it
                searched = document.text, document.exclusions
                is_held = any((old.text, old.exclusions) == searched for _, _, old in stored)
            if is_held:
                self.unchanged += 1
                continue
            if force and olds:
                self.replaced += len(olds)
                self._erased.update(old.part for old in olds)
                olds.clear()
            else:
                self.added += 1
                self.new_versions += bool(olds)
            part, root = save(self.archive.store, body), paths.root(document.path, typed)
            size, text = len(document.text), digest(document.text)
            version = max((old.version for old in olds), default=0) + 1
            olds.append(Entry(document.path, root, part, own, size, 0, where, text, version))
            self._loose.append(olds[-1])

    def note(self, items: Iterable[Unreadable | Skipped], typed: Sequence[str]) -> None:
        """Record the files that gave no document, in place of what was known of those paths."""
        self._forget(lambda omission: paths.root(omission.path, typed) != "")
        self.archive.omissions += [
            Omission(item.path, paths.root(item.path, typed), item.message, True)
            if isinstance(item, Unreadable)
            else Omission(item.path, paths.root(item.path, typed), item.reason, False)
            for item in items
        ]

    def remove(self, names: Sequence[str]) -> None:
        """Erase what each path, folder or glob names, in every version; PATH@N names just one."""
        entries = self.archive.entries
        stored = {item.path for item in (*entries, *self.archive.omissions)}
        doomed: set[str] = set()
        for name in names:
            matched = paths.named(name, stored)
            parts = [entry.part for entry in entries if entry.path in matched]
            if not matched:
                wanted = paths.normal(name)
                parts = [e.part for e in entries if paths.normal(f"{e.path}@{e.version}") == wanted]
            if not (matched or parts):
                raise UsageError(
                    f"{name}: nothing in {self.archive.store.name} has this path, so nothing was "
                    "removed; `semscan index info --list` shows the paths"
                )
            self._erased.update(parts)
            doomed |= matched
        self._forget(lambda omission: omission.path in doomed)
        self.removed = len(self._erased) + len(doomed - {entry.path for entry in entries})

    def forget_unread(self) -> None:
        self.removed += sum(omission.is_error for omission in self.archive.omissions)
        self._forget(lambda omission: omission.is_error)

    def refresh(self, *, with_meanings: bool) -> int:
        """Derive what is stale or missing, and say of how many shards."""
        self._with_meanings |= with_meanings
        lacking = self.archive.without_meanings() if with_meanings else []
        stale = sorted({*self.archive.stale(self.exclude), *lacking})
        for part in stale:
            self._loose += self._dissolve(part)
        return len(stale)

    def finish(self) -> None:
        store, catalogues = self.archive.store, self.archive.catalogues
        for part, catalogue in list(catalogues.items()):
            if any(entry.part in self._erased for entry in catalogue.entries):
                self._loose += self._dissolve(part)
        self._loose = [entry for entry in self._loose if entry.part not in self._erased]
        for part in self._erased:
            store.delete(part)
        if self._loose and catalogues:
            last = next(reversed(catalogues))
            if sum(e.characters for e in catalogues[last].entries) < SMALL_SHARD_CHARACTERS:
                self._loose[:0] = self._dissolve(last)
        shards = list(in_shards(self._loose, lambda entry: entry.characters))
        for done in range(0, len(shards), SHARDS_PER_ROUND):
            self.progress("Indexing", done, len(shards))
            self._store_shards(shards[done : done + SHARDS_PER_ROUND])
        save(store, Root(tuple(catalogues), tuple(self.archive.omissions)), ROOT_PART)

    def _store_shards(self, shards: list[list[Entry]]) -> None:
        store, stamp = self.archive.store, postings.stamp(self.exclude)
        derived = self.derive(
            [list(map(self.archive.document, entries)) for entries in shards], self._with_meanings
        )
        for entries, (made, words, meanings) in zip(shards, derived, strict=True):
            counted = tuple(replace(e, words=n) for e, n in zip(entries, words, strict=True))
            catalogue = Catalogue(counted, store.put(made.data), stamp)
            if meanings:
                part = store.put(meanings.data)
                catalogue = replace(
                    catalogue, meanings=part, meanings_stamp=postings.MEANINGS_STAMP
                )
            self.archive.catalogues[save(store, catalogue)] = catalogue

    def _dissolve(self, part: int) -> tuple[Entry, ...]:
        catalogue = self.archive.catalogues.pop(part)
        self.archive.store.delete(catalogue.postings)
        if catalogue.meanings:
            self.archive.store.delete(catalogue.meanings)
        self.archive.store.delete(part)
        return catalogue.entries

    def _forget(self, is_doomed: Callable[[Omission], bool]) -> None:
        self.archive.omissions = [o for o in self.archive.omissions if not is_doomed(o)]


@contextmanager
def building(
    name: str, exclude: Exclude, derive: Deriver, progress: Progress, *, force: bool
) -> Iterator[Editor]:
    """An empty index, which becomes the file `name` if the block succeeds. Only with `force`
    may that be an index already."""
    with temporary.new_store(name, replace=force) as store:
        save(store, Root(), ROOT_PART)
        editor = Editor(Archive(store, {}, []), exclude, derive, progress)
        yield editor
        editor.finish()


@contextmanager
def changing(name: str, exclude: Exclude, derive: Deriver, progress: Progress) -> Iterator[Editor]:
    """The index `name`, which stays as it was unless the block succeeds."""
    with closing(Archive.open(name, writing=True)) as archive:
        editor = Editor(archive, exclude, derive, progress)
        yield editor
        editor.finish()
        archive.store.write_version()
        archive.store.commit()


def compact(name: str) -> None:
    """Shrink the file, and leave in it no trace of what was removed."""
    try:
        with closing(Archive.open(name)) as archive:
            archive.store.commit()
            archive.store.compact()
    except StoreError as error:
        raise StoreError(
            f"{error}. The change was made, but scraps of removed text may remain in the file "
            "until `semscan index refresh` has run"
        ) from error
