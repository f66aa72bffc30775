"""Weighing a run's contrast with the crowd. The tables are fitted, by `python -m fitting.crowd`."""

from collections.abc import Mapping

from semscan import parameters
from semscan.evidence import Basis, Run

ENCODED = "encoded subject"  # a contrast has this signal if the encoder was asked
WEIGHED = "odds"  # and only this one if it is of another language, which has its own tables


def crowd_odds(run: Run) -> float:
    """Above 0 if the run stands out from the crowd. One that met no crowd stands as it is."""
    if not run.contrast:
        return float("inf")
    if WEIGHED in run.contrast:
        return run.contrast[WEIGHED]
    quick = quick_odds(run.contrast, run.basis)
    if ENCODED not in run.contrast or not is_doubtful(quick):
        return quick
    table = WHOLE_ENCODED_ODDS if run.basis is Basis.WHOLE else STRETCH_ENCODED_ODDS
    return weigh({**run.contrast, "quick odds": quick}, table)


def quick_odds(contrast: Mapping[str, float], basis: Basis) -> float:
    """Without the encoder."""
    tables = {Basis.CHAIN: CHAIN_ODDS, Basis.WHOLE: WHOLE_ODDS, Basis.STRETCH: STRETCH_ODDS}
    return weigh(contrast, tables[basis])


def is_doubtful(quick: float) -> bool:
    return parameters.DOUBTFUL_ODDS[0] < quick < parameters.DOUBTFUL_ODDS[1]


def weigh(signals: Mapping[str, float], table: Mapping[str, float]) -> float:
    return table["bar"] + sum(table.get(name, 0) * value for name, value in signals.items())


# fmt: off
CHAIN_ODDS = {
    "bar": 0.96, "chain odds": 0.39, "chained share": 0.0, "close together": -1.13,
    "close together back": -2.48, "close together back over rivals": -0.17,
    "close together over rivals": 2.74, "distinct": -0.14, "distinct over crowd": 0.04,
    "distinct over rivals": 1.44, "in order": 0.46, "in order back": -1.22,
    "in order back over rivals": 1.3, "in order over rivals": 4.94, "large crowd": 0.53,
    "lead": -0.93, "least together": 0.48, "least together back": 0.99,
    "least together back over rivals": 2.9, "least together over rivals": 6.09, "length": -0.74,
    "lengths": -0.52, "lengths over rivals": -1.86, "like terms": -2.79,
    "like terms back": -0.12, "like terms back over rivals": -0.49,
    "like terms over rivals": -1.11, "margin": -0.39, "mutual partners": 1.26,
    "mutual partners back": 2.33, "mutual partners back over rivals": 1.94,
    "mutual partners over rivals": 1.61, "own partners": -0.94, "own partners back": -0.83,
    "own partners back over rivals": 7.07, "own partners over rivals": 5.53, "pairs": -0.17,
    "pairs over crowd": -2.18, "pairs over rivals": 1.46, "rare terms": 0.77,
    "rare terms back": -0.87, "rare terms back over rivals": -0.94,
    "rare terms over rivals": 1.23, "same terms": -4.41, "same terms back": -3.47,
    "same terms back over rivals": -1.89, "same terms over rivals": -3.02, "share": -0.59,
    "shortness": -0.05, "single terms": -0.36, "single terms back": 0.17,
    "single terms back over rivals": 0.27, "single terms over rivals": -1.02, "stems": -0.47,
    "stems over crowd": -2.28, "stems over rivals": -0.56, "subject": 4.78,
    "subject over rivals": 1.88, "together": -1.83, "together back": -0.09,
    "together back over rivals": 0.95, "together over rivals": 1.63, "triples": 2.54,
    "triples over crowd": 2.54, "triples over rivals": 4.51, "uneven partners": -1.81,
    "uneven partners back": -6.5, "uneven partners back over rivals": 2.54,
    "uneven partners over rivals": -2.03, "unusual": 1.37, "unusual over crowd": 0.94,
    "unusual over rivals": 2.6, "word pairs": -0.63, "word pairs back": -1.13,
    "word pairs back over rivals": 2.02, "word pairs over rivals": 3.77, "word triples": 0.62,
    "word triples back": -2.05, "word triples back over rivals": 1.03,
    "word triples over rivals": 3.52,
}
WHOLE_ODDS = {
    "bar": 3.44, "alone": -2.44, "chain odds": 0.94, "chain odds alone": 0.0,
    "chained share": -1.03, "chained share alone": 0.0, "close together": -10.07,
    "close together alone": 12.96, "close together back": 21.99,
    "close together back alone": 7.81, "close together back over rivals": -1.73,
    "close together over rivals": 12.99, "distinct": -3.07, "distinct back": 8.86,
    "distinct back over crowd": -10.28, "distinct back over rivals": 6.02,
    "distinct over crowd": 1.09, "distinct over rivals": -3.81, "in order": 21.7,
    "in order alone": 9.04, "in order back": -35.9, "in order back alone": 0.94,
    "in order back over rivals": 13.59, "in order over rivals": 4.75, "large crowd": -0.85,
    "lead": -22.2, "least together": -0.54, "least together alone": 17.59,
    "least together back": 2.6, "least together back alone": -3.47,
    "least together back over rivals": 5.93, "least together over rivals": 16.62,
    "length": -7.87, "length alone": -0.58, "lengths": -0.12, "lengths alone": -0.6,
    "lengths over rivals": -0.65, "like terms": 23.95, "like terms alone": 3.2,
    "like terms back": 26.02, "like terms back alone": -11.48,
    "like terms back over rivals": -24.91, "like terms over rivals": -0.41,
    "linked share": 1.06, "links": -0.61, "margin": 5.1, "mutual partners": 8.01,
    "mutual partners alone": 1.48, "mutual partners back": -1.75,
    "mutual partners back alone": -0.79, "mutual partners back over rivals": 3.16,
    "mutual partners over rivals": -1.91, "own partners": 13.17, "own partners alone": 17.04,
    "own partners back": 7.64, "own partners back alone": 5.37,
    "own partners back over rivals": 1.6, "own partners over rivals": 7.21, "pairs": -2.97,
    "pairs both": -31.95, "pairs both over crowd": -5.44, "pairs both over rivals": -10.49,
    "pairs over crowd": 16.78, "pairs over rivals": 13.11, "rare terms": 3.07,
    "rare terms alone": -5.47, "rare terms back": -2.09, "rare terms back alone": 3.09,
    "rare terms back over rivals": -0.78, "rare terms over rivals": -3.6, "same terms": -59.5,
    "same terms alone": -16.95, "same terms back": -1.49, "same terms back alone": -2.45,
    "same terms back over rivals": 3.28, "same terms over rivals": -11.81, "share": -5.38,
    "share alone": -2.1, "shortness": -4.2, "shortness alone": -4.86, "single terms": 21.31,
    "single terms alone": -5.35, "single terms back": -2.54, "single terms back alone": 5.69,
    "single terms back over rivals": 4.86, "single terms over rivals": -0.3, "stems": 0.62,
    "stems both": 11.08, "stems both over crowd": -4.61, "stems both over rivals": -6.59,
    "stems over crowd": 5.32, "stems over rivals": -1.16, "subject": 8.7, "subject alone": 6.87,
    "subject over rivals": -2.66, "together": -30.14, "together alone": 6.47,
    "together back": 10.71, "together back alone": 3.0, "together back over rivals": 6.2,
    "together over rivals": 12.05, "triples": 9.2, "triples both": 2.96,
    "triples both over crowd": 9.49, "triples both over rivals": 0.44,
    "triples over crowd": 16.37, "triples over rivals": 1.48, "uneven partners": -6.46,
    "uneven partners alone": -0.56, "uneven partners back": -21.79,
    "uneven partners back alone": 12.27, "uneven partners back over rivals": 2.0,
    "uneven partners over rivals": 7.16, "unusual": -4.71, "unusual back": -3.81,
    "unusual back over crowd": -4.52, "unusual back over rivals": 5.08,
    "unusual over crowd": 13.95, "unusual over rivals": 8.63, "word pairs": -12.18,
    "word pairs alone": 20.19, "word pairs back": -6.81, "word pairs back alone": 17.11,
    "word pairs back over rivals": 14.2, "word pairs over rivals": 13.01, "word triples": 12.76,
    "word triples alone": 39.4, "word triples back": -19.14, "word triples back alone": -72.58,
    "word triples back over rivals": -11.48, "word triples over rivals": -9.83,
}
WHOLE_ENCODED_ODDS = {
    "bar": -2.66, "alone": -0.23, "chain odds": 0.02, "chained share": -1.63,
    "close together": -1.65, "close together back": -1.95, "distinct": 1.38,
    "distinct back": 3.08, "encoded mutual partners": 6.19,
    "encoded mutual partners back": 2.37, "encoded own partners": 4.67,
    "encoded own partners back": 8.64, "encoded subject": 4.5, "encoded uneven partners": 0.21,
    "encoded uneven partners back": 2.08, "in order": 0.1, "in order back": -1.88,
    "large crowd": -1.32, "lead": 0.91, "least together": 1.41, "least together back": 0.07,
    "length": -0.28, "lengths": 0.24, "like terms": 1.85, "like terms back": 2.69,
    "linked share": 2.68, "links": 0.31, "margin": 1.25, "mutual partners": -1.17,
    "mutual partners back": -0.2, "own partners": -3.18, "own partners back": -5.15,
    "pairs": -8.7, "pairs both": 1.53, "quick odds": 0.94, "rare terms": -0.28,
    "rare terms back": -1.89, "same terms": -7.89, "same terms back": 0.08, "share": -1.09,
    "shortness": -0.03, "single terms": 2.14, "single terms back": 3.04, "stems": -2.16,
    "stems both": 0.36, "subject": -2.65, "together": -7.85, "together back": -4.01,
    "triples": 2.52, "triples both": 5.28, "uneven partners": 3.15,
    "uneven partners back": -1.11, "unusual": -0.42, "unusual back": -1.53, "word pairs": -2.64,
    "word pairs back": -1.56, "word triples": 18.87, "word triples back": -3.4,
}
STRETCH_ODDS = {
    "bar": -11.98, "alone": -0.84, "chain odds": 0.15, "chain odds alone": 0.0,
    "chained share": 1.16, "chained share alone": 0.0, "close together": 0.37,
    "close together alone": 0.67, "close together back": 16.82,
    "close together back alone": 2.28, "close together back over rivals": 4.83,
    "close together over rivals": 1.44, "distinct": -1.93, "distinct over crowd": -0.04,
    "distinct over rivals": -0.69, "in order": 4.07, "in order alone": 12.01,
    "in order back": -10.6, "in order back alone": -3.63, "in order back over rivals": -2.0,
    "in order over rivals": 13.83, "large crowd": 1.19, "lead": 1.36, "least together": 1.97,
    "least together alone": -2.64, "least together back": -2.11,
    "least together back alone": 6.98, "least together back over rivals": 2.94,
    "least together over rivals": 4.54, "length": -0.51, "length alone": -1.62,
    "lengths": -1.04, "lengths alone": -4.11, "lengths over rivals": 0.43, "like terms": -2.22,
    "like terms alone": -0.24, "like terms back": 9.06, "like terms back alone": 2.18,
    "like terms back over rivals": -2.92, "like terms over rivals": 1.66, "linked share": 2.1,
    "links": -0.61, "margin": 1.12, "mutual partners": 2.27, "mutual partners alone": -0.63,
    "mutual partners back": -3.46, "mutual partners back alone": 5.34,
    "mutual partners back over rivals": 4.58, "mutual partners over rivals": 0.83,
    "own partners": 4.12, "own partners alone": 4.72, "own partners back": 4.34,
    "own partners back alone": 4.91, "own partners back over rivals": 15.77,
    "own partners over rivals": -3.91, "pairs": -5.06, "pairs over crowd": -18.61,
    "pairs over rivals": 10.37, "rare terms": -0.02, "rare terms alone": 1.19,
    "rare terms back": 1.15, "rare terms back alone": -1.68,
    "rare terms back over rivals": 0.45, "rare terms over rivals": -5.11, "same terms": -27.09,
    "same terms alone": -6.05, "same terms back": -2.1, "same terms back alone": -0.07,
    "same terms back over rivals": -1.98, "same terms over rivals": -7.63, "share": 0.17,
    "share alone": 1.24, "shortness": -0.21, "shortness alone": -0.36, "single terms": 8.74,
    "single terms alone": 4.12, "single terms back": 6.77, "single terms back alone": 0.44,
    "single terms back over rivals": -5.4, "single terms over rivals": 6.25, "stems": -2.21,
    "stems over crowd": -1.38, "stems over rivals": -2.94, "subject": 12.31,
    "subject alone": -5.2, "subject over rivals": -14.13, "together": -10.45,
    "together alone": -6.85, "together back": 1.36, "together back alone": 1.48,
    "together back over rivals": 3.8, "together over rivals": 4.27, "triples": 7.52,
    "triples over crowd": -0.54, "triples over rivals": 24.78, "uneven partners": -0.6,
    "uneven partners alone": 4.64, "uneven partners back": 1.84,
    "uneven partners back alone": -11.36, "uneven partners back over rivals": -1.85,
    "uneven partners over rivals": -9.63, "unusual": 2.96, "unusual over crowd": -0.17,
    "unusual over rivals": 1.59, "word pairs": 3.53, "word pairs alone": 10.73,
    "word pairs back": -13.28, "word pairs back alone": 5.89,
    "word pairs back over rivals": -0.91, "word pairs over rivals": 15.18, "word triples": 9.5,
    "word triples alone": 19.25, "word triples back": -6.3, "word triples back alone": -40.26,
    "word triples back over rivals": -21.4, "word triples over rivals": 1.6,
}
STRETCH_ENCODED_ODDS = {
    "bar": -2.22, "alone": 0.19, "chain odds": -0.13, "chained share": -0.24,
    "close together": 0.79, "close together back": 4.34, "distinct": 0.78,
    "encoded mutual partners": 4.44, "encoded mutual partners back": 0.6,
    "encoded own partners": 4.85, "encoded own partners back": 14.69, "encoded subject": 4.73,
    "encoded uneven partners": 1.95, "encoded uneven partners back": 0.21, "in order": 2.64,
    "in order back": -2.96, "large crowd": -0.47, "lead": 0.02, "least together": 0.17,
    "least together back": -1.53, "length": -0.28, "lengths": -0.49, "like terms": 1.52,
    "like terms back": 1.38, "linked share": 0.9, "links": -0.4, "margin": 0.19,
    "mutual partners": -4.49, "mutual partners back": 0.34, "own partners": -2.05,
    "own partners back": -6.62, "pairs": 0.17, "quick odds": 1.22, "rare terms": 0.15,
    "rare terms back": -1.92, "same terms": -5.88, "same terms back": 1.65, "share": -1.08,
    "shortness": 0.25, "single terms": 1.95, "single terms back": 0.54, "stems": -0.42,
    "subject": 1.28, "together": -5.89, "together back": -3.76, "triples": -4.28,
    "uneven partners": 3.71, "uneven partners back": -1.83, "unusual": 2.63, "word pairs": 0.69,
    "word pairs back": -3.27, "word triples": 5.37, "word triples back": 1.18,
}
