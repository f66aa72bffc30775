"""Progress from the process that builds a model to the one that waits, by way of a file."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec

from semscan.records import Progress

_FILE = "status.json"


def reporting_to(folder: Path) -> Progress:
    @lru_cache(maxsize=1)  # only a change is written
    def report(stage: str, done: int, total: int | None) -> None:
        (folder / _FILE).write_bytes(msgspec.json.encode((stage, done, total)))

    return report


def pass_on(folder: Path, progress: Progress) -> None:
    with suppress(OSError, msgspec.DecodeError):  # there is none yet, or it is half written
        progress(*msgspec.json.decode((folder / _FILE).read_bytes()))
