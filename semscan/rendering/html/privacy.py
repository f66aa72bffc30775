"""What an author may see of other people's work, in their evidence and on paper.

A kept or moved word is in the author's own text too, so it tells them nothing new. Every other
word of a source is withheld, except a plain word that one of theirs stands for.
"""

import unicodedata
from collections.abc import Iterator, Sequence

import regex

from semscan.explain.marks import Change
from semscan.ingest.platforms import recognise
from semscan.records import LITTLE_UNREAD, PARTLY_READ, SCANNED_PAGES, Notice, Span
from semscan.rendering.html.rows import WORD_CHARACTER, WordLink
from semscan.report import Report

MAX_NAME_WORDS = 5
MIN_NAME_LENGTH = 3  # characters; a folder called "1" or "A" names nobody

_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_NAME_LIKE = regex.compile(r"[\p{Lu}\p{Lt}\p{N}]")

# A notice of any other kind may name a file or a person, and is left out.
_ABOUT_THE_FILE_ALONE = {
    *(PARTLY_READ, LITTLE_UNREAD, SCANNED_PAGES, "ocr", "mended-text", "hidden-text"),
    *("look-alike-letters", "invisible-characters", "mostly-quoted", "prose-counted"),
}
_MAY_BE_OWN = "One of the sources may be the author's own earlier work."
_REWORDED = {
    "own-work": "Some text matches the author's own earlier work, which was not counted.",
    "own-work-counted": "The author's own earlier work is among the sources, and was counted.",
    "earlier-version": _MAY_BE_OWN,
    "namesake": _MAY_BE_OWN,
}


class AuthorNames:
    """The names and numbers of all the authors, so that a gap does not say whose one was."""

    def __init__(self, report: Report) -> None:
        people = {(author.name, author.id) for author in report.authors.values()}
        people |= {(naming.name, naming.id) for naming in recognise(report.sources).values()}
        spellings = (_WORD.findall(name or "") for person in people for name in person)
        keys = (key for words in spellings for key in _keys(words))
        self._keys = {key for key in keys if len(key) >= MIN_NAME_LENGTH or not key.isascii()}

    def within(self, text: str, span: Span) -> Iterator[Span]:
        """A name counts in either order, and a lone word only if it could be a name."""
        words = list(_WORD.finditer(text, span.start, span.end)) if self._keys else []
        folded = [_folded(word[0]) for word in words]
        for at, first in enumerate(words):
            if folded[at] in self._keys and not (first[0].isalpha() and first[0].islower()):
                yield Span(*first.span())
            for stop in range(at + 2, min(at + MAX_NAME_WORDS, len(words)) + 1):
                run = folded[at:stop]
                if "".join(run) in self._keys or "".join([run[-1], *run[:-1]]) in self._keys:
                    yield Span(first.start(), words[stop - 1].end())

    def are_in(self, text: str) -> bool:
        return any(self.within(text, Span(0, len(text))))


def withheld(span: Span, links: Sequence[WordLink], source: str, names: AuthorNames) -> list[Span]:
    """The parts of a source's `span` that are not shown, in order."""
    matched = [
        link.source_span
        for link in links
        if link.change is not Change.SWAPPED or not _NAME_LIKE.search(link.source_span.of(source))
    ]
    gaps, reached = list(names.within(source, span)), span.start
    for shown in [*sorted(matched), Span(span.end, span.end)]:
        if WORD_CHARACTER.search(source, reached, max(reached, shown.start)):
            gaps.append(Span(reached, shown.start))
        reached = max(reached, shown.end)
    joined: list[Span] = []
    for gap in sorted(gaps):
        is_next = joined and not WORD_CHARACTER.search(source[joined[-1].end : gap.start])
        joined.append(Span.hull([joined.pop(), gap]) if is_next else gap)
    return joined


def for_author(notices: Sequence[Notice]) -> list[str]:
    messages = (
        notice.message if notice.kind in _ABOUT_THE_FILE_ALONE else _REWORDED.get(notice.kind)
        for notice in notices
    )
    return list(dict.fromkeys(filter(None, messages)))


def _keys(words: Sequence[str]) -> Iterator[str]:
    """Canvas writes a name as one word, so spaces are left out."""
    yield _folded("".join(words))
    yield _folded("".join([*words[-1:], *words[:-1]]))


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold()
