"""From a suspect's hits to the sources that are worth aligning it with."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from semscan.retrieval.search import STRONG_SCORE, WEAK_SCORE, Hits

NEIGHBOURHOOD = 2  # windows; hits this near in both texts support each other
WEAK_LEADS = 2  # for any suspect, and then one more for every
WINDOWS_PER_WEAK_LEAD = 6


@dataclass(frozen=True, slots=True)
class Lead:
    document: int
    places: tuple[tuple[int, int], ...]  # windows of the suspect, each with one of the source


class _Hit(NamedTuple):
    query: int
    window: int
    score: int


def leads(hits: Hits, windows: range) -> list[Lead]:
    """Every source with a strong hit, and the best few of the rest. So the work of a suspect
    follows its own length, not the number of sources."""
    by_document: dict[int, list[_Hit]] = defaultdict(list)
    for query, document, window, score in hits.tolist():
        by_document[document].append(_Hit(query - windows.start, window, score))
    strong = set(hits["document"][hits["score"] >= STRONG_SCORE].tolist())
    weak = sorted(by_document.keys() - strong, key=lambda d: (-_promise(by_document[d]), d))
    chosen = strong.union(weak[: WEAK_LEADS + len(windows) // WINDOWS_PER_WEAK_LEAD])
    return [
        Lead(document, tuple((hit.query, hit.window) for hit in by_document[document]))
        for document in sorted(chosen)
    ]


def _promise(hits: list[_Hit]) -> int:
    """The best total of hits that lie together in both texts."""
    best = {hit.query: hit for hit in reversed(hits)}
    return max(
        sum(
            best[near].score - WEAK_SCORE
            for near in range(hit.query - NEIGHBOURHOOD, hit.query + NEIGHBOURHOOD + 1)
            if near in best and abs(best[near].window - hit.window) <= NEIGHBOURHOOD + 1
        )
        for hit in best.values()
    )
