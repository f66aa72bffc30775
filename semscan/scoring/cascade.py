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

# The log-odds that a chain needs.
LEAST_EDITED = 1.0
LEAST_CONDENSED = 1.0
LEAST_PARAPHRASED = 1.0
# A suspect with fewer sentences has fewer chances of a lucky match of words.
USUAL_SENTENCES = 60
MOST_SHORT_ALLOWANCE = 2.0
# A source that surely gave much of a suspect is likelier to have given more.
MUCH = 0.15
MUCH_ALLOWANCE = 4.0
DOUBT = 1.0  # about how far the encoder moves one link's evidence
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
        chains = self._chains(0.0)
        rows = self._rows(chains)
        reused = sum(self._suspect.sentence_weights[row] for row in rows)
        if reused >= MUCH * self._suspect.sentence_weights.sum():
            chains = self._chains(MUCH_ALLOWANCE)
        for chain in chains:
            yield Run(position, [self._link(link) for link in chain.links], chain.score)

    def _chains(self, allowance: float) -> list[Chain]:
        shortness = math.log(USUAL_SENTENCES / self._suspect.sentence_count)
        least = LEAST_EDITED - max(allowance, min(shortness, MOST_SHORT_ALLOWANCE))
        chains = self._best(fitted.EDITED, least)
        if self._suspect.is_english:
            chains += self._best(fitted.CONDENSED, LEAST_CONDENSED)
        if self._models:
            chains += self._paraphrased(self._models, LEAST_PARAPHRASED - allowance, chains)
        return chains

    def _best(self, weights: Weights, least: float, evidence: Scores | None = None) -> list[Chain]:
        evidence = weights.evidence(self._found) if evidence is None else evidence
        return best_chains(self._found, evidence, weights, least)

    def _paraphrased(self, models: Models, least: float, settled: list[Chain]) -> list[Chain]:
        """Encode only the links that a hopeful reading accepts and a doubting one does not."""
        found, quick, full = self._found, fitted.PARAPHRASED, fitted.PARAPHRASED_ENCODED
        evidence, doubt = quick.evidence(found), DOUBT * found.sizes
        taken = self._rows(settled)
        hoped = _links(self._best(quick, least, evidence + doubt))
        if not (fresh := {link for link in hoped if found.rows[link] not in taken}):
            return []
        sure = _links(self._best(quick, least, evidence - doubt))
        asked = np.array(sorted(fresh - sure), np.int64)
        evidence[asked] = full.evidence(found.with_cosines(asked, self._encode(models, asked)))[
            asked
        ]
        evidence[~np.isin(np.arange(len(evidence)), list(hoped | sure))] = -np.inf
        return self._best(full, least, evidence)

    def _encode(self, models: Models, links: np.ndarray) -> Scores:
        if not len(links):
            return np.empty(0)
        ours = models.embed([self._suspect.sentence(row) for row in self._found.rows[links]])
        theirs = models.embed([self._source.sentence(at) for at in self._found.columns[links]])
        cosines = (ours * theirs).sum(axis=1, dtype=np.float64)
        self._cosines.update(zip(links.tolist(), cosines.tolist(), strict=True))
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
