"""The passage view of the table report: each passage above its source."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from semscan.records import Document, Span
from semscan.report import Passage, Report, Result
from semscan.reports.terminal import indented, level, plain
from semscan.reports.wording import count, excerpt, place


def blocks(report: Report) -> Iterator[list[RenderableType]]:
    for result in report.worst_first():
        for passage in result.passages:
            yield _passage(passage, result.document, report.sources[passage.source])
        yield _exclusions(result)


def _passage(passage: Passage, document: Document, source: Document) -> list[RenderableType]:
    facts = [count(passage.words, "word"), f"closeness {passage.closeness:.2f}"]
    if passage.accepted:
        return [_heading(passage, document, [*facts, "accepted by the baseline"])]
    facts += [f"new from {place(document, span.start)}" for span in passage.new]
    relation = "also in" if passage.peer else "source"
    return [
        _heading(passage, document, facts),
        indented(_prose(passage.span, document), 4),
        indented(plain(f"{relation} {place(source, passage.source_span.start)}", "bold")),
        indented(_prose(passage.source_span, source), 4),
    ]


def _heading(passage: Passage, document: Document, facts: list[str]) -> Text:
    where = plain(place(document, passage.span.start), "bold")
    return Text.assemble(where, "  ", level(passage.level), plain(f", {', '.join(facts)}"))


def _prose(span: Span, document: Document) -> Text:
    return plain(" ".join(span.of(document.text).split()))


def _exclusions(result: Result) -> list[RenderableType]:
    document = result.document
    return [
        plain(
            f"Not counted ({exclusion.reason}) at {place(document, exclusion.span.start)}: "
            f"{excerpt(exclusion.span.of(document.text))}",
            "dim",
        )
        for exclusion in document.exclusions
    ]
