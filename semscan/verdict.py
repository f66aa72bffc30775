"""Judging on two axes: coverage decides whether text was reused, and closeness how."""

from collections import Counter
from collections.abc import Sequence

from semscan.config import Config, Thresholds
from semscan.records import Document, Level
from semscan.report import DIGITS, Passage, Result, SourceShare


def judge(
    document: Document,
    words: int,
    passages: Sequence[Passage],
    config: Config,
    thresholds: Thresholds,
) -> Result:
    reused: Counter[str] = Counter()
    for passage in passages:
        reused[passage.source] += passage.words
    closeness = sum(p.closeness * p.words for p in passages) / max(reused.total(), 1)
    coverage, closeness = round(reused.total() / words, DIGITS), round(closeness, DIGITS)
    longest = max((passage.words for passage in passages), default=0)
    shares = [
        SourceShare(path, round(count / words, DIGITS))
        for path, count in sorted(reused.items(), key=lambda item: (-item[1], item[0]))
    ]
    verdict = level(coverage, closeness, longest, config, thresholds)
    return Result(document, verdict, coverage, closeness, words, tuple(shares), tuple(passages))


def level(
    coverage: float, closeness: float, longest: int, config: Config, thresholds: Thresholds
) -> Level:
    """The verdict on a document whose longest passage has `longest` words."""
    if longest and (coverage >= config.min_coverage or longest >= config.long_passage_words):
        return thresholds.level(closeness)
    return Level.CLEAN
