"""The files that are dropped on the page. They lie in a private folder, one part for each role."""

import os
import re
import shutil
from collections import Counter
from collections.abc import AsyncIterable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from semscan.errors import InputError, SemscanError
from semscan.ingest.limits import MEGABYTE

MAX_FOLDER_DEPTH = 32
_FORBIDDEN = re.compile(r"[\x00-\x1f\\]|^\.{0,2}$")


class UploadRole(StrEnum):
    SUBMISSIONS = "submissions"
    SOURCES = "sources"
    HANDOUT = "handout"


class UploadLimits(NamedTuple):
    files: int = 20_000
    size: int = 2_000 * MEGABYTE  # of all of them together

    def __str__(self) -> str:
        return f"{self.files:,} files and {self.size // MEGABYTE:,} MB"


class TooMuch(SemscanError):
    """An upload would pass a limit."""


class Uploads:
    def __init__(self, folder: Path, limits: UploadLimits) -> None:
        self.folder, self.limits = folder, limits
        self.arriving = 0
        # Each name, with the size of its file.
        self._names: dict[UploadRole, dict[str, int]] = {role: {} for role in UploadRole}
        self._size = 0

    def roles(self) -> list[UploadRole]:
        return [role for role in UploadRole if self._names[role]]

    def listing(self, role: UploadRole) -> dict[str, int]:
        """Each file or folder that was dropped, with its number of files."""
        return Counter(map(_top, sorted(self._names[role])))

    async def add(
        self,
        role: UploadRole,
        name: str,
        content: AsyncIterable[bytes],
        size: int,
        modified: int | None,
    ) -> None:
        """`size` is what the sender says. What arrives is counted all the same."""
        path, written = self._place(role, name), 0
        self._require_room(name, files=1, size=size)
        if os.path.lexists(path):  # to replace it would lose a student's work without a word
            raise InputError(
                f"{name}: a file of this name is there already; remove that, rename this, "
                "or add the folder that holds it"
            )
        self.arriving += 1
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                async for block in content:
                    self._require_room(name, files=0, size=len(block))
                    self._size, written = self._size + len(block), written + len(block)
                    file.write(block)
            if modified:  # by which a review knows a renamed file
                os.utime(path, (modified, modified))
            self._names[role][name] = written
        except OSError as error:
            raise InputError(
                f"{name}: cannot be stored ({error.strerror or 'the upload broke off'}); "
                "check the name and the free space, and add it again"
            ) from None
        finally:
            self.arriving -= 1
            if name not in self._names[role]:  # half a file must never be scanned
                self._size -= written
                with suppress(OSError):
                    path.unlink()

    def remove(self, role: UploadRole, top: str) -> None:
        """An entry of the `listing`."""
        if top not in self.listing(role):
            return
        path, names = self.folder / role / top, self._names[role]
        shutil.rmtree(path) if top.endswith("/") else path.unlink()
        for name in [name for name in names if _top(name) == top]:
            self._size -= names.pop(name)

    def _place(self, role: UploadRole, name: str) -> Path:
        parts = name.split("/")
        if len(parts) > MAX_FOLDER_DEPTH or not all(map(_is_plain, parts)):
            raise InputError(f"{name}: this name cannot be used; rename the file, or zip it")
        return self.folder.joinpath(role, *parts)

    def _require_room(self, name: str, *, files: int, size: int) -> None:
        files += self.arriving + sum(map(len, self._names.values()))
        if files > self.limits.files or self._size + size > self.limits.size:
            raise TooMuch(
                f"{name}: the page takes up to {self.limits} in all; "
                "name more on the command line: semscan serve SOURCES SUSPECTS"
            )


def _top(name: str) -> str:
    """The file or folder that was dropped. A folder ends in a slash."""
    return "".join(name.partition("/")[:2])


def _is_plain(part: str) -> bool:
    """Whether this names something inside a folder, and no drive, device or other folder."""
    if os.name == "nt" and (
        ":" in part or part[-1:] in ". " or PureWindowsPath(part).is_reserved()
    ):
        return False
    return not _FORBIDDEN.search(part)
