"""Finding the files of a decision in today's scan.

Content alone cannot tell a renamed file from a second student's copy of it. So the author decides
where there is one, then the path, and the content only if the old name is gone.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import takewhile
from pathlib import Path, PurePosixPath

from semscan.index.known_files import digest
from semscan.recognition.paths import stored_path
from semscan.records import Author, Document
from semscan.review.decisions import RecordedFile


class Tracker:
    """The submissions of a scan, or its sources. Stored paths start at `folder`."""

    def __init__(
        self,
        documents: Iterable[Document],
        authors: Mapping[str, Author],
        folder: Path,
        *,
        are_submissions: bool,
        are_uploads: bool,
    ) -> None:
        self.documents = {document.path: document for document in documents}
        self._authors, self._folder = authors, folder
        self._are_submissions, self._are_uploads = are_submissions, are_uploads

    def record(self, path: str) -> RecordedFile:
        author, content = self._authors.get(path), _content(self.documents[path])
        twins = {self._stored[one.path] for one in self._holders[content]} - {self._stored[path]}
        return RecordedFile(
            self._stored[path],
            content,
            author.name if author else None,
            author.id if author else None,
            tuple(sorted(twins)),
            self._are_submissions,
            _modified(path) if self._are_uploads else None,
        )

    def find(self, old: RecordedFile, resembles: Callable[[Document], bool]) -> list[Document]:
        """The files that `old` has become: one, or all of its author's."""
        here = [d for d in self.documents.values() if self._stored[d.path] == old.path]
        if own := [d for d in self.documents.values() if self._has_author(d, old)]:
            authors = {self._authors[d.path].key for d in own}
            if len(authors) > 1:  # namesakes without numbers, whom only the path tells apart
                authors = {self._authors[d.path].key for d in here if d in own}
            return [d for d in own if self._authors[d.path].key in authors]
        if here:
            return [d for d in here if self._has_author(d, old) is None and resembles(d)]
        if self._are_submissions and old.modified is None and self._lies_elsewhere(old.path):
            return []
        copies = [d for d in self._holders[old.content] if self._has_author(d, old) is None]
        return [d for d in self._renamed(old, copies) if self._is_same_upload(d, old)]

    def _has_author(self, document: Document, old: RecordedFile) -> bool | None:
        """None unless the authors of both are known."""
        author = self._authors.get(document.path)
        if not (author and old.author):
            return None
        return author.id == old.author_id if author.id else author.name == old.author

    def _renamed(self, old: RecordedFile, copies: list[Document]) -> list[Document]:
        """The one copy that cannot be a twin. A moved file keeps the end of its path."""
        likeness, twins = {}, 0
        for copy in copies:
            own, *others = (_shared_end(self._stored[copy.path], p) for p in (old.path, *old.twins))
            if own < max(others, default=0):
                twins += 1
            else:
                likeness[copy.path] = own, own > max(others, default=0)
        best = [path for path, like in likeness.items() if like == max(likeness.values())]
        if len(best) == 1 and (likeness[best[0]][1] or twins >= len(old.twins)):
            return [self.documents[best[0]]]
        return []

    def _lies_elsewhere(self, stored: str) -> bool:
        """Whether the file, or its zip, is still there though this scan leaves it out."""
        for path in (PurePosixPath(stored), *PurePosixPath(stored).parents):
            if os.path.isfile(self._folder / path):  # noqa: PTH113 (never raises)
                return not any(one.startswith(f"{path}/") for one in self._stored.values())
        return False

    def _is_same_upload(self, document: Document, old: RecordedFile) -> bool:
        """Nothing shows whether an upload's old name is gone, but renaming keeps a file's time."""
        if not self._are_submissions or (old.modified is None and not self._are_uploads):
            return True
        is_same_name = _shared_end(self._stored[document.path], old.path) > 0
        return is_same_name or (old.modified or -1) == _modified(document.path)

    @cached_property
    def _stored(self) -> dict[str, str]:
        return {path: stored_path(path, self._folder) for path in self.documents}

    @cached_property
    def _holders(self) -> dict[str, list[Document]]:
        holders = defaultdict(list)
        for document in self.documents.values():
            holders[_content(document)].append(document)
        return holders


def _content(document: Document) -> str:
    return digest(" ".join(document.text.split()))


def _shared_end(first: str, second: str) -> int:
    parts = zip(first.split("/")[::-1], second.split("/")[::-1], strict=False)
    return len(list(takewhile(lambda two: two[0] == two[1], parts)))


def _modified(path: str) -> int:
    """0 for a zip's member, whose zip says nothing about it."""
    try:
        return int(Path(path).stat().st_mtime)
    except (OSError, ValueError):
        return 0
