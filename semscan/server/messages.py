"""What the server and its scanning process say to each other."""

import pickle
from pathlib import Path
from typing import NamedTuple

from semscan.config import Config

LENGTH_BYTES = 8


class Job(NamedTuple):
    sources: list[str]
    suspects: list[str]
    config: Config
    by_author: bool
    review_file: Path
    uploads: Path | None = None  # the folder that the paths start from


class Advance(NamedTuple):
    stage: str
    done: int
    total: int | None


def framed(message: object) -> bytes:
    """Pickled, which is safe between two processes of our own."""
    data = pickle.dumps(message)
    return len(data).to_bytes(LENGTH_BYTES) + data
