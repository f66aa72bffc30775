"""The fast half of a scan: from evidence to verdicts. It reads no file and loads no model."""

from collections import defaultdict
from collections.abc import Sequence

from semscan.evidence import Evidence
from semscan.judge.pairs import PeerShare, clusters_of, pairs_of, shares_with_peers
from semscan.judge.policy import Dismissal, Policy
from semscan.judge.rivals import Claims
from semscan.judge.verdict import result_of
from semscan.report import Report, Result

__all__ = ["Dismissal", "Judgements", "Policy", "judge"]

Judgements = dict[tuple[Evidence, frozenset[Dismissal]], tuple[Result, list[PeerShare]]]


def judge(
    evidence: Sequence[Evidence],
    policy: Policy,
    dismissals: Sequence[Dismissal] = (),
    earlier: Judgements | None = None,
) -> Report:
    """Choose among rival sources, build passages and pairs, and give each suspect its verdict.
    `earlier` keeps results between calls with one policy, so only what changed is judged again."""
    earlier = {} if earlier is None else earlier
    by_document: dict[str | None, set[Dismissal]] = defaultdict(set)
    for dismissal in dismissals:
        by_document[dismissal.document].add(dismissal)
    results, shares, alike = [], {}, dict[object, PeerShare]()
    for one in evidence:
        own = frozenset(by_document[one.document.path] | by_document[None])
        if (one, own) not in earlier:
            claims = Claims.of(one, policy, list(own))
            earlier[one, own] = result_of(claims, policy), shares_with_peers(claims, policy, alike)
        result, shares[one.document.path] = earlier[one, own]
        results.append(result)
    known = {c.document.path: c.document for one in evidence for c in one.counterparts}
    sources = {p.source: known[p.source] for result in results for p in result.passages}
    pairs = pairs_of(shares)
    return Report(policy.method, tuple(results), sources, pairs=pairs, clusters=clusters_of(pairs))
