"""Aligning two texts: each signal is spent only on what cheaper ones leave open.

Text is reused in three ways, and a chain of links must be convincing as one of them. An edited
copy keeps the words. A summary draws a few sentences from many. A paraphrase keeps only the
meaning of each sentence, so it must keep their order too.
"""

import math
from collections.abc import Iterator, Sequence, Set
from itertools import filterfalse
from typing import NamedTuple

import numpy as np

from semscan import parameters
from semscan.alignment.candidates import Candidates, Signal, find_candidates
from semscan.alignment.chains import Chain, Weights, best_chains
from semscan.alignment.overlap import Scores
from semscan.alignment.tiles import tiles
from semscan.evidence import Counterpart, Link, Run
from semscan.models.loaded import LoadedModels
from semscan.models.word_vectors import WordVectors
from semscan.text.analysis import Text
from semscan.text.language import ENGLISH

EDITED = Weights(parameters.EDITED_ODDS)
CONDENSED = Weights(parameters.CONDENSED_ODDS), Weights(parameters.CONDENSED_ENCODED_ODDS)
PARAPHRASED = Weights(parameters.PARAPHRASED_ODDS), Weights(parameters.PARAPHRASED_ENCODED_ODDS)


class Bars(NamedTuple):
    """The log-odds that each kind of chain needs."""

    edited: float
    condensed: float
    paraphrased: float
    translated: float = math.inf

    def plus(self, other: Sequence[float]) -> "Bars":
        return Bars(*(ours + theirs for ours, theirs in zip(self, other, strict=False)))


class Aligner:
    """Finds edited copies in any language, and with `models` English summaries and paraphrase."""

    easing: Sequence[float] = parameters.REWORDED_EASING

    def __init__(self, suspect: Text, other: Counterpart, models: LoadedModels | None) -> None:
        self._suspect, self._source, self._models = suspect, other.text, models
        self._is_peer, self._barred = other.peer, set[int]()
        vectors = self._word_vectors(models) if models else None
        self._found = Candidates.joined(
            [
                find_candidates(suspect, rows, self._source, columns, vectors)
                for rows, columns in tiles(suspect, self._source, other.places)
            ]
        )
        self._cosines: dict[int, float] = {}
        self._is_english = suspect.sentence_languages[self._found.rows] == ENGLISH
        self._is_english &= ENGLISH in suspect.languages
        self._is_left = np.zeros(len(self._found.rows), bool)  # to another aligner

    def _word_vectors(self, models: LoadedModels) -> WordVectors:
        return models.word_vectors

    def _bars(self) -> Bars:
        return Bars(*(parameters.PEER_ODDS if self._is_peer else parameters.SOURCE_ODDS))

    def runs(self, barred: set[int]) -> Iterator[Run]:
        """The runs of the suspect's sentences, apart from some."""
        self._barred = barred
        luck = max(math.log(self._suspect.sentence_count / parameters.LUCKY_MATCH_SENTENCES), 0.0)
        bars = self._bars().plus([luck] * len(Bars._fields))
        chains = self._edited(bars)
        if not self._is_much_reworded(chains):
            chains += self._reworded(bars, chains)
        if self._is_much_reworded(chains):
            eased = bars.plus(self.easing)
            chains = self._edited(eased)
            chains += self._reworded(eased, chains)
        if not self._is_peer:
            chains += self._borrowed_sentences(bars, chains)
        for chain in filterfalse(self._is_stray, chains):
            yield Run(tuple(map(self._link, chain.links, chain.odds)), chain.score)

    def _is_much_reworded(self, chains: list[Chain]) -> bool:
        """Pasted boilerplate, however much, makes a paraphrase from its source no likelier."""
        rows, weights = list(self._rows(chains)), self._suspect.sentence_weights
        return (
            len(rows) >= parameters.MIN_REWORDED_SENTENCES
            and sum(max(chain.score, 0) for chain in chains) >= parameters.MIN_REWORDED_ODDS
            and bool(weights[rows].sum() >= parameters.MIN_REWORDED_SHARE * weights.sum())
            and self._phrasing(chains) < parameters.MIN_PASTED_PHRASING
        )

    def _is_stray(self, chain: Chain) -> bool:
        """One sentence with like words in another order is found in any large archive."""
        is_single = len(chain.links) == 1 and chain.score < parameters.MIN_LONE_LINK_ODDS
        return is_single and self._phrasing([chain]) < parameters.MIN_SHARED_PHRASING

    def _phrasing(self, chains: list[Chain]) -> float:
        links = sorted(links_of(chains))
        return float(
            self._found.signals[links, Signal.PHRASES].sum() / self._found.sizes[links].sum()
        )

    def _edited(self, bars: Bars) -> list[Chain]:
        found, odds = self._found, self._odds(EDITED, self._barred)
        # The odds were fitted to English prose, so anything else must share its phrasing too.
        is_loose = found.signals[:, Signal.PHRASES] < parameters.MIN_SHARED_PHRASING * found.sizes
        odds[is_loose & ~self._is_english] = -np.inf
        return best_chains(found, odds, EDITED, bars.edited)

    def _borrowed_sentences(self, bars: Bars, chains: list[Chain]) -> list[Chain]:
        """Sentences with half their phrasing in common are worth showing, however short."""
        found, odds = self._found, self._odds(EDITED, self._rows(chains))
        odds[
            found.signals[:, Signal.PHRASES] < parameters.MIN_BORROWED_PHRASING * found.sizes
        ] = -np.inf
        return best_chains(found, odds, EDITED, bars.edited + parameters.BORROWED_EASING)

    def _reworded(self, bars: Bars, edited: list[Chain]) -> list[Chain]:
        if not self._models:
            return []
        barred = self._pasted(edited) | set(self._found.rows[~self._is_english].tolist())
        chains: list[Chain] = []
        for quick, full, least in (
            (*CONDENSED, bars.condensed),
            (*PARAPHRASED, bars.paraphrased),
        ):
            odds, linked = self._odds(quick, barred), self._rows(edited + chains)
            odds = self._settled(self._models, odds, quick, full, least, linked)
            chains += best_chains(self._found, odds, full, least)
        return chains

    def _pasted(self, edited: list[Chain]) -> set[int]:
        """A paste must not carry the sentences round it on their subject alone."""
        pastes = [c for c in edited if self._phrasing([c]) >= parameters.MIN_PASTED_PHRASING]
        return self._barred | self._rows(pastes)

    def _odds(self, weights: Weights, barred: Set[int]) -> Scores:
        odds = weights.odds(self._found)
        odds[self._is_left] = -np.inf
        if barred:
            odds[np.isin(self._found.rows, list(barred))] = -np.inf
        return odds

    def _settled(
        self,
        models: LoadedModels,
        odds: Scores,
        quick: Weights,
        full: Weights,
        least: float,
        linked: Set[int],
    ) -> Scores:
        """Encode only new links that a hopeful reading accepts and a doubting one does not."""
        found, margin = self._found, parameters.ENCODER_MARGIN_ODDS * self._found.sizes
        settled = np.full(len(odds), -np.inf)
        hoped = links_of(best_chains(found, odds + margin, quick, least))
        if fresh := {link for link in hoped if found.rows[link] not in linked}:
            sure = links_of(best_chains(found, odds - margin, quick, least))
            settled[list(hoped | sure)] = odds[list(hoped | sure)]
            # The encoder may prefer another partner for a sentence in doubt.
            others = np.isin(found.rows, found.rows[list(fresh - sure)]) & (odds + margin > 0)
            if asked := sorted(fresh - sure | set(np.flatnonzero(others).tolist())):
                encoded = found.with_cosines(asked, self._encode(models, asked))
                settled[asked] = full.odds(encoded)[asked]
        return settled

    def _encode(self, models: LoadedModels, links: list[int]) -> Scores:
        ours = models.embed([self._suspect.sentence(row) for row in self._found.rows[links]])
        theirs = models.embed([self._source.sentence(at) for at in self._found.columns[links]])
        cosines = (ours * theirs).sum(axis=1, dtype=np.float64)
        self._cosines.update(zip(links, cosines.tolist(), strict=True))
        return np.asarray(cosines)

    def _rows(self, chains: list[Chain]) -> set[int]:
        return set(self._found.rows[list(links_of(chains))].tolist())

    def _link(self, link: int, odds: float) -> Link:
        """A chain saves a step by passing near a sentence's true source; the report must not."""
        found, row = self._found, int(self._found.rows[link])
        first, stop = found.rows.searchsorted((row, row + 1))
        terms = found.signals[first:stop, Signal.TERMS]
        if terms.max() > terms[link - first] + parameters.MIN_CLOSER_TERMS * found.sizes[link]:
            link = int(first + terms.argmax())
        scores = {"cosine": self._cosines[link]} if link in self._cosines else {}
        return Link(row, int(found.columns[link]), scores, odds=odds)


def links_of(chains: list[Chain]) -> set[int]:
    return {link for chain in chains for link in chain.links}
