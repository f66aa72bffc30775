"""Telling stored documents from each other and from the files that a scan reads."""

from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING

from semscan.records import Document

if TYPE_CHECKING:  # every scan imports this module, and most have no index
    from semscan.index.layout import Entry


def mark(document: Document) -> str | None:
    """An identity that may be stored. Inode numbers are reused and `cp -p` keeps the time of
    modification, but no copy has the original's time of last status change. The device is left
    out, since its number may change with every mount."""
    if document.identity is None:
        return None
    path = Path(document.path)
    for file in (path, *path.parents):  # a zip's member goes by the zip
        try:
            status = file.stat()
        except (OSError, ValueError):
            continue
        if not file.is_file():
            break
        member = path.relative_to(file).as_posix()
        times = f"{status.st_mtime_ns}:{status.st_ctime_ns}"
        # Without an inode number, the identity is the file's full path.
        return f"{status.st_ino or document.identity}:{status.st_size}:{times}/{member}"
    return None


class Roster:
    """The documents of one scan. It is asked only once all of them, suspects too, are enrolled."""

    def __init__(self) -> None:
        self._holders: dict[str, set[object]] = defaultdict(set)  # the marks that have each path
        self._identities: dict[str | None, str | None] = {}  # by mark

    def enrol_stored(self, entry: "Entry") -> bool:
        """False if another index holds this very file under this path."""
        return self._enrol(entry.path, entry.mark)

    def enrol_read(self, document: Document) -> bool:
        """False if this very file is already enrolled under this path."""
        if own := mark(document):
            self._identities[own] = document.identity
        return self._enrol(document.path, own)

    def identity(self, entry: "Entry") -> str | None:
        """That of the file which the entry was read from, if this scan met it unchanged."""
        return self._identities.get(entry.mark)

    def name(self, entry: "Entry", index: str) -> str:
        """The stored path, after the index's if another document has the same one."""
        return f"{index}:{entry.path}" if len(self._holders[entry.path]) > 1 else entry.path

    def _enrol(self, path: str, own: str | None) -> bool:
        is_new = own not in self._holders[path]
        self._holders[path].add(own or object())
        return is_new
