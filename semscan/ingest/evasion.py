"""Notices about characters that were put in to defeat matching."""

import re

from semscan.ingest.normalise import INVISIBLE, SOFT_HYPHEN, undo_lookalikes
from semscan.records import Notice

_LEAST = 3  # fewer are a slip of the keyboard layout, or came along with a pasted name
# Only alphabets that have no use for joiners: Persian, Indic scripts and emoji do.
_LETTER = "[A-Za-z\u00c0-\u024f\u0370-\u052f]"
_SPLIT_WORD = re.compile(f"(?<={_LETTER})[{INVISIBLE.replace(SOFT_HYPHEN, '')}]+(?={_LETTER})")


def evasion_notices(text: str) -> list[Notice]:
    if text.isascii():
        return []
    notices = []
    if (restored := undo_lookalikes(text)) != text:
        words = sum(a != b for a, b in zip(text.split(), restored.split(), strict=True))
        if words >= _LEAST:
            message = f"{words:,} words hold look-alike letters from another alphabet"
            notices.append(Notice("look-alike-letters", f"{message}; they were read as they look."))
    if (places := len(_SPLIT_WORD.findall(text))) >= _LEAST:
        message = f"Invisible characters split words in {places:,} places; they were ignored."
        notices.append(Notice("invisible-characters", message))
    return notices
