"""A photograph or a scan that is a file of its own. A TIFF may have many pages."""

from hashlib import sha256

from PIL import ImageSequence

from semscan.errors import InputError
from semscan.exclusions.disguises import reads_as_prose
from semscan.ingest import limits
from semscan.ingest.builder import TextBuilder
from semscan.ingest.causes import NEEDS_OCR
from semscan.ingest.formats import StubError
from semscan.ingest.ocr.pixels import is_paper, opened
from semscan.ingest.pages import Page, Picture, Recognised, Role
from semscan.records import UNSEEN_PICTURE
from semscan.text.edges import count_words

_AN_ILLUSTRATION = "an illustration; scan it alone to have it read"
_PARAGRAPH_WORDS = 60


def read(data: bytes) -> TextBuilder:
    frames, digest = _frames(data) if data[:2] in (b"II", b"MM") else 1, sha256(data).digest()
    builder = TextBuilder(paged=frames > 1)
    for frame in range(frames):
        picture = Picture(data, digest, Role.PAGE if frames > 1 else Role.FILE, frame)
        builder.pages.append(Page(frame + 1 if frames > 1 else 0, 0, 0, [], picture=picture))
    return builder


def read_illustration(data: bytes) -> TextBuilder:
    if not is_paper(opened(data)):
        raise StubError(_AN_ILLUSTRATION)
    return read(data)


def require_text(text: str, found: list[Recognised], *, illustrates: bool) -> None:
    """Any text makes a sheet of paper a document. A screenshot must show prose, or a lot."""
    is_unread = any(one.unread_words for one in found)
    if illustrates and (is_unread or not reads_as_prose(text)):
        cause = found[0].cause or _AN_ILLUSTRATION
        raise StubError(UNSEEN_PICTURE if cause == NEEDS_OCR else cause)
    is_paper = found[0].is_paper or len(found) > 1
    is_long = count_words(text) >= _PARAGRAPH_WORDS
    if not (is_unread or (text and is_paper) or is_long or reads_as_prose(text)):
        raise StubError(found[0].cause or "a picture without running text")


def _frames(tiff: bytes) -> int:
    for count, _ in enumerate(ImageSequence.Iterator(opened(tiff)), 1):
        if count > limits.OCR_PICTURES:
            raise InputError(f"more than the limit of {limits.OCR_PICTURES:,} pages; split it")
    return count
