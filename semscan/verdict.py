"""Judging on two axes: coverage decides whether text was reused, and closeness how."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from semscan.config import Config, Thresholds
from semscan.passages.closeness import overall_closeness
from semscan.records import Document, Level
from semscan.report import DIGITS, Passage, Result, SourceShare

# One stock definition may be a third of a short answer, so a few words count only if they are
# most of the document.
MOST_OF_IT = 0.5
PASTE_WORDS = 25  # a close passage this long is no stock phrase, so such passages add up


@dataclass(frozen=True, slots=True)
class Reuse:
    """All that the verdict asks of a document's passages."""

    coverage: float
    closeness: float
    longest: int  # words of one passage, or half of all the pastes together
    words: int

    @staticmethod
    def of(passages: Sequence[Passage], countable: int) -> "Reuse":
        sizes = [passage.words for passage in passages]
        close = (p.words for p in passages if p.level is not Level.HEAVY_REVISION)
        longest = max([sum(words for words in close if words >= PASTE_WORDS) // 2, *sizes])
        closeness = overall_closeness(match for passage in passages for match in passage.matches)
        coverage = round(sum(sizes) / countable, DIGITS)
        return Reuse(coverage, closeness, longest, sum(sizes))

    def level(self, config: Config, thresholds: Thresholds) -> Level:
        is_much = self.words >= config.min_reused_words or self.coverage >= MOST_OF_IT
        is_long = self.longest >= config.long_passage_words
        if is_long or (is_much and self.coverage >= config.min_coverage):
            return thresholds.level(self.closeness)
        return Level.CLEAN


def judge(
    document: Document,
    words: int,
    passages: Sequence[Passage],
    config: Config,
    thresholds: Thresholds,
) -> Result:
    by_source: Counter[str] = Counter()
    for passage in passages:
        by_source[passage.source] += passage.words
    shares = tuple(
        SourceShare(path, round(count / words, DIGITS))
        for path, count in sorted(by_source.items(), key=lambda item: (-item[1], item[0]))
    )
    reuse = Reuse.of(passages, words)
    level = reuse.level(config, thresholds)
    return Result(document, level, reuse.coverage, reuse.closeness, words, shares, tuple(passages))
