"""A reviewer's decisions, as the page lists them. None of this is for a student's eyes."""

from semscan.rendering import dismissals
from semscan.rendering.html.direction import direction
from semscan.rendering.html.layout import Json
from semscan.rendering.html.listing import Listing
from semscan.rendering.wording import printable
from semscan.report import Dismissed, Report


def listed(one: Dismissed, listing: Listing) -> Json:
    """`number` is that of its document, if it has only one and that can be opened."""
    first, *others = {text.document.path for text in one.texts} or {""}
    return {
        "id": one.id,
        "subject": printable(dismissals.subject(one, listing.name)),
        "facts": printable(f"{dismissals.extent(one)} · {one.date}"),
        "reason": printable(one.reason),
        "applies": bool(one.texts),
        "number": listing.numbers[first] if first in listing.submissions and not others else None,
    }


def of_document(path: str, report: Report, listing: Listing) -> list[Json]:
    """Each with the words that it dismisses there."""
    found = []
    for one in report.dismissed_in(path):
        texts = (printable(" ".join(t.span.of(t.document.text).split())) for t in one.texts)
        found.append(listed(one, listing) | {"texts": [[t, direction(t)] for t in texts]})
    return found
