"""Turning the paths that a user typed into the files to read."""

import os
import stat
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from semscan.config import Config
from semscan.errors import UsageError
from semscan.ingest import limits
from semscan.ingest.identities import identity, is_link
from semscan.ingest.inputs import (
    Found,
    Globs,
    Input,
    hidden,
    input_for,
    is_bundle,
    is_hidden,
    is_litter,
    is_zip,
    refusal,
)
from semscan.ingest.siblings import common_parent
from semscan.records import OUTWARD_LINK, REPEATING_LINK, Skipped, Unreadable

EXCLUDED = "left out by an include or exclude pattern"


def find(paths: Sequence[str], config: Config, *, submissions: bool = False) -> Iterator[Found]:
    """Expand files, folders, zips and "-": in the order typed, then by name, and links last.

    Others may have made the links among `submissions`, so one is followed only to a file that is
    read anyway, and counts as a hand-in of its own.
    """
    for typed in paths:
        if typed != "-" and not os.path.lexists(typed):
            raise UsageError(f"{spelled_out(typed)}: no such file or folder; check the path")
    seen: set[str] = set()
    for item in _Search(config, submissions).run(paths):
        if item.path not in seen:
            seen.add(item.path)
            yield item


def cannot_open(path: str, error: OSError) -> Unreadable:
    cause = (error.strerror or str(error)).lower()
    return Unreadable(path, f"cannot be opened ({cause}); check that it exists and may be read")


class _FolderEntry(NamedTuple):
    path: Path
    shown: str
    globs: Globs
    is_folder: bool
    link: Path | None  # the link that it is, or that its typed path passes through
    named: bool = False


class _Search:
    def __init__(self, config: Config, submissions: bool) -> None:
        self._config, self._submissions = config, submissions
        self._may_be_empty = submissions and config.allow_empty
        self._visited: set[str] = set()  # the identities of files and folders
        self._links: deque[_FolderEntry] = deque()

    def run(self, paths: Sequence[str]) -> Iterator[Found]:
        # One path is the user's own choice. Several may be a shell's glob, which names links too.
        globbed = self._submissions and len(paths) > 1
        folder = common_parent(paths) if globbed else None
        for typed in paths:
            yield from self._expand(typed, _typed_link(Path(typed), folder) if globbed else None)
        while self._links:  # last, when it is known what the scan reads without them
            yield from self._follow(self._links.popleft())

    def _expand(self, typed: str, link: Path | None) -> Iterator[Found]:
        path, shown = Path(typed), spelled_out(typed)
        globs = Globs(self._config.files, shown)
        entry = _FolderEntry(path, shown, globs, _is_folder(path), link, named=True)
        if typed == "-":
            yield Input("-", None, lambda: limits.read_stream(sys.stdin.buffer))
        elif not entry.is_folder and is_litter(path.name):
            yield Skipped(shown, "left behind by the system or an editor")
        elif not entry.is_folder and (
            # A hook names every staged file, also those that a scan of the folder leaves out.
            not globs.admits(shown) if self._may_be_empty else globs.excludes(shown)
        ):
            yield Skipped(shown, EXCLUDED)
        else:
            links = len(self._links)
            found = self._walk(entry)
            if (first := next(found, None)) is not None:
                yield first
                yield from found
            elif entry.is_folder and len(self._links) == links and not self._may_be_empty:
                raise UsageError(f"{shown}: {_why_empty(self._config)}")

    def _walk(self, root: _FolderEntry, *, linked: bool = False) -> Iterator[Found]:
        pending = [root]
        while pending:
            entry = pending.pop()
            try:
                if not entry.named and is_hidden(entry.path.name):
                    yield hidden(entry.shown, is_folder=entry.is_folder)
                elif entry.link:
                    self._links.append(entry)
                elif not entry.is_folder:
                    yield from self._file(entry)
                elif (
                    folder := identity(entry.path, entry.path.stat())
                ) in self._visited and linked:
                    yield Skipped(entry.shown, REPEATING_LINK)
                else:
                    self._visited.add(folder)
                    pending += sorted(_children(entry), key=lambda c: c.shown, reverse=True)
            except OSError as error:
                yield cannot_open(entry.shown, error)

    def _follow(self, entry: _FolderEntry) -> Iterator[Found]:
        try:
            if not entry.is_folder and (refused := refusal(entry.shown, named=entry.named)):
                yield refused
            elif not self._may_follow(entry.path):
                yield Skipped(entry.shown, OUTWARD_LINK)
            elif entry.is_folder:
                yield from self._walk(entry._replace(link=None), linked=True)
            else:
                yield from self._file(entry)
        except OSError as error:
            yield cannot_open(entry.shown, error)

    def _may_follow(self, path: Path) -> bool:
        anywhere = self._config.follow_links or not self._submissions
        return anywhere or identity(path, path.stat()) in self._visited

    def _file(self, entry: _FolderEntry) -> Sequence[Found]:
        path, shown = entry.path, entry.shown
        if refused := refusal(shown, named=entry.named):
            return [refused]
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            if entry.named:
                return [Input(shown, None, partial(_load_pipe, path))]
            return [Skipped(shown, "not a regular file")]
        file = identity(path, status)
        self._visited.add(file)
        if entry.link and self._submissions:
            file += f":{entry.link.lstat().st_ino or ascii(str(entry.link.absolute()))}"
        if is_zip(shown):
            from semscan.ingest.archives import members

            return members(path, shown, file, entry.globs)
        return [input_for(shown, file, partial(_load, path, status.st_size), named=entry.named)]


def _typed_link(path: Path, folder: Path | None) -> Path | None:
    """The first link on the way from `folder`, which holds all the typed paths, to `path`."""
    if path.is_relative_to("/dev"):  # how a shell names a pipe
        return None
    above = [parent for parent in reversed(path.parents) if folder in parent.parents]
    return next(filter(is_link, [*above, path]), None)


def _why_empty(config: Config) -> str:
    if config.files.include or config.files.exclude:
        return "no file in this folder passes the include and exclude patterns; check them"
    return "the folder is empty; check the path"


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path) and not is_bundle(path.name)  # noqa: PTH112 (never raises)


def _children(folder: _FolderEntry) -> Iterator[_FolderEntry]:
    globs = folder.globs
    for path in folder.path.iterdir():
        shown, is_folder = f"{folder.shown.rstrip('/')}/{spelled_out(path.name)}", _is_folder(path)
        wanted = not globs.excludes(f"{shown}/") if is_folder else globs.admits(shown)
        if wanted and not is_litter(path.name):
            yield _FolderEntry(path, shown, globs, is_folder, path if is_link(path) else None)


def _load(path: Path, size: int) -> bytes:
    limits.check_size(size, limits.FILE_BYTES)
    return path.read_bytes()


def _load_pipe(path: Path) -> bytes:
    with path.open("rb") as stream:
        return limits.read_stream(stream)


def spelled_out(name: str) -> str:
    """With "/" between folders, and bytes that are not UTF-8 spelled out so that it prints."""
    return os.fsencode(name.replace(os.sep, "/")).decode("utf-8", "backslashreplace")
