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
_ASIAN = ("gb18030", "big5", "cp932", "cp949")
# What people save text in, commonest first. A short file fits many code pages equally well.
_OF_TEXT = (
    *("cp1252", "cp1251", "cp1250", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *(*_ASIAN, "euc_jp", "koi8_r", "cp866", "iso8859_2", "iso8859_5", "iso8859_7", "mac_roman"),
    *("utf_16_le", "utf_16_be"),
)
_OF_ZIP_NAMES = ("cp850", "cp866", *_ASIAN)
_AS_GOOD = 0.02  # fits this close to the best are ties
_FEW_ACCENTS = 0.02  # of the bytes: too few for letter frequencies to tell code pages apart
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


def decode(data: bytes, encoding: str | None = None) -> str:
    """Line ends stay as they are. `encoding` is for files that are not plainly Unicode."""
    if marked := next((e for mark, e in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None):
        text = data.decode(marked, "replace")
    elif (unicode := _as_utf8(data)) is not None and not (encoding and unicode.isascii()):
        text = unicode
    elif encoding := encoding or _detect(data, _OF_TEXT):
        text = _as_named(data, encoding)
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
    """UTF-8 with a few broken characters, as in a file cut short, is still UTF-8."""
    if data.count(0, 0, _SAMPLE) > _BINARY_SHARE * min(len(data), _SAMPLE):
        return None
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


def _detect(data: bytes, candidates: Sequence[str]) -> str | None:
    """The library's own first choice garbles up to one in seven short Windows-1252 texts.

    They fit several code pages equally well, so the commonest of those is taken.
    """
    from charset_normalizer import from_bytes

    fits = list(from_bytes(data, cp_isolation=list(candidates), threshold=0.5))
    if not fits:
        return None
    # Mac Roman reads Windows' accents as punctuation, which the library takes for good English.
    best = next((fit for fit in fits if fit.encoding != "mac_roman"), fits[0])
    if fits[0].chaos + _AS_GOOD < best.chaos:
        best = fits[0]
    accents = len(data) - len(data.decode("ascii", "ignore"))
    coherence = best.coherence - _AS_GOOD if accents > _FEW_ACCENTS * len(data) else 0
    tied = {
        encoding
        for fit in fits
        if fit.chaos <= best.chaos + _AS_GOOD and fit.coherence >= coherence
        for encoding in fit.could_be_from_charset
    }
    return next((encoding for encoding in candidates if encoding in tied), best.encoding)
