"""Fit the weights of the multilingual chains and write them into semscan/language_parameters.py.

    python -m fitting.languages TRIALS_FOLDER

It prints, for each corpus left out of the fit in turn, how many pairs are flagged at each bar.
"""

import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from fitting.alignment import as_odds, fit, inside
from fitting.chain_likelihood import Likelihood, Sample
from fitting.language_pairs import Pair, pairs
from fitting.writing import write_odds
from semscan.alignment import multilingual
from semscan.alignment.candidates import Candidates, Signal, find_candidates
from semscan.alignment.chains import Weights, best_chains
from semscan.config import Config
from semscan.models import Model
from semscan.models.loaded import LoadedModels
from semscan.parameters import CANDIDATE_LINKS
from semscan.text.pairing import is_translation

PARAMETERS = Path(__file__).parents[1] / "semscan/language_parameters.py"
BARS = -2, -1, 0, 1, 2, 3, 4, 6, 8
QUICK = (
    Signal.LINK,
    Signal.TOKENS,
    Signal.IMBALANCE,
    Signal.NOT_LATIN,
    Signal.MEANING,
    Signal.MEANING_AROUND,
    Signal.MEANING_RIVAL,
)
ENCODED = (
    *QUICK,
    Signal.COSINE,
    Signal.COSINE_AROUND,
    Signal.COSINE_RIVAL,
    Signal.RENDERED,
    Signal.RENDERED_BACK,
)
# Of reuse and of honest pairs. Exact translations teach little, the theses' fragments overlap, and
# English pupils and reporters quote one text, which a scan would have left out.
WEIGHTS = {
    "ntrex": (0.1, 0.5),
    "theses": (1.0, 0.3),
    "german": (0.3, 2.0),
    "spanish": (0.3, 2.0),
    "class": (0.0, 0.1),
    "related": (0.0, 0.1),
}
# Honest answers keep their order too, so the fit would make steps free; in a long source, a chain
# could then pick its partners from anywhere.
MOST_STEPS = 0, 0, -0.5, -1, -1.5, -4
PARAGRAPH_WEIGHT = 1.0
Linked = tuple[Pair, Candidates]


def linked(pair: Pair, models: LoadedModels) -> Linked:
    suspect, source, model = pair.suspect, pair.source, models.multilingual
    rows, columns = np.arange(suspect.sentence_count), np.arange(source.sentence_count)
    found = find_candidates(suspect, rows, source, columns, multilingual.word_vectors([], model))
    found = multilingual.with_token_lengths(found, suspect, source, model)
    return pair, multilingual.encoded(found, list(range(len(found.rows))), suspect, source, models)


def is_of_kind(pair: Pair, found: Candidates) -> np.ndarray:
    """A translation teaches nothing by the sentences that it left as they were."""
    ours, theirs = pair.suspect.sentence_languages, pair.source.sentence_languages
    links = zip(ours[found.rows], theirs[found.columns], strict=True)
    return np.array([is_translation(*two) == pair.is_translated for two in links])


def sample(pair: Pair, found: Candidates, weight: float) -> Sample:
    def by_row(values: np.ndarray) -> np.ndarray:
        table = values.reshape(pair.suspect.sentence_count, -1, *values.shape[1:])
        missing = CANDIDATE_LINKS - table.shape[1]
        return np.pad(table, [(0, 0), (0, missing)] + [(0, 0)] * (table.ndim - 2))

    allowed = by_row(is_of_kind(pair, found))
    reused = allowed.any(axis=1) & pair.is_reuse
    if pair.part:
        reused &= inside(pair.suspect, pair.part)
    tables = by_row(found.signals), by_row(found.columns), allowed, allowed & reused[:, None]
    return Sample(*tables, reused, weight)


def is_flagged(pair: Pair, found: Candidates, weights: Weights, bar: float) -> bool:
    """Roughly, by the default policy."""
    chains = best_chains(
        found, np.where(is_of_kind(pair, found), weights.odds(found), -np.inf), weights, bar
    )
    rows = found.rows[[link for chain in chains for link in chain.links]]
    words, policy = np.diff(pair.suspect.bounds)[rows].sum(), Config()
    is_much = words >= max(policy.min_reused_words, policy.min_coverage * len(pair.suspect.words))
    return bool(is_much or words >= policy.long_passage_words)


def weight(pair: Pair) -> float:
    reuse, honest = WEIGHTS.get(pair.corpus, (1.0, 2.0))
    if pair.part:
        return PARAGRAPH_WEIGHT
    return reuse if pair.is_reuse else honest


def fitted(examples: Sequence[Linked], signals: Sequence[Signal]) -> dict[str, float]:
    if not examples[0][0].is_translated:  # within one language, the scripts never differ
        signals = [signal for signal in signals if signal is not Signal.NOT_LATIN]
    samples = [sample(pair, found, weight(pair)) for pair, found in examples]
    return as_odds(signals, fit(Likelihood(samples, signals), signals, MOST_STEPS))


def cross_validate(examples: Sequence[Linked]) -> None:
    print(f"{'':36}{'pairs':>6}", *(f"{bar:4}" for bar in BARS))
    for corpus in sorted({pair.corpus for pair, _ in examples}):
        weights = Weights(fitted([one for one in examples if one[0].corpus != corpus], ENCODED))
        flags = defaultdict(list)
        for pair, found in (one for one in examples if one[0].corpus == corpus):
            kind = "part" if pair.part else "reuse" if pair.is_reuse else "honest"
            flags[kind].append([is_flagged(pair, found, weights, bar) for bar in BARS])
        for kind, rows in sorted(flags.items()):
            counts = (f"{count:4}" for count in np.sum(rows, axis=0))
            print(f"{corpus:28}{kind:8}{len(rows):6}", *counts)


def main(trials: str) -> None:
    models = LoadedModels([Model.MULTILINGUAL], Config())
    examples = [linked(pair, models) for pair in pairs(Path(trials), models.multilingual)]
    kinds = {
        name: [one for one in examples if one[0].is_translated == is_translated]
        for name, is_translated in (("REWORDED", False), ("TRANSLATED", True))
    }
    for name, kind in kinds.items():
        write_odds(f"{name}_ODDS", fitted(kind, QUICK), PARAMETERS)
        write_odds(f"{name}_ENCODED_ODDS", fitted(kind, ENCODED), PARAMETERS)
    for name, kind in kinds.items():
        print(name, flush=True)
        cross_validate(kind)


if __name__ == "__main__":
    main(*sys.argv[1:])
