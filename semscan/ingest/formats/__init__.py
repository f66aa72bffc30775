"""One reader for each format. A reader's module is imported when its first file arrives.

A reader of binary files has `read(data: bytes) -> TextBuilder`, and a reader of marked-up text
`read(source: str) -> TextBuilder`, where every line of `source` ends with a line feed.
Pictures and embedded documents are only listed in the builder. `extract` reads the documents, and
returns a `Draft` if there are pictures, which `complete` finishes once OCR has seen them.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from semscan.config import Config
from semscan.errors import InputError
from semscan.exclusions.spans import countable_text
from semscan.ingest import limits
from semscan.ingest.accounting import account
from semscan.ingest.causes import EMBEDDED, PROTECTED
from semscan.ingest.decoding import decode
from semscan.ingest.formats.plain import read_plain
from semscan.ingest.formats.signatures import is_picture
from semscan.ingest.mending import mend
from semscan.ingest.own_reports import is_report
from semscan.ingest.pages import PAGE_WORDS, Gap, Picture, Recognised
from semscan.records import EARLIER_REPORT, Document, Reason

if TYPE_CHECKING:
    from semscan.ingest.builder import TextBuilder

PLAIN, PICTURE, ILLUSTRATION = "plain", "picture", "illustration"
BY_EXTENSION = {
    **dict.fromkeys(("txt", "text"), PLAIN),
    **dict.fromkeys(("docx", "docm", "dotx", "odt", "ott", "doc"), "office"),
    **dict.fromkeys(("pptx", "pptm", "ppsx", "odp", "epub"), "office"),
    **dict.fromkeys(("html", "htm", "xhtml"), "html"),
    **dict.fromkeys(("md", "markdown", "rmd", "qmd"), "markdown"),
    **dict.fromkeys(("rst", "rest"), "rst"),
    **dict.fromkeys(("tex", "latex"), "latex"),
    **dict.fromkeys(("jpg", "jpeg", "jfif", "png", "tif", "tiff", "heic", "heif", "webp"), PICTURE),
    **dict.fromkeys(("bmp", "gif"), PICTURE),
    "mdx": "mdx",
    "ipynb": "notebook",
    "pdf": "pdf",
    "rtf": "rtf",
}
BINARY = ("office", "pdf", "rtf", PICTURE)
OF_MANUALS = ("markdown", "mdx", "rst")
_SIGNATURES = {b"%PDF-": "pdf", b"{\\rtf": "rtf", b"PK\x03\x04": "office"}
_WEB_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)", re.IGNORECASE)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also the wrapper of an encrypted DOCX
_WORD_CHARACTER = re.compile(r"[^\W_]")
_SCAFFOLDING = {Reason.CODE, Reason.NAVIGATION, Reason.FRONT_MATTER, Reason.IGNORED}
_PICTURE = re.compile(rb"!\[|<img|(?:image|figure)::", re.IGNORECASE)


class EmptyError(InputError):
    """There are no bytes, or no words in them."""


class StubError(InputError):
    """The file has no prose of its own: a manual's contents page, a logo or a semscan report."""


class Draft(NamedTuple):
    """A document that waits for OCR."""

    name: str
    builder: "TextBuilder"
    pictures: list[Picture]


def identify(data: bytes, extension: str) -> str:
    """The format's name. Content outranks the extension, because people rename files."""
    if not data:
        raise EmptyError("the file is empty; ask for a new copy")
    for signature, name in _SIGNATURES.items():
        if data.startswith(signature):
            return name
    # A picture that is named as text is a failed save, which the reader of text reports.
    if is_picture(data) and BY_EXTENSION.get(extension, PICTURE) in BINARY:
        return PICTURE
    if is_report(data):
        raise StubError(EARLIER_REPORT)
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(PROTECTED)
    name = BY_EXTENSION.get(extension, PLAIN)
    if _WEB_PAGE.match(data) and (name == PLAIN or extension == "doc"):
        return "html"
    if name == PICTURE:
        raise StubError("named as a picture, but it is none that can be read")
    if extension == "doc" or data.startswith(_OLD_OFFICE):
        raise InputError("cannot read the old .doc format; save it as DOCX or PDF")
    return name


def extract_plain(data: bytes, config: Config) -> Document:
    return _checked(mend(read_plain(data, config.files.encoding, config.exclude)))


def extract(name: str, data: bytes, config: Config) -> Document | Draft:
    """The document in `data`, as yet without a path."""
    if name == PLAIN:
        return extract_plain(data, config)
    from semscan.ingest.assembling import pictures

    with _own_failures():
        builder = _read(name, data, config, [limits.EMBEDDED_BYTES])
    draft = Draft(name, builder, list({p.key: p for p in pictures(builder)}.values()))
    return draft if draft.pictures else complete(draft, [], config, data)


def complete(draft: Draft, found: list[Recognised], config: Config, data: bytes = b"") -> Document:
    """`found` is what OCR made of each of the draft's pictures."""
    from semscan.exclusions.disguises import count_disguised_prose
    from semscan.ingest.assembling import assemble

    with _own_failures():
        assemble(draft.builder, {p.key: f for p, f in zip(draft.pictures, found, strict=True)})
        document = count_disguised_prose(mend(draft.builder.finish(config.exclude)))
    if draft.name in OF_MANUALS and _is_stub(document, data):
        raise StubError("no prose, only links, code, includes or ignored text")
    if draft.name in (PICTURE, ILLUSTRATION):
        from semscan.ingest.formats.picture import require_text

        require_text(document.text, found, illustrates=draft.name == ILLUSTRATION)
    if found and not (document.text or any(one.unread_words for one in found)):
        raise EmptyError("holds no text, and OCR found none in its pictures; ask for a new copy")
    return _checked(document, draft.builder.gaps)


def _checked(document: Document, gaps: Sequence[Gap] = ()) -> Document:
    document = account(document, gaps)
    if not _WORD_CHARACTER.search(document.text):
        raise EmptyError("holds no text; ask for a new copy")
    return document


def _is_stub(document: Document, data: bytes) -> bool:
    """A blank file is a failed save, and a picture may be a scanned page: neither is a stub."""
    return (
        bool(data.strip())
        and all(exclusion.reason in _SCAFFOLDING for exclusion in document.exclusions)
        and not _WORD_CHARACTER.search(countable_text(document))
        and not _PICTURE.search(data)
    )


def _read(name: str, data: bytes, config: Config, room: list[int], depth: int = 0) -> "TextBuilder":
    """`room` holds the bytes that embedded documents may still take up, at every depth."""
    reader = import_module(f"{__name__}.{PICTURE if name == ILLUSTRATION else name}")
    content: bytes | str = data
    if name == "html":
        content = reader.decoded(data, config.files.encoding)
    elif name not in (*BINARY, ILLUSTRATION):
        content = _source(data, config)
    read = reader.read_illustration if name == ILLUSTRATION else reader.read
    builder: TextBuilder = read(content)
    while builder.embedded:
        inner, extension = builder.embedded.pop(0)
        room[0] -= len(inner)
        try:
            kind = identify(inner, extension)
            is_unknown = kind == PLAIN and extension not in BY_EXTENSION
            if is_unknown or depth == limits.EMBEDDED_NESTING or room[0] < 0:
                raise InputError(EMBEDDED)
            with _own_failures():
                builder.parts.append(_read(kind, inner, config, room, depth + 1))
        except InputError:
            builder.gaps.append(Gap(PAGE_WORDS, EMBEDDED))
    return builder


@contextmanager
def _own_failures() -> Iterator[None]:
    try:
        yield
    except (InputError, MemoryError):
        raise
    except RecursionError as error:
        raise InputError("its markup is nested too deeply; save it in another format") from error
    except Exception as error:  # a parser's failure, whatever it is, costs only this file
        raise InputError(
            f"damaged, or not what its name says ({type(error).__name__}); save it again"
        ) from error


def _source(data: bytes, config: Config) -> str:
    return decode(data, config.files.encoding).replace("\r\n", "\n").replace("\r", "\n")
