"""The `hybrid` and `lexical` methods: each signal is spent only on what cheaper ones leave open.

Text is reused in three ways, and a chain of links must be convincing as one of them. An edited
copy keeps the words. A summary draws a few sentences from many. A paraphrase keeps only the
meaning of each sentence, so it must keep their order too.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from semscan.alignment import fitted
from semscan.alignment.candidates import Candidates, Scores, Signal, find_candidates
from semscan.alignment.chains import Chain, Weights, best_chains
from semscan.alignment.tiles import tiles
from semscan.language.models import Models
from semscan.language.text import Text
from semscan.scoring.method import Alignment, Link, Run, Source

# The log-odds that a chain needs. Honest answers to one question often take the same course, so
# order alone must prove the most.
LEAST_EDITED = -1.5
LEAST_CONDENSED = -1.0
LEAST_PARAPHRASED = 3.0
# A suspect with fewer sentences has fewer chances of a lucky match of words.
USUAL_SENTENCES = 60
MOST_SHORT_ALLOWANCE = 2.0
# A source that gave this share of a suspect, and this many sentences, likely gave more.
MUCH = 0.1
MANY = 4
LEAST_BESIDE_MUCH = -2.5
# Our weights cannot tell another language's common words, so there a link must share phrases.
FOREIGN_PHRASES = 0.3
DOUBT = 0.8  # about how far the encoder moves one link's evidence
CLEARLY_CLOSER = 0.25  # in shared terms, for a link to leave its chain's path


@dataclass(frozen=True, slots=True)
class Cascade:
    models: Models | None  # None compares wording alone

    def align(self, suspect: Text, sources: Sequence[Source]) -> Alignment:
        models = self.models if suspect.is_english else None
        pairs = (_Pair(suspect, source, models) for source in sources)
        return Alignment([run for at, pair in enumerate(pairs) for run in pair.runs(at)])


class _Pair:
    def __init__(self, suspect: Text, source: Source, models: Models | None) -> None:
        self._suspect, self._source, self._models = suspect, source.text, models
        vectors = models.word_vectors if models else None
        self._found = Candidates.joined(
            [
                find_candidates(suspect, rows, source.text, columns, vectors)
                for rows, columns in tiles(suspect, source.text, source.places)
            ]
        )
        self._cosines: dict[int, float] = {}

    def runs(self, position: int) -> Iterator[Run]:
        chains = self._chains(math.inf)
        rows, weights = list(self._rows(chains)), self._suspect.sentence_weights
        if len(rows) >= MANY and weights[rows].sum() >= MUCH * weights.sum():
            chains = self._chains(LEAST_BESIDE_MUCH)
        for chain in chains:
            yield Run(position, [self._link(link) for link in chain.links], chain.score)

    def _chains(self, enough: float) -> list[Chain]:
        """The chains of each kind that reach its least score, or else `enough`."""
        shortness = math.log(USUAL_SENTENCES / self._suspect.sentence_count)
        allowance = min(shortness, MOST_SHORT_ALLOWANCE)
        least = min(LEAST_EDITED - allowance, enough)
        found, evidence = self._found, fitted.EDITED.evidence(self._found)
        if not self._suspect.is_english:
            evidence[found.signals[:, Signal.PHRASES] < FOREIGN_PHRASES * found.sizes] = -np.inf
        chains = best_chains(found, evidence, fitted.EDITED, least)
        if self._models:
            for quick, full, least in (
                (fitted.CONDENSED, fitted.CONDENSED_ENCODED, LEAST_CONDENSED - allowance),
                (fitted.PARAPHRASED, fitted.PARAPHRASED_ENCODED, min(LEAST_PARAPHRASED, enough)),
            ):
                chains += self._reworded(self._models, quick, full, least, self._rows(chains))
        return chains

    def _reworded(
        self, models: Models, quick: Weights, full: Weights, least: float, taken: set[int]
    ) -> list[Chain]:
        """Encode only new links that a hopeful reading accepts and a doubting one does not."""
        found = self._found
        if len(taken) == self._suspect.sentence_count:
            return []
        evidence, doubt = quick.evidence(found), DOUBT * found.sizes
        hoped = _links(best_chains(found, evidence + doubt, quick, least))
        if not (fresh := {link for link in hoped if found.rows[link] not in taken}):
            return []
        sure = _links(best_chains(found, evidence - doubt, quick, least))
        settled = np.full(len(evidence), -np.inf)
        settled[list(hoped | sure)] = evidence[list(hoped | sure)]
        if asked := sorted(fresh - sure):
            encoded = found.with_cosines(asked, self._encode(models, asked))
            settled[asked] = full.evidence(encoded)[asked]
        return best_chains(found, settled, full, least)

    def _encode(self, models: Models, links: list[int]) -> Scores:
        ours = models.embed([self._suspect.sentence(row) for row in self._found.rows[links]])
        theirs = models.embed([self._source.sentence(at) for at in self._found.columns[links]])
        cosines = (ours * theirs).sum(axis=1, dtype=np.float64)
        self._cosines.update(zip(links, cosines.tolist(), strict=True))
        return np.asarray(cosines)

    def _rows(self, chains: list[Chain]) -> set[int]:
        return set(self._found.rows[list(_links(chains))].tolist())

    def _link(self, link: int) -> Link:
        """A chain saves a step by passing near a sentence's true source; the evidence must not."""
        found, row = self._found, int(self._found.rows[link])
        first, stop = found.rows.searchsorted((row, row + 1))
        terms = found.signals[first:stop, Signal.TERMS] / found.sizes[first:stop]
        if terms.max() > terms[link - first] + CLEARLY_CLOSER:
            link = int(first + terms.argmax())
        scores = {"cosine": self._cosines[link]} if link in self._cosines else {}
        return Link(row, int(found.columns[link]), scores)


def _links(chains: list[Chain]) -> set[int]:
    return {link for chain in chains for link in chain.links}
