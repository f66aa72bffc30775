"""From linked sentences to passages with offsets in both texts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from semscan.config import Thresholds
from semscan.language.text import Text
from semscan.passages.closeness import Wording, overall_closeness
from semscan.passages.ends import Extent, place_ends
from semscan.passages.grouping import Group, group
from semscan.records import Level, Span
from semscan.report import DIGITS, Match, Passage
from semscan.scoring.method import Link


@dataclass(frozen=True, slots=True)
class Origin:
    """A source, as passages name it."""

    path: str
    text: Text
    peer: bool = False


def build_passages(
    suspect: Text,
    origins: Sequence[Origin],
    claimed: Sequence[tuple[int, Link]],
    thresholds: Thresholds,
    least_words: int,
) -> list[Passage]:
    """Passages in the suspect's order. No two share a word of it."""
    groups = group(suspect, claimed)
    limits = [suspect.bounds[found.rows.start] for found in groups[1:]] + [len(suspect.words)]
    passages, taken = [], 0
    for found, limit in zip(groups, limits, strict=False):
        origin = origins[found.source]
        words, source_words = _extents(suspect, origin.text, found, range(taken, limit))
        matches = tuple(_matches(suspect, origin.text, found, words, source_words, thresholds))
        reused, closeness = sum(match.words for match in matches), overall_closeness(matches)
        level = thresholds.level(closeness)
        if reused >= max(least_words, 1) and level is not Level.CLEAN:
            ours = Span.hull(match.span for match in matches)
            theirs = Span.hull(match.source_span for match in matches)
            spans = ours, origin.path, theirs
            passages.append(Passage(level, *spans, reused, closeness, matches, origin.peer))
            taken = words.stop
    return passages


def _extents(suspect: Text, source: Text, found: Group, room: range) -> tuple[range, range]:
    by_row, by_column = found.links, sorted(found.links, key=lambda link: link.column)
    ours_facing = suspect.words_in(by_column[0].row), suspect.words_in(by_column[-1].row)
    theirs_facing = source.words_in(by_row[0].column), source.words_in(by_row[-1].column)
    linked = suspect.words_of(found.rows)
    free = suspect.unbroken(linked)
    ours = Extent(
        suspect, linked, range(max(room.start, free.start), min(room.stop, free.stop)), ours_facing
    )
    theirs = Extent(source, source.words_of(found.columns), range(len(source.words)), theirs_facing)
    if found.links[0].closeness is not None:  # the method scored whole sentences
        return ours.linked, theirs.linked
    return place_ends(ours, theirs), place_ends(theirs, ours)


def _matches(
    suspect: Text,
    source: Text,
    found: Group,
    words: range,
    source_words: range,
    thresholds: Thresholds,
) -> Iterator[Match]:
    """The outermost links take the words that the passage gained at its ends."""
    wording = Wording(suspect, words, source, source_words)
    for link in found.links:
        if ours := _within(suspect, link.row, found.rows, words):
            theirs = _within(source, link.column, found.columns, source_words)
            theirs = theirs or source.words_in(link.column)
            score = link.closeness
            if score is None:
                score, theirs = wording.compare(ours, theirs)
            level = Level.closest(thresholds.level(score), Level.HEAVY_REVISION)
            scores = {"closeness": score, **link.scores}
            rounded = {name: round(float(value), DIGITS) for name, value in scores.items()}
            yield Match(suspect.span(ours), source.span(theirs), level, rounded, words=len(ours))


def _within(text: Text, sentence: int, sentences: range, words: range) -> range:
    start = words.start if sentence == sentences.start else text.bounds[sentence]
    stop = words.stop if sentence == sentences[-1] else text.bounds[sentence + 1]
    return range(max(start, words.start), min(stop, words.stop))
