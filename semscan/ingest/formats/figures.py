"""The pictures inside a document. They are only listed here; OCR comes later."""

import re
import struct
from collections.abc import Iterator
from hashlib import sha256
from itertools import groupby

from semscan.ingest.builder import TextBuilder
from semscan.ingest.causes import ODD_PICTURE
from semscan.ingest.formats.signatures import is_picture
from semscan.ingest.pages import GUESSED_WORDS, Box, Gap, Picture, Role

_LEAST_BYTES = 1000  # three lines of text pack to more
_LEAST_DRAWING_BYTES = 20_000  # a drawn equation or a piece of clip art is smaller
_EMF_TEXT, _EMF_BITMAP = 84, 81  # EMR_EXTTEXTOUTW and EMR_STRETCHDIBITS, in [MS-EMF] 2.1.1
_EMF_GLYPH_NUMBERS = 0x10
_WMF_HEADER = re.compile(rb"(?:\xd7\xcd\xc6\x9a.{18})?[\1\2]\0\x09\0\0[\1\3].{12}", re.DOTALL)
_WMF_TEXT, _WMF_PLACED_TEXT = 0x0521, 0x0A32  # META_TEXTOUT and META_EXTTEXTOUT, in [MS-WMF] 2.1.1
_WMF_BITMAPS = {0x0F43: 28, 0x0B41: 26, 0x0940: 22, 0x0D33: 24}  # where in the record each begins
_WMF_HAS_RECTANGLE = 0x06
_LEAST_WORDS, _WORDS_PER_LINE = 20, 4  # running text, unlike a chart's labels


def add_figure(
    builder: TextBuilder, data: bytes, page: int | None = None, shown: Box | None = None
) -> None:
    """One that is shown many times is read once. What was cropped away is not `shown`."""
    if len(data) < _LEAST_BYTES:
        return
    if data[40:44] == b" EMF":
        _add_drawn_text(builder, _emf_text(builder, data, page))
    elif header := _WMF_HEADER.match(data):
        _add_drawn_text(builder, _wmf_text(builder, data[header.end() :], page))
    elif is_picture(data):
        _add_bitmap(builder, data, page, shown)
    elif len(data) >= _LEAST_DRAWING_BYTES and b"<svg" not in data[:2000]:
        builder.gaps.append(Gap(GUESSED_WORDS, ODD_PICTURE, page))


def _add_bitmap(builder: TextBuilder, data: bytes, page: int | None, shown: Box | None) -> None:
    picture = Picture(data, sha256(data).digest(), Role.FIGURE, box=shown)
    builder.figures.setdefault(picture.key, (picture, page))


def _add_drawn_text(builder: TextBuilder, pieces: Iterator[tuple[int, str]]) -> None:
    """Office makes a metafile of text that is pasted as a picture. Each piece has its level."""
    lines = ["".join(text for _, text in row) for _, row in groupby(pieces, lambda piece: piece[0])]
    counts = (len(line.split()) for line in lines)
    if sum(count for count in counts if count >= _WORDS_PER_LINE) >= _LEAST_WORDS:
        builder.aside().add("\n".join(lines), None)


def _emf_text(builder: TextBuilder, data: bytes, page: int | None) -> Iterator[tuple[int, str]]:
    at = 0
    while at + 8 <= len(data):
        kind, size = struct.unpack_from("<II", data, at)
        record, at = data[at : at + size], at + max(size, 8)
        if kind == _EMF_TEXT and len(record) >= 56:
            y, count, start, options = struct.unpack_from("<iIII", record, 40)
            if options & _EMF_GLYPH_NUMBERS:
                builder.gaps.append(Gap(count // 6, ODD_PICTURE, page))
            else:
                yield y, record[start : start + 2 * count].decode("utf-16-le", "replace")
        elif kind == _EMF_BITMAP and len(record) >= _LEAST_BYTES:
            head, head_size, bits, bits_size = struct.unpack_from("<IIII", record, 48)
            bitmap = record[head : head + head_size] + record[bits : bits + bits_size]
            _add_bitmap(builder, bitmap, page, None)


def _wmf_text(builder: TextBuilder, data: bytes, page: int | None) -> Iterator[tuple[int, str]]:
    """The older metafile: clip art, and every picture that WordPad saves."""
    at = 0
    while at + 6 <= len(data):
        words, kind = struct.unpack_from("<IH", data, at)
        record, at = data[at : at + 2 * words], at + max(2 * words, 6)
        if kind == _WMF_PLACED_TEXT and len(record) >= 14:
            y, _, count, options = struct.unpack_from("<hhHH", record, 6)
            start = 22 if options & _WMF_HAS_RECTANGLE else 14
            yield y, record[start : start + count].decode("cp1252", "replace")
        elif kind == _WMF_TEXT and len(record) >= 12:
            count, y = struct.unpack("<Hh", record[6:8] + record[-4:-2])
            yield y, record[8 : 8 + count].decode("cp1252", "replace")
        elif kind in _WMF_BITMAPS and len(record) >= _LEAST_BYTES:
            _add_bitmap(builder, record[_WMF_BITMAPS[kind] :], page, None)
