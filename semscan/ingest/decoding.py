"""Bytes to text."""

import codecs
import re
from collections.abc import Sequence

from semscan.errors import ConfigError, InputError

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# A name is too short to tell every code page apart, so only those that Windows zips with are tried.
_OF_ZIP_NAMES = ("cp850", "cp866", "gb18030", "big5", "cp932", "cp949")
_AS_BROWSERS_READ = {  # the Encoding Standard reads these labels as their supersets
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 4096
_BINARY_SHARE = 0.03  # of control characters; random bytes have 0.1
_BINARY_SHARE_IN_UTF8 = 0.18  # chance does not make valid UTF-8, but a bad export from PDF does


class BinaryError(InputError):
    def __str__(self) -> str:
        return "holds binary data, not text; give it its real extension, or save it as UTF-8 text"


def check_encoding(encoding: str | None) -> None:
    try:
        "a".encode(encoding or "utf-8")
    except (LookupError, ValueError) as error:
        raise ConfigError(
            f"files.encoding: {encoding!r} is unknown; use a name such as cp1252 or gb18030"
        ) from error


def decode(data: bytes, encoding: str | None = None, declared: str | None = None) -> str:
    """Line ends stay as they are. For a file that is not plainly Unicode, the user's `encoding`
    holds, and then the one that the file `declared`."""
    if marked := next((e for mark, e in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None):
        text = data.decode(marked, "replace")
    elif (unicode := _as_utf8(data)) is not None and not (encoding and unicode.isascii()):
        text = unicode
    elif encoding:
        text = _as_named(data, encoding)
    elif declared and (as_declared := _as_declared(data, declared)):
        text = as_declared
    elif detected := _detect(data):
        text = data.decode(detected, "replace")
    else:
        raise BinaryError
    sample = text[:_SAMPLE]
    share = _BINARY_SHARE_IN_UTF8 if not marked and text is unicode else _BINARY_SHARE
    if len(_CONTROL.findall(sample)) > share * len(sample):
        raise BinaryError
    return text


def decode_names(names: Sequence[bytes]) -> list[str]:
    """Names in a zip that does not say how they are encoded."""
    unicode = [_as_utf8(name) for name in names]
    legacy = b" ".join(name for name, text in zip(names, unicode, strict=True) if text is None)
    encoding = (legacy and _detect(legacy, _OF_ZIP_NAMES)) or _OF_ZIP_NAMES[0]
    return [t or name.decode(encoding, "replace") for name, t in zip(names, unicode, strict=True)]


def _as_utf8(data: bytes) -> str | None:
    """UTF-8 with a few broken characters is still UTF-8."""
    if data.count(0, 0, _SAMPLE) > _BINARY_SHARE * min(len(data), _SAMPLE):
        return None  # English in UTF-16 is valid UTF-8 too, but full of zeros
    try:
        return data.decode()
    except UnicodeDecodeError:
        text = data.decode(errors="replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return text if text.count("\ufffd") * 4 <= beyond_ascii else None


def _as_named(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise InputError(f"not {encoding} text; leave out --encoding or name another") from error


def _as_declared(data: bytes, label: str) -> str | None:
    """None if the label is unknown or plainly false."""
    try:
        name = codecs.lookup(label.lower().removeprefix("x-").removesuffix("-i")).name
        return None if name.startswith("utf") else data.decode(_AS_BROWSERS_READ.get(name, name))
    except (LookupError, ValueError):
        return None


def _detect(data: bytes, candidates: Sequence[str] | None = None) -> str | None:
    """None for binary data."""
    import chardet  # imported late, since most files are UTF-8

    return chardet.detect(
        data, prefer_superset=True, include_encodings=candidates, no_match_encoding=None
    )["encoding"]
