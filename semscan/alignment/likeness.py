"""How alike two excerpts are, apart from any crowd.

Independent texts on one subject share its words too. A rewrite also has a counterpart for nearly
every word and sentence, and keeps together the words that stood together, in whatever order.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from semscan import parameters
from semscan.alignment.candidates import sentence_vectors
from semscan.alignment.overlap import Indices, Scores
from semscan.models.encoder import Vectors
from semscan.models.word_vectors import WordVectors
from semscan.text.analysis import Text
from semscan.text.bags import in_sorted, pair_keys, ranges, triple_keys


@dataclass(frozen=True, slots=True, eq=False)
class Excerpt:
    """Some sentences of a text. Its terms are the words that are not among the commonest."""

    sentences: Vectors
    sentence_weights: Scores
    pairs: NDArray[np.uint32]  # sorted
    triples: NDArray[np.uint32]
    terms: Vectors
    weights: Vectors  # a repeated term divides its weight among its uses
    is_single: NDArray[np.bool_]
    is_rare: NDArray[np.bool_]

    @staticmethod
    def of(text: Text, sentences: Indices, vectors: WordVectors) -> "Excerpt":
        bounds = np.array(text.bounds)
        words = ranges(bounds[sentences], bounds[sentences + 1] - bounds[sentences])
        keys, weights = text.keys[words], text.words.weights[words]
        is_term = weights >= min(parameters.MIN_KEY_NATS, weights.max())
        terms, weights = keys[is_term], weights[is_term]
        ordered = np.sort(terms)
        uses = ordered.searchsorted(terms, "right") - ordered.searchsorted(terms)
        return Excerpt(
            sentence_vectors(text, vectors)[sentences],
            text.sentence_weights[sentences],
            np.sort(pair_keys(keys)),
            np.sort(triple_keys(keys)),
            vectors.vectors[vectors.rows(terms)],
            np.divide(weights, uses, dtype=np.float32),
            uses == 1,
            weights >= parameters.MIN_RARE_NATS,
        )


def likeness(ours: Excerpt, theirs: Excerpt) -> dict[str, float]:
    """How much of ours is in theirs, by each signal, and "back": how much of theirs is in ours."""
    least = parameters.MIN_SYNONYM_COSINE
    terms = ((ours.terms @ theirs.terms.T - least) / (1 - least)).clip(0, 1)
    weights = ours.sentence_weights, theirs.sentence_weights
    return (
        _both_ways(_wording(ours, theirs, terms), _wording(theirs, ours, terms.T))
        | sentence_likeness(ours.sentences @ theirs.sentences.T, *weights)
        | {"lengths": abs(float(np.log(weights[0].sum() / weights[1].sum())))}
    )


def encoded_likeness(
    ours: tuple[Text, Indices],
    theirs: tuple[Text, Indices],
    embed: Callable[[Sequence[str]], Vectors],
) -> dict[str, float]:
    """The signals of some sentences again, by the encoder."""
    left, right = (embed([text.sentence(at) for at in some]) for text, some in (ours, theirs))
    weights = (text.sentence_weights[some] for text, some in (ours, theirs))
    return {f"encoded {name}": v for name, v in sentence_likeness(left @ right.T, *weights).items()}


def _both_ways(forth: dict[str, float], back: dict[str, float]) -> dict[str, float]:
    return forth | {f"{name} back": value for name, value in back.items()}


def sentence_likeness(cosines: Vectors, ours: Scores, theirs: Scores) -> dict[str, float]:
    partners = _both_ways(_partners(cosines, ours), _partners(cosines.T, theirs))
    return partners | {"subject": float(cosines.mean())}


def _partners(cosines: Vectors, weights: Scores) -> dict[str, float]:
    """A sentence's partner is the one that is most like it."""
    shares, best = weights / weights.sum(), cosines.max(axis=1)
    is_mutual = best == cosines.max(axis=0)[cosines.argmax(axis=1)]
    return {
        "own partners": float(shares @ (best - cosines.mean(axis=1))),
        "mutual partners": float(shares @ (best * is_mutual)),
        "uneven partners": float(np.sqrt(shares @ (best - shares @ best) ** 2)),
    }


def _wording(ours: Excerpt, theirs: Excerpt, terms: Vectors) -> dict[str, float]:
    weights, nearest = ours.weights, terms.max(axis=1)
    weighted, total = np.multiply(terms, weights[:, None], order="C"), weights.sum()
    close, wide = _together(weighted, weights)

    def share(which: NDArray[np.bool_]) -> float:
        return float((nearest @ (weights * which)) / (weights @ which + parameters.PRIOR_NATS))

    found = {
        "like terms": weights @ nearest / total,
        "same terms": weights @ (nearest > 0.99) / total,
        "single terms": share(ours.is_single),
        "rare terms": share(ours.is_rare),
        "close together": weights @ close / total,
        "together": weights @ wide / total,
        "least together": np.sort(wide)[len(wide) // 4],
        "in order": _in_order(weighted) / total,
        "word pairs": in_sorted(ours.pairs, theirs.pairs).sum() / max(len(ours.pairs), 1),
        "word triples": in_sorted(ours.triples, theirs.triples).sum() / max(len(ours.triples), 1),
    }
    return {name: float(value) for name, value in found.items()}


def _together(weighted: Vectors, weights: Vectors) -> list[Vectors]:
    """For each width: how well the terms round each of ours are matched at one place of theirs."""
    near, width, found = weighted.copy(), 1, []
    for wanted in parameters.TOGETHER_TERMS:
        while width < wanted:
            np.maximum(near[:, :-width], near[:, width:], out=near[:, :-width])
            width *= 2
        found.append(_sums_round(near, wanted // 2).max(axis=1) / _sums_round(weights, wanted // 2))
    return found


def _sums_round(values: Vectors, reach: int) -> Vectors:
    """Of the rows within `reach`, a power of two. Doubling is several times as fast as `cumsum`."""
    padded = np.zeros((len(values) + 2 * reach, *values.shape[1:]), np.float32)
    padded[reach:-reach] = values
    sums, width = padded, 1
    while width <= reach:
        sums, width = sums[:-width] + sums[width:], width * 2
    return sums[:-1] + padded[2 * reach :]


def _in_order(weighted: Vectors) -> float:
    """The most weight that can be matched without going back."""
    best = np.zeros(weighted.shape[1], np.float32)
    for row in weighted:
        np.fmax.accumulate(best + row, out=best)
    return float(best[-1])
