"""Listing the documents in a zip. Nothing is unpacked to disk, and members load one at a time."""

import stat
import struct
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from semscan.errors import InputError
from semscan.ingest import limits
from semscan.ingest.decoding import decode_names
from semscan.ingest.inputs import (
    Found,
    Globs,
    hidden,
    input_for,
    is_bundle,
    is_hidden,
    is_litter,
    is_zip,
    refusal,
)
from semscan.ingest.zips import open_zip, unpack
from semscan.records import ZIPPED_LINK, Skipped, Unreadable

_UTF8_FLAG = 0x800
_UNICODE_PATH = 0x7075


@dataclass(frozen=True, eq=False)
class _Zip:
    source: Callable[[], Path | bytes]
    path: str
    identity: str
    depth: int

    def load(self, member: ZipInfo) -> bytes:
        return unpack(_opened(self), member, limits.FILE_BYTES)


@lru_cache(maxsize=limits.ZIP_NESTING)  # a thousand zips must not mean a thousand open files
def _opened(archive: _Zip) -> ZipFile:
    return open_zip(archive.source())


def close_archives() -> None:
    _opened.cache_clear()


class _OverLimit(Exception):
    """Refuses the outermost zip, whichever zip inside it went over."""


@dataclass
class _Budget:
    """What a zip and all the zips inside it may still hold."""

    size: int
    members: int

    def spend(self, size: int, members: int) -> None:
        self.size -= size
        self.members -= members
        if self.members < 0:
            raise _OverLimit(f"holds more than the limit of {limits.ZIP_MEMBERS:,} files")
        if self.size < 0:
            raise _OverLimit(
                f"unpacks to more than the limit of {limits.ZIP_RATIO} times its size "
                f"or {limits.ZIP_UNPACKED_BYTES // limits.MEGABYTE:,} MB"
            )


def members(file: Path, path: str, identity: str, globs: Globs) -> list[Found]:
    allowed = max(file.stat().st_size * limits.ZIP_RATIO, limits.ZIP_RATIO_FROM_BYTES)
    budget = _Budget(min(allowed, limits.ZIP_UNPACKED_BYTES), limits.ZIP_MEMBERS)
    try:
        return _contents(_Zip(lambda: file, path, identity, 1), globs, budget)
    except _OverLimit as error:
        return [Unreadable(path, f"{error}; if you trust it, unpack it and scan the folder")]
    finally:
        close_archives()


def _contents(archive: _Zip, globs: Globs, budget: _Budget) -> list[Found]:
    if archive.depth > limits.ZIP_NESTING:
        message = f"zips are nested deeper than the limit of {limits.ZIP_NESTING}; unpack it first"
        return [Unreadable(archive.path, message)]
    try:
        listed = _opened(archive).infolist()
    except (InputError, OSError) as error:
        return [Unreadable(archive.path, str(error))]
    budget.spend(0, len(listed))
    named = sorted(_named(listed), key=lambda pair: pair[0])
    if not named:
        return [Unreadable(archive.path, "the zip holds no files; ask for a new copy")]
    return [
        found
        for name, member in named
        if globs.admits(f"{archive.path}/{name}")
        for found in _member(archive, name, member, globs, budget)
    ]


def _member(
    archive: _Zip, name: str, member: ZipInfo, globs: Globs, budget: _Budget
) -> list[Found]:
    path, identity = f"{archive.path}/{name}", f"{archive.identity}/{name}"
    if any(map(is_hidden, name.split("/"))):
        return [hidden(path)]
    if refused := refusal(path):
        return [refused]
    if stat.S_ISLNK(member.external_attr >> 16):
        return [Skipped(path, ZIPPED_LINK)]
    if member.file_size <= limits.FILE_BYTES:  # a larger one is refused alone, and never unpacked
        budget.spend(member.file_size, 0)
    load = partial(archive.load, member)
    if is_zip(name):
        return _contents(_Zip(load, path, identity, archive.depth + 1), globs, budget)
    return [input_for(path, identity, load)]


def _names(listed: list[ZipInfo]) -> list[str]:
    """From `orig_filename`, since what `filename` holds depends on the version of Python."""
    stated = [m.orig_filename if m.flag_bits & _UTF8_FLAG else _unicode_path(m) for m in listed]
    unmarked = (m for m, name in zip(listed, stated, strict=True) if not name)
    guessed = iter(decode_names([member.orig_filename.encode("cp437") for member in unmarked]))
    return [(name or next(guessed)).partition("\0")[0] for name in stated]


def _unicode_path(member: ZipInfo) -> str:
    """The field of APPNOTE 4.6.9. Its checksum fails if an older program has renamed the file."""
    at, expected = 0, struct.pack("<BI", 1, zlib.crc32(member.orig_filename.encode("cp437")))
    while at + 4 <= len(member.extra):
        kind, size = struct.unpack_from("<HH", member.extra, at)
        field, at = member.extra[at + 4 : at + 4 + size], at + 4 + size
        if kind == _UNICODE_PATH and field.startswith(expected):
            return field[len(expected) :].decode(errors="replace")
    return ""


def _named(listed: list[ZipInfo]) -> Iterator[tuple[str, ZipInfo]]:
    """Each file that is not litter, under a name of its own."""
    uses: Counter[str] = Counter()
    for name, member in zip(_names(listed), listed, strict=True):
        name = name.replace("\\", "/")
        parts = [part for part in name.split("/") if part not in ("", ".", "..")]
        if not parts or name.endswith("/") or any(map(is_litter, parts)):
            continue
        bundle = next((depth for depth, part in enumerate(parts, 1) if is_bundle(part)), None)
        name = "/".join(parts[:bundle])
        uses[name] += 1
        if uses[name] > 1:
            if bundle:
                continue
            name = "/".join([*parts[:-1], f"({uses[name]}) {parts[-1]}"])
        yield name, member
