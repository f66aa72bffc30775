"""The data that report.js draws a document from. Offsets count code points, as everywhere."""

import json
import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from semscan.explain.marks import Mark
from semscan.records import Document, Span
from semscan.rendering.html.rows import PassageRow, punctuated, rows
from semscan.rendering.overview import author_name
from semscan.rendering.wording import percent, printable, translation
from semscan.report import Passage, Report, Result

WHOLE_SOURCE = 20_000  # characters; of a longer source only the surroundings of passages are kept
SURROUNDINGS = 600  # characters on each side

# One character stands in for each, so that offsets hold.
_UNSHOWABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")

Json = dict[str, Any]


def embedded(report: Report, results: Sequence[Result]) -> Iterator[tuple[str, str]]:
    """Named pieces of JSON, each parsed only when it is needed. Every text is there once."""
    texts = {result.document.text: [Span(0, len(result.document.text))] for result in results}
    drawn_on = defaultdict(list)
    for result in results:
        for passage in result.passages:
            drawn_on[report.sources[passage.source].text].append(passage.source_span)
    for text, spans in drawn_on.items():
        texts.setdefault(text, _surroundings(spans, len(text)))
    numbers = {text: number for number, text in enumerate(texts, 1)}
    submissions = {result.path for result in results}
    for number, result in enumerate(results, 1):
        yield f"evidence-{number}", _script(_result(result, report, numbers, submissions))
    for text, spans in texts.items():
        pieces = [[span.start, _UNSHOWABLE.sub("\ufffd", span.of(text))] for span in spans]
        yield f"text-{numbers[text]}", _script({"length": len(text), "pieces": pieces})


def _script(value: Json) -> str:
    """JSON that cannot end its script element or open a comment."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _surroundings(spans: list[Span], length: int) -> list[Span]:
    if length <= WHOLE_SOURCE:
        return [Span(0, length)]
    joined: list[Span] = []
    for span in sorted(spans):
        start, end = max(span.start - SURROUNDINGS, 0), min(span.end + SURROUNDINGS, length)
        if joined and start <= joined[-1].end:
            last = joined.pop()
            start, end = last.start, max(last.end, end)
        joined.append(Span(start, end))
    return joined


def _result(
    result: Result, report: Report, texts: Mapping[str, int], submissions: set[str]
) -> Json:
    document = result.document
    shares = {source.path: source.coverage for source in result.sources}
    details = {source.path: list(map(printable, source.details)) for source in result.sources}
    paths = list(dict.fromkeys([*shares, *(passage.source for passage in result.passages)]))
    peers = {passage.source for passage in result.passages if passage.peer}
    author = report.authors.get(result.path)
    return {
        "path": printable(result.path),
        "author": printable(author_name(author)) if author else None,
        "text": texts[document.text],
        "verdict": result.verdict,
        "coverage": percent(result.coverage),
        "words": result.words,
        "failure": result.failure,
        "notices": [printable(notice.message) for notice in document.notices],
        "exclusions": [[*_ends(e.span), e.reason] for e in document.exclusions],
        "sources": [
            {
                "path": printable(path),
                "coverage": percent(shares[path]) if path in shares else None,
                "details": details.get(path, []),
                "text": texts[report.sources[path].text],
                # A submission that was also given as a source is no less a classmate's work.
                "peer": path in peers or path in submissions,
            }
            for path in paths
        ],
        "passages": [
            _passage(passage, document, report.sources[passage.source])
            | {"source": paths.index(passage.source)}
            for passage in result.passages
        ],
    }


def _passage(passage: Passage, document: Document, source: Document) -> Json:
    return {
        "level": passage.level,
        "words": passage.words,
        "place": _place(document, passage.span.start),
        "sourcePlace": _place(source, passage.source_span.start),
        "translation": translation(passage) if passage.translated else None,
        "language": passage.language,
        "sourceLanguage": passage.source_language,
        "accepted": passage.accepted,
        "new": [_place(document, span.start) for span in passage.new],
        "rows": [_row(row, document, source) for row in rows(passage, document, source)],
    }


def _row(row: PassageRow, document: Document, source: Document) -> Json:
    row = replace(row, marks=[mark for mark in row.marks if _is_counted(mark, document)])
    return {
        "span": _ends(punctuated(row.span, document.text)),
        "sourceSpan": _ends(punctuated(row.source_span, source.text)),
        "links": [
            [link.change, *_ends(link.span), *_ends(link.source_span)]
            for link in row.links(document.text, source.text)
        ],
        "counts": Counter(mark.change for mark in row.marks),
        "scores": [dict(match.scores) for match in row.matches],
    }


def _is_counted(mark: Mark, document: Document) -> bool:
    """A quotation inside a matched sentence is not to be marked as copied."""
    after = bisect_right(document.exclusions, mark.span.start, key=lambda e: e.span.start)
    return not (after and document.exclusions[after - 1].span.overlaps(mark.span))


def _ends(span: Span) -> list[int]:
    return [span.start, span.end]


def _place(document: Document, offset: int) -> str | None:
    if line := document.lines.at(offset):
        return f"line {line}"
    page = document.pages.at(offset)
    return f"page {page}" if page else None
