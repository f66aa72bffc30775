"""Reading the files of a scan, and keeping account of those that give no document."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import TypeVar

from semscan import ingest
from semscan.errors import UsageError
from semscan.exclusions.templates import Template
from semscan.gathering.withholding import withhold_clean
from semscan.index.known_files import KnownFiles
from semscan.index.store import is_index
from semscan.ingest.receipts import Receipts
from semscan.records import LITTLE_UNREAD, PARTLY_READ, Document, Skipped, Unreadable
from semscan.report import Report
from semscan.retrieval.batches import Batch, in_batches
from semscan.retrieval.library import Library
from semscan.runtime.scheduling import Runtime

T = TypeVar("T")

NO_SOURCE = "not compared, since no source could be read; mend the sources and scan again"
INDEX_IN_FOLDER = "an index, which is searched only if it is itself named as a source"
NOT_A_SOURCE = "neither a document nor an index; if it was an index, it is damaged: build it again"


class Intake:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self.config = runtime, runtime.config
        self.errors: set[Unreadable] = set()
        self.skipped: set[Skipped] = set()
        self.handed_in: set[str] = set()  # every path among the suspects, read or not
        self.receipts = Receipts(self.config.files.encoding)
        self._known_files: KnownFiles | None = None  # kept only if an index is among the sources
        self._indexes = ExitStack()
        self._has_lost_sources = False

    def close(self) -> None:
        """Let go of the indexes, which nobody can change while a scan holds them."""
        self._indexes.close()

    def sources(self, paths: Sequence[str]) -> Library:
        self.runtime.require_cluster()
        indexes = [path for path in dict.fromkeys(paths) if is_index(path)]
        stored = list(self._stored(indexes)) if indexes else []
        others = [path for path in paths if path not in indexes]
        loose = list(in_batches(self.documents(others, "sources")))
        if indexes and not (stored or loose or self.errors):
            raise UsageError(
                f"{', '.join(indexes)}: no document among the sources; "
                "add some to the index, or check any include or exclude patterns"
            )
        self._has_lost_sources = bool(paths) and not (stored or loose)
        return Library([*loose, *stored])

    def template(self) -> Template:
        return Template.of(list(self.documents(self.config.templates, "templates")))

    def suspects(self, paths: Sequence[str]) -> list[Document]:
        """Sorted by path. The sources must have been read."""
        documents = sorted(
            self.documents(paths, "suspects", submissions=True), key=lambda document: document.path
        )
        if self._has_lost_sources:
            return self.usable(Unreadable(document.path, NO_SOURCE) for document in documents)
        if self._known_files:
            from semscan.index.ownership import claim

            return claim(documents, self._known_files)
        return documents

    def usable(self, items: Iterable[T | Unreadable | Skipped]) -> list[T]:
        """The items that can be judged. The others go into the account."""
        items = list(items)
        self.errors.update(item for item in items if isinstance(item, Unreadable))
        self.skipped.update(item for item in items if isinstance(item, Skipped))
        return [item for item in items if not isinstance(item, Unreadable | Skipped)]

    def account(self, report: Report, sources: Library) -> Report:
        """`report` with the files that have no verdict, and the doubts about stored ones."""
        judged = {result.document.identity for result in report.documents} - {None}
        known = self._known_files
        report = replace(
            report,
            documents=tuple(map(known.with_doubts, report.documents))
            if known
            else report.documents,
            errors=tuple(sorted(self.errors)),
            skipped=tuple(sorted(self.skipped)),
            source_only_count=sum(identity not in judged for identity in sources.identities),
        )
        return withhold_clean(report, allow_empty=self.config.allow_empty)

    def documents(
        self, paths: Sequence[str], role: str, *, submissions: bool = False
    ) -> Iterator[Document]:
        """Each readable document, once. The links among `submissions` are not trusted."""
        for path in filter(is_index, paths):
            raise UsageError(
                f"{path} is an index, which can only be a source of `semscan check`; "
                "name it first, or with --source"
            )
        seen: set[str] = set()
        may_be_empty = role == "suspects" and self.config.allow_empty
        found = (
            Skipped(item.path, INDEX_IN_FOLDER)
            if is_index(item.path)
            else self.receipts.opened(item, is_suspect=role == "suspects")
            for item in ingest.find(paths, self.config, submissions=submissions)
        )
        jobs, progress = self.runtime.jobs, self.runtime.progress
        for item in ingest.read(
            found, self.config, jobs, skip_empty=may_be_empty, progress=progress
        ):
            if role == "suspects":
                self.handed_in.add(item.path)
            if role == "sources" and item.path in paths and _is_unknown(item):
                item = Unreadable(item.path, NOT_A_SOURCE)
            if isinstance(item, Skipped):
                self.skipped.add(item)
            elif item.path not in seen:
                seen.add(item.path)
                self.runtime.progress(f"Reading {role}", len(seen), None)
                if isinstance(item, Unreadable):
                    self.errors.add(item)
                elif not self._known_files or self._known_files.add_read(item) or role != "sources":
                    if role != "suspects":  # which have no result to carry their notices
                        unread = (n for n in item.notices if n.kind in (PARTLY_READ, LITTLE_UNREAD))
                        self.skipped.update(Skipped(item.path, n.message) for n in unread)
                    yield item
        if paths and not seen and not may_be_empty:
            raise UsageError(f"{', '.join(paths)}: no document among the {role}; {self._hint()}")

    def _stored(self, indexes: Iterable[str]) -> Iterator[Batch]:
        from semscan.index.archive import Archive
        from semscan.index.batches import batches, omitted

        self._known_files = KnownFiles()
        for archive in map(Archive.open, indexes):
            self._indexes.callback(archive.close)
            self.usable(omitted(archive, self.config))
            yield from batches(archive, self.config, self._known_files)

    def _hint(self) -> str:
        if indexes := sorted(s.path for s in self.skipped if s.reason == INDEX_IN_FOLDER):
            return f"{indexes[0]} is {INDEX_IN_FOLDER}"
        if hidden := sorted(s for s in self.skipped if s.may_hide_work):
            return f"{hidden[0].path}: {hidden[0].reason}"
        return "check the path, the file types and any include or exclude patterns"


def _is_unknown(item: object) -> bool:
    return isinstance(item, Skipped) and item.reason == "not a document"
