"""SARIF 2.1.0, as GitHub code scanning reads it."""

import hashlib
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from semscan.records import Document, Level, Span
from semscan.rendering import dismissals
from semscan.rendering.findings import Finding, findings, lines, repository_path, repository_root
from semscan.rendering.json import dumps
from semscan.rendering.wording import (
    COMMON_TEXT,
    common_stretch,
    count,
    encoded,
    level_name,
    printable,
    version,
)
from semscan.report import Report

SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
MAX_RESULTS = 25_000  # GitHub rejects a run with more
RULES = {
    Level.NEAR_COPY: "The passage has the wording of another text, with few changes or none.",
    Level.LIGHT_REVISION: "The passage follows another text, with some words changed or moved.",
    Level.HEAVY_REVISION: "The passage follows another text closely in sense, in other words.",
}
HELP = (
    "Compare the passage with the linked text. Quote or rewrite it, "
    "or accept it with `semscan check --baseline FILE --update-baseline`."
)

Json = dict[str, Any]


def render(report: Report) -> str:
    root, found = repository_root(), findings(report)
    run = {
        "tool": {"driver": {"name": "semscan", "version": version(), "rules": _rules()}},
        "columnKind": "unicodeCodePoints",
        "invocations": [_invocation(report, len(found[MAX_RESULTS:]), root)],
        "results": [_result(finding, root) for finding in found[:MAX_RESULTS]],
    }
    return dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]})


def _rules() -> list[Json]:
    return [
        {
            "id": level.value,
            "shortDescription": {"text": f"{level_name(level).capitalize()} of another text"},
            "fullDescription": {"text": description},
            "help": {"text": HELP},
        }
        for level, description in RULES.items()
    ]


def _invocation(report: Report, left_out: int, root: Path) -> Json:
    def notification(level: str, message: str, path: str | None = None) -> Json:
        where = {"locations": [{"physicalLocation": _artifact(path, root)}]} if path else {}
        return {"level": level, "message": {"text": _inert(message)}, **where}

    notes = [notification("error", error.message, error.path) for error in report.errors]
    notes += [
        notification("note", notice.message, result.path)
        for result in report.documents
        for notice in result.document.notices
    ]
    notes += [notification("warning", s.reason, s.path) for s in report.skipped if s.may_hide_work]
    notes += [
        notification("note", f"{COMMON_TEXT}, in {common_stretch(common)}")
        for common in report.common_text
    ]
    # Not as suppressed results, which a viewer that ignores suppressions would show as alerts.
    notes += [
        notification("note", f"{heading}: {decision}")
        for heading, decisions in dismissals.lines(report).items()
        for decision in decisions
    ]
    if left_out:
        notes.append(notification("warning", f"{count(left_out, 'more finding')} left out"))
    return {"executionSuccessful": not report.errors, "toolExecutionNotifications": notes}


def _result(finding: Finding, root: Path) -> Json:
    document = finding.result.document
    words = " ".join(finding.span.of(document.text).split())
    source = _location(finding.source, finding.source_span, root)
    return {
        "ruleId": finding.passage.level.value,
        "level": finding.severity,
        "message": {"text": finding.message(f"[{_inert(finding.source_place)}](1)")},
        "locations": [_location(document, finding.span, root)],
        "relatedLocations": [{"id": 1, **source, "message": {"text": "The matching text"}}],
        "partialFingerprints": {"passageTextHash/v1": hashlib.sha256(encoded(words)).hexdigest()},
    }


def _location(document: Document, span: Span, root: Path) -> Json:
    # GitHub needs a line, even for a format that has none.
    first, last = lines(document, span) or (1, 1)
    region = {"startLine": first, "endLine": last}
    return {"physicalLocation": _artifact(document.path, root) | {"region": region}}


def _artifact(path: str, root: Path) -> Json:
    return {"artifactLocation": {"uri": quote(encoded(repository_path(path, root)))}}


def _inert(text: str) -> str:
    """In a message, brackets make a link and braces a placeholder."""
    return re.sub(r"[\\\[\]]", r"\\\g<0>", printable(text)).replace("{", "{{").replace("}", "}}")
