"""Turning the paths that a user typed into the files to read."""

import os
import stat
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from semscan.config import Config
from semscan.errors import UsageError
from semscan.ingest import limits
from semscan.ingest.inputs import (
    Found,
    Globs,
    Input,
    input_for,
    is_bundle,
    is_ignored,
    is_litter,
    is_zip,
    refusal,
)
from semscan.records import Skipped, Unreadable


def find(paths: Sequence[str], config: Config) -> Iterator[Found]:
    """Expand files, folders, zips and "-", in the order typed and then by name, each path once."""
    for typed in paths:
        if typed != "-" and not os.path.lexists(typed):
            raise UsageError(f"{_shown(typed)}: no such file or folder; check the path")
    seen: set[str] = set()
    for typed in paths:
        for item in _expand(typed, config):
            if item.path not in seen:
                seen.add(item.path)
                yield item


def cannot_open(path: str, error: OSError) -> Unreadable:
    cause = (error.strerror or str(error)).lower()
    return Unreadable(path, f"cannot be opened ({cause}); check that it exists and may be read")


def _expand(typed: str, config: Config) -> Iterator[Found]:
    path, shown = Path(typed), _shown(typed)
    globs = Globs(config.files, shown)
    if typed == "-":
        yield Input("-", None, lambda: limits.read_stream(sys.stdin.buffer))
    elif os.path.isdir(typed) and not is_bundle(path.name):  # noqa: PTH112 (never raises)
        found = _walk(path, shown, globs)
        if (first := next(found, None)) is None:
            raise UsageError(f"{shown}: {_why_empty(config)}")
        yield first
        yield from found
    elif is_litter(path.name):
        yield Skipped(shown, "left behind by the system or an editor")
    elif globs.excludes(shown):
        yield Skipped(shown, "matches an exclude pattern")
    else:
        yield from _file(path, shown, globs, named=True)


def _why_empty(config: Config) -> str:
    if config.files.include or config.files.exclude:
        return "no file in this folder passes the include and exclude patterns; check them"
    return "the folder is empty, or holds only hidden files; check the path"


def _walk(root: Path, shown_root: str, globs: Globs) -> Iterator[Found]:
    visited: set[str] = set()  # so that a link to a folder above leads nowhere
    pending = [(root, shown_root.rstrip("/"), True)]
    while pending:
        path, shown, is_folder = pending.pop()
        if not is_folder:
            yield from _file(path, shown, globs)
            continue
        try:
            if (identity := _identity(path, path.stat())) not in visited:
                visited.add(identity)
                pending += sorted(_children(path, shown, globs), key=lambda c: c[1], reverse=True)
        except OSError as error:
            yield cannot_open(shown, error)


def _children(folder: Path, shown: str, globs: Globs) -> Iterator[tuple[Path, str, bool]]:
    for name in os.listdir(folder):  # noqa: PTH208 (the names are wanted)
        path, child = folder / name, f"{shown}/{_shown(name)}"
        is_folder = os.path.isdir(path) and not is_bundle(name)  # noqa: PTH112
        wanted = not globs.excludes(f"{child}/") if is_folder else globs.admits(child)
        if wanted and not is_ignored(name):
            yield path, child, is_folder


def _file(path: Path, shown: str, globs: Globs, *, named: bool = False) -> Sequence[Found]:
    if refused := refusal(shown, named=named):
        return [refused]
    try:
        status = path.stat()
    except OSError as error:
        return [cannot_open(shown, error)]
    if not stat.S_ISREG(status.st_mode):
        if named:
            return [Input(shown, None, partial(_load_pipe, path))]
        return [Skipped(shown, "not a regular file")]
    if is_zip(shown):
        from semscan.ingest.archives import members

        return members(path, shown, _identity(path, status), globs)
    return [input_for(shown, _identity(path, status), partial(_load, path, status.st_size))]


def _load(path: Path, size: int) -> bytes:
    limits.check_size(size, limits.FILE_BYTES)
    return path.read_bytes()


def _load_pipe(path: Path) -> bytes:
    with path.open("rb") as stream:
        return limits.read_stream(stream)


def _identity(path: Path, status: os.stat_result) -> str:
    # Some network file systems give every file the number 0.
    return f"{status.st_dev}:{status.st_ino}" if status.st_ino else _shown(str(path.resolve()))


def _shown(name: str) -> str:
    """With "/" between folders, and bytes that are not UTF-8 spelled out so that it prints."""
    return os.fsencode(name.replace(os.sep, "/")).decode("utf-8", "backslashreplace")
