"""How close a sentence's wording is to its source's."""

from rapidfuzz.distance import LCSseq

from semscan.language.text import Text

FULL_RUN = 5


def closeness(suspect: Text, words: range, source: Text, source_words: range) -> float:
    ours = suspect.words.forms[words.start : words.stop].tolist()
    theirs = source.words.forms[source_words.start : source_words.stop].tolist()
    runs = [block.size for block in LCSseq.editops(ours, theirs).as_matching_blocks()]
    full = min(FULL_RUN, len(ours))
    return sum(run * min(run / full, 1) for run in runs) / len(ours)
