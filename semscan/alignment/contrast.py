"""Measuring how much better one text explains a suspect than the rest of its crowd does."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from semscan import parameters
from semscan.alignment.candidates import sentence_vectors
from semscan.alignment.details import Details, details_of
from semscan.alignment.overlap import Scores
from semscan.evidence import Link
from semscan.models.encoder import Vectors, unit
from semscan.models.word_vectors import WordVectors
from semscan.text.analysis import Text
from semscan.text.bags import in_sorted

DETAILS = "stems", "pairs", "triples"


class Crowd:
    """How well each text explains each sentence of the suspect, by several signals."""

    def __init__(
        self, suspect: Text, texts: Sequence[Text], voices: list[int], vectors: WordVectors
    ) -> None:
        self._suspect, self._texts = suspect, texts
        self._weights = suspect.sentence_weights
        leads = np.array(voices) == np.arange(len(texts))
        self._is_rival = leads & np.not_equal.outer(voices, voices)  # of each text
        self._parts: dict[str, tuple[Scores, Scores]] = {}  # explained, and to be explained
        self._wholes: dict[str, Scores] = {}  # signals that also depend on the rest of each text
        for name, ours in details_of(suspect).items():
            held = [in_sorted(ours.keys, details_of(text)[name].keys) for text in texts]
            self._add_details(name, ours, held)
        self._add_synonyms(vectors)
        self._firsts = np.cumsum([0, *(text.sentence_count for text in texts)])
        ours_, theirs = (
            sentence_vectors(suspect, vectors),
            np.vstack([sentence_vectors(t, vectors) for t in texts]),
        )
        self._add_meaning("meaning", ours_, theirs)
        # What sets a sentence apart from what everyone says: whiten by the crowd's own sentences.
        said = theirs[np.repeat(leads, np.diff(self._firsts))]
        centred = said - said.mean(axis=0)
        spread = centred.T @ centred / len(said) + parameters.CROWD_RIDGE * np.eye(said.shape[1])
        axes = np.linalg.inv(np.linalg.cholesky(spread)).T.astype(np.float32)
        ours_, theirs = (unit((side - said.mean(axis=0)) @ axes) for side in (ours_, theirs))
        self._cosines = self._add_meaning("distinct", ours_, theirs)
        self._add_unusual(theirs)

    def of_sentences(self, at: int, rows: Sequence[int]) -> dict[str, float]:
        values = {
            name: _ratio(a[:, rows].sum(1), b[:, rows].sum(1))
            for name, (a, b) in self._parts.items()
        }
        return self._contrast(at, rows, values)

    def of_whole(self, at: int) -> dict[str, float]:
        rows = range(self._suspect.sentence_count)
        lengths = len(self._suspect.words) / len(self._texts[at].words)
        return (
            self.of_sentences(at, rows)
            | self._contrast(at, rows, self._wholes)
            | {"lengths": abs(float(np.log(lengths)))}
        )

    def rest_of(self, at: int, rows: Sequence[int]) -> float:
        """How well the crowd explains some sentences, as a share of how well this text does."""
        fits = self._parts["meaning"][0][:, rows].sum(axis=1)
        return float(_ratio(self._rivals(at, fits)[1].mean(), fits[at]))

    def best_fit(self) -> int:
        wholes, (explained, weights) = self._wholes, self._parts["distinct"]
        distinct = explained.sum(axis=1) / weights.sum(axis=1) + wholes["distinct back"]
        return int(np.argmax(wholes["synonyms both"] + wholes["pairs both"] + distinct / 2))

    def links(self, at: int) -> Iterator[Link]:
        """The sentences that a text explains better than its closest rivals do. Honest tables on
        one subject share their words, so they are left out."""
        cosines = self._cosines[:, self._firsts[at] : self._firsts[at + 1]]
        for row in np.flatnonzero(self._margins("distinct", at) > 0).tolist():
            column = int(cosines[row].argmax())
            if not (self._suspect.in_table[row] or self._texts[at].in_table[column]):
                yield Link(row, column)

    def _contrast(
        self, at: int, rows: Sequence[int], values: dict[str, Scores]
    ) -> dict[str, float]:
        """Each signal beside its rivals'. All count for more in a longer text."""
        weights = self._weights[rows]
        length = np.sqrt(
            min(weights.sum(), parameters.MAX_CROWD_NATS) / parameters.USUAL_CROWD_NATS
        )
        found = {"length": length, "rivals": np.log(self._is_rival[at].sum())}
        for name, of_texts in values.items():
            own, (nearest, rest) = of_texts[at], self._rivals(at, of_texts)
            found[name] = own
            found[f"{name} by length"] = length * own
            found[f"{name} over rivals"] = length * (own - nearest.mean())
            found[f"{name} over crowd"] = length * (own - rest.mean())
        for name in values.keys() & {"meaning", "distinct", "synonyms"}:
            margins = self._margins(name, at)[rows]
            found[f"{name} margin"] = length * np.average(margins, weights=weights)
            found[f"{name} lead"] = length * np.average(margins.clip(0), weights=weights)
        return {name: round(float(found[name]), 4) for name in sorted(found)}

    def _rivals(self, at: int, of_texts: Scores) -> list[Scores]:
        """A signal's values for a text's nearest rivals, and for the next."""
        ranked = np.sort(of_texts[self._is_rival[at]])[::-1]
        return np.split(
            ranked[: parameters.NEAREST_RIVALS + parameters.NEXT_RIVALS],
            [parameters.NEAREST_RIVALS],
        )

    def _margins(self, name: str, at: int) -> Scores:
        """For each sentence, over the texts that explain that sentence best."""
        scores = _ratio(*self._parts[name])
        best = np.sort(scores[self._is_rival[at]], axis=0)[-parameters.SENTENCE_RIVALS :]
        return np.asarray(scores[at] - best.mean(axis=0))

    def _add_details(self, name: str, ours: Details, held: Sequence[NDArray[np.generic]]) -> None:
        """A detail counts for less with each rival that has it too."""
        has = np.array(held, np.float32)
        rarity = ours.weights / (1 + self._is_rival @ has)
        homes = np.equal.outer(ours.sentences, np.arange(self._suspect.sentence_count))
        explained, weights = self._parts[name] = (has * rarity) @ homes, rarity @ homes
        kind = name if name in DETAILS else "stems"
        sizes = np.array([details_of(text)[kind].weights.sum() for text in self._texts])
        ours_size = details_of(self._suspect)[kind].weights.sum()
        shrink = np.sqrt(np.minimum(_ratio(ours_size, sizes), 1))  # a long text has more by chance
        self._wholes[f"{name} both"] = _ratio(explained.sum(axis=1), weights.sum(axis=1)) * shrink

    def _add_synonyms(self, vectors: WordVectors) -> None:
        stems = details_of(self._suspect)["stems"]
        rare = stems.weights >= parameters.MIN_KEY_NATS
        ours = Details(stems.keys[rare], stems.weights[rare], stems.sentences[rare])
        theirs = [details_of(text)["stems"].keys for text in self._texts]
        vocabulary, columns = np.unique(np.concatenate(theirs), return_inverse=True)
        cosines = (
            vectors.vectors[vectors.rows(vocabulary)] @ vectors.vectors[vectors.rows(ours.keys)].T
        )
        nearest = [
            cosines[part].max(axis=0)
            for part in np.split(columns, np.cumsum(list(map(len, theirs)))[:-1])
        ]
        least = parameters.MIN_SYNONYM_COSINE
        self._add_details(
            "synonyms", ours, [((n - least) / (1 - least)).clip(0, 1) for n in nearest]
        )

    def _add_meaning(self, name: str, ours: Vectors, theirs: Vectors) -> Vectors:
        cosines = ours @ theirs.T
        self._add_best(name, cosines)
        self._wholes[f"{name} back"] = self._by_text(cosines.max(axis=0))
        return cosines

    def _add_unusual(self, theirs: Vectors) -> None:
        """A sentence that resembles many others in the crowd resembles the suspect's by chance."""
        among = np.maximum.reduceat(theirs @ theirs.T, self._firsts[:-1], axis=1)
        among[~np.repeat(self._is_rival, np.diff(self._firsts), axis=0)] = -1
        usual = np.sort(among, axis=1)[:, -parameters.SENTENCE_RIVALS :].mean(axis=1)
        self._add_best("unusual", self._cosines - usual / 2)
        self._wholes["unusual back"] = self._by_text(self._cosines.max(axis=0) - usual)

    def _add_best(self, name: str, cosines: Vectors) -> None:
        best = np.maximum.reduceat(cosines, self._firsts[:-1], axis=1).T
        self._parts[name] = best * self._weights, np.broadcast_to(self._weights, best.shape)

    def _by_text(self, of_sentences: Vectors) -> Scores:
        weights = np.concatenate([text.sentence_weights for text in self._texts])
        sums = (np.add.reduceat(x, self._firsts[:-1]) for x in (of_sentences * weights, weights))
        return _ratio(*sums)


def _ratio(part: Scores, whole: Scores) -> Scores:
    return np.asarray(part / np.maximum(whole, 1e-9))
