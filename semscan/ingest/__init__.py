"""Finding files, reading them into text that keeps its positions, and marking what must not count."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from semscan.config import Config
from semscan.errors import UsageError
from semscan.ingest.spans import with_exclusions
from semscan.records import Document, Numbering, Skipped, Span, Unreadable

__all__ = ["Input", "find", "mark", "quoted_spans", "read", "with_exclusions"]


@dataclass(frozen=True, slots=True)
class Input:
    path: str
    identity: str | None
    load: Callable[[], bytes]


def find(paths: Sequence[str], config: Config) -> Iterator[Input | Unreadable | Skipped]:
    for typed in paths:
        if typed == "-":
            yield Input("-", None, sys.stdin.buffer.read)
            continue
        root = Path(typed)
        if not root.exists():
            raise UsageError(f"{typed}: no such file or folder")
        for file in sorted(root.rglob("*.txt")) if root.is_dir() else [root]:
            name = (
                f"{typed.rstrip('/')}/{file.relative_to(root).as_posix()}"
                if root.is_dir()
                else typed
            )
            status = file.stat()
            yield Input(name, f"{status.st_dev}:{status.st_ino}", file.read_bytes)


def read(
    found: Iterable[Input | Unreadable | Skipped], config: Config, jobs: int
) -> Iterator[Document | Unreadable | Skipped]:
    for item in found:
        if not isinstance(item, Input):
            yield item
            continue
        data = item.load()
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
        starts = (0, *(m.end() for m in re.finditer(r"\r\n?|\n", text)))
        yield Document(
            item.path, text, item.identity, Numbering(starts, tuple(range(1, len(starts) + 1)))
        )


def mark(document: Document, config: Config) -> Document:
    return document


def quoted_spans(text: str) -> list[Span]:
    return [Span(*m.span()) for m in re.finditer(r'“[^“”]*”|"[^"]*"', text)]
