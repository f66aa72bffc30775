"""One row for each file or author, for a spreadsheet."""

import csv
import io
import unicodedata

from semscan.records import Document, Reason
from semscan.rendering import PLAIN, Look, dismissals
from semscan.rendering.overview import AuthorRow, author_rows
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
    "author",
    "author_id",
    "language",
    "evidence",
)
Row = dict[str, str | float]


def render(report: Report, look: Look = PLAIN) -> str:
    if look.by_author:
        rows = [_with_dismissed(_author_row(a), report, a.paths) for a in author_rows(report)]
    else:
        rows = [_with_dismissed(row, report, [str(row["path"])]) for row in _file_rows(report)]
    text = io.StringIO(newline="")
    writer = csv.DictWriter(text, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for row in sorted(rows, key=lambda row: row["path"]):
        if author := report.authors.get(str(row["path"])):
            row |= {"author": author.name, "author_id": author.id or ""}
        writer.writerow({column: _inert(cell) for column, cell in row.items()})
    return text.getvalue()


def _file_rows(report: Report) -> list[Row]:
    rows = [_row(result) for result in report.documents]
    rows += [{"path": e.path, "verdict": "error", "note": e.message} for e in report.errors]
    rows += [{"path": s.path, "verdict": "skipped", "note": s.reason} for s in report.skipped]
    return rows


def _with_dismissed(row: Row, report: Report, paths: list[str]) -> Row:
    """Among the notes, so that a review does not change the columns."""
    found = (one for path in paths for one in report.dismissed_in(path))
    notes = [str(row["note"]), *(f"dismissed: {dismissals.line(one)}" for one in found)]
    return row | {"note": "; ".join(filter(None, notes))}


def _author_row(author: AuthorRow) -> Row:
    """The figures are those of the worst document, and the notes those of all."""
    notes = [
        f"files: {author.files}",
        *(note for r in author.results for note in _notes(r.document)),
    ]
    notes += [f"{error.path}: {error.message}" for error in author.errors]
    return (_row(author.worst) if author.worst else {}) | {
        "path": author.path,
        "verdict": author.verdict,
        "failure": next((result.failure for result in author.results if result.failure), ""),
        "note": "; ".join(dict.fromkeys(notes)),
    }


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
    # Notes are joined by semicolons, so a full stop before one would look like a slip.
    notes = [notice.message.removesuffix(".") for notice in document.notices]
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
