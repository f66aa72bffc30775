"""From linked sentences to passages with offsets in both texts."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set

from semscan import language_parameters
from semscan.config import Thresholds
from semscan.evidence import Evidence, Link
from semscan.judge.closeness import Wording, overall_closeness
from semscan.judge.ends import Extent, place_ends
from semscan.judge.grouping import LinkGroup, group
from semscan.judge.policy import Policy
from semscan.records import Level, Span
from semscan.report import DIGITS, Match, Passage
from semscan.text.analysis import Text
from semscan.text.pairing import is_translation


def build_passages(
    evidence: Evidence,
    claimed: Sequence[tuple[int, Link]],
    policy: Policy,
    dismissed: Sequence[Set[int]],
) -> list[Passage]:
    """Passages in the suspect's order. No two share a word of it, and none takes in a sentence
    that was `dismissed` for its source."""
    suspect, thresholds = evidence.text, policy.thresholds
    groups = group(suspect, claimed, dismissed, evidence.document.exclusions)
    limits = [suspect.bounds[found.rows.start] for found in groups[1:]] + [len(suspect.words)]
    passages, taken = [], 0
    for found, limit in zip(groups, limits, strict=False):
        counterpart = evidence.counterparts[found.source]
        source = counterpart.text
        room = _short_of(suspect, dismissed[found.source], found.rows, range(taken, limit))
        words, source_words = _extents(suspect, source, found, room)
        matches = tuple(_matches(suspect, source, found, words, source_words, thresholds))
        reused, closeness = sum(match.words for match in matches), overall_closeness(matches)
        level, languages = thresholds.level(closeness), _languages(suspect, source, found.links)
        # A paste is no translation, even if its language was told differently in the two texts.
        if is_translated := is_translation(*languages) and closeness < thresholds.light_revision:
            level = Level.HEAVY_REVISION
        if reused >= max(policy.min_passage_words, 1) and level is not Level.CLEAN:
            ours = Span.hull(match.span for match in matches)
            theirs = Span.hull(match.source_span for match in matches)
            spans = ours, counterpart.document.path, theirs
            passages.append(
                Passage(
                    level,
                    *spans,
                    reused,
                    closeness,
                    matches,
                    counterpart.peer,
                    language=languages[0] if suspect.language else None,
                    source_language=languages[1] if source.language else None,
                    translated=is_translated and bool(suspect.language and source.language),
                )
            )
            taken = words.stop
    return passages


def _languages(suspect: Text, source: Text, links: Sequence[Link]) -> tuple[str, str]:
    """Those of most links. A translation may leave many sentences as they were."""
    ours, theirs = suspect.sentence_languages, source.sentence_languages
    pairs = Counter((str(ours[link.row]), str(theirs[link.column])) for link in links)
    foreign = Counter({two: count for two, count in pairs.items() if is_translation(*two)})
    is_translated = foreign.total() >= language_parameters.MIN_TRANSLATED_LINKS * len(links)
    return (foreign if is_translated else pairs).most_common(1)[0][0]


def _short_of(suspect: Text, dismissed: Set[int], rows: range, room: range) -> range:
    """The room round some sentences, up to the nearest dismissed one on each side."""
    before = (suspect.bounds[row + 1] for row in dismissed if row < rows.start)
    after = (suspect.bounds[row] for row in dismissed if row >= rows.stop)
    return range(max([room.start, *before]), min([room.stop, *after]))


def _extents(suspect: Text, source: Text, found: LinkGroup, room: range) -> tuple[range, range]:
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
    found: LinkGroup,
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
