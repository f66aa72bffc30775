"""The `hybrid` and `lexical` methods: each signal is spent only on what cheaper ones leave open.

Text is reused in three ways, and a chain of links must be convincing as one of them. An edited
copy keeps the words. A summary draws a few sentences from many. A paraphrase keeps only the
meaning of each sentence, so it must keep their order too.
"""

import math
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import filterfalse
from typing import NamedTuple

import numpy as np

from semscan.alignment import fitted
from semscan.alignment.candidates import Candidates, Signal, find_candidates
from semscan.alignment.chains import Chain, Weights, best_chains
from semscan.alignment.overlap import Scores
from semscan.alignment.tiles import tiles
from semscan.language.models import Models
from semscan.language.text import Text
from semscan.scoring.method import Alignment, Link, Run, Source


class Bars(NamedTuple):
    """The log-odds that each kind of chain needs."""

    edited: float
    condensed: float
    paraphrased: float

    def plus(self, other: Sequence[float]) -> "Bars":
        return Bars(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))


# Honest answers to one question often take the same course, so order alone must prove the most.
KNOWN_SOURCE = Bars(edited=-1.5, condensed=-1.0, paraphrased=3.0)
# Every two answers of a class are a chance to be alike by luck, or by the same lesson.
PEER = Bars(edited=5.0, condensed=6.0, paraphrased=8.0)
# Beyond this many sentences, each bar rises with the log of the suspect's chances of a lucky match.
USUAL_SENTENCES = 60
# A source that surely gave this share of a suspect, and this many sentences, likely gave more.
SURELY, MUCH, MANY = 3.0, 0.1, 4
BESIDE_MUCH = Bars(edited=-1.0, condensed=0.0, paraphrased=-6.5)
LEAST_SINGLE = 2.0  # for one link without shared phrasing
PHRASED = 0.3  # the cosine of word pairs from which sentences share their phrasing
PASTED = 0.6  # and from which they were pasted rather than reworded
BORROWED, BORROWED_EASING = 0.5, -2.0
DOUBT = 1.0  # about how far the encoder moves one link's evidence
CLEARLY_CLOSER = 0.25  # in shared terms, for a link to leave its chain's path


@dataclass(frozen=True, slots=True)
class Cascade:
    models: Models | None  # None compares wording alone

    def align(self, suspect: Text, sources: Sequence[Source], taken: Set[int]) -> Alignment:
        models = self.models if suspect.is_english else None
        pairs = (_Pair(suspect, source, taken, models) for source in sources)
        return Alignment([run for at, pair in enumerate(pairs) for run in pair.runs(at)])


class _Pair:
    def __init__(
        self, suspect: Text, source: Source, taken: Set[int], models: Models | None
    ) -> None:
        self._suspect, self._source, self._models = suspect, source, models
        vectors = models.word_vectors if models else None
        self._found = Candidates.joined(
            [
                find_candidates(suspect, rows, source.text, columns, vectors)
                for rows, columns in tiles(suspect, source.text, source.places)
            ]
        )
        self._taken = taken
        self._cosines: dict[int, float] = {}

    def runs(self, position: int) -> Iterator[Run]:
        luck = max(math.log(self._suspect.sentence_count / USUAL_SENTENCES), 0.0)
        bars = (PEER if self._source.peer else KNOWN_SOURCE).plus([luck] * 3)
        chains = self._edited(bars)
        if not self._is_much_reworded(chains):
            chains += self._reworded(bars, chains)
        if self._is_much_reworded(chains):
            chains = self._edited(bars.plus(BESIDE_MUCH))
            chains += self._reworded(bars.plus(BESIDE_MUCH), chains)
        if not self._source.peer:
            chains += self._borrowed_sentences(bars, chains)
        for chain in filterfalse(self._is_stray, chains):
            yield Run(position, list(map(self._link, chain.links, chain.evidence)), chain.score)

    def _is_much_reworded(self, chains: list[Chain]) -> bool:
        """Pasted boilerplate, however much, makes a paraphrase from its source no likelier."""
        rows, weights = list(self._rows(chains)), self._suspect.sentence_weights
        return (
            len(rows) >= MANY
            and sum(max(chain.score, 0) for chain in chains) >= SURELY
            and bool(weights[rows].sum() >= MUCH * weights.sum())
            and self._phrasing(chains) < PASTED
        )

    def _is_stray(self, chain: Chain) -> bool:
        """One sentence with like words in another order is found in any large archive."""
        is_single = len(chain.links) == 1 and chain.score < LEAST_SINGLE
        return is_single and self._phrasing([chain]) < PHRASED

    def _phrasing(self, chains: list[Chain]) -> float:
        links = sorted(_links(chains))
        return float(
            self._found.signals[links, Signal.PHRASES].sum() / self._found.sizes[links].sum()
        )

    def _edited(self, bars: Bars) -> list[Chain]:
        found, evidence = self._found, self._evidence(fitted.EDITED, self._taken)
        if not self._suspect.is_english:  # our weights cannot tell that language's common words
            evidence[found.signals[:, Signal.PHRASES] < PHRASED * found.sizes] = -np.inf
        return best_chains(found, evidence, fitted.EDITED, bars.edited)

    def _borrowed_sentences(self, bars: Bars, chains: list[Chain]) -> list[Chain]:
        """Sentences with half their phrasing in common are worth showing, however short."""
        found, evidence = self._found, self._evidence(fitted.EDITED, self._rows(chains))
        evidence[found.signals[:, Signal.PHRASES] < BORROWED * found.sizes] = -np.inf
        return best_chains(found, evidence, fitted.EDITED, bars.edited + BORROWED_EASING)

    def _reworded(self, bars: Bars, edited: list[Chain]) -> list[Chain]:
        if not self._models:
            return []
        # A paste must not carry the sentences round it on their subject alone.
        barred = self._taken | self._rows([c for c in edited if self._phrasing([c]) >= PASTED])
        chains: list[Chain] = []
        for quick, full, least in (
            (fitted.CONDENSED, fitted.CONDENSED_ENCODED, bars.condensed),
            (fitted.PARAPHRASED, fitted.PARAPHRASED_ENCODED, bars.paraphrased),
        ):
            evidence, linked = self._evidence(quick, barred), self._rows(edited + chains)
            evidence = self._settled(self._models, evidence, quick, full, least, linked)
            chains += best_chains(self._found, evidence, full, least)
        return chains

    def _evidence(self, weights: Weights, barred: Set[int]) -> Scores:
        evidence = weights.evidence(self._found)
        if barred:
            evidence[np.isin(self._found.rows, list(barred))] = -np.inf
        return evidence

    def _settled(
        self,
        models: Models,
        evidence: Scores,
        quick: Weights,
        full: Weights,
        least: float,
        linked: Set[int],
    ) -> Scores:
        """Encode only new links that a hopeful reading accepts and a doubting one does not."""
        found, margin = self._found, DOUBT * self._found.sizes
        settled = np.full(len(evidence), -np.inf)
        hoped = _links(best_chains(found, evidence + margin, quick, least))
        if fresh := {link for link in hoped if found.rows[link] not in linked}:
            sure = _links(best_chains(found, evidence - margin, quick, least))
            settled[list(hoped | sure)] = evidence[list(hoped | sure)]
            # The encoder may prefer another partner for a sentence in doubt.
            others = np.isin(found.rows, found.rows[list(fresh - sure)]) & (evidence + margin > 0)
            if asked := sorted(fresh - sure | set(np.flatnonzero(others).tolist())):
                encoded = found.with_cosines(asked, self._encode(models, asked))
                settled[asked] = full.evidence(encoded)[asked]
        return settled

    def _encode(self, models: Models, links: list[int]) -> Scores:
        ours = models.embed([self._suspect.sentence(row) for row in self._found.rows[links]])
        theirs = models.embed([self._source.text.sentence(at) for at in self._found.columns[links]])
        cosines = (ours * theirs).sum(axis=1, dtype=np.float64)
        self._cosines.update(zip(links, cosines.tolist(), strict=True))
        return np.asarray(cosines)

    def _rows(self, chains: list[Chain]) -> set[int]:
        return set(self._found.rows[list(_links(chains))].tolist())

    def _link(self, link: int, evidence: float) -> Link:
        """A chain saves a step by passing near a sentence's true source; the report must not."""
        found, row = self._found, int(self._found.rows[link])
        first, stop = found.rows.searchsorted((row, row + 1))
        terms = found.signals[first:stop, Signal.TERMS]
        if terms.max() > terms[link - first] + CLEARLY_CLOSER * found.sizes[link]:
            link = int(first + terms.argmax())
        scores = {"cosine": self._cosines[link]} if link in self._cosines else {}
        return Link(row, int(found.columns[link]), scores, evidence=evidence)


def _links(chains: list[Chain]) -> set[int]:
    return {link for chain in chains for link in chain.links}
