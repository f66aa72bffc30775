"""From a suspect's hits to the sources that are worth aligning it with."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from semscan import parameters
from semscan.retrieval.search import Hits


@dataclass(frozen=True, slots=True)
class Lead:
    document: int
    places: tuple[tuple[int, int], ...]  # windows of the suspect, each with one of the source
    overlap: float = 0.0  # with the whole suspect, if the document is one of its crowd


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
    strong = set(hits["document"][hits["score"] >= parameters.STRONG_HIT_NATS].tolist())
    weak = sorted(by_document.keys() - strong, key=lambda d: (-_promise(by_document[d]), d))
    most_weak = parameters.WEAK_LEADS + len(windows) // parameters.WINDOWS_PER_WEAK_LEAD
    return [
        Lead(document, tuple((hit.query, hit.window) for hit in by_document[document]))
        for document in sorted(strong.union(weak[:most_weak]))
    ]


def merged(first: list[Lead], second: list[Lead]) -> list[Lead]:
    by_document = {lead.document: lead for lead in first}
    for lead in second:
        known = by_document.get(lead.document, lead)
        places = tuple(dict.fromkeys(known.places + lead.places))
        by_document[lead.document] = Lead(lead.document, places, known.overlap)
    return [by_document[document] for document in sorted(by_document)]


def _promise(hits: list[_Hit]) -> int:
    """The best total of hits that lie together in both texts."""
    best, reach = {hit.query: hit for hit in reversed(hits)}, parameters.HIT_REACH
    return max(
        sum(
            best[near].score - parameters.WEAK_HIT_NATS
            for near in range(hit.query - reach, hit.query + reach + 1)
            if near in best and abs(best[near].window - hit.window) <= reach + 1
        )
        for hit in best.values()
    )
