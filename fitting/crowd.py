"""Fit the odds of contrasts with the crowd: python -m fitting.crowd TRIALS_FOLDER

It scans the English trials and those derived from them, and prints the figures of the real judge
with each prompt or corpus left out of the fit in turn. The fit to all of them is written into
semscan/crowd_odds.py.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from unittest.mock import patch

from benchmarks.measuring import print_table
from fitting.derived_trials import PARAGRAPH, PARTIAL, PASTE, derived, own_trials
from fitting.regression import Odds, Sample, regress
from fitting.trials import Answer, Trial, read_trial, scan
from fitting.writing import write_odds
from semscan import crowd_odds, parameters
from semscan.config import Config
from semscan.crowd_odds import ENCODED, weigh
from semscan.evidence import Basis, Counterpart
from semscan.judge import Policy, judge
from semscan.records import Level

GROUPS = "archive", "class", "crowd", "no-handout", "related", "rewrite"
RIDGES = {Basis.CHAIN: 3.0, Basis.WHOLE: 0.5, Basis.STRETCH: 1.0}
ENCODED_RIDGE = 2.0
ASKED_ODDS = -10.0, 8.0  # by the tables of today, so wider than a new fit will need
LEAST_ASKED_ODDS = -7.0
# Log-odds off some signals, since a false accusation is worse than a miss. A suspect has many
# stretches, and short answers to one question are the likeliest to be alike by chance.
CAUTION = {
    Basis.CHAIN: {"bar": 0.75},
    Basis.WHOLE: {"shortness": 1.9},
    Basis.STRETCH: {"bar": 3.5},
}
# Rewrites among texts on other subjects are many and easy. Those within a class are few and hard.
REUSE_WEIGHTS = {"rewrite": 0.7, "crowd": 0.15}
HARD_WEIGHT = 2.0
RELATED_WEIGHT = 3.0  # of an honest text on the same event as its source


def weight_of(answer: Answer) -> float:
    group = answer.group.split()[-1]
    if not answer.origins:
        return RELATED_WEIGHT if group in ("related", "source") else 1.0
    return REUSE_WEIGHTS.get(group, 1.0 if answer.kind in ("disguised", *PARTIAL) else HARD_WEIGHT)


def labelled(answers: Sequence[Answer], basis: Basis) -> Iterator[Sample]:
    for answer in answers:
        for one in answer.evidence.counterparts:
            contrasts = [run.contrast for run in one.runs if run.contrast and run.basis is basis]
            is_origin = answer.derives_from(one.document.path)
            if not contrasts:
                continue
            if _is_the_honest_rest(answer, one, basis, contrasts[0]["share"]):
                yield Sample(contrasts[0], False, 1.0)
            elif is_origin == bool(answer.origins) and not (
                basis is Basis.WHOLE and answer.kind in PARTIAL
            ):
                yield Sample(contrasts[0], is_origin, weight_of(answer))


def _is_the_honest_rest(answer: Answer, other: Counterpart, basis: Basis, share: float) -> bool:
    """Whether a run weighs the honest essay that a pasted or reworded piece was set in."""
    is_origin = answer.derives_from(other.document.path)
    if basis is Basis.WHOLE:
        return answer.kind == PASTE or (answer.kind == PARAGRAPH and (share < 1 or not is_origin))
    is_settled = any(not run.contrast for run in other.runs)  # then a chain has the paste
    return basis is Basis.STRETCH and answer.kind == PASTE and is_origin and is_settled


def fit(answers: Sequence[Answer]) -> dict[str, Odds]:
    def cautious(samples: list[Sample], ridge: float) -> Odds:
        odds = regress(samples, ridge)
        return odds | {name: round(odds[name] - less, 2) for name, less in CAUTION[basis].items()}

    found = {}
    for basis in Basis:
        samples = list(labelled(answers, basis))
        unasked = [one.keeping(lambda name: "encoded" not in name) for one in samples]
        quick = cautious(unasked, RIDGES[basis])
        found[f"{basis.name}_ODDS"] = quick
        asked = [
            one._replace(signals={**one.signals, "quick odds": odds}).keeping(_is_of_the_pair)
            for one in samples
            if ENCODED in one.signals and (odds := weigh(one.signals, quick)) > LEAST_ASKED_ODDS
        ]
        if asked:
            found[f"{basis.name}_ENCODED_ODDS"] = cautious(asked, ENCODED_RIDGE)
    return found


def _is_of_the_pair(name: str) -> bool:
    """The quick odds sum up the rest."""
    return not name.endswith((" over rivals", " over crowd", " alone"))


def tally(
    answers: Sequence[Answer], odds: Mapping[str, Odds], counts: dict[str, Counter[bool]]
) -> None:
    with patch.multiple(crowd_odds, **odds):
        results = judge([answer.evidence for answer in answers], Policy.of(Config())).documents
    for answer, result in zip(answers, results, strict=True):
        is_flagged = result.verdict is not Level.CLEAN
        if answer.kind in (PARAGRAPH, PASTE) and answer.group != "crowd":
            shown = any(answer.derives_from(source.path) for source in result.sources)
            counts[f"Shown: {answer.group}, {answer.kind}"][shown] += 1
        elif answer.origins:
            is_found = is_flagged and answer.derives_from(result.sources[0].path)
            counts[f"Found: {answer.group}"][is_found] += 1
            if answer.group in ("archive", "class", "written archive"):
                counts[f"Found: {answer.group}, {answer.kind}"][is_found] += 1
        else:
            counts[f"Accused: {answer.group}"][is_flagged] += 1
            if answer.group in GROUPS:
                counts[f"Accused: {answer.group}, {answer.trial}"][is_flagged] += 1


def cross_validate(answers: Sequence[Answer]) -> Iterator[list[str]]:
    counts: dict[str, Counter[bool]] = defaultdict(Counter)
    for fold in sorted({answer.fold for answer in answers}):
        odds = fit([answer for answer in answers if answer.fold != fold])
        tally([answer for answer in answers if answer.fold == fold], odds, counts)
    for name, count in sorted(counts.items()):
        yield [name, f"{count[True]} of {count.total()}", f"{count[True] / count.total():.1%}"]


def trials_in(folder: Path) -> Iterator[Trial]:
    trials = [read_trial(path) for group in GROUPS for path in sorted(folder.glob(f"{group}/*.xz"))]
    archives = {trial.name: trial for trial in trials if trial.group == "archive"}
    for trial in trials:
        yield trial
        yield from derived(trial, archives)
    yield from own_trials(archives)


def main(folder: str) -> None:
    with patch.object(parameters, "DOUBTFUL_ODDS", ASKED_ODDS):
        answers = [answer for trial in trials_in(Path(folder)) for answer in scan(trial)]
    print_table(["Cross-validated", "Answers", "Share"], cross_validate(answers))
    for name, odds in fit(answers).items():
        write_odds(name, odds, Path(crowd_odds.__file__))


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 2 else sys.exit(__doc__)
