"""Points out a handout that was not given as a template.

Without --among, a question that last year's answers repeat too is a match with a source.
Only the reader can tell that from a popular paste, so this changes no verdict."""

from semscan.records import Level
from semscan.rendering.wording import COMMON_EXCERPT_LENGTH, count, excerpt
from semscan.report import Report, Result

TITLE = "Is this a handout? If so, give it with --template and scan again"
OPENING_WORDS = 8  # passages are told apart by how they start, since their ends vary
MIN_AUTHORS = 4
MIN_SHARE_OF_AUTHORS = 0.25
MAX_SHARE_OF_DOCUMENT = 2 / 3  # more than this is an answer, not the question above one
MAX_LISTED = 3


def lines(report: Report) -> list[str]:
    """Each passage from a source that many authors have beside other text, if any is flagged."""
    holders: dict[tuple[str, ...], list[tuple[Result, str]]] = {}
    for result in report.documents:
        for passage in result.passages:
            is_small = passage.words <= MAX_SHARE_OF_DOCUMENT * result.words
            if is_small and not (passage.peer or passage.accepted):
                text = passage.span.of(result.document.text)
                opening = tuple(text.casefold().split(maxsplit=OPENING_WORDS)[:OPENING_WORDS])
                holders.setdefault(opening, []).append((result, text))

    def authors(results: list[Result]) -> int:
        return len({report.authors.get(result.path, result.path) for result in results})

    needed = max(MIN_AUTHORS, MIN_SHARE_OF_AUTHORS * authors(list(report.documents)))
    found = []
    for group in sorted(holders.values(), key=len, reverse=True):
        results = list({result.path: result for result, _ in group}.values())
        if authors(results) >= needed and any(r.verdict is not Level.CLEAN for r in results):
            text = excerpt(group[0][1], COMMON_EXCERPT_LENGTH)
            found.append(f"{count(len(results), 'document')} and a source have {text}")
    return found[:MAX_LISTED]
