"""Lines that stand on a page, and the pictures from which OCR may get more of them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

Box = tuple[float, float, float, float]  # left, bottom, right, top

GUESSED_WORDS = 20  # in a figure that could not be looked at; enough to matter only in a short text
PAGE_WORDS = 300


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    left: float
    right: float
    baseline: float  # grows up the page
    size: float
    page: int = 0
    ocr_spacing: float = 0  # only from OCR: the usual distance between lines in its picture


class Role(StrEnum):
    """What a picture is taken for, which decides how much text makes it worth reading."""

    PAGE = "page"  # all its text is read
    FIGURE = "figure"  # in a document: read if it holds running text, as no logo or chart does
    FILE = "file"  # a file of its own, read like a figure


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes  # a picture file or a PDF
    digest: bytes  # of the data
    role: Role
    frame: int = 0  # of a TIFF, or the page of a PDF, from 0
    # The part to read: of a PDF page, in points and without its text; of any other, in shares.
    box: Box | None = None
    is_pdf: bool = False
    layer: str = ""  # the text that a scanner gave the page, which is read only if it shows other

    @property
    def key(self) -> tuple[object, ...]:
        return self.digest, self.role, self.frame, self.box, bool(self.layer)

    def failed(self, cause: str) -> "Recognised":
        words = GUESSED_WORDS if self.role is Role.FIGURE else PAGE_WORDS
        return Recognised(unread_words=words, cause=cause)


@dataclass(frozen=True, slots=True)
class Recognised:
    """What OCR made of one picture. Its foot is at 0."""

    lines: tuple[Line, ...] = ()
    height: float = 0
    unread_words: int = 0  # an estimate
    cause: str = ""  # why they were not read, and the fix
    is_paper: bool = False  # a sheet or a photograph, and no screenshot


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    foot: float
    top: float
    lines: list[Line]  # in reading order
    margin: tuple[str, ...] = ()  # line numbers
    picture: Picture | None = None  # as a PAGE, what OCR reads in it replaces the lines
    garbled_words: int = 0  # in a text layer that was dropped
    is_doubtful: bool = False  # its text layer may be garbled
    is_layered: bool = False  # a scan, whose lines are an unseen text layer


class Gap(NamedTuple):
    """Something that a reader of the document would see, and semscan could not read."""

    words: int  # an estimate
    cause: str  # with the fix
    page: int | None = None
    is_whole_page: bool = False
