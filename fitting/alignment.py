"""Fit the chain weights and write them into semscan/parameters.py.

    python -m fitting.alignment PAN13_TRAIN_FOLDER MANUAL_FOLDER...

It reads the tuning halves of PAN 2013 and of fixtures/paraphrase, and nothing of Clough.
Pages of the manuals, away from any text that they share, count as honest writing on one subject.
"""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from fitting.chain_likelihood import Likelihood, Sample
from fitting.writing import write_odds
from semscan import ingest, methods
from semscan.alignment.candidates import Candidates, Signal, find_candidates
from semscan.alignment.chains import Step
from semscan.config import Config
from semscan.evaluation.corpora import read_pan, read_paraphrases
from semscan.evaluation.plagdet import Case
from semscan.models.loaded import LoadedModels
from semscan.parameters import CANDIDATE_LINKS
from semscan.records import Document, Span
from semscan.text.analysis import Text, analyse, analyse_source

ROOT = Path(__file__).parents[1]
PAN_PAIRS = 1100
RIDGE = 0.02
CONTEXT = 2  # sentences kept round each that is reused or looks it; the rest teach nothing
TEMPTING = 0.45  # MEANING of a sentence that looks reused
WORTH_ENCODING = 0.2
# Honest texts on one subject are few, and are what we must not accuse.
HONEST_WEIGHTS = {"passage": 3.0, "paper": 2.0}
OTHER_WEIGHT = 0.3
PAGES_PER_PAGE = 3
SHARED_PHRASES = 0.35  # PHRASES of a sentence that two pages do share

WORDING = Signal.LINK, Signal.SIZE, Signal.LENGTH, Signal.KEPT
EDITING = *WORDING, Signal.TERMS, Signal.PHRASES, Signal.TERMS_RIVAL
MEANING = Signal.IMBALANCE, Signal.MEANING, Signal.MEANING_AROUND, Signal.MEANING_RIVAL
CONDENSING = *WORDING, Signal.BORROWED, *MEANING
PARAPHRASING = Signal.LINK, Signal.SIZE, *MEANING, Signal.PARAGRAPH
AGAINST = {  # these can only count against a link, and the others only for it
    Signal.LINK,
    Signal.IMBALANCE,
    Signal.SIZE,
    Signal.LENGTH,
    Signal.TERMS_RIVAL,
    Signal.MEANING_AROUND,
    Signal.MEANING_RIVAL,
    Signal.TOKENS,
    Signal.COSINE_AROUND,
    Signal.COSINE_RIVAL,
}
EDITS = dict.fromkeys(["no-obfuscation", "random-obfuscation", "translation-obfuscation"], 0.3)
REWRITES = {"passage": 1.0, "paper": 1.0, "translation-obfuscation": 0.06}
SUMMARIES = {"summary-obfuscation": 0.5, "paper": 0.2, "passage": 0.1}
READINGS = {  # the signals of each, and the weight of each kind of reuse that it learns from
    "EDITED": (EDITING, EDITS),
    "CONDENSED": (CONDENSING, SUMMARIES),
    "CONDENSED_ENCODED": ((*CONDENSING, Signal.COSINE), SUMMARIES),
    "PARAPHRASED": (PARAPHRASING, REWRITES),
    "PARAPHRASED_ENCODED": ((*PARAPHRASING, Signal.COSINE), REWRITES),
}


@dataclass(frozen=True)
class Pair:
    kind: str
    suspect: Text
    source: Text
    cases: Sequence[Case]


def pairs(pan: Path) -> Iterator[Pair]:
    corpus = read_paraphrases(ROOT / "fixtures" / "paraphrase", "tuning")
    for text in corpus.passages:
        whole = Case(Span(0, len(text.rewrite)), Span(0, len(text.source)))
        yield Pair("passage", analyse(text.rewrite), analyse(text.source), [whole])
        yield Pair("passage", analyse(text.independent), analyse(text.source), [])
    for paper in corpus.papers:
        yield Pair("paper", analyse(paper.suspect_text), analyse(paper.source_text), paper.cases)
    for pair in read_pan(pan, "tuning", PAN_PAIRS):
        texts = (analyse(file.read_text(encoding="utf-8")) for file in (pair.suspect, pair.source))
        yield Pair(pair.kind.partition("-")[2], *texts, pair.cases)


def page_pairs(manuals: Sequence[str]) -> Iterator[Pair]:
    """Each page, with those that share most of its rarer stems."""
    found = ingest.read(ingest.find(manuals, Config()), Config(), jobs=1)
    pages = [analyse_source(page) for page in found if isinstance(page, Document)]
    stems = [set(page.words.terms[page.words.weights > 5].tolist()) for page in pages]
    for page, ours in zip(pages, stems, strict=True):
        likeness = [len(ours & theirs) / len(ours | theirs) for theirs in stems]
        for other in np.argsort(likeness, kind="stable")[-1 - PAGES_PER_PAGE : -1]:
            yield Pair("manual", page, pages[other], [])


def sample(pair: Pair, models: LoadedModels) -> Sample:
    suspect, source = pair.suspect, pair.source
    rows, columns = np.arange(suspect.sentence_count), np.arange(source.sentence_count)
    found = find_candidates(suspect, rows, source, columns, models.word_vectors)
    reused, true = np.zeros(len(rows), bool), np.zeros(len(found.rows), bool)
    for ours, theirs in pair.cases:
        reused |= inside(suspect, ours)
        true |= inside(suspect, ours)[found.rows] & inside(source, theirs)[found.columns]
    tempting = np.isin(rows, found.rows[found.signals[:, Signal.MEANING] > TEMPTING])
    kept = widened(reused | tempting) | (pair.kind in HONEST_WEIGHTS)
    if pair.kind == "manual":
        shared = found.rows[found.signals[:, Signal.PHRASES] > SHARED_PHRASES]
        kept &= ~widened(np.isin(rows, shared))
    found = encoded(found, kept[found.rows], suspect, source, models)

    def by_row(values: np.ndarray) -> np.ndarray:
        table = values.reshape(len(rows), -1, *values.shape[1:])[kept]
        return np.pad(
            table, [(0, 0), (0, CANDIDATE_LINKS - table.shape[1])] + [(0, 0)] * (table.ndim - 2)
        )

    tables = map(by_row, (found.signals, found.columns, np.ones_like(true), true))
    return Sample(*tables, reused[kept], HONEST_WEIGHTS.get(pair.kind, OTHER_WEIGHT))


def inside(text: Text, span: Span) -> np.ndarray:
    """Which sentences have a third of their words in a span."""
    words = (text.words.starts >= span.start) & (text.words.starts < span.end)
    return 3 * np.bincount(text.sentence_of_word, words) >= np.diff(text.bounds)


def widened(flags: np.ndarray) -> np.ndarray:
    return np.convolve(flags, np.ones(2 * CONTEXT + 1))[CONTEXT:-CONTEXT] > 0


def encoded(
    found: Candidates, wanted: np.ndarray, suspect: Text, source: Text, models: LoadedModels
) -> Candidates:
    """Hopeless links keep their MEANING as their cosine."""
    links = np.flatnonzero(
        wanted & (found.signals[:, Signal.MEANING] > WORTH_ENCODING * found.sizes)
    )
    found.signals[:, Signal.COSINE] = found.signals[:, Signal.MEANING]
    if not len(links):
        return found
    ours = models.embed([suspect.sentence(row) for row in found.rows[links]])
    theirs = models.embed([source.sentence(column) for column in found.columns[links]])
    return found.with_cosines(links.tolist(), (ours * theirs).sum(axis=1))


def lessons(samples: Sequence[tuple[str, Sample]], kinds: Mapping[str, float]) -> Iterator[Sample]:
    """All honest sentences, and the reused ones of some kinds."""
    for kind, one in samples:
        yield replace(one, allowed=one.allowed & ~one.reused[:, None], reused=one.reused & False)
        if kind in kinds and one.reused.any():
            near = widened(one.reused)
            tables = one.signals, one.columns, one.allowed, one.true, one.reused
            yield Sample(*(table[near] for table in tables), kinds[kind])


def fit(
    likelihood: Likelihood,
    signals: Sequence[Signal],
    most_steps: Sequence[float] = (0,) * len(Step),
) -> np.ndarray:
    def objective(parameters: np.ndarray) -> tuple[float, np.ndarray]:
        loss, gradient = likelihood.loss(parameters)
        return loss + RIDGE * parameters @ parameters, gradient + 2 * RIDGE * parameters

    # From zero, the fit can settle on finding nothing.
    start = [-6.0] + [-1.0] * (len(Step) - 1) + [-2.0 if s in AGAINST else 3.0 for s in signals]
    bounds = [(None, most) for most in most_steps]
    bounds += [(None, 0) if s in AGAINST else (0, None) for s in signals]
    return minimize(objective, start, jac=True, bounds=bounds, options={"ftol": 1e-5}).x


def as_odds(signals: Sequence[Signal], fitted: np.ndarray) -> dict[str, float]:
    rounded = zip([*Step, *signals], (fitted.round(1) + 0.0).tolist(), strict=True)
    return {key.name: value for key, value in rounded if value or isinstance(key, Step)}


def main(pan: str, *manuals: str) -> None:
    models = LoadedModels(methods.needs("hybrid"), Config())
    samples = [
        (pair.kind, sample(pair, models)) for pair in chain(pairs(Path(pan)), page_pairs(manuals))
    ]
    for name, (signals, kinds) in READINGS.items():
        fitted = fit(Likelihood(list(lessons(samples, kinds)), signals), signals)
        write_odds(f"{name}_ODDS", as_odds(signals, fitted))


if __name__ == "__main__":
    main(*sys.argv[1:])
