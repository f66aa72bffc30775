"""No "clean" for work that was not read. What was found in the part that was read still stands."""

from dataclasses import replace

from semscan.gathering.brevity import ONLY_LINK, too_short
from semscan.ingest.formats import BINARY, BY_EXTENSION, OF_MANUALS
from semscan.ingest.inputs import extension
from semscan.judge.pairs import clusters_of
from semscan.records import Document, Level, Skipped, Unreadable
from semscan.report import Report


def withhold_clean(report: Report, *, allow_empty: bool) -> Report:
    """`report` with an error in place of each such verdict."""
    notices = [too_short(result.document) for result in report.documents]
    has_pages = any(
        _format(result.document) in (*OF_MANUALS, "html") and not short
        for result, short in zip(report.documents, notices, strict=True)
    )
    kept, errors, skipped = [], [*report.errors], [*report.skipped]
    for result, short in zip(report.documents, notices, strict=True):
        document = result.document
        is_page = _format(document) in OF_MANUALS
        if result.verdict is Level.CLEAN and document.unread:
            errors.append(Unreadable(result.path, document.unread))
        elif result.verdict is not Level.CLEAN or not short:
            kept.append(result)
        elif _format(document) not in BINARY and (has_pages or is_page or short is not ONLY_LINK):
            # Short pages and text files are usual in a manual, so there a notice must do.
            noted = replace(document, notices=(*document.notices, short))
            kept.append(replace(result, document=noted))
        elif allow_empty:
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


def _format(document: Document) -> str | None:
    return BY_EXTENSION.get(extension(document.path))
