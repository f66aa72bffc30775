"""The overview with one row for each author."""

from collections import defaultdict
from dataclasses import dataclass, field

from semscan.records import RECEIPT, Author, Level, Skipped, Unreadable
from semscan.report import Report, Result

NOTHING_READABLE, PARTLY_READ = "nothing-readable", "partly-read"
_ORDER = [*list(Level)[:-1], NOTHING_READABLE, PARTLY_READ, Level.CLEAN]


@dataclass(slots=True)
class AuthorRow:
    """An author's files, or one file whose author is unknown."""

    author: Author | None = None
    results: list[Result] = field(default_factory=list)  # worst first
    errors: list[Unreadable] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    @property
    def worst(self) -> Result | None:
        return self.results[0] if self.results else None

    @property
    def path(self) -> str:
        return (self.results or self.errors or self.skipped)[0].path

    @property
    def unread(self) -> list[Unreadable | Skipped]:
        """The files without a verdict that may be the work."""
        return [*self.errors, *(skip for skip in self.skipped if skip.may_hide_work)]

    @property
    def paths(self) -> list[str]:
        return [file.path for files in (self.results, self.errors, self.skipped) for file in files]

    @property
    def verdict(self) -> str:
        """Never clean while a file that may be the work is unread."""
        if not self.worst:
            return NOTHING_READABLE
        is_doubtful = self.unread and self.worst.verdict is Level.CLEAN
        return PARTLY_READ if is_doubtful else self.worst.verdict.value

    @property
    def files(self) -> str:
        skipped = sum(skip.reason != RECEIPT for skip in self.skipped)
        parts = {"checked": len(self.results), "not read": len(self.errors), "skipped": skipped}
        return ", ".join(f"{n:,} {what}" for what, n in parts.items() if n) or "only a receipt"


def author_rows(report: Report) -> list[AuthorRow]:
    """Worst first. A skipped file without an author has a row only if it may hide work."""
    rows: dict[Author | str, AuthorRow] = defaultdict(AuthorRow)

    def row_of(path: str) -> AuthorRow:
        author = report.authors.get(path)
        rows[author or path].author = author
        return rows[author or path]

    for result in report.worst_first():
        row_of(result.path).results.append(result)
    for error in report.errors:
        row_of(error.path).errors.append(error)
    for skip in report.skipped:
        if skip.path in report.authors or skip.may_hide_work:
            row_of(skip.path).skipped.append(skip)
    return sorted(rows.values(), key=lambda row: _ORDER.index(row.verdict))


def author_name(author: Author) -> str:
    """With the number, since two may have one name."""
    return author.name if author.id in (None, author.name) else f"{author.name} ({author.id})"
