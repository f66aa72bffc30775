"""Telling the screenshots of a manual from photographs that were handed in."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote

from semscan.errors import InputError
from semscan.ingest.formats import BY_EXTENSION, OF_MANUALS, PICTURE
from semscan.ingest.inputs import Found, Input, extension
from semscan.text.edges import count_words

_SHOWING_PICTURES = (*OF_MANUALS, "html", "latex", "notebook")
_TITLE_WORDS = 25  # with a name, a course and a caption
_MARKUP = re.compile(r"<style[^<]*|<[^<>]*>|!\[[^\[\]]*\]\([^()]*\)")
_PICTURE_NAME = re.compile(
    r"""[/({"'=:<]\s*([^/({"'=:<\n]{1,200}?\.(?:png|jpe?g|tiff?|webp|heic|avif|gif|bmp))\b""",
    re.IGNORECASE,
)


def marked(rest: Sequence[Found], earlier: Sequence[Found]) -> Iterator[Found]:
    """`rest`, in which the pictures that a page shows are marked: all, in a scan of a manual."""
    inputs = [item for item in (*earlier, *rest) if isinstance(item, Input)]
    documents = [item for item in inputs if _format(item) not in (None, PICTURE)]
    pages = sum(_format(item) in OF_MANUALS for item in documents)
    is_manual = pages > max(len(documents) / 2, 1)
    shown = set() if is_manual else {name for item in documents for name in _shown_by(item)}
    for item in rest:
        is_shown = is_manual or item.path.rpartition("/")[2].lower() in shown
        if is_shown and isinstance(item, Input) and _format(item) == PICTURE:
            item = replace(item, illustrates=True)
        yield item


def _format(item: Input) -> str | None:
    return BY_EXTENSION.get(extension(item.path))


def _shown_by(page: Input) -> list[str]:
    if _format(page) in _SHOWING_PICTURES and page.identity:  # a pipe can be read only once
        with suppress(InputError, OSError):  # reported when the page itself is read
            source = page.load().decode(errors="replace")
            if count_words(_MARKUP.sub(" ", source)) > _TITLE_WORDS:  # or the pictures are the work
                return [unquote(name).lower() for name in _PICTURE_NAME.findall(source)]
    return []
