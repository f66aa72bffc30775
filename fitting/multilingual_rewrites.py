"""Fit the odds that a text in another language than English is a rewrite of one source, in any
order, and write them into semscan/language_parameters.py.

    python -m fitting.multilingual_rewrites TRIALS_FOLDER

It prints, for each corpus left out of the fit in turn, how many pairs pass each bar.
"""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import yaml

from fitting.language_pairs import Pair, pairs
from fitting.languages import PARAMETERS
from fitting.regression import Sample, regress
from fitting.writing import write_odds
from semscan.alignment.multilingual_rewrite import is_long_in_its_script, signals
from semscan.config import Config
from semscan.crowd_odds import weigh
from semscan.models import Model
from semscan.models.loaded import LoadedModels
from semscan.text.analysis import analyse

RIDGE = 0.5
BARS = -1, 0, 1, 2, 3, 4, 5
# Close rewrites are found by their chains, and English pupils and reporters quote one text.
WEIGHTS = {
    ("german", True): 0.2,
    ("spanish", True): 0.3,
    ("class", False): 0.5,
    ("related", False): 0.3,
}


def english_rewrites() -> Iterator[Pair]:
    for subject in yaml.safe_load(
        Path(__file__).with_name("rewrites").joinpath("subjects.yaml").read_bytes()
    ):
        source = analyse(subject["source"])
        yield from (Pair("subjects", analyse(r["text"]), source, True) for r in subject["rewrites"])
        yield from (Pair("subjects", analyse(text), source, False) for text in subject["honest"])


def sample(pair: Pair, models: LoadedModels) -> Sample:
    rows = np.arange(pair.suspect.sentence_count)
    found = partial(signals, pair.suspect, rows, pair.source, models)
    weight = WEIGHTS.get((pair.corpus, pair.is_reuse), 1.0)
    return Sample(found(encoded=False) | found(encoded=True), pair.is_reuse, weight)


def main(trials: str) -> None:
    models = LoadedModels([Model.MULTILINGUAL], Config())
    examples = [
        (pair.corpus, sample(pair, models))
        for pair in (*pairs(Path(trials), models.multilingual), *english_rewrites())
        if not (pair.is_translated or pair.part)
        and is_long_in_its_script(pair.suspect)
        and is_long_in_its_script(pair.source)
    ]
    samples = [one for _, one in examples]
    quick = [one.keeping(lambda name: not name.startswith("encoded")) for one in samples]
    write_odds("REWRITE_ODDS", regress(quick, RIDGE), PARAMETERS)
    write_odds("REWRITE_ENCODED_ODDS", regress(samples, RIDGE), PARAMETERS)
    print(f"{'':36}{'pairs':>6}", *(f"{bar:4}" for bar in BARS))
    for corpus in sorted({corpus for corpus, _ in examples}):
        table = regress([one for name, one in examples if name != corpus], RIDGE)
        for is_reuse in (False, True):
            kind = [one for name, one in examples if (name, one.is_reuse) == (corpus, is_reuse)]
            odds = np.array([weigh(one.signals, table) for one in kind])
            counts = (f"{(odds > bar).sum():4}" for bar in BARS)
            print(f"{corpus:28}{'reuse' if is_reuse else 'honest':8}{len(kind):6}", *counts)


if __name__ == "__main__":
    main(*sys.argv[1:])
