"""Plain text, kept exactly as decoded."""

import re
from typing import TYPE_CHECKING

from semscan.config import Exclude
from semscan.exclusions.spans import with_exclusions
from semscan.ingest import limits
from semscan.ingest.decoding import decode
from semscan.ingest.ignoring import ignored_between, markers
from semscan.records import Document, Numbering

if TYPE_CHECKING:
    from semscan.ingest.builder import TextBuilder

_LINE_END = re.compile(r"\r\n?|\n")
_LINE_FEED = re.compile(r"\n")  # several times faster to search for
_MOST_BYTES_PER_CHARACTER = 4


def read(source: str) -> "TextBuilder":
    """Text that is embedded in another document."""
    from semscan.ingest.builder import TextBuilder

    builder = TextBuilder()
    for paragraph in re.split(r"\n\s*\n", source):
        builder.body.end_paragraph()
        builder.body.add(paragraph)
    return builder


def read_plain(data: bytes, encoding: str | None, exclude: Exclude) -> Document:
    limits.check_length(len(data) // _MOST_BYTES_PER_CHARACTER, 0)
    text = decode(data, encoding)
    limits.check_length(len(text), max(text.count("\n"), text.count("\r")))
    line_ends = (_LINE_END if "\r" in text else _LINE_FEED).finditer(text)
    starts = (0, *map(re.Match.end, line_ends))
    document = Document("", text, lines=Numbering(starts, tuple(range(1, len(starts) + 1))))
    if exclude.ignore_comments:
        return with_exclusions(document, ignored_between(markers(text)))
    return document
