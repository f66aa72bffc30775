"""How picture files begin."""

import re

_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG\r\n|II\*\0|MM\0\*|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0"
    rb"|....ftyp(?:hei[cxms]|hev[cx]|m[is]f1|avif)",
    re.DOTALL,
)


def is_picture(data: bytes) -> bool:
    return _PICTURE.match(data) is not None
