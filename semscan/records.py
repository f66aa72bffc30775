"""Frozen types that every stage shares."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum

Progress = Callable[[str, int, int | None], None]
"""Called with a stage's name, the units done and their total, if that is known."""


def no_progress(stage: str, done: int, total: int | None) -> None:
    """The Progress that shows nothing."""


class Level(StrEnum):
    """How close reused text is to its source, closest first."""

    NEAR_COPY = "near-copy"
    LIGHT_REVISION = "light-revision"
    HEAVY_REVISION = "heavy-revision"
    CLEAN = "clean"

    @property
    def rank(self) -> int:
        """0 for a near copy, 3 for clean."""
        return _RANKS[self]

    @staticmethod
    def closest(*levels: "Level") -> "Level":
        return min(levels, key=lambda level: level.rank)


_RANKS = {level: rank for rank, level in enumerate(Level)}


@dataclass(frozen=True, slots=True, order=True)
class Span:
    """Half-open code-point offsets into a document's text, never a normalised copy."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    @staticmethod
    def hull(spans: Iterable["Span"]) -> "Span":
        """The shortest span that holds them all."""
        starts, ends = zip(*((span.start, span.end) for span in spans), strict=True)
        return Span(min(starts), max(ends))


class Reason(StrEnum):
    """Why text counts neither as reuse nor towards a document's length."""

    TEMPLATE = "template"
    QUOTATION = "quotation"
    REFERENCES = "references"
    HEADER_OR_FOOTER = "header-or-footer"
    NAVIGATION = "navigation"
    CODE = "code"
    FRONT_MATTER = "front-matter"
    HIDDEN = "hidden"
    IGNORED = "ignored"
    COMMON = "common-text"  # found among the suspects of one scan, so never stored in an index


@dataclass(frozen=True, slots=True, order=True)
class Exclusion:
    span: Span
    reason: Reason


@dataclass(frozen=True, slots=True)
class Notice:
    """Something about a document that the reader of its verdict should know."""

    kind: str
    message: str


PARTLY_READ = "partly-read"  # much is missing
LITTLE_UNREAD = "little-unread"
SCANNED_PAGES = "scanned-pages"  # whole pages are missing, whether that is much or little


@dataclass(frozen=True, slots=True)
class Numbering:
    """The line or page of each offset: `numbers[i]` holds from `starts[i]` on. May be empty."""

    starts: tuple[int, ...] = ()
    numbers: tuple[int, ...] = ()

    def at(self, offset: int) -> int | None:
        if not self.starts:
            return None
        return self.numbers[max(bisect_right(self.starts, offset) - 1, 0)]


@dataclass(frozen=True, slots=True)
class Document:
    """A file that was read. In `text`, a blank line ends a paragraph."""

    path: str
    text: str
    identity: str | None = None  # equal for two spellings of a path, which must not match itself
    lines: Numbering = Numbering()
    pages: Numbering = Numbering()
    exclusions: tuple[Exclusion, ...] = ()  # sorted, and they never overlap
    notices: tuple[Notice, ...] = ()
    ocr: tuple[Span, ...] = ()  # the text that was read from pictures

    @property
    def key(self) -> str:
        """The same for every spelling of its path. Piped text has only the path."""
        return self.identity or self.path

    @property
    def unread(self) -> str:
        """What could not be read and why, if that is too much for it to be called clean."""
        return " ".join(n.message for n in self.notices if n.kind == PARTLY_READ)


@dataclass(frozen=True, slots=True, order=True)
class Unreadable:
    """A document that could not be read, and so has no verdict."""

    path: str
    message: str


@dataclass(frozen=True, slots=True, order=True)
class Author:
    """A student or a group. Two may have one name, so `key` tells them apart."""

    name: str
    id: str | None
    key: str


RECEIPT = "a receipt from the course platform, with no work in it"
EARLIER_REPORT = "looks like a semscan report"
HIDDEN_NAME = "hidden; name it on the command line to have it read"
OUTWARD_LINK = "a link to something that is not one of the suspects; --follow-links reads it"
REPEATING_LINK = "a link to a folder that is read under another name"
ZIPPED_LINK = "a link, which in a zip holds no document"
UNSEEN_PICTURE = "a picture, which may hold text; to have it read, run: pip install '.[ocr]'"
ILLEGIBLE = (
    "OCR cannot make it out: it is handwritten, blurred or in a script that OCR lacks, such as "
    "Cyrillic, Arabic or Korean; ask for the typed document"
)


@dataclass(frozen=True, slots=True, order=True)
class Skipped:
    """A file that is left unread, such as a picture."""

    path: str
    reason: str

    @property
    def may_hide_work(self) -> bool:
        """Whether this could be a hand-in in disguise, which every report must name."""
        disguises = EARLIER_REPORT, HIDDEN_NAME, OUTWARD_LINK, REPEATING_LINK, ZIPPED_LINK
        return self.reason in (*disguises, UNSEEN_PICTURE, ILLEGIBLE)
