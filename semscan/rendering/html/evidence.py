"""The page that one author may be sent. It has no script and no data: all it holds can be seen."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import NamedTuple

import regex

from semscan.records import Level
from semscan.rendering.html import captions, painting
from semscan.rendering.html.layout import Json, laid_out
from semscan.rendering.html.listing import file_name
from semscan.rendering.html.privacy import AuthorNames, for_author
from semscan.rendering.html.seal import sealed
from semscan.rendering.html.templating import asset, filled, policy
from semscan.rendering.overview import AuthorRow, author_name, author_rows
from semscan.rendering.wording import common_folder
from semscan.report import Report, Result

MAX_NAME_BYTES = 150  # most file systems allow 255

_UNSAFE = regex.compile(r"[^\p{L}\p{M}\p{N} (),._-]+")
_WINDOWS_DEVICE = re.compile(r"(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?:\.|$)", re.IGNORECASE)


class _Flagged(NamedTuple):
    result: Result
    finding: str
    notices: list[str]
    sources: list[captions.Source]
    source_texts: list[str]
    layout: Json


def evidence_pages(report: Report) -> dict[str, str]:
    """The page of each author with a document that is not clean, by file name."""
    # Clean authors take a name too, so that a new verdict never gives one's name to another.
    rows = sorted(author_rows(report), key=lambda row: row.author.key if row.author else row.path)
    names, submissions = AuthorNames(report), {result.path for result in report.documents}
    folder, style = common_folder(sorted(submissions)), asset("report.css")
    pages = {}
    for row, name in zip(rows, _file_names(rows, folder), strict=True):
        if flagged := [result for result in row.results if result.verdict is not Level.CLEAN]:
            page = filled(
                "evidence.html",
                title=author_name(row.author) if row.author else file_name(row.path),
                flagged=[_flagged(result, report, submissions, names) for result in flagged],
                clean=[file_name(result.path) for result in row.results[len(flagged) :]],
                unread=[file_name(one.path) for one in row.unread],
                paint=painting,
                method=report.method,
                style=style,
                policy=policy(style),
            )
            pages[name] = sealed(name, page)
    return pages


def _flagged(result: Result, report: Report, submissions: set[str], names: AuthorNames) -> _Flagged:
    sources = captions.sources(result, submissions, names)
    documents = {source.path: report.sources[source.path] for source in sources}
    return _Flagged(
        result,
        captions.finding(result),
        for_author(result.document.notices),
        sources,
        [document.text for document in documents.values()],
        laid_out(result.document, result.passages, documents, names),
    )


def _file_names(rows: Sequence[AuthorRow], folder: str) -> Iterator[str]:
    """They differ even on a file system that ignores case."""
    taken = set()
    for row in rows:
        stem = _safe(author_name(row.author) if row.author else row.path.removeprefix(folder))
        choices = chain([stem], (f"{stem}-{number}" for number in count(2)))
        name = next(choice for choice in choices if choice.casefold() not in taken)
        taken.add(name.casefold())
        yield f"{name}.html"


def _safe(name: str) -> str:
    """A long name loses its middle, since the number that tells namesakes apart is at its end."""
    data = _UNSAFE.sub("_", unicodedata.normalize("NFC", name)).encode()
    if len(data) > MAX_NAME_BYTES:
        data = data[: MAX_NAME_BYTES // 2] + b"_" + data[-MAX_NAME_BYTES // 2 :]
    name = data.decode(errors="ignore").strip(" .-")
    return f"_{name}" if not name or _WINDOWS_DEVICE.match(name) else name
