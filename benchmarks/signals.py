"""What each signal adds, as Markdown tables: python -m benchmarks.signals CLOUGH PAN13_TRAIN

Signals are switched off without refitting the others. Only tuning halves are read.
"""

import math
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from copy import copy
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

from benchmarks.measuring import print_table
from semscan.alignment import aligner
from semscan.alignment.chains import Weights
from semscan.config import Config
from semscan.evaluation import calibration
from semscan.evaluation.corpora import read_clough, read_pan, read_paraphrases
from semscan.evaluation.documents import evaluate_clough
from semscan.evaluation.passages import evaluate_pan, evaluate_paraphrases
from semscan.evaluation.scanning import Example, counting_quotations, scan_labelled
from semscan.explain.scores import explain
from semscan.judge import Policy
from semscan.judge.verdict import level_of
from semscan.parameters import MAX_SOURCE_STEP
from semscan.records import Level, no_progress
from semscan.report import Match, Passage, Result
from tests.paths import FIXTURES

PAN_PAIRS = 800
CONFIG = Config(cache=False, jobs=1)  # patches reach neither the cache nor a worker
PUBLISHED = "ws_sim", "g_sim", "emm"


def without_order(weights: Weights) -> Weights:
    """Every advance is as likely as the mean of them."""
    costs, advances = weights.step_costs, range(-MAX_SOURCE_STEP, MAX_SOURCE_STEP + 1)
    blind = copy(weights)
    blind.step_costs = {
        lag: dict.fromkeys(advances, math.log(fmean(math.exp(costs[lag][a]) for a in advances)))
        for lag in costs
    }
    return blind


def variants() -> dict[str, tuple[str, dict[str, object]]]:
    """For each row, the method and the weights to put in place of the cascade's own."""
    # Each of these has weights for before the encoder is asked, and for after.
    reworded = {"CONDENSED": aligner.CONDENSED, "PARAPHRASED": aligner.PARAPHRASED}
    unordered = {name: tuple(map(without_order, both)) for name, both in reworded.items()}
    return {
        "Everything": ("hybrid", {}),
        "Without the encoder in chains": (
            "hybrid",
            {name: (w, w) for name, (w, _) in reworded.items()},
        ),
        "Without encoder and word vectors (`lexical`)": ("lexical", {}),
        "Without order in chains": (
            "hybrid",
            {"EDITED": without_order(aligner.EDITED), **unordered},
        ),
    }


def finding_rows(clough: Path, pan: Path) -> Iterator[list[str]]:
    pairs = read_pan(pan, "tuning", PAN_PAIRS)
    paraphrases = read_paraphrases(FIXTURES / "paraphrase", "tuning")
    for name, (method, weights) in variants().items():
        config = Config(cache=False, jobs=1, method=method)
        with ExitStack() as stack:
            for kind, changed in weights.items():
                stack.enter_context(patch.object(aligner, kind, changed))
            answers = evaluate_clough(clough, config).to_dict()["results"]["configured"]
            passages = evaluate_pan(pairs, config).to_dict()["results"]
            rewrites = evaluate_paraphrases(paraphrases, config).to_dict()["results"]
        yield [
            name,
            f"{answers['reuse_missed']} / {answers['honest_accused']}",
            f"{passages['all']['plagdet']:.3f}",
            f"{passages['05-summary-obfuscation']['plagdet']:.3f}",
            f"{rewrites['passages']['share_found']:.0%}",
            f"{rewrites['papers']['plagdet']:.3f}",
        ]


class Regraded(Example):
    """An example whose matches have the mean of some scores in place of their closeness."""

    def __init__(self, example: Example, explained: Result, scores: Sequence[str]) -> None:
        def regraded(match: Match) -> Match:
            return replace(match, scores={"closeness": fmean(match.scores[s] for s in scores)})

        vars(self).update(vars(example))
        self._words = explained.words
        self._passages = [
            replace(passage, matches=tuple(map(regraded, passage.matches)))
            for passage in explained.passages
        ]

    def verdict(self, policy: Policy) -> Level:
        return level_of(self._passages, self._words, policy)


def with_published_scores(result: Result, example: Example, config: Config) -> Result:
    """For every match, where a scan explains only the reworded ones."""
    counterparts = example.claims(Policy.of(config)).evidence.counterparts
    sources = {one.document.path: one.document.text for one in counterparts}

    def explained(passage: Passage) -> Passage:
        ours, theirs = result.document.text, sources[passage.source]
        texts = [(match.span.of(ours), match.source_span.of(theirs)) for match in passage.matches]
        found = zip(explain(texts, config, None), passage.matches, strict=True)
        return replace(passage, matches=tuple(one.added_to(match) for one, match in found))

    return replace(result, passages=tuple(map(explained, result.passages)))


def grading_rows(clough: Path) -> Iterator[list[str]]:
    corpus, config = read_clough(clough), counting_quotations(CONFIG)
    scanned = zip(*scan_labelled(corpus, config, no_progress), strict=True)
    explained = [(one, with_published_scores(result, one, config)) for result, one in scanned]

    def accuracy(*scores: str) -> str:
        examples = [Regraded(example, result, scores) for example, result in explained]
        verdicts = calibration.cross_validate(examples, config, cap=0)
        right = (v is label.level for v, label in zip(verdicts, corpus.labels, strict=True))
        return f"{fmean(right):.1%}"

    yield ["Wording", accuracy("closeness"), ""]
    for name in PUBLISHED:
        yield [f"`{name}`", accuracy(name), accuracy(name, "closeness")]


def main(clough: str, pan: str) -> None:
    head = "Finding with", "Clough missed / accused", "PAN", "Summaries", "Rewrites found", "Papers"
    print_table(head, finding_rows(Path(clough), Path(pan)))
    print()
    print_table(("Grading by", "Alone", "Averaged with wording"), grading_rows(Path(clough)))


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
