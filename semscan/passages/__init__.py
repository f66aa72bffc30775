"""From linked sentences to passages with offsets in both texts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from semscan.config import Thresholds
from semscan.language.text import Text
from semscan.passages.closeness import closeness
from semscan.passages.ends import Extent, place_ends
from semscan.passages.grouping import Group, group
from semscan.records import Level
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
        pieces = list(_pieces(suspect, origin.text, found, words, source_words))
        matches = [_match(suspect, origin.text, *piece, thresholds) for piece in pieces]
        sizes = [len(ours) for _, ours, _ in pieces]
        if sum(sizes) < max(least_words, 1):
            continue
        total = sum(m.scores["closeness"] * size for m, size in zip(matches, sizes, strict=True))
        mean = round(total / sum(sizes), DIGITS)
        if (level := thresholds.level(mean)) is not Level.CLEAN:
            spans = suspect.span(words), origin.path, origin.text.span(source_words)
            passages.append(Passage(level, *spans, sum(sizes), mean, tuple(matches), origin.peer))
            taken = words.stop
    return passages


def _extents(suspect: Text, source: Text, found: Group, room: range) -> tuple[range, range]:
    ours = Extent(suspect, suspect.words_of(found.rows), room)
    theirs = Extent(source, source.words_of(found.columns), range(len(source.words)))
    if found.links[0].closeness is not None:  # the method scored whole sentences
        return ours.linked, theirs.linked
    return place_ends(ours, theirs), place_ends(theirs, ours)


def _pieces(
    suspect: Text, source: Text, found: Group, words: range, source_words: range
) -> Iterator[tuple[Link, range, range]]:
    """The words of each link in both texts. The outermost links take what the passage gained."""
    for link in found.links:
        ours = _within(suspect, link.row, found.rows, words)
        theirs = _within(source, link.column, found.columns, source_words)
        if ours:
            yield link, ours, theirs or source_words


def _within(text: Text, sentence: int, sentences: range, words: range) -> range:
    start = words.start if sentence == sentences.start else text.bounds[sentence]
    stop = words.stop if sentence == sentences[-1] else text.bounds[sentence + 1]
    return range(max(start, words.start), min(stop, words.stop))


def _match(
    suspect: Text, source: Text, link: Link, ours: range, theirs: range, thresholds: Thresholds
) -> Match:
    score = link.closeness
    if score is None:
        around = range(max(theirs.start - len(ours), 0), theirs.stop + len(ours))
        score = closeness(suspect, ours, source, around)
    scores = {"closeness": score, **link.scores}
    level = min(thresholds.level(score), Level.HEAVY_REVISION, key=lambda level: level.rank)
    rounded = {name: round(float(value), DIGITS) for name, value in scores.items()}
    return Match(suspect.span(ours), source.span(theirs), level, rounded)
