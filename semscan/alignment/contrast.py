"""Measuring how much better one text explains a suspect than the rest of its crowd does."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from semscan import parameters
from semscan.alignment.candidates import sentence_vectors
from semscan.alignment.details import Details, details_of
from semscan.alignment.overlap import Indices, Scores
from semscan.evidence import Link
from semscan.models.encoder import Vectors, unit
from semscan.models.word_vectors import WordVectors
from semscan.text.analysis import Text
from semscan.text.bags import in_sorted


class Crowd:
    """How well each text explains each sentence of the suspect, by several signals."""

    def __init__(
        self, suspect: Text, texts: Sequence[Text], voices: list[int], vectors: WordVectors
    ) -> None:
        self._suspect, self._texts = suspect, texts
        self._weights = suspect.sentence_weights
        self._leads = np.array(voices) == np.arange(len(texts))
        self._is_rival = self._leads & np.not_equal.outer(voices, voices)  # of each text
        self.is_large = self._leads.sum() >= parameters.MIN_CROWD_VOICES
        self._parts: dict[str, tuple[Scores, Scores]] = {}  # explained, and to be explained
        self._shrinks: dict[str, Scores] = {}  # a long text has more details by chance
        self._chances: dict[str, Vectors] = {}  # of each of the crowd's sentences
        for name, details in details_of(suspect).items():
            self._add_details(name, details)
        self._firsts = np.cumsum([0, *(text.sentence_count for text in texts)])
        ours = sentence_vectors(suspect, vectors)
        theirs = np.vstack([sentence_vectors(text, vectors) for text in texts])
        self._cosines = ours @ theirs.T
        self._meaning = self._best(self._cosines)
        if self.is_large:
            self._add_distinct(ours, theirs)

    def contrast(self, at: int, rows: Indices, *, whole: bool) -> dict[str, float]:
        """Each signal beside its rivals'. Nothing, unless the crowd is large."""
        if not self.is_large:
            return {}
        values = {
            name: _ratio(a[:, rows].sum(1), b[:, rows].sum(1))
            for name, (a, b) in self._parts.items()
        }
        length, margins = length_of(self._suspect, rows), self._margins[at, rows]
        found = {
            "large crowd": 1.0,
            "margin": length * np.average(margins, weights=self._weights[rows]),
            "lead": length * np.average(margins.clip(0), weights=self._weights[rows]),
        }
        if whole:  # signals that also depend on the rest of each text
            back = self._cosines[rows].max(axis=0)
            values |= {f"{name} both": values[name] * by for name, by in self._shrinks.items()}
            values |= {f"{n} back": self._by_text(back - by) for n, by in self._chances.items()}
        for name, of_texts in values.items():
            own, ranked = of_texts[at], np.sort(of_texts[self._is_rival[at]])[::-1]
            nearest, rest = np.split(ranked[: parameters.RIVALS], [parameters.NEAREST_RIVALS])
            found[name] = own
            found[f"{name} over rivals"] = length * (own - nearest.mean())
            found[f"{name} over crowd"] = length * (own - rest.mean())
        return found

    def rivals(self, at: int, fits: Scores) -> list[int]:
        """The other voices with the best fits."""
        ranked = np.argsort(-fits, kind="stable")
        return list(ranked[self._is_rival[at, ranked]][: parameters.NEAREST_RIVALS].tolist())

    def fits(self, rows: Indices) -> Scores:
        """How well each text explains some sentences."""
        return np.asarray(self._fits[:, rows] @ self._weights[rows])

    def says_the_same(self, at: int, rows: Indices) -> bool:
        """Whether the crowd explains some sentences nearly as well as this text does."""
        fits = self._meaning[:, rows] @ self._weights[rows]
        ranked = np.sort(fits[self._is_rival[at]])[::-1][: parameters.RIVALS]
        nearest, rest = np.split(ranked, [parameters.NEAREST_RIVALS])
        if self.is_large and rest.mean() >= parameters.MIN_CROWD_FIT * fits[at]:
            return True
        return len(nearest) > 0 and bool(nearest.mean() >= parameters.MIN_RIVALS_FIT * fits[at])

    def whole_fits(self, rows: Indices) -> Scores:
        """How well each text and some sentences explain each other."""
        forth = np.average(self._best_cosines[:, rows], axis=1, weights=self._weights[rows])
        return np.asarray(forth + self._by_text(self._cosines[rows].max(axis=0)))

    def stretches(self, barred: Indices) -> list[tuple[int, Indices]]:
        """Texts that explain a row of sentences better than their rivals, the best first."""
        gains = (self._margins - parameters.MIN_STRETCH_MARGIN) * self._weights
        gains[:, barred] = -abs(gains).sum() - 1  # more than any stretch could win back
        sums = np.cumsum(np.pad(gains, ((0, 0), (1, 0))), axis=1)
        totals = sums - np.minimum.accumulate(sums, axis=1)
        found = []
        for at in np.argsort(-totals.max(axis=1), kind="stable").tolist():
            if totals[at].max() >= parameters.MIN_STRETCH_NATS:
                stop = int(totals[at].argmax())
                found.append((at, np.arange(sums[at, :stop].argmin(), stop)))
        return found

    def facing(self, at: int, rows: Indices) -> Indices:
        """The stretch of a text that is most like some sentences, and about as long."""
        weights = self._texts[at].sentence_weights
        fits = self._of_text(at)[rows].max(axis=0)
        ends, sums = (np.append(0, values.cumsum()) for values in (weights, weights * fits))
        wanted = min(self._weights[rows].sum(), ends[-1])
        stops = ends.searchsorted(ends[ends + wanted <= ends[-1]] + wanted)
        first = int(_ratio(*(upto[stops] - upto[: len(stops)] for upto in (sums, ends))).argmax())
        return np.arange(first, stops[first])

    def links(self, at: int, rows: Indices) -> Iterator[Link]:
        """The sentences that a text explains better than most others do. Honest tables on
        one subject share their words, so they are left out."""
        fits, usual = self._fits[:, rows], np.array(parameters.USUAL_FIT)
        if self.is_large:
            rivals = np.sort(fits[self._is_rival[at]], axis=0)
            usual = rivals[int(parameters.LINK_QUANTILE * (len(rivals) - 1))]
        for row in rows[fits[at] > usual].tolist():
            column = int(self._of_text(at)[row].argmax())
            if not (self._suspect.in_table[row] or self._texts[at].in_table[column]):
                yield Link(row, column)

    @cached_property
    def _best_cosines(self) -> Vectors:
        return self._best(self._cosines)

    @cached_property
    def _fits(self) -> Scores:
        """Of each text to each sentence, by meaning and by the details that few others have."""
        return self._best_cosines + parameters.STEMS_IN_FIT * _ratio(*self._parts["stems"])

    @cached_property
    def _margins(self) -> Scores:
        """Over the rivals that fit each sentence best. Missing ones fit as any honest text does."""
        count, shape = parameters.SENTENCE_RIVALS, self._fits.shape
        rivals = np.where(self._is_rival[:, :, None], self._fits, -1)
        usual = -1 if self.is_large else parameters.USUAL_FIT
        missing = np.full((shape[0], count, shape[1]), usual)
        best = np.sort(np.concatenate([rivals, missing], axis=1), axis=1)[:, -count:]
        return np.asarray(self._fits - best.mean(axis=1))

    def _add_details(self, name: str, ours: Details) -> None:
        """A detail counts for less with each rival that has it too."""
        theirs = [details_of(text)[name] for text in self._texts]
        has = np.array([in_sorted(ours.keys, details.keys) for details in theirs], np.float32)
        rarity = ours.weights / (1 + self._is_rival @ has)
        homes = np.equal.outer(ours.sentences, np.arange(self._suspect.sentence_count))
        self._parts[name] = (has * rarity) @ homes, rarity @ homes
        sizes = np.array([details.weights.sum() for details in theirs])
        self._shrinks[name] = np.sqrt(np.minimum(_ratio(ours.weights.sum(), sizes), 1))

    def _add_distinct(self, ours: Vectors, theirs: Vectors) -> None:
        """What sets a sentence apart from what everyone says: whiten by the crowd's sentences."""
        said = theirs[np.repeat(self._leads, np.diff(self._firsts))]
        centred = said - said.mean(axis=0)
        spread = centred.T @ centred / len(said) + parameters.CROWD_RIDGE * np.eye(said.shape[1])
        axes = np.linalg.inv(np.linalg.cholesky(spread)).T.astype(np.float32)
        ours, theirs = (unit((side - said.mean(axis=0)) @ axes) for side in (ours, theirs))
        self._cosines = cosines = ours @ theirs.T
        # A sentence that resembles many others in the crowd resembles the suspect's by chance.
        among = _best_in_each(theirs, self._firsts)
        among[~np.repeat(self._is_rival, np.diff(self._firsts), axis=0)] = -1
        usual = np.sort(among, axis=1)[:, -parameters.SENTENCE_RIVALS :].mean(axis=1)
        self._chances = {"distinct": np.zeros_like(usual), "unusual": usual}
        for name, chance in self._chances.items():
            best = self._best(cosines - chance / 2)
            self._parts[name] = best * self._weights, np.broadcast_to(self._weights, best.shape)

    def _of_text(self, at: int) -> Vectors:
        return self._cosines[:, self._firsts[at] : self._firsts[at + 1]]

    def _best(self, cosines: Vectors) -> Vectors:
        return np.maximum.reduceat(cosines, self._firsts[:-1], axis=1).T

    def _by_text(self, of_sentences: Vectors) -> Scores:
        weights = np.concatenate([text.sentence_weights for text in self._texts])
        sums = (np.add.reduceat(x, self._firsts[:-1]) for x in (of_sentences * weights, weights))
        return _ratio(*sums)


def length_of(suspect: Text, rows: Indices) -> float:
    """About 1. A difference from a rival counts for more in a longer text."""
    nats = min(suspect.sentence_weights[rows].sum(), parameters.MAX_CROWD_NATS)
    return float(np.sqrt(nats / parameters.USUAL_CROWD_NATS))


def _best_in_each(sentences: Vectors, firsts: Indices) -> Vectors:
    """Each sentence's best cosine in each text. A text at a time, so that all the cosines are never
    held, and against only the later texts, since each product serves both sides."""
    best = np.empty((len(sentences), len(firsts) - 1), np.float32)
    for at, (first, stop) in enumerate(pairwise(firsts.tolist())):
        cosines = sentences[first:stop] @ sentences[first:].T
        best[first:, at] = cosines.max(axis=0)
        best[first:stop, at:] = np.maximum.reduceat(cosines, firsts[at:-1] - first, axis=1)
    return best


def _ratio(part: Scores, whole: Scores) -> Scores:
    return np.asarray(part / np.maximum(whole, 1e-9))
