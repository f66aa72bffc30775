"""The places that CI points at: new reuse in a document that is not clean or fails the gate."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from semscan.records import Document, Level, Span
from semscan.rendering.wording import level_name, percent, place, translation
from semscan.report import Passage, Report, Result, relative_path


@dataclass(frozen=True, slots=True)
class Finding:
    result: Result
    passage: Passage
    span: Span
    source: Document
    source_span: Span

    @property
    def severity(self) -> str:
        return "error" if self.result.failure else "warning"

    @property
    def source_place(self) -> str:
        return place(self.source, self.source_span.start)

    def message(self, source_place: str) -> str:
        """One sentence about the place and one about its document."""
        relation = "shared with" if self.passage.peer else "of"
        page = self.result.document.pages.at(self.span.start)
        return (
            f"{level_name(self.passage.level).capitalize()} {relation} {source_place}"
            f"{f', {translation(self.passage)}' if self.passage.translated else ''}"
            f"{', beyond what the baseline accepts' if self.passage.new else ''}"
            f"{f' (on page {page})' if page else ''}. "
            f"{percent(self.result.coverage)} of this document matches other text."
        )


def findings(report: Report) -> list[Finding]:
    """Failures first and then the closest, since GitHub shows only so many."""
    found = (finding for result in report.worst_first() for finding in _findings(result, report))
    return sorted(found, key=lambda f: (not f.result.failure, f.passage.level.rank))


def _findings(result: Result, report: Report) -> Iterator[Finding]:
    if result.verdict is Level.CLEAN and not result.failure:
        return
    for passage in result.passages:
        for span in () if passage.accepted else passage.new or (passage.span,):
            source = report.sources[passage.source]
            yield Finding(result, passage, span, source, _source_span(passage, span))


def _source_span(passage: Passage, part: Span) -> Span:
    spans = [match.source_span for match in passage.matches if match.span.overlaps(part)]
    if part == passage.span or not spans:
        return passage.source_span
    return Span(min(span.start for span in spans), max(span.end for span in spans))


def lines(document: Document, span: Span) -> tuple[int, int] | None:
    """The first and last line of a span, in a format that has lines."""
    first, last = document.lines.at(span.start), document.lines.at(span.end - 1)
    return (first, max(first, last)) if first and last else None


def repository_root() -> Path:
    """The checkout that holds the working folder, or else the working folder."""
    here = Path.cwd()
    return next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)


def repository_path(path: str, root: Path) -> str:
    """The name by which GitHub knows a file: links resolved, and from the root of the checkout."""
    file = Path(path)
    return relative_path(str(file.resolve()) if os.path.islink(file) else path, root)  # noqa: PTH114
