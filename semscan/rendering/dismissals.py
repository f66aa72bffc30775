"""A person's decisions, as every report words them."""

from collections.abc import Callable

from semscan.rendering.wording import count, printable
from semscan.report import DecisionKind, Dismissed, Report

DISMISSED = "Dismissed in review, so not counted"
UNMATCHED = "Decisions that match nothing in this scan"


def subject(one: Dismissed, name: Callable[[str], str] = str) -> str:
    """What was dismissed, by today's names."""
    documents = dict.fromkeys(text.document.path for text in one.texts)
    source = one.texts[0].source if one.texts else one.source
    document = ", ".join(name(path) for path in documents if path != source) or one.document
    source = name(source) if one.texts else source
    match one.kind:
        case DecisionKind.PASSAGE:
            return f"A passage of {document} that matches {source}"
        case DecisionKind.SOURCE:
            return f"{source} as a source of {document}"
        case DecisionKind.PAIR:
            return f"The pair {document} and {source}"
    return f"{source} as a source of any document"


def extent(one: Dismissed) -> str:
    """How much it covers, or why nothing. A new name is pointed out, since it may be a copy."""
    if one.unmatched:
        return one.unmatched
    paths = {text.document.path for text in one.texts}
    words = count(sum(text.words for text in one.texts), "word")
    if len(paths) > 1:
        words += f" in {count(len(paths), 'document')}"
    names = {_end(path) for text in one.texts for path in (text.document.path, text.source)}
    if one.document and _end(one.document) not in names:
        words += f"; decided for {one.document}"
    return words


def line(one: Dismissed) -> str:
    return printable(f"{subject(one)} ({extent(one)}): {' '.join(one.reason.split())}")


def lines(report: Report) -> dict[str, list[str]]:
    """By heading."""
    return {
        DISMISSED: [line(one) for one in report.dismissed if one.texts],
        UNMATCHED: [line(one) for one in report.dismissed if not one.texts],
    }


def _end(path: str) -> tuple[str, ...]:
    """The file and its folder. What lies above them depends on where the scan was run."""
    return tuple(path.split("/")[-2:])
