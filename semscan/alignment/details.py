"""A text's details (stems, pairs of rare stems, and phrases of three), and who shares them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
from cachetools import cached
from numpy.typing import NDArray

from semscan import parameters
from semscan.alignment.overlap import Indices
from semscan.records import Span
from semscan.text.analysis import Text
from semscan.text.bags import Flags, in_shared_triples, in_sorted, pair_keys, triple_keys
from semscan.text.sentences import Break


@dataclass(frozen=True, slots=True, eq=False)
class Details:
    """A text's distinct keys of one kind, sorted."""

    keys: NDArray[np.uint32]
    weights: NDArray[np.float32]
    sentences: Indices  # where each is first used

    @staticmethod
    def of(keys: NDArray[np.uint32], weights: NDArray[np.float32], sentences: Indices) -> "Details":
        distinct, firsts = np.unique(keys, return_index=True)
        return Details(distinct, weights[firsts], sentences[firsts])


@cached(WeakKeyDictionary(), lambda text: text)  # a class's crowds are much the same texts
def details_of(text: Text) -> dict[str, Details]:
    terms, weights, sentences = text.keys, text.words.weights, text.sentence_of_word
    rare = np.flatnonzero(weights >= parameters.MIN_KEY_NATS)
    pair_weights = np.minimum(weights[rare[:-1]], weights[rare[1:]])
    triple_weights = np.divide(weights[:-2] + weights[1:-1] + weights[2:], 3, dtype=np.float32)
    return {
        "stems": Details.of(terms, weights, sentences),
        "pairs": Details.of(pair_keys(terms[rare]), pair_weights, sentences[rare[1:]]),
        "triples": Details.of(triple_keys(terms), triple_weights, sentences[1:-1]),
    }


def shared_details(suspect: Text, source: Text, rivals: Sequence[Text]) -> tuple[Span, ...]:
    """The rarest words and phrases of the suspect that the source has and no rival does."""

    def only_shared(kind: str, keys: NDArray[np.uint32]) -> NDArray[np.int64]:
        places = np.flatnonzero(in_sorted(keys, details_of(source)[kind].keys))
        others = np.concatenate([keys[:0], *(details_of(text)[kind].keys for text in rivals)])
        return places[~in_sorted(keys[places], np.sort(others))]

    words = suspect.words
    rare = np.flatnonzero(words.weights >= parameters.MIN_KEY_NATS)
    is_detail = np.zeros(len(words), bool)
    is_detail[only_shared("stems", suspect.keys)] = True
    is_detail &= words.weights >= parameters.MIN_DETAIL_NATS
    for pair in only_shared("pairs", pair_keys(suspect.keys[rare])).tolist():
        first, last = rare[pair : pair + 2]
        if last - first <= parameters.MAX_DETAIL_STEP:
            is_detail[first : last + 1] |= (suspect.breaks[first:last] == Break.NONE).all()
    follows = np.append(False, is_detail[:-1] & (np.diff(suspect.sentence_of_word) == 0))
    starts = np.flatnonzero(is_detail & ~follows)
    stops = np.flatnonzero(is_detail & ~np.append((is_detail & follows)[1:], False)) + 1
    phrases = {suspect.keys[a:b].tobytes(): slice(a, b) for a, b in zip(starts, stops, strict=True)}
    rarest = sorted(phrases.values(), key=lambda run: -words.weights[run].sum())
    shown = rarest[: parameters.SHOWN_DETAILS]
    return tuple(Span(int(words.starts[run][0]), int(words.ends[run][-1])) for run in shown)


def has_paste(suspect: Text, rows: Indices, source: Text, share: float) -> bool:
    """A long paste, or one that is the whole suspect, is reuse however many others have it. It
    has this `share` of its words in the source's phrases, and may stand among edited sentences."""
    kept = np.append(0, in_phrases(suspect, rows, source).cumsum())
    enough = min(parameters.CROWD_PASTE_WORDS, parameters.CROWD_PASTE_SHARE * len(suspect.words))
    width = min(math.ceil(enough / share), len(kept) - 1)
    return bool((kept[width:] - kept[:-width]).max() >= enough)


def in_phrases(suspect: Text, rows: Indices, source: Text) -> Flags:
    """Which words of some sentences are in a phrase of three that the source has."""
    words = np.concatenate([suspect.keys[suspect.words_in(row)] for row in rows.tolist()])
    return in_shared_triples(words, details_of(source)["triples"].keys)


def voices_of(texts: Sequence[Text], authors: Sequence[str | None]) -> list[int]:
    """For each text, the first that it largely copies or that has its author: mirrors, rings and
    drafts are one voice."""
    triples = [details_of(text)["triples"].keys for text in texts]
    _, columns = np.unique(np.concatenate(triples), return_inverse=True)
    rows = np.repeat(np.arange(len(texts)), list(map(len, triples)))
    is_shared = np.bincount(columns)[columns] > 1
    _, columns = np.unique(columns[is_shared], return_inverse=True)
    held = np.zeros((len(texts), columns.max(initial=0) + 1), np.float32)
    held[rows[is_shared], columns] = 1
    sizes = np.array(list(map(len, triples)))
    is_copy = held @ held.T > parameters.ONE_VOICE_SHARE * np.minimum.outer(sizes, sizes)
    if any(authors):
        is_copy |= np.array([[bool(a) and a == b for b in authors] for a in authors])
    voices: list[int] = []
    for at, copies in enumerate(is_copy):
        voices.append(next((voices[other] for other in np.flatnonzero(copies[:at])), at))
    return voices
