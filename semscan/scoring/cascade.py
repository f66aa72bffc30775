"""The `hybrid` and `lexical` methods: each signal is spent only on what cheaper ones leave open."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from semscan.alignment import fitted
from semscan.alignment.candidates import Candidates, find_candidates, joined
from semscan.alignment.chains import Chain, Weights, best_chains
from semscan.alignment.tiles import tiles
from semscan.language.models import Models
from semscan.language.text import Text
from semscan.scoring.method import Alignment, Link, Run, Source

Scores = NDArray[np.float64]

# Log-odds that a chain needs.
ALONE = 1.5
BESIDE_STRONG = -2.5  # a source that was surely used once was likelier used again
STRONG = 8.0
DOUBT = 1.0  # about how far the encoder moves one link's evidence


@dataclass(frozen=True, slots=True)
class Cascade:
    models: Models | None  # None compares wording alone

    def align(self, suspect: Text, sources: Sequence[Source]) -> Alignment:
        return Alignment(
            [run for at, source in enumerate(sources) for run in self._runs(suspect, source, at)]
        )

    def _runs(self, suspect: Text, source: Source, position: int) -> Iterator[Run]:
        models = self.models if suspect.is_english else None
        vectors = models.word_vectors if models else None
        found = joined(
            [
                find_candidates(suspect, rows, source.text, columns, vectors)
                for rows, columns in tiles(suspect, source.text, source.places)
            ]
        )
        cosines: dict[int, float] = {}
        if models:
            chains, cosines = _settle(found, suspect, source.text, models)
        else:
            chains = _accepted(found, found.signals @ fitted.LEXICAL.signals, fitted.LEXICAL)
        for chain in chains:
            links = [
                Link(
                    int(found.rows[link]),
                    int(found.columns[link]),
                    {"cosine": cosines[link]} if link in cosines else {},
                )
                for link in chain.links
            ]
            yield Run(position, links, chain.score)


def _settle(
    found: Candidates, suspect: Text, source: Text, models: Models
) -> tuple[list[Chain], dict[int, float]]:
    """Encode only the links that a hopeful reading accepts and a doubting one does not."""
    evidence = found.signals @ fitted.QUICK.signals
    hoped = _links(_accepted(found, evidence + DOUBT * found.sizes, fitted.QUICK))
    if not hoped:
        return [], {}
    sure = _links(_accepted(found, evidence - DOUBT * found.sizes, fitted.QUICK))
    open_links = sorted(hoped - sure)
    cosines = np.zeros(len(evidence))
    if open_links:
        ours = models.embed([suspect.sentence(row) for row in found.rows[open_links]])
        theirs = models.embed([source.sentence(column) for column in found.columns[open_links]])
        cosines[open_links] = (ours * theirs).sum(axis=1)
        evidence[open_links] = found.with_cosines(cosines)[open_links] @ fitted.FULL.signals
    settled = np.full(len(evidence), -np.inf)
    settled[list(hoped | sure)] = evidence[list(hoped | sure)]
    return _accepted(found, settled, fitted.FULL), {link: cosines[link] for link in open_links}


def _accepted(found: Candidates, evidence: Scores, weights: Weights) -> list[Chain]:
    # Passing over a sentence costs less than a link as bad as this.
    at = np.flatnonzero(evidence > weights.skipping)
    if evidence[at].clip(0).sum() + weights.opening < BESIDE_STRONG:
        return []
    rows, columns = found.rows[at].tolist(), found.columns[at].tolist()
    chains = best_chains(rows, columns, evidence[at].tolist(), weights, BESIDE_STRONG)
    # Weak chains do not add up: each counts only what it has over even odds.
    is_strong = sum(max(chain.score, 0) for chain in chains) >= STRONG
    return [
        Chain(at[chain.links].tolist(), chain.score)
        for chain in chains
        if is_strong or chain.score >= ALONE
    ]


def _links(chains: list[Chain]) -> set[int]:
    return {link for chain in chains for link in chain.links}
