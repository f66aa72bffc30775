"""Words and numbers as every report spells them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from semscan.records import RECEIPT, Document, Level

if TYPE_CHECKING:
    from semscan.report import CommonText, Passage, Report

EXCERPT_LENGTH = 60
COMMON_EXCERPT_LENGTH = 200  # enough to tell a task sheet from an answer
COMMON_TEXT = "Common text, which was not counted"

# Controls, line separators, direction overrides and the stand-ins for undecodable bytes.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    r"""`text` on one line, with whatever would steer a terminal spelled out, as in \x1b."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def encoded(text: str, encoding: str = "utf-8") -> bytes:
    """The bytes of a report. What the encoding cannot hold is escaped, never fatal."""
    return text.encode(encoding, "backslashreplace")


def level_name(level: Level) -> str:
    return level.value.replace("-", " ")


def percent(share: float) -> str:
    """A share that is neither nothing nor everything is never rounded to look so."""
    if 0 < share < 0.01:
        return "<1%"
    return f"{min(share, 0.99) if share < 1 else share:.0%}"


def closeness(score: float) -> str:
    """Rounded down, so that a score just under a threshold is never shown as reaching it."""
    return f"{score:.4f}"[:-2]


def count(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def excerpt(text: str, length: int = EXCERPT_LENGTH) -> str:
    """The start of `text` on one line, in quotes."""
    line = " ".join(text.split())
    return f'"{line[:length]}{"..." if len(line) > length else ""}"'


def common_stretch(common: "CommonText") -> str:
    return f"{count(common.documents, 'document')}: {excerpt(common.text, COMMON_EXCERPT_LENGTH)}"


def place(document: Document, offset: int) -> str:
    """A document's path, with the line or page of an offset if it has one."""
    if line := document.lines.at(offset):
        return f"{document.path}:{line}"
    page = document.pages.at(offset)
    return f"{document.path}, page {page}" if page else document.path


def source_only(report: "Report") -> str:
    number = report.source_only_count
    return f"{count(number, 'document')} served only as {'a source' if number == 1 else 'sources'}"


def summary(report: "Report") -> str:
    verdicts = Counter(result.verdict for result in report.documents)
    tally = ", ".join(f"{verdicts[v]:,} {level_name(v)}" for v in Level if verdicts[v])
    parts = [count(len(report.documents), "document") + (f": {tally}" if tally else "")]
    if accepted := sum(p.accepted for result in report.documents for p in result.passages):
        parts.append(f"{count(accepted, 'passage')} accepted")
    if applied := sum(bool(one.texts) for one in report.dismissed):
        parts.append(count(applied, "dismissal"))
    others = {
        "over the limits": report.failures,
        "not read": report.errors,
        "skipped": report.skipped,
    }
    parts += [f"{len(items):,} {what}" for what, items in others.items() if items]
    if authors := set(report.authors.values()):
        unread = authors - {report.authors.get(result.path) for result in report.documents}
        parts.append(
            count(len(authors), "author")
            + f", {len(unread):,} with nothing readable" * bool(unread)
        )
    return "; ".join(parts)


def version() -> str:
    from importlib import metadata

    return metadata.version("semscan")


def receipts(report: "Report") -> str:
    """They are many and alike, so one line stands for them all."""
    number = sum(skip.reason == RECEIPT for skip in report.skipped)
    return f"{count(number, 'receipt')} from the course platform, with no work" if number else ""


def common_folder(paths: Sequence[str]) -> str:
    levels = zip(*(path.split("/")[:-1] for path in paths), strict=False)
    return "".join(f"{names[0]}/" for names in takewhile(lambda n: len(set(n)) == 1, levels))


def translation(passage: "Passage") -> str:
    """Shared text does not show which of two submissions is the original."""
    from semscan.text.identify import language_name

    ours, theirs = (language_name(c or "") for c in (passage.language, passage.source_language))
    return (
        f"translated between {ours} and {theirs}" if passage.peer else f"translated from {theirs}"
    )
