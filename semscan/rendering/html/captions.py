"""What the page and the evidence say about a document, its sources and its passages."""

from collections.abc import Container
from typing import NamedTuple

from semscan.records import Document, Level, Reason, Span
from semscan.rendering.html.privacy import AuthorNames
from semscan.rendering.wording import count, percent, printable, translation
from semscan.report import Passage, Result

_REASONS = {
    Reason.TEMPLATE: "template text",
    Reason.HIDDEN: "hidden text",
    Reason.IGNORED: "marked as ignored",
}


class Source(NamedTuple):
    path: str
    letter: str
    peer: bool
    coverage: str | None
    details: list[str]
    nameless_details: list[str]  # those that the author may see


def sources(result: Result, submissions: Container[str], names: AuthorNames) -> list[Source]:
    shares = {source.path: source for source in result.sources}
    peers = {passage.source for passage in result.passages if passage.peer}
    found = []
    for at, path in enumerate(dict.fromkeys([*shares, *(p.source for p in result.passages)])):
        share = shares.get(path)
        details = list(map(printable, share.details)) if share else []
        nameless = [detail for detail in details if not names.are_in(detail)]
        # A submission that was also given as a source is no less a classmate's work.
        is_peer = path in peers or path in submissions
        coverage = percent(share.coverage) if share else None
        found.append(Source(path, _letter(at), is_peer, coverage, details, nameless))
    return found


def finding(result: Result, *, is_listed: bool = False) -> str:
    """`is_listed`: the page lists a pair or a dismissal of it, so it is like some other text."""
    counted = count(result.words, "counted word")
    if result.passages:
        passages = count(len(result.passages), "passage")
        said = f"Similar text covers {percent(result.coverage)} of its {counted}, in {passages}."
        if result.verdict is Level.CLEAN:
            said += " That is too little to flag the document."
    elif is_listed:
        said = f"No passage of its {counted} counts as a match."
    else:
        said = f"No passage of its {counted} matches the texts that were scanned."
    reasons = dict.fromkeys(reason(exclusion.reason) for exclusion in result.document.exclusions)
    return f"{said} Not counted: {', '.join(reasons)}." if reasons else said


def reason(why: Reason) -> str:
    return _REASONS.get(why, why.value.replace("-", " "))


def passage_facts(passage: Passage, document: Document) -> str:
    translated = translation(passage) if passage.translated else None
    words = count(passage.words, "word")
    return joined(place(document, passage.span), words, translated, _baseline(passage, document))


def unshown(passage: Passage) -> str:
    """What stands in for a source's sentence of which every word is withheld."""
    how = "is in another language" if passage.translated else "has no word that can be shown"
    return f"The matching sentence {how}."


def place(document: Document, span: Span) -> str | None:
    """Its lines or pages, in a format that has them."""
    for unit, numbering in ("line", document.lines), ("page", document.pages):
        first, last = numbering.at(span.start), numbering.at(max(span.end - 1, span.start))
        if first:
            return f"{unit} {first}" if first == last else f"{unit}s {first} to {last}"
    return None


def joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def _baseline(passage: Passage, document: Document) -> str | None:
    if passage.accepted:
        return "accepted by the baseline"
    if not passage.new:
        return None
    places = ", ".join(filter(None, (place(document, span) for span in passage.new)))
    return f"new since the baseline: {places}" if places else "new since the baseline in part"


def _letter(index: int) -> str:
    """As in a spreadsheet: A to Z, then AA."""
    return ("" if index < 26 else _letter(index // 26 - 1)) + chr(ord("A") + index % 26)
