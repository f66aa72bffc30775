"""No "clean" for work that was not read. What was found in the part that was read still stands."""

from dataclasses import replace

from semscan.gathering.brevity import ONLY_LINK, too_short
from semscan.ingest.formats import BINARY, BY_EXTENSION, OF_MANUALS
from semscan.ingest.inputs import extension
from semscan.ingest.pages import PAGE_WORDS
from semscan.judge.pairs import clusters_of
from semscan.records import Document, Level, Skipped, Unreadable
from semscan.report import Report, Result

_DECLARATION_WORDS = 100
_MAY_BE_GIVEN = "What was read has a match, but is so little that it may be a cover sheet."


def withhold_clean(report: Report, *, allow_empty: bool) -> Report:
    """`report` with an error in place of each such verdict."""
    notices = [too_short(result.document) for result in report.documents]
    full = [_format(r.document) for r, n in zip(report.documents, notices, strict=True) if not n]
    has_pages = any(name in (*OF_MANUALS, "html") for name in full)
    is_manual = sum(name in (*OF_MANUALS, "html", "latex") for name in full) > len(full) / 2
    kept, errors, skipped = [], [*report.errors], [*report.skipped]
    for result, short in zip(report.documents, notices, strict=True):
        document = result.document
        is_page = _format(document) in OF_MANUALS
        if result.verdict is Level.CLEAN and document.unread:
            errors.append(Unreadable(result.path, document.unread))
        elif document.unread and _may_be_cover_sheet(result):
            errors.append(Unreadable(result.path, f"{document.unread} {_MAY_BE_GIVEN}"))
        elif result.verdict is not Level.CLEAN or not short:
            kept.append(result)
        elif _format(document) not in BINARY and (has_pages or is_page or short is not ONLY_LINK):
            # Short pages and text files are usual in a manual, so there a notice must do.
            kept.append(result.noted(short))
        elif allow_empty or (is_manual and short is not ONLY_LINK):  # a logo or a diagram
            skipped.append(Skipped(result.path, short.message))
        else:
            errors.append(Unreadable(result.path, f"{short.message} Ask for the work itself."))
    judged = {result.path for result in kept}
    pairs = tuple(pair for pair in report.pairs if {pair.first, pair.second} <= judged)
    return replace(
        report,
        documents=tuple(kept),
        errors=tuple(sorted(errors)),
        skipped=tuple(sorted(skipped)),
        pairs=pairs,
        clusters=clusters_of(pairs),
    )


def _may_be_cover_sheet(result: Result) -> bool:
    """Over pages of handwriting, a declaration or the printed questions are all that is read."""
    among_peers = all(passage.peer for passage in result.passages)
    return result.words < (PAGE_WORDS if among_peers else _DECLARATION_WORDS)


def _format(document: Document) -> str | None:
    published = BY_EXTENSION.get(extension(document.path.removesuffix(".txt")))  # as by Sphinx
    return published if published in OF_MANUALS else BY_EXTENSION.get(extension(document.path))
