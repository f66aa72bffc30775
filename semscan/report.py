"""The result of a scan."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from semscan.records import Author, Document, Level, Notice, Skipped, Span, Unreadable

SCHEMA_VERSION = 1
DIGITS = 4  # of every score and share
MAX_REASON_LENGTH = 1000  # characters, of a decision


@dataclass(frozen=True, slots=True)
class Swap:
    """A word that EMM paired with a different word of the source."""

    span: Span
    source_span: Span
    weight: float


@dataclass(frozen=True, slots=True)
class Match:
    """A sentence, or part of one, and the source text that it follows."""

    span: Span
    source_span: Span
    level: Level
    scores: Mapping[str, float]
    swaps: tuple[Swap, ...] = ()
    words: int = 0


@dataclass(frozen=True, slots=True)
class Passage:
    """A run of matches with one source."""

    level: Level
    span: Span
    source: str
    source_span: Span
    words: int  # reused words
    closeness: float
    matches: tuple[Match, ...]
    peer: bool = False  # the source is another submission, so either may be the copy
    accepted: bool = False  # a baseline holds it
    new: tuple[Span, ...] = ()  # if a baseline holds only some of it, the rest
    language: str | None = None  # ISO 639-1
    source_language: str | None = None
    translated: bool = False


@dataclass(frozen=True, slots=True)
class SourceShare:
    path: str
    coverage: float
    details: tuple[str, ...] = ()  # of a rewrite: wording that no other text like it has


@dataclass(frozen=True, slots=True)
class Result:
    """The verdict on one document, with its evidence."""

    document: Document
    verdict: Level
    coverage: float
    closeness: float
    words: int  # countable words
    sources: tuple[SourceShare, ...]  # largest share first
    passages: tuple[Passage, ...]  # in the document's order
    failure: str | None = None  # why it fails the gate
    evidence: float = 0.0  # from 0 to 1: how strongly it depends on some source, even if clean
    language: str | None = None  # ISO 639-1, of most of its countable words
    own_work: tuple[SourceShare, ...] = ()  # the author's earlier work, which is not counted

    @property
    def path(self) -> str:
        return self.document.path

    def noted(self, *notices: Notice) -> "Result":
        document = replace(self.document, notices=(*self.document.notices, *notices))
        return replace(self, document=document)


@dataclass(frozen=True, slots=True)
class Pair:
    """Two submissions that share text. The order is by path and says nothing of who copied."""

    first: str
    second: str
    first_coverage: float
    second_coverage: float
    level: Level
    # Of each with the other alone. Where one has none, its coverage is what the other's point to.
    first_passages: tuple[Passage, ...] = ()
    second_passages: tuple[Passage, ...] = ()


@dataclass(frozen=True, slots=True)
class Stale:
    """Text that a baseline accepts and the scan no longer finds."""

    path: str
    text: str


@dataclass(frozen=True, slots=True)
class CommonText:
    """A stretch that was not counted because many of the suspects have it."""

    text: str
    documents: int


class DecisionKind(StrEnum):
    PASSAGE = "passage"
    SOURCE = "source"  # for one document
    SOURCE_FOR_ALL = "source-for-all"
    PAIR = "pair"


@dataclass(frozen=True, slots=True)
class DismissedText:
    """A stretch of a document whose match with one source is not counted."""

    document: Document
    source: str
    span: Span
    words: int
    # A known source accounts for it, so it is no sign of copying that a peer has it too.
    with_peers: bool = False
    except_peers: tuple[str, ...] = ()  # those with the same changes to that source


@dataclass(frozen=True, slots=True)
class Dismissed:
    """A person's decision, and what it covers in this scan."""

    id: str
    kind: DecisionKind
    reason: str
    date: str
    document: str | None  # this and the source are named as in the review file
    source: str
    texts: tuple[DismissedText, ...]
    unmatched: str | None = None  # why it covers nothing


@dataclass(frozen=True, slots=True)
class Report:
    method: str
    documents: tuple[Result, ...]  # sorted by path
    sources: Mapping[str, Document] = field(default_factory=dict)  # all that a passage names
    errors: tuple[Unreadable, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    pairs: tuple[Pair, ...] = ()
    clusters: tuple[tuple[str, ...], ...] = ()  # submissions that pairs connect
    stale: tuple[Stale, ...] = ()
    source_only_count: int = 0  # documents that were compared with, but not judged
    common_text: tuple[CommonText, ...] = ()  # the most widely held first
    authors: Mapping[str, Author] = field(default_factory=dict)  # by path, of unread suspects too
    dismissed: tuple[Dismissed, ...] = ()  # in the order of the review file

    @property
    def failures(self) -> tuple[Result, ...]:
        """The documents that fail the gate."""
        return tuple(result for result in self.documents if result.failure)

    def dismissed_in(self, path: str) -> list[Dismissed]:
        """The decisions that touch one document, each with only its texts there."""
        return [
            replace(one, texts=texts)
            for one in self.dismissed
            if (texts := tuple(text for text in one.texts if text.document.path == path))
        ]

    def worst_first(self) -> list[Result]:
        return sorted(
            self.documents, key=lambda r: (r.verdict.rank, -r.evidence, -r.coverage, r.path)
        )

    def to_dict(self) -> dict[str, Any]:
        """The JSON report."""
        return {
            "schema_version": SCHEMA_VERSION,
            "method": self.method,
            "documents": [self._result(result) for result in self.documents],
            "errors": [{"path": e.path, "message": e.message} for e in self.errors],
            "skipped": [{"path": s.path, "reason": s.reason} for s in self.skipped],
            "pairs": [
                {
                    "first": pair.first,
                    "second": pair.second,
                    "first_coverage": pair.first_coverage,
                    "second_coverage": pair.second_coverage,
                    "level": pair.level.value,
                    "first_passages": list(map(_outline, pair.first_passages)),
                    "second_passages": list(map(_outline, pair.second_passages)),
                }
                for pair in self.pairs
            ],
            "clusters": [list(cluster) for cluster in self.clusters],
            "stale": [{"path": entry.path, "text": entry.text} for entry in self.stale],
            "source_only_count": self.source_only_count,
            "common_text": [{"text": c.text, "documents": c.documents} for c in self.common_text],
            "dismissed": [_dismissed(one) for one in self.dismissed],
        }

    def _result(self, result: Result) -> dict[str, Any]:
        document, author = result.document, self.authors.get(result.path)
        return {
            "path": result.path,
            "verdict": result.verdict.value,
            "coverage": result.coverage,
            "closeness": result.closeness,
            "words": result.words,
            "sources": [
                {"path": s.path, "coverage": s.coverage, "details": list(s.details)}
                for s in result.sources
            ],
            "passages": [self._passage(passage, document) for passage in result.passages],
            "exclusions": [
                _offsets(e.span) | {"reason": e.reason.value} for e in document.exclusions
            ],
            "notices": [{"kind": n.kind, "message": n.message} for n in document.notices],
            "ocr": [_offsets(span) for span in document.ocr],
            "failure": result.failure,
            "evidence": result.evidence,
            "language": result.language,
            "author": author.name if author else None,
            "author_id": author.id if author else None,
            "own_work": [{"path": s.path, "coverage": s.coverage} for s in result.own_work],
        }

    def _passage(self, passage: Passage, document: Document) -> dict[str, Any]:
        return {
            "level": passage.level.value,
            **_excerpt(passage.span, document),
            "source": passage.source,
            **_excerpt(passage.source_span, self.sources[passage.source], "source_"),
            "words": passage.words,
            "closeness": passage.closeness,
            "peer": passage.peer,
            "translated": passage.translated,
            "language": passage.language,
            "source_language": passage.source_language,
            "accepted": passage.accepted,
            "new": [_excerpt(span, document) for span in passage.new],
            "matches": [
                {
                    **_offsets(match.span),
                    **_offsets(match.source_span, "source_"),
                    "level": match.level.value,
                    "scores": dict(match.scores),
                }
                for match in passage.matches
            ],
        }


def relative_path(path: str, folder: Path) -> str:
    """A report's path as seen from `folder`, however it was typed."""
    try:
        # The last part is not resolved: a link that is scanned goes by its own name.
        real = Path(path).parent.resolve() / Path(path).name
        return Path(os.path.relpath(real, folder.resolve())).as_posix()
    except ValueError:  # on another drive, or a zip member whose name no file could have
        return path


def _dismissed(one: Dismissed) -> dict[str, Any]:
    return {
        "kind": one.kind.value,
        "reason": one.reason,
        "date": one.date,
        "document": one.document,
        "source": one.source,
        "passages": [
            {"path": t.document.path, "source": t.source, "words": t.words}
            | _excerpt(t.span, t.document)
            for t in one.texts
        ],
        "unmatched": one.unmatched,
    }


def _offsets(span: Span, prefix: str = "") -> dict[str, Any]:
    return {f"{prefix}start": span.start, f"{prefix}end": span.end}


def _outline(passage: Passage) -> dict[str, Any]:
    """Without its text, which a ring would repeat for every pair."""
    spans = _offsets(passage.span) | _offsets(passage.source_span, "source_")
    return {"level": passage.level.value, **spans, "words": passage.words}


def _excerpt(span: Span, document: Document, prefix: str = "") -> dict[str, Any]:
    return _offsets(span, prefix) | {
        f"{prefix}line": document.lines.at(span.start),
        f"{prefix}page": document.pages.at(span.start),
        f"{prefix}text": span.of(document.text),
    }
