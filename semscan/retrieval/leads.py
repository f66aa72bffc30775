"""From a suspect's hits to the sources that are worth aligning it with."""

from collections import defaultdict
from dataclasses import dataclass

from semscan.retrieval.search import STRONG_SCORE, WEAK_SCORE, Hits

NEIGHBOURHOOD = 2  # windows; hits this near in both texts support each other
WEAK_LEADS = 2  # for any suspect, and then one more for every
WINDOWS_PER_WEAK_LEAD = 6


@dataclass(frozen=True, slots=True)
class Lead:
    document: int
    places: tuple[tuple[int, int], ...]  # windows of the suspect, each with one of the source


def leads(hits: Hits, windows: range) -> list[Lead]:
    """Every source with a strong hit, and the best few of the rest. So the work of a suspect
    follows its own length, not the number of sources."""
    by_document: dict[int, dict[int, tuple[int, int]]] = defaultdict(dict)
    for query, document, window, score in hits.tolist():
        by_document[document][query - windows.start] = window, score
    strong = {
        d for d, found in by_document.items() if max(s for _, s in found.values()) >= STRONG_SCORE
    }
    weak = sorted(by_document.keys() - strong, key=lambda d: (-_promise(by_document[d]), d))
    chosen = strong.union(weak[: WEAK_LEADS + len(windows) // WINDOWS_PER_WEAK_LEAD])
    return [
        Lead(
            document, tuple((query, window) for query, (window, _) in by_document[document].items())
        )
        for document in sorted(chosen)
    ]


def _promise(found: dict[int, tuple[int, int]]) -> int:
    """The best total of hits that lie together in both texts."""
    return max(
        sum(
            found[near][1] - WEAK_SCORE
            for near in range(query - NEIGHBOURHOOD, query + NEIGHBOURHOOD + 1)
            if near in found and abs(found[near][0] - window) <= NEIGHBOURHOOD + 1
        )
        for query, (window, _) in found.items()
    )
