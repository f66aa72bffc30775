"""The pictures inside a document. They are only listed here; OCR comes later."""

import struct
from hashlib import sha256

from semscan.ingest.builder import TextBuilder
from semscan.ingest.causes import ODD_PICTURE
from semscan.ingest.formats.signatures import is_picture
from semscan.ingest.pages import GUESSED_WORDS, Box, Gap, Picture, Role

_LEAST_BYTES = 1000  # three lines of text pack to more
_LEAST_DRAWING_BYTES = 20_000  # a drawn equation or a piece of clip art is smaller
_EMF_TEXT, _EMF_BITMAP = 84, 81  # EMR_EXTTEXTOUTW and EMR_STRETCHDIBITS, in [MS-EMF] 2.1.1
_EMF_GLYPH_NUMBERS = 0x10
_LEAST_WORDS, _WORDS_PER_LINE = 20, 4  # running text, unlike a chart's labels


def add_figure(
    builder: TextBuilder, data: bytes, page: int | None = None, shown: Box | None = None
) -> None:
    """One that is shown many times is read once. What was cropped away is not `shown`."""
    if len(data) < _LEAST_BYTES:
        return
    if data[40:44] == b" EMF":
        _add_metafile(builder, data, page)
    elif is_picture(data):
        _add_bitmap(builder, data, page, shown)
    elif len(data) >= _LEAST_DRAWING_BYTES and b"<svg" not in data[:2000]:
        builder.gaps.append(Gap(GUESSED_WORDS, ODD_PICTURE, page))


def _add_bitmap(builder: TextBuilder, data: bytes, page: int | None, shown: Box | None) -> None:
    picture = Picture(data, sha256(data).digest(), Role.FIGURE, box=shown)
    builder.figures.setdefault(picture.key, (picture, page))


def _add_metafile(builder: TextBuilder, data: bytes, page: int | None) -> None:
    """What Office makes of text that is pasted as a picture. It still holds the characters."""
    lines: dict[tuple[int, int], str] = {}
    at, level = 0, (0, 0)
    while at + 8 <= len(data):
        kind, size = struct.unpack_from("<II", data, at)
        record, at = data[at : at + size], at + max(size, 8)
        if kind == _EMF_TEXT and len(record) >= 56:
            y, count, start, options = struct.unpack_from("<iIII", record, 40)
            level = level if y == level[1] else (level[0] + 1, y)
            text = record[start : start + 2 * count].decode("utf-16-le", "replace")
            if options & _EMF_GLYPH_NUMBERS:
                builder.gaps.append(Gap(count // 6, ODD_PICTURE, page))
            else:
                lines[level] = lines.get(level, "") + text
        elif kind == _EMF_BITMAP and len(record) >= _LEAST_BYTES:
            head, head_size, bits, bits_size = struct.unpack_from("<IIII", record, 48)
            bitmap = record[head : head + head_size] + record[bits : bits + bits_size]
            _add_bitmap(builder, bitmap, page, None)
    counts = (len(line.split()) for line in lines.values())
    if sum(count for count in counts if count >= _WORDS_PER_LINE) >= _LEAST_WORDS:
        builder.aside().add("\n".join(lines.values()), None)
