"""A hand-in that is only a title or a link holds no work to judge."""

import re

from semscan.exclusions.spans import countable_text
from semscan.records import Document, Notice
from semscan.text.edges import count_words

_TITLE_WORDS = 15  # with a name and a course
_NOTE_WORDS = 25  # around a link: "Dear Sir, my essay is here"
_LONGEST = 2000  # characters, so that an essay is passed over at once
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_STOP = re.compile(r"[^\W\d]{3}[.!][\"”’)]?(?:\s|$)|[。！।]")

ONLY_TITLE = Notice("too-short", "Too short to judge: it holds no more than a title.")
ONLY_LINK = Notice(
    "too-short", "Too short to judge: it holds little but a link, which was not opened."
)


def too_short(document: Document) -> Notice | None:
    """A short answer in a whole sentence is work, and gets none."""
    excluded = sum(e.span.end - e.span.start for e in document.exclusions)
    if len(document.text) - excluded > _LONGEST:
        return None
    text, links = _LINK.subn("", countable_text(document))
    words = count_words(text)
    if links:
        return ONLY_LINK if words <= _NOTE_WORDS else None
    return ONLY_TITLE if words <= _TITLE_WORDS and not _STOP.search(text) else None
