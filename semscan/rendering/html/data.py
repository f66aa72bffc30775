"""The data that the scripts draw from, as named pieces of JSON that are read when needed.

| Name | Holds |
| --- | --- |
| `names` | What each submission is called, by its number |
| `document-N` | Its verdict, sources and partners, and the names of its other pieces |
| `layout-N`, `layout-N-M` | Its passages with all its sources, or with its partner M alone |
| `text-K` | A text, or the parts of a long source that surround its passages |
"""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence

from semscan.records import Document, Span
from semscan.rendering.html import captions, decisions
from semscan.rendering.html.layout import Json, laid_out
from semscan.rendering.html.listing import Listing, Partner, file_name
from semscan.rendering.html.painting import showable
from semscan.rendering.html.privacy import AuthorNames, for_author
from semscan.rendering.wording import percent, printable
from semscan.report import Passage, Report, Result

WHOLE_SOURCE = 20_000  # characters; of a longer source only the surroundings of passages are kept
SURROUNDINGS = 600  # characters on each side


class PageData:
    """Each piece is made only when it is asked for. Copies of one text share their pieces."""

    def __init__(self, report: Report) -> None:
        self._report, self._listing, self._names = report, Listing(report), AuthorNames(report)
        self._paths = {str(number): path for path, number in self._listing.numbers.items()}
        self._texts = {f"text-{n}": kept for n, kept in enumerate(_kept_parts(report).items(), 1)}
        self._text_names = {text: name for name, (text, _) in self._texts.items()}
        self._layouts: dict[Hashable, str] = {}

    def embedded(self) -> Iterator[tuple[str, str]]:
        """Every piece, as JSON that cannot end its script element or open a comment."""
        for name in self._all_names():
            text = json.dumps(self.piece(name), ensure_ascii=False, separators=(",", ":"))
            yield name, text.replace("<", "\\u003c")

    def piece(self, name: str) -> Json:
        """Raises KeyError if there is none of that name."""
        listing = self._listing
        match name.split("-"):
            case ["names"]:
                return {str(listing.numbers[p]): self._name(p) for p in listing.submissions}
            case ["document", number]:
                return self._document(listing.submissions[self._paths[number]])
            case ["layout", number]:
                result = listing.submissions[self._paths[number]]
                return self._layout(result, result.passages, self._sources(result))
            case ["layout", number, other]:
                result, path = listing.submissions[self._paths[number]], self._paths[other]
                partner = {one.path: one for one in listing.partners[result.path]}[path]
                return self._layout(result, partner.passages, self._alone(partner))
        text, spans = self._texts[name]
        return {"length": len(text), "pieces": [[s.start, showable(s.of(text))] for s in spans]}

    def _all_names(self) -> Iterator[str]:
        yield "names"
        yield from (f"document-{self._listing.numbers[path]}" for path in self._listing.submissions)
        yield from self._layouts.values()  # which the documents have named by now
        yield from self._texts

    def _name(self, path: str) -> Json:
        return {"key": path, "name": self._listing.name(path)}

    def _document(self, result: Result) -> Json:
        document, listing = result.document, self._listing
        name = f"layout-{listing.numbers[result.path]}"
        partners = sorted(listing.partners[result.path], key=lambda p: (p.level.rank, -p.coverage))
        sources = captions.sources(result, listing.submissions, self._names)
        dismissed = decisions.of_document(result.path, self._report, listing)
        return {
            "key": result.path,
            "path": printable(result.path),
            "file": file_name(result.path),
            "author": listing.authors.get(result.path),
            "text": self._text_names[document.text],
            "layout": self._shared(name, document, result.passages, self._sources(result)),
            "verdict": result.verdict,
            "finding": captions.finding(result, is_listed=bool(dismissed or partners)),
            "dismissed": dismissed,
            "failure": result.failure,
            "notices": [printable(notice.message) for notice in document.notices],
            "paperNotices": list(map(printable, for_author(document.notices))),
            "sources": list(map(self._source, sources)),
            "partners": [self._partner(name, document, partner) for partner in partners],
        }

    def _source(self, source: captions.Source) -> Json:
        return {
            "key": source.path,
            "name": self._listing.name(source.path),
            "path": printable(source.path),
            "letter": source.letter,
            "peer": source.peer,
            "coverage": source.coverage,
            "details": source.details,
            "paperDetails": source.nameless_details,
            "text": self._text_names[self._report.sources[source.path].text],
        }

    def _partner(self, name: str, document: Document, partner: Partner) -> Json:
        number, sides = self._listing.numbers[partner.path], self._alone(partner)
        layout = partner.passages and self._shared(
            f"{name}-{number}", document, partner.passages, sides
        )
        return {
            "number": number,
            "level": partner.level,
            "shares": [percent(partner.coverage), percent(partner.partner_coverage)],
            "layout": layout or None,
        }

    def _sources(self, result: Result) -> dict[str, Document]:
        found = captions.sources(result, (), self._names)
        return {source.path: self._report.sources[source.path] for source in found}

    def _alone(self, partner: Partner) -> dict[str, Document]:
        return {partner.path: self._listing.submissions[partner.path].document}

    def _layout(
        self, result: Result, passages: Sequence[Passage], sources: Mapping[str, Document]
    ) -> Json:
        return laid_out(result.document, passages, sources, self._names)

    def _shared(
        self,
        name: str,
        document: Document,
        passages: Sequence[Passage],
        sources: Mapping[str, Document],
    ) -> str:
        """`name`, unless an equal layout has one already, as in a ring of identical files."""
        positions = {path: at for at, path in enumerate(sources)}
        texts = tuple((d.text, d.lines, d.pages) for d in (document, *sources.values()))
        found = tuple((positions[passage.source], _content(passage)) for passage in passages)
        return self._layouts.setdefault((texts, document.exclusions, found), name)


def _content(passage: Passage) -> Hashable:
    """All that a layout shows of a passage."""
    p = passage
    matches = tuple((m.span, m.source_span, m.swaps, *m.scores.items()) for m in p.matches)
    languages = p.language, p.source_language, p.translated
    return p.level, p.span, p.source_span, p.words, p.peer, p.accepted, p.new, languages, matches


def _kept_parts(report: Report) -> dict[str, list[Span]]:
    texts = {r.document.text: [Span(0, len(r.document.text))] for r in report.documents}
    drawn_on = defaultdict(list)
    for result in report.documents:
        for passage in result.passages:
            drawn_on[report.sources[passage.source].text].append(passage.source_span)
    for text, spans in drawn_on.items():
        texts.setdefault(text, _surroundings(spans, len(text)))
    return texts


def _surroundings(spans: list[Span], length: int) -> list[Span]:
    if length <= WHOLE_SOURCE:
        return [Span(0, length)]
    joined: list[Span] = []
    for span in sorted(spans):
        start, end = max(span.start - SURROUNDINGS, 0), min(span.end + SURROUNDINGS, length)
        if joined and start <= joined[-1].end:
            last = joined.pop()
            start, end = last.start, max(last.end, end)
        joined.append(Span(start, end))
    return joined
