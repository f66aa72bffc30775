"""The verdict: coverage decides whether text was reused, and closeness how."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from semscan import parameters
from semscan.crowd_odds import crowd_odds
from semscan.evidence import Basis
from semscan.judge.closeness import overall_closeness
from semscan.judge.policy import Policy
from semscan.judge.rivals import Claim, Claims, strongest
from semscan.records import Level
from semscan.report import DIGITS, Passage, Result, SourceShare


def result_of(claims: Claims, policy: Policy) -> Result:
    passages, words = claims.passages, len(claims.evidence.text.words)
    shares = tuple(replace(s, details=_details(claims, s.path)) for s in _shares(passages, words))
    own_work = _shares(
        claims.own_work, len((claims.evidence.own_work or claims.evidence).text.words)
    )
    figures = coverage_of(passages, words), _closeness(passages), words
    verdict = verdict_of(claims, policy)
    grade = _dependence(claims, figures[0], verdict)
    document = claims.evidence.document
    language = claims.evidence.text.language
    return Result(
        document,
        verdict,
        *figures,
        shares,
        tuple(passages),
        evidence=grade,
        language=language,
        own_work=own_work,
    )


def _shares(passages: Sequence[Passage], words: int) -> tuple[SourceShare, ...]:
    by_source: Counter[str] = Counter()
    for passage in passages:
        by_source[passage.source] += passage.words
    ranked = sorted(by_source.items(), key=lambda item: (-item[1], item[0]))
    return tuple(SourceShare(path, round(count / words, DIGITS)) for path, count in ranked)


def _details(claims: Claims, source: str) -> tuple[str, ...]:
    """A paste speaks for itself. A rewrite keeps little wording, so the reader is shown which."""
    passages, evidence = [p for p in claims.passages if p.source == source], claims.evidence
    if claims.policy.thresholds.level(_closeness(passages)) is not Level.HEAVY_REVISION:
        return ()
    runs = (run for one in evidence.counterparts if one.document.path == source for run in one.runs)
    spans = (s for run in runs for s in run.details if any(p.span.overlaps(s) for p in passages))
    return tuple(" ".join(span.of(evidence.document.text).split()) for span in sorted(spans))


def _dependence(claims: Claims, coverage: float, verdict: Level) -> float:
    """Under a half if clean. Each sign takes its share of the doubt that the others leave."""
    evidence, overlap = claims.evidence, claims.evidence.overlap
    kept = [c for c, rows in zip(evidence.counterparts, claims.dismissed, strict=True) if not rows]
    if any(claims.dismissed):  # such a source counts only by what is left of its passages
        overlap = max((one.overlap for one in kept), default=0)
    runs = (run for one in kept for run in one.runs)
    odds = max((crowd_odds(r) for r in runs if r.basis is not Basis.CHAIN), default=-math.inf)
    rewrite = (1 + math.tanh(odds / parameters.EVIDENCE_ODDS)) / 2
    doubt = (1 - coverage) * (1 - parameters.EVIDENCE_OVERLAP * overlap) * (1 - rewrite)
    return round(min((1 - doubt) / 2, 0.499) if verdict is Level.CLEAN else 1 - doubt / 2, DIGITS)


def verdict_of(claims: Claims, policy: Policy) -> Level:
    if policy.is_by_vote:
        sides, sentences = (
            (claims.from_sources, claims.from_peers),
            claims.evidence.scored_sentences,
        )
        return Level.closest(*(_vote(side, sentences, policy) for side in sides))
    return level_of(claims.passages, len(claims.evidence.text.words), policy)


def level_of(passages: Sequence[Passage], words: int, policy: Policy) -> Level:
    """The level of a document of so many countable words, if these were its passages."""
    coverage, reused = coverage_of(passages, words), sum(passage.words for passage in passages)
    # A few reworded words prove nothing: short answers to one question are alike by chance.
    is_telling = policy.method != "hybrid" or _closeness(passages) >= parameters.MIN_SHORT_CLOSENESS
    is_most = coverage >= parameters.MIN_SHORT_REUSE_SHARE and is_telling
    is_much = reused >= policy.min_reused_words or is_most
    is_long = longest_of(passages, policy) >= policy.long_passage_words
    if is_long or (is_much and coverage >= policy.min_coverage):
        level = policy.thresholds.level(_closeness(passages))
        is_translated = any(passage.translated for passage in passages)  # so it keeps no wording
        return Level.closest(level, Level.HEAVY_REVISION) if is_translated else level
    return Level.CLEAN


def coverage_of(passages: Sequence[Passage], words: int) -> float:
    return round(sum(passage.words for passage in passages) / words, DIGITS)


def longest_of(passages: Sequence[Passage], policy: Policy) -> int:
    """The words of one passage, or half of all the pastes together."""
    pasted = sum(
        passage.words
        for passage in passages
        if passage.words >= parameters.PASTE_WORDS
        and passage.closeness >= policy.thresholds.light_revision
    )
    return max([pasted // 2, *(passage.words for passage in passages)])


def _closeness(passages: Sequence[Passage]) -> float:
    return overall_closeness(match for passage in passages for match in passage.matches)


def _vote(claims: Sequence[Claim], sentences: int, policy: Policy) -> Level:
    """The commonest level, the graver on a tie, if at least half the sentences have one."""
    links = [link for _, run in strongest(claims) for link in run.links]
    votes: list[Level] = [policy.thresholds.level(link.closeness or 0) for link in links]
    return max(Level, key=votes.count) if votes and 2 * len(votes) >= sentences else Level.CLEAN
