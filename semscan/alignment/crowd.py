"""Comparing a match with the crowd: the other texts that are most like the suspect.

Honest answers to one question all resemble each other, so likeness proves little. A copy shows in
that one text fits far better than the next best, and shares details that the others lack. Runs
carry that contrast, and `judge/crowd.py` weighs it.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from semscan import parameters
from semscan.alignment.contrast import Crowd
from semscan.alignment.details import details_of, shared_details
from semscan.evidence import Counterpart, Run
from semscan.models.word_vectors import WordVectors
from semscan.text.analysis import Text
from semscan.text.bags import in_shared_triples

_ODDS_OFFSET = 8  # makes the odds of any chain positive, for their log


def contrasted(
    suspect: Text,
    counterparts: Mapping[int, Counterpart],
    found: Sequence[Sequence[Run]],
    vectors: WordVectors,
) -> dict[int, list[Run]]:
    """By position, the runs that were `found`, with their contrasts, and one more run for the
    text that fits best as a whole. Nothing, if the counterparts are no crowd."""
    overlaps = [one.overlap for one in counterparts.values() if one.in_crowd]
    if not overlaps:
        return {}
    is_long = len(suspect.words) >= parameters.MIN_WHOLE_WORDS
    has_lead = is_long and np.ptp(overlaps) >= parameters.MIN_OVERLAP_SPREAD
    if not (has_lead or any(found[at] for at in counterparts)):
        return {}
    ranked = sorted(counterparts.items(), key=lambda item: -item[1].overlap)
    near = {at: one.text for at, one in ranked if one.in_crowd or found[at]}
    near = {at: t for at, t in near.items() if len(t.words) <= parameters.MAX_CROWD_TEXT_WORDS}
    texts = list(near.values())
    if not texts or len(set(voices := _voices(texts))) < parameters.MIN_CROWD_VOICES:
        return {}
    crowd, weighed = Crowd(suspect, texts, voices, vectors), {}
    best = crowd.best_fit() if is_long else None
    for place, at in enumerate(near):
        weighed[at], rows = list(found[at]), sorted({k.row for r in found[at] for k in r.links})
        odds = max([0, *(run.strength + _ODDS_OFFSET for run in found[at])])
        chains = {"chained share": _share(suspect, rows), "chain odds": math.log1p(odds)}
        if rows and crowd.rest_of(place, rows) >= parameters.MIN_CROWD_FIT:
            contrast = crowd.of_sentences(place, rows) | chains
            weighed[at] = [
                run if _is_paste(run, suspect, near[at]) else replace(run, contrast=contrast)
                for run in found[at]
            ]
        links = tuple(crowd.links(place)) if place == best else ()
        if len(links) >= parameters.MIN_WHOLE_LINKS:
            share = _share(suspect, [link.row for link in links])
            linked = {"linked share": share, "links": math.log(len(links))}
            contrast = crowd.of_whole(place) | chains | linked
            rivals = [t for t, voice in zip(texts, voices, strict=True) if voice != voices[place]]
            details = shared_details(suspect, near[at], rivals)
            weighed[at].append(Run(links, -math.inf, contrast, False, details))
    return weighed


def _share(suspect: Text, rows: Sequence[int]) -> float:
    return float(suspect.sentence_weights[rows].sum() / suspect.sentence_weights.sum())


def _is_paste(run: Run, suspect: Text, source: Text) -> bool:
    """A long paste, or one that is the whole suspect, is reuse however many others have it."""
    words = np.concatenate([suspect.keys[suspect.words_in(link.row)] for link in run.links])
    kept, share = (
        in_shared_triples(words, details_of(source)["triples"].keys).sum(),
        parameters.CROWD_PASTE_SHARE,
    )
    enough = min(parameters.CROWD_PASTE_WORDS, share * len(suspect.words))
    return bool(kept >= max(enough, share * len(words)))


def _voices(texts: Sequence[Text]) -> list[int]:
    """For each text, the first that it largely copies: mirrors and rings are one voice."""
    triples = [details_of(text)["triples"].keys for text in texts]
    _, columns = np.unique(np.concatenate(triples), return_inverse=True)
    rows = np.repeat(np.arange(len(texts)), list(map(len, triples)))
    is_shared = np.bincount(columns)[columns] > 1
    _, columns = np.unique(columns[is_shared], return_inverse=True)
    held = np.zeros((len(texts), columns.max(initial=0) + 1), np.float32)
    held[rows[is_shared], columns] = 1
    sizes = np.array(list(map(len, triples)))
    is_copy = held @ held.T > parameters.ONE_VOICE_SHARE * np.minimum.outer(sizes, sizes)
    voices: list[int] = []
    for at, copies in enumerate(is_copy):
        voices.append(next((voices[other] for other in np.flatnonzero(copies[:at])), at))
    return voices
