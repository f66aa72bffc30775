"""A checksum in each page of evidence. A later scan may replace or delete a page only while it is
intact, since one that was edited or renamed has become a person's own file."""

import hashlib
import re
import unicodedata

from semscan.rendering.wording import encoded

_BLANK = '<meta name="semscan-evidence" content="">'
_SEAL = re.compile(rb'<meta name="semscan-evidence" content="(\w+)">')


def sealed(name: str, page: str) -> str:
    return page.replace(_BLANK, _BLANK.replace('""', f'"{_checksum(name, encoded(page))}"'), 1)


def has_seal(data: bytes) -> bool:
    return bool(_SEAL.search(data))


def is_intact(name: str, data: bytes) -> bool:
    seal = _SEAL.search(data)
    blank = _SEAL.sub(_BLANK.encode(), data, 1)
    return seal is not None and seal[1].decode() == _checksum(name, blank)


def _checksum(name: str, data: bytes) -> str:
    """macOS may store a name's accents apart, and Windows change the ends of lines."""
    spelled = encoded(unicodedata.normalize("NFC", name))
    return hashlib.sha256(spelled + b"/" + data.replace(b"\r", b"")).hexdigest()
