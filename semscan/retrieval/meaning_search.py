"""Searching by meaning. The result is the same however the documents are divided into shards."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from semscan import language_parameters, parameters
from semscan.retrieval.leads import Lead
from semscan.retrieval.meanings import UNIT, Meanings
from semscan.retrieval.search import HIT, Hits, best_hits
from semscan.text.pairing import is_compared, is_translation

WINDOWS_AT_ONCE = 256
_MOST = language_parameters.HITS_PER_WINDOW


@dataclass(frozen=True, slots=True, eq=False)
class MeaningRequest:
    windows: Meanings  # of all the suspects
    owners: NDArray[np.int64]  # of each suspect
    translation: bool


def search_meanings(
    shard: Meanings, numbers: NDArray[np.int64], owners: NDArray[np.int64], wanted: MeaningRequest
) -> Hits:
    """Query 2w has the hits of window w in its own language, and 2w + 1 those in others, which
    score less and would be crowded out."""
    found, ours = [np.empty(0, HIT)], wanted.windows
    for language in np.unique(ours.languages):
        asking = np.flatnonzero(ours.languages == language)
        for is_foreign in (False, True):
            codes = [
                code
                for code in np.unique(shard.languages)
                if is_compared(language.decode(), code.decode(), wanted.translation)
                and is_translation(language.decode(), code.decode()) == is_foreign
            ]
            if not codes:
                continue
            theirs = np.flatnonzero(np.isin(shard.languages, codes))
            vectors, documents = shard.vectors[theirs].astype(np.float32), shard.documents[theirs]
            for part in np.split(asking, range(WINDOWS_AT_ONCE, len(asking), WINDOWS_AT_ONCE)):
                scores = ours.vectors[part].astype(np.float32) @ vectors.T
                scores[wanted.owners[ours.documents[part], None] == owners[documents]] = 0
                rows, columns = np.nonzero(scores >= _least(scores))
                hits = np.empty(len(rows), HIT)
                hits["query"], hits["score"] = 2 * part[rows] + is_foreign, scores[rows, columns]
                hits["document"] = numbers[documents[columns]]
                hits["window"] = shard.windows[theirs[columns]]
                found.append(best_hits(hits, _MOST))
    return np.concatenate(found)


def _least(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    """For each row, a score that all of its best hits reach, even if each has like neighbours."""
    kept = min(_MOST * parameters.WINDOWS_PER_HIT, scores.shape[1])
    least = np.partition(scores, -kept, axis=1)[:, [-kept]]
    return np.maximum(least, language_parameters.MIN_HIT_COSINE * UNIT**2)


def meaning_leads(hits: Hits, windows: Meanings, suspects: int) -> list[list[Lead]]:
    """For each suspect, the few documents whose hits stand out most from their windows' others."""
    hits = best_hits(hits, _MOST)
    _, firsts, counts = np.unique(hits["query"], return_index=True, return_counts=True)
    floor = language_parameters.MIN_HIT_COSINE * UNIT**2
    usual = np.where(counts == _MOST, hits["score"][firsts + counts - 1], floor).repeat(counts)
    margins: dict[tuple[int, int], dict[int, dict[tuple[int, int], float]]] = {}
    for (query, document, window, score), least in zip(hits.tolist(), usual.tolist(), strict=True):
        suspect, ours = int(windows.documents[query // 2]), int(windows.windows[query // 2])
        places = margins.setdefault((suspect, query % 2), defaultdict(dict))[document]
        places[ours, window] = places.get((ours, window), 0) + (score - least) ** 2
    leads: list[list[Lead]] = [[] for _ in range(suspects)]
    sizes = np.bincount(windows.documents, minlength=suspects)
    for (suspect, _), documents in sorted(margins.items()):
        most = language_parameters.LEADS + int(
            sizes[suspect] * language_parameters.LEADS_PER_WINDOW
        )
        best = sorted((-_promise(places), document) for document, places in documents.items())
        leads[suspect] += [Lead(number, tuple(documents[number])) for _, number in best[:most]]
    return leads


def _promise(margins: dict[tuple[int, int], float]) -> float:
    """The best total of hits that lie together in both texts."""
    steps = range(-parameters.HIT_REACH, parameters.HIT_REACH + 1)
    return max(
        sum(max(margins.get((ours + a, theirs + b), 0) for b in steps) for a in steps)
        for ours, theirs in margins
    )
