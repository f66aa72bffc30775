"""A photograph or a scan that is a file of its own. A TIFF may have many pages."""

from hashlib import sha256

from PIL import ImageSequence

from semscan.errors import InputError
from semscan.ingest import limits
from semscan.ingest.builder import TextBuilder
from semscan.ingest.formats import AN_ILLUSTRATION, StubError
from semscan.ingest.ocr.pixels import is_paper, opened
from semscan.ingest.pages import Page, Picture, Role


def read(data: bytes) -> TextBuilder:
    frames, digest = _frames(data) if data[:2] in (b"II", b"MM") else 1, sha256(data).digest()
    builder = TextBuilder(paged=frames > 1)
    for frame in range(frames):
        picture = Picture(data, digest, Role.PAGE if frames > 1 else Role.FILE, frame)
        builder.pages.append(Page(frame + 1 if frames > 1 else 0, 0, 0, [], picture=picture))
    return builder


def read_illustration(data: bytes) -> TextBuilder:
    if not is_paper(opened(data)):
        raise StubError(AN_ILLUSTRATION)
    return read(data)


def _frames(tiff: bytes) -> int:
    for count, _ in enumerate(ImageSequence.Iterator(opened(tiff)), 1):
        if count > limits.OCR_PICTURES:
            raise InputError(f"more than the limit of {limits.OCR_PICTURES:,} pages; split it")
    return count
