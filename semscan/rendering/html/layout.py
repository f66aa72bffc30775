"""A document's whole text, cut into rows that stand beside their sources and the gaps between.

The page and the evidence both draw this. Offsets count code points, as everywhere.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from semscan.explain.marks import Change, Mark
from semscan.records import Document, Span
from semscan.rendering.html import captions
from semscan.rendering.html.direction import directed, direction
from semscan.rendering.html.privacy import AuthorNames, withheld
from semscan.rendering.html.rows import WORD_CHARACTER, PassageRow, punctuated, rows
from semscan.report import Passage

Json = dict[str, Any]


def laid_out(
    document: Document,
    passages: Sequence[Passage],
    sources: Mapping[str, Document],
    names: AuthorNames,
) -> Json:
    """A passage names its source by its position among the `sources`."""
    text, reached, found = document.text, 0, []
    positions = {path: at for at, path in enumerate(sources)}
    for passage in passages:
        source, shown = sources[passage.source], []
        has_pages = document.pages.at(passage.span.start) != document.pages.at(passage.span.end - 1)
        for row in rows(passage, document, source):
            span = punctuated(row.span, text)
            # A gap without a word, such as a dash, goes with the row.
            start = span.start if WORD_CHARACTER.search(text[reached : span.start]) else reached
            span = Span(start, max(span.end, start))
            places = {"before": _gap(text, Span(reached, start)), "span": _ends(span)}
            shown.append(places | _row(row, passage, document, source, names, has_pages))
            reached = span.end
        found.append(
            {
                "level": passage.level,
                "span": _ends(passage.span),
                "source": positions[passage.source],
                "facts": captions.passage_facts(passage, document),
                "sourcePlace": captions.place(source, passage.source_span),
                "language": passage.language,
                "sourceLanguage": passage.source_language,
                "rows": shown,
            }
        )
    return {
        "passages": found,
        "after": _gap(text, Span(reached, len(text))),
        "exclusions": [[*_ends(e.span), captions.reason(e.reason)] for e in document.exclusions],
    }


def _gap(text: str, span: Span) -> list[tuple[int, int, str]]:
    return list(directed(text, span)) if span.of(text).strip() else []


def _row(
    row: PassageRow,
    passage: Passage,
    document: Document,
    source: Document,
    names: AuthorNames,
    has_pages: bool,
) -> Json:
    row = replace(row, marks=[mark for mark in row.marks if _is_counted(mark, document)])
    links, theirs = row.links(document.text, source.text), punctuated(row.source_span, source.text)
    place = captions.place(document, row.span) if has_pages else None
    tally = "translated" if passage.translated else _tally(row)
    gaps = withheld(theirs, links, source.text, names)
    return {
        "sourceSpan": _ends(theirs),
        "directions": [direction(document.text, row.span), direction(source.text, theirs)],
        "links": [[link.change, *_ends(link.span), *_ends(link.source_span)] for link in links],
        "withheld": list(map(_ends, gaps)),
        "unshown": captions.unshown(passage) if gaps == [theirs] else None,
        "caption": captions.joined(place, tally),
        "scores": [dict(match.scores) for match in row.matches],
    }


def _tally(row: PassageRow) -> str:
    if row.verbatim:
        return "word for word"
    counts = Counter(mark.change for mark in row.marks)
    names = {change: "new" if change is Change.UNPAIRED else change for change in Change}
    return captions.joined(*(f"{counts[c]} {name}" for c, name in names.items() if counts[c]))


def _is_counted(mark: Mark, document: Document) -> bool:
    """A quotation inside a matched sentence is not to be marked as copied."""
    after = bisect_right(document.exclusions, mark.span.start, key=lambda e: e.span.start)
    return not (after and document.exclusions[after - 1].span.overlaps(mark.span))


def _ends(span: Span) -> list[int]:
    return [span.start, span.end]
