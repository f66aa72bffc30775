"""Which words of today's text the reviewer saw. Copying that was added later is not excused."""

from dataclasses import dataclass

import numpy as np

from semscan.recognition.fingerprints import Codes, codes_of
from semscan.recognition.tracing import LEAST_TILE, NOWHERE, trace
from semscan.records import Span
from semscan.review.decisions import RecordedPassage
from semscan.text.analysis import Text, analyse
from semscan.text.bags import Flags

LEAST_KEPT = 0.75  # of the old words; with less, another person's file may have taken the name


@dataclass(frozen=True, slots=True)
class Seen:
    text: Text
    old: Flags  # for each word
    meant: Flags  # the old words that the decision is about
    is_same_work: bool

    @staticmethod
    def of(content: str, old: Codes, passage: RecordedPassage | None) -> "Seen":
        text = analyse(content)
        start = passage.first_word if passage else 0
        parts = np.split(old, [start, start + passage.words if passage else len(old)])
        if np.array_equal(codes := codes_of(text.words), old):
            origins = np.repeat(range(3), list(map(len, parts)))
        else:
            old_pages = list(zip(("before", "meant", "after"), parts, strict=True))
            [origins] = trace([("today", codes)], old_pages).origins
        is_old = origins != NOWHERE
        return Seen(text, is_old, origins == 1, bool(is_old.sum() >= LEAST_KEPT * len(old)))

    def covers(self, span: Span) -> bool:
        """Whether the decision is about this sentence, which may have been lightly edited."""
        words = self.text.words_within(span)
        part = slice(words.start, words.stop)
        new = len(words) - self.old[part].sum()
        return bool(self.meant[part].any() and new < min(LEAST_TILE, len(words) / 2))
