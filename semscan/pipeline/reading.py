"""Reading the files of a scan, and keeping account of those that give no document."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from semscan import ingest
from semscan.config import Config
from semscan.errors import UsageError
from semscan.pipeline.library import Library
from semscan.pipeline.workers import Workers
from semscan.records import Document, Skipped, Unreadable
from semscan.retrieval.shelf import shelve


@dataclass(slots=True)
class Reading:
    config: Config
    workers: Workers
    errors: set[Unreadable] = field(default_factory=set)
    skipped: set[Skipped] = field(default_factory=set)

    def documents(self, paths: Sequence[str], role: str) -> Iterator[Document]:
        """Each readable document under the paths, once."""
        seen: set[str] = set()
        found = ingest.find(paths, self.config)
        for item in ingest.read(found, self.config, self.workers.jobs):
            if isinstance(item, Skipped):
                self.skipped.add(item)
            elif item.path not in seen:
                seen.add(item.path)
                self.workers.progress(f"Reading {role}", len(seen), None)
                if isinstance(item, Unreadable):
                    self.errors.add(item)
                else:
                    yield item
        if paths and not seen:
            raise UsageError(
                f"{', '.join(paths)}: no document among the {role}; "
                "check the path, the file types and any include or exclude patterns"
            )

    def library(self, paths: Sequence[str]) -> Library:
        return Library(list(shelve(self.documents(paths, "sources"))))
