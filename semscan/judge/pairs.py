"""Pairs and clusters of submissions that share text."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from semscan.evidence import Run
from semscan.judge.policy import Policy
from semscan.judge.rivals import Claims
from semscan.judge.verdict import coverage_of, level_of
from semscan.records import Level
from semscan.report import DIGITS, Pair, Passage


class PeerShare(NamedTuple):
    """What a suspect shares with one peer, apart from text of the known sources."""

    peer: str
    coverage: float
    peer_coverage: float  # the share of the peer that those matches point to
    level: Level
    passages: tuple[Passage, ...]


def shares_with_peers(
    claims: Claims, policy: Policy, known: dict[object, PeerShare]
) -> list[PeerShare]:
    """Each peer is judged alone, so a closer one does not hide it. `known` keeps the shares under
    one policy by their content, since a ring of identical files has the same one many times."""
    shares, ours = [], claims.evidence.document
    for at in sorted({at for at, _ in claims.from_peers}):
        peer = claims.evidence.counterparts[at].document
        runs = tuple(_content(run) for place, run in claims.from_peers if place == at)
        texts = ours.text, ours.exclusions, peer.text, peer.exclusions
        if (key := (texts, runs, frozenset(claims.dismissed[at]))) not in known:
            known[key] = _share(claims, at, policy)
        passages = tuple(replace(passage, source=peer.path) for passage in known[key].passages)
        shares.append(known[key]._replace(peer=peer.path, passages=passages))
    return shares


def _content(run: Run) -> object:
    links = ((k.row, k.column, k.closeness, k.odds, *k.scores.items()) for k in run.links)
    return run.strength, *links


def _share(claims: Claims, at: int, policy: Policy) -> PeerShare:
    passages = claims.passages_of(claim for claim in claims.from_peers if claim[0] == at)
    peer, words = claims.evidence.counterparts[at], len(claims.evidence.text.words)
    theirs = peer.text
    spans = (match.source_span for passage in passages for match in passage.matches)
    matched = {word for span in spans for word in theirs.words_within(span)}
    coverages = coverage_of(passages, words), round(len(matched) / len(theirs.words), DIGITS)
    level = level_of(passages, words, policy)
    return PeerShare(peer.document.path, *coverages, level, tuple(passages))


def pairs_of(shares: Mapping[str, Sequence[PeerShare]]) -> tuple[Pair, ...]:
    """Each two submissions, once, of which either would not be clean against the other."""
    directed = {(path, o.peer): o for path, found in shares.items() for o in found if o.coverage}

    def coverage(path: str, peer: str) -> float:
        """In a large ring, only one of the two may have been compared with the other."""
        own = directed.get((path, peer))
        return own.coverage if own else directed[peer, path].peer_coverage

    def passages(path: str, peer: str) -> tuple[Passage, ...]:
        return directed[path, peer].passages if (path, peer) in directed else ()

    levels: dict[tuple[str, str], Level] = {}
    for two, share in directed.items():
        key = min(two), max(two)
        levels[key] = Level.closest(share.level, levels.get(key, Level.CLEAN))
    return tuple(
        Pair(a, b, coverage(a, b), coverage(b, a), level, passages(a, b), passages(b, a))
        for (a, b), level in sorted(levels.items())
        if level is not Level.CLEAN
    )


def clusters_of(found: Sequence[Pair]) -> tuple[tuple[str, ...], ...]:
    groups = {path: {path} for pair in found for path in (pair.first, pair.second)}
    for pair in found:
        smaller, larger = sorted((groups[pair.first], groups[pair.second]), key=len)
        if smaller is not larger:
            larger |= smaller
            groups |= dict.fromkeys(smaller, larger)
    distinct = {id(group): group for group in groups.values()}
    return tuple(sorted(tuple(sorted(group)) for group in distinct.values()))
