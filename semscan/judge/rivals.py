"""Deciding which of a suspect's counterparts has each of its sentences."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from semscan import parameters
from semscan.crowd_odds import crowd_odds
from semscan.evidence import Counterpart, Evidence, Link, Run
from semscan.judge.passages import build_passages
from semscan.judge.policy import Dismissal, Policy
from semscan.records import Level
from semscan.report import Passage

Claim = tuple[int, Run]  # with its counterpart's position


@dataclass(frozen=True, eq=False)
class Claims:
    """The runs that a policy admits and nobody has dismissed. Of the policy, only
    `heavy_revision` and `min_passage_words` decide what the passages are."""

    evidence: Evidence
    policy: Policy
    from_sources: Sequence[Claim]
    from_peers: Sequence[Claim]
    dismissed: Sequence[Set[int]]  # for each counterpart, sentences of the suspect
    own_work: Sequence[Passage] = ()  # shared with the author's earlier work, and not counted

    @staticmethod
    def of(evidence: Evidence, policy: Policy, dismissals: Sequence[Dismissal] = ()) -> "Claims":
        """Known sources come first, and peers can claim only what those leave."""
        dismissed = [_dismissed(evidence, one, dismissals) for one in evidence.counterparts]
        known = list(_admitted(evidence, policy, dismissed, set(), peer=False))
        if policy.is_by_vote:
            known = strongest(known)
        taken = {link.row for _, run in known for link in run.links}
        own = Claims.of(evidence.own_work, policy).passages if evidence.own_work else []
        taken |= _written_before(evidence, own)
        shared = list(_admitted(evidence, policy, dismissed, taken, peer=True))
        return Claims(evidence, policy, known, shared, dismissed, own)

    @cached_property
    def passages(self) -> list[Passage]:
        return self.passages_of([*self.from_sources, *self.from_peers])

    def passages_of(self, claims: Iterable[Claim]) -> list[Passage]:
        return build_passages(self.evidence, _settled(claims), self.policy, self.dismissed)


def strongest(claims: Sequence[Claim]) -> list[Claim]:
    return [max(claims, key=lambda claim: claim[1].strength)] if claims else []


def _admitted(
    evidence: Evidence, policy: Policy, dismissed: Sequence[Set[int]], taken: Set[int], peer: bool
) -> Iterator[Claim]:
    for at, counterpart in enumerate(evidence.counterparts):
        if counterpart.peer == peer:
            barred = taken | dismissed[at]
            runs = _standing(counterpart)
            if dismissed[at] and any(k.row not in barred for run in runs for k in run.links):
                barred |= _loose_ends(evidence, at, policy)
            for run in runs:
                if links := tuple(link for link in run.links if link.row not in barred):
                    yield from ((at, one) for one in _scored(Run(links, run.strength), policy))


def _written_before(evidence: Evidence, own_work: Sequence[Passage]) -> set[int]:
    """Sentences that the author had in an earlier hand-in, and so did not take from a peer now."""
    text, matches = evidence.text, (m for p in own_work if not p.peer for m in p.matches)
    kept = (match.span for match in matches if match.level.rank < Level.HEAVY_REVISION.rank)
    return {row for span in kept for row in text.sentence_of_word[text.words_within(span)].tolist()}


def _standing(counterpart: Counterpart) -> list[Run]:
    return [run for run in counterpart.runs if crowd_odds(run) > 0]


def _loose_ends(evidence: Evidence, at: int, policy: Policy) -> set[int]:
    """Sentences that a counterpart's chains link but its passages leave out. They were only
    carried by a passage, so they must not be shown in its place when it is dismissed."""
    runs, text = _standing(evidence.counterparts[at]), evidence.text
    rows = {link.row for run in runs for link in run.links if link.closeness is None}
    claimed, nothing = _settled((at, run) for run in runs), [set[int]()] * (at + 1)
    for passage in build_passages(evidence, claimed, policy, nothing):
        rows -= set(text.sentence_of_word[text.words_within(passage.span)].tolist())
    return rows


def _dismissed(evidence: Evidence, other: Counterpart, dismissals: Sequence[Dismissal]) -> set[int]:
    """Sentences of the suspect."""
    path, source, rows = evidence.document.path, other.document.path, set[int]()
    for one in dismissals:
        is_barred_peer = one.with_peers and other.peer and source not in one.except_peers
        is_named = one.source == source or is_barred_peer
        if is_named and one.document in (None, path):
            text = evidence.text
            words = text.words_within(one.span) if one.span else range(len(text.words))
            rows.update(text.sentence_of_word[words].tolist())
    return rows


def _scored(run: Run, policy: Policy) -> list[Run]:
    """A published method's links stand one by one, if their scores reach a level."""
    if run.links[0].closeness is None:
        return [run]
    links = [k for k in run.links if policy.thresholds.level(k.closeness or 0) is not Level.CLEAN]
    if policy.is_by_vote:
        return [Run(tuple(links), sum(link.closeness or 0 for link in run.links))]
    return [Run((link,), link.closeness or 0) for link in links]


def _settled(claims: Iterable[Claim]) -> list[tuple[int, Link]]:
    """Each linked sentence with its counterpart, in order. The stronger run has the first claim."""
    held: dict[int, tuple[int, Link]] = {}
    for at, run in sorted(claims, key=lambda claim: -claim[1].strength):
        rivals = {held[link.row][0] for link in run.links if link.row in held}
        least = parameters.MIN_REMNANT_ODDS if rivals == {at} else parameters.MIN_RIVAL_REMNANT_ODDS
        stretches = groupby(run.links, lambda link: link.row in held)
        for free in [list(links) for is_held, links in stretches if not is_held]:
            if not rivals or sum(link.odds for link in free) >= least:
                held.update((link.row, (at, link)) for link in free)
    return [held[row] for row in sorted(held)]
