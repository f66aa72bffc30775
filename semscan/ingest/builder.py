"""The text that a reader extracts, put together piece by piece with its places in the file."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from semscan.config import Exclude
from semscan.exclusions.spans import with_exclusions
from semscan.ingest import limits
from semscan.ingest.ignoring import ignored_between, markers
from semscan.ingest.mending import HAIR_SPACE, close_hair_spaces
from semscan.ingest.pages import Gap, Page, Picture
from semscan.records import Document, Exclusion, Notice, Numbering, Reason, Span
from semscan.text.edges import count_words

TINY_POINTS = 3.0  # the smallest print in real documents is about 5 points
_WHITE_FROM = 0xE0  # in each of red, green and blue; the palest grey that is meant to be read is D9
_PARAGRAPH = "\n\n"
_GAPS = ("", " ", "\n", _PARAGRAPH)  # weakest first
_SURROGATE = re.compile("[\ud800-\udfff]")


def is_white(*channels: int) -> bool:
    return min(channels) >= _WHITE_FROM


def is_white_hex(colour: str) -> bool:
    digits = colour.removeprefix("#")
    return bool(re.fullmatch("[0-9a-fA-F]{6}", digits)) and is_white(*bytes.fromhex(digits))


class Embedded(NamedTuple):
    """A document inside the one being read."""

    data: bytes
    extension: str


@dataclass(slots=True)
class _Piece:
    gap: str
    text: str
    place: int | None
    reason: Reason | None
    by_ocr: bool = False
    marker: str | None = None


@dataclass
class Flow:
    """A run of paragraphs. White space is collapsed, and only `end_paragraph` ends one."""

    pieces: list[_Piece] = field(default_factory=list)
    _gap: str = _PARAGRAPH
    _indented: bool = False
    _broken_at: int = 0

    def add(
        self,
        text: str,
        place: int | None = None,
        reason: Reason | None = None,
        *,
        by_ocr: bool = False,
    ) -> None:
        """`place` is the page, or the line on which `text` starts."""
        if HAIR_SPACE in text:
            text = close_hair_spaces(text)
        if not text.isascii() and _SURROGATE.search(text):
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        for offset, line in enumerate(text.split("\n")):
            if offset:
                self._widen(_PARAGRAPH if reason is Reason.CODE and self._gap == "\n" else "\n")
            if line[:1].isspace():
                self._widen(" ")
            if words := " ".join(line.split()):
                gap = self._gap + "\t" if self._indented and "\n" in self._gap else self._gap
                self.pieces.append(_Piece(gap, words, place and place + offset, reason, by_ocr))
                self._gap = " " if line[-1].isspace() else ""

    def line_break(self) -> None:
        """Two in a row end a paragraph."""
        self._widen(_PARAGRAPH if self.pieces and self._broken_at == len(self.pieces) else "\n")
        self._broken_at = len(self.pieces)

    def end_paragraph(self, *, indent_next: bool = False) -> None:
        """An indented paragraph is set off with tabs, as a quotation is in plain text."""
        self._gap, self._indented = _PARAGRAPH, indent_next

    def exclude_from(self, first: int, reason: Reason) -> None:
        """Give `reason` to the pieces from `first` on that have none."""
        for piece in self.pieces[first:]:
            piece.reason = piece.reason or reason

    def comment(self, text: str) -> None:
        """A comment is not part of the text, but it may start or end an ignored stretch."""
        self.pieces += [_Piece("", "", None, None, marker=marker) for marker, _ in markers(text)]

    def _widen(self, gap: str) -> None:
        self._gap = max(self._gap, gap, key=_GAPS.index)


@dataclass
class TextBuilder:
    """Notes, text boxes and running heads go `aside`: after the body, so they split no sentence."""

    paged: bool = False
    body: Flow = field(default_factory=Flow)
    notices: list[Notice] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    # What a reader leaves to be done: laying out, OCR, and reading in another format.
    pages: list[Page] = field(default_factory=list)
    figures: dict[object, tuple[Picture, int | None]] = field(default_factory=dict)  # with the page
    embedded: list[Embedded] = field(default_factory=list)
    parts: "list[TextBuilder]" = field(
        default_factory=list
    )  # chapters, and embedded ones once read
    _asides: list[Flow] = field(default_factory=list)
    _hidden: Flow = field(default_factory=Flow)

    def aside(self) -> Flow:
        self._asides.append(Flow())
        return self._asides[-1]

    def absorb(self, part: "TextBuilder") -> None:
        """Take in the text of a part, whose own lines and pages mean nothing here."""
        flows = part.body, *part._asides, part._hidden
        for piece in (piece for flow in flows for piece in flow.pieces):
            piece.place = None
        self.body.pieces += part.body.pieces
        self._asides += part._asides
        self._hidden.pieces += part._hidden.pieces
        self.gaps += [Gap(gap.words, gap.cause) for gap in part.gaps]

    def hide(self, text: str, place: int | None = None) -> None:
        """Keep text that cannot be seen out of the sentence that it was put into."""
        self._hidden.add(text, place, Reason.HIDDEN)

    def add_styled(
        self,
        flow: Flow,
        text: str,
        reason: Reason | None,
        *,
        white: bool,
        vanishing: bool,
        place: int | None = None,
    ) -> None:
        """Add text as the eye gets it: white text leaves a gap, and tiny or hidden text none."""
        if not (white or vanishing) or text.isspace():
            flow.add(text, place, reason)
            return
        self.hide(f"{text} ", place)
        if not vanishing or any(map(str.isspace, text)):
            flow.add(" ")

    def finish(self, exclude: Exclude) -> Document:
        pieces = [p for flow in (self.body, *self._asides, self._hidden) for p in flow.pieces]
        limits.check_length(sum(len(piece.text) for piece in pieces), 0)
        parts: list[str] = []
        places: dict[int, int] = {}
        runs: list[tuple[int, int, Reason | None]] = []
        marks: list[tuple[str, Span]] = []
        ocr: list[Span] = []
        end, place = 0, None
        for piece in pieces:
            if piece.marker:
                marks.append((piece.marker, Span(end, end)))
                continue
            gap = piece.gap if parts else ""
            start, end = end + len(gap), end + len(gap) + len(piece.text)
            parts += gap, piece.text
            if piece.place and piece.place != place:
                place = places[start] = piece.place
            if piece.by_ocr:
                runs_on = ocr and ocr[-1].end == start - len(gap)
                ocr.append(Span(ocr.pop().start if runs_on else start, end))
            if runs and runs[-1][2] is piece.reason:
                start = runs.pop()[0]
            runs.append((start, end, piece.reason))
        numbering = Numbering(tuple(places), tuple(places.values()))
        document = Document(
            path="",
            text="".join(parts),
            lines=Numbering() if self.paged else numbering,
            pages=numbering if self.paged else Numbering(),
            exclusions=tuple(
                Exclusion(Span(a, b), r) for a, b, r in runs if r and is_excluded(r, exclude)
            ),
            notices=(*self.notices, *self._hidden_notice()),
            ocr=tuple(ocr),
        )
        return with_exclusions(document, ignored_between(marks) if exclude.ignore_comments else ())

    def _hidden_notice(self) -> list[Notice]:
        words = sum(count_words(piece.text) for piece in self._hidden.pieces)
        message = f"White, tiny or hidden text was left out (words: {words:,})."
        return [Notice("hidden-text", message)] if words else []


def is_excluded(reason: Reason, exclude: Exclude) -> bool:
    return {
        Reason.QUOTATION: exclude.quotations,
        Reason.HEADER_OR_FOOTER: exclude.headers_and_footers,
        Reason.NAVIGATION: exclude.navigation,
        Reason.CODE: exclude.code,
        Reason.FRONT_MATTER: exclude.front_matter,
    }.get(reason, True)
