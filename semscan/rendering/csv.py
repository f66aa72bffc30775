"""One row for each file, for a spreadsheet."""

import csv
import io
import unicodedata

from semscan.records import Document, Reason
from semscan.report import Report, Result

COLUMNS = (
    "path",
    "verdict",
    "coverage",
    "closeness",
    "words",
    "passages",
    "main_source",
    "main_source_coverage",
    "failure",
    "note",
    "language",
    "evidence",
)
Row = dict[str, str | float]


def render(report: Report) -> str:
    rows = [_row(result) for result in report.documents]
    rows += [{"path": e.path, "verdict": "error", "note": e.message} for e in report.errors]
    rows += [{"path": s.path, "verdict": "skipped", "note": s.reason} for s in report.skipped]
    text = io.StringIO(newline="")
    writer = csv.DictWriter(text, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for row in sorted(rows, key=lambda row: row["path"]):
        writer.writerow({column: _inert(cell) for column, cell in row.items()})
    return text.getvalue()


def _row(result: Result) -> Row:
    row: Row = {
        "path": result.path,
        "verdict": result.verdict.value,
        "coverage": result.coverage,
        "closeness": result.closeness,
        "words": result.words,
        "passages": len(result.passages),
        "failure": result.failure or "",
        "note": "; ".join(_notes(result.document)),
        "language": result.language or "",
        "evidence": result.evidence,
    }
    if result.sources:
        main = result.sources[0]
        row |= {"main_source": main.path, "main_source_coverage": main.coverage}
    return row


def _notes(document: Document) -> list[str]:
    notes = [notice.message for notice in document.notices]
    # A row of its own for the text would be taken for a file.
    if any(exclusion.reason is Reason.COMMON for exclusion in document.exclusions):
        notes.append("has common text, which was not counted; the other formats show it")
    return notes


def _inert(cell: str | float) -> str | float:
    """A spreadsheet may run text that starts like a formula, even in quotes."""
    if not isinstance(cell, str):
        return cell
    start = unicodedata.normalize("NFKC", cell).lstrip(" ")
    return f"'{cell}" if start.startswith(tuple("=+-@\t\r\n")) else cell
