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
    "bar": 1.25, "chain odds": 0.31, "chained share": 0.0, "close together": -1.1,
    "close together back": -2.61, "close together back over rivals": -0.16,
    "close together over rivals": 2.83, "distinct": -0.26, "distinct over crowd": -0.1,
    "distinct over rivals": 1.55, "in order": 0.36, "in order back": -1.47,
    "in order back over rivals": 1.37, "in order over rivals": 5.16, "large crowd": 0.58,
    "lead": -0.75, "least together": 0.35, "least together back": 1.38,
    "least together back over rivals": 2.95, "least together over rivals": 6.21,
    "length": -0.76, "lengths": -0.51, "lengths over rivals": -1.83, "like terms": -2.69,
    "like terms back": -0.11, "like terms back over rivals": -0.49,
    "like terms over rivals": -1.3, "margin": -0.34, "mutual partners": 1.2,
    "mutual partners back": 2.43, "mutual partners back over rivals": 2.01,
    "mutual partners over rivals": 1.76, "own partners": -1.2, "own partners back": -1.29,
    "own partners back over rivals": 7.19, "own partners over rivals": 5.73, "pairs": -0.19,
    "pairs over crowd": -2.77, "pairs over rivals": 1.88, "rare terms": 0.75,
    "rare terms back": -0.87, "rare terms back over rivals": -1.08,
    "rare terms over rivals": 1.26, "same terms": -4.28, "same terms back": -3.45,
    "same terms back over rivals": -1.92, "same terms over rivals": -3.29, "share": -0.55,
    "shortness": -0.0, "single terms": -0.38, "single terms back": 0.11,
    "single terms back over rivals": 0.37, "single terms over rivals": -1.19, "stems": -0.45,
    "stems over crowd": -2.48, "stems over rivals": -0.53, "subject": 4.65,
    "subject over rivals": 1.58, "together": -1.8, "together back": -0.19,
    "together back over rivals": 0.99, "together over rivals": 1.63, "triples": 2.4,
    "triples over crowd": 2.37, "triples over rivals": 5.17, "uneven partners": -1.67,
    "uneven partners back": -5.94, "uneven partners back over rivals": 2.51,
    "uneven partners over rivals": -2.55, "unusual": 1.32, "unusual over crowd": 0.95,
    "unusual over rivals": 2.72, "word pairs": -0.7, "word pairs back": -1.09,
    "word pairs back over rivals": 2.01, "word pairs over rivals": 4.03, "word triples": 0.5,
    "word triples back": -2.47, "word triples back over rivals": 0.97,
    "word triples over rivals": 4.0,
}
WHOLE_ODDS = {
    "bar": 4.67, "alone": 0.39, "chain odds": 0.92, "chain odds alone": 0.0,
    "chained share": -1.04, "chained share alone": 0.0, "close together": -10.61,
    "close together alone": 11.26, "close together back": 21.71,
    "close together back alone": 9.63, "close together back over rivals": -1.84,
    "close together over rivals": 13.84, "distinct": -2.95, "distinct back": 9.18,
    "distinct back over crowd": -10.42, "distinct back over rivals": 6.06,
    "distinct over crowd": 1.75, "distinct over rivals": -3.83, "in order": 21.93,
    "in order alone": 6.82, "in order back": -34.93, "in order back alone": 3.37,
    "in order back over rivals": 12.89, "in order over rivals": 4.86, "large crowd": -0.82,
    "lead": -22.6, "least together": -0.69, "least together alone": 15.43,
    "least together back": 2.47, "least together back alone": -1.33,
    "least together back over rivals": 6.51, "least together over rivals": 16.72,
    "length": -7.98, "length alone": 0.19, "lengths": -0.24, "lengths alone": -1.79,
    "lengths over rivals": -0.64, "like terms": 24.28, "like terms alone": 4.62,
    "like terms back": 26.93, "like terms back alone": -8.79,
    "like terms back over rivals": -25.35, "like terms over rivals": 0.19, "linked share": 1.04,
    "links": -0.75, "margin": 4.89, "mutual partners": 8.19, "mutual partners alone": 2.98,
    "mutual partners back": -1.9, "mutual partners back alone": -2.12,
    "mutual partners back over rivals": 3.38, "mutual partners over rivals": -2.19,
    "own partners": 13.61, "own partners alone": 15.57, "own partners back": 7.33,
    "own partners back alone": 4.33, "own partners back over rivals": 2.51,
    "own partners over rivals": 6.88, "pairs": -3.44, "pairs both": -32.7,
    "pairs both over crowd": -6.19, "pairs both over rivals": -11.34, "pairs over crowd": 17.53,
    "pairs over rivals": 14.61, "rare terms": 3.16, "rare terms alone": -5.9,
    "rare terms back": -2.17, "rare terms back alone": 2.8,
    "rare terms back over rivals": -0.83, "rare terms over rivals": -3.57, "same terms": -59.08,
    "same terms alone": -15.13, "same terms back": -2.14, "same terms back alone": -6.93,
    "same terms back over rivals": 3.45, "same terms over rivals": -11.97, "share": -6.04,
    "share alone": -6.76, "shortness": -4.55, "shortness alone": -3.5, "single terms": 21.39,
    "single terms alone": -2.94, "single terms back": -2.97, "single terms back alone": 6.02,
    "single terms back over rivals": 5.34, "single terms over rivals": -0.94, "stems": 0.38,
    "stems both": 10.39, "stems both over crowd": -4.81, "stems both over rivals": -6.4,
    "stems over crowd": 5.79, "stems over rivals": -1.0, "subject": 8.97, "subject alone": 7.16,
    "subject over rivals": -3.2, "together": -31.05, "together alone": 1.06,
    "together back": 10.91, "together back alone": 4.74, "together back over rivals": 5.83,
    "together over rivals": 11.33, "triples": 9.81, "triples both": 5.36,
    "triples both over crowd": 9.34, "triples both over rivals": -0.88,
    "triples over crowd": 16.0, "triples over rivals": 0.59, "uneven partners": -6.34,
    "uneven partners alone": -2.63, "uneven partners back": -22.51,
    "uneven partners back alone": 10.93, "uneven partners back over rivals": 2.07,
    "uneven partners over rivals": 6.82, "unusual": -4.78, "unusual back": -3.35,
    "unusual back over crowd": -4.5, "unusual back over rivals": 4.94,
    "unusual over crowd": 13.99, "unusual over rivals": 8.58, "word pairs": -12.89,
    "word pairs alone": 21.61, "word pairs back": -6.59, "word pairs back alone": 15.28,
    "word pairs back over rivals": 14.01, "word pairs over rivals": 14.02,
    "word triples": 14.28, "word triples alone": 44.76, "word triples back": -20.08,
    "word triples back alone": -71.82, "word triples back over rivals": -10.87,
    "word triples over rivals": -10.68,
}
WHOLE_ENCODED_ODDS = {
    "bar": -1.85, "alone": -0.17, "chain odds": 0.08, "chained share": -1.11,
    "close together": -2.35, "close together back": 0.55, "distinct": -1.42,
    "distinct back": 1.3, "encoded mutual partners": 5.85, "encoded mutual partners back": 2.27,
    "encoded own partners": 5.8, "encoded own partners back": 11.96, "encoded subject": 6.2,
    "encoded uneven partners": -4.03, "encoded uneven partners back": 2.8, "in order": 1.42,
    "in order back": -1.75, "large crowd": -0.09, "lead": 1.31, "least together": -0.46,
    "least together back": -0.3, "length": -1.46, "lengths": 0.03, "like terms": 2.33,
    "like terms back": -1.21, "linked share": -0.95, "links": 0.73, "margin": -0.48,
    "mutual partners": -2.49, "mutual partners back": -0.33, "own partners": -2.52,
    "own partners back": -4.73, "pairs": 1.22, "pairs both": -3.87, "quick odds": 1.02,
    "rare terms": 0.41, "rare terms back": -2.11, "same terms": -5.92, "same terms back": 3.98,
    "share": -1.43, "shortness": 0.69, "single terms": 3.84, "single terms back": 2.34,
    "stems": 0.49, "stems both": 2.25, "subject": 1.22, "together": -10.69,
    "together back": -2.9, "triples": 5.64, "triples both": 1.62, "uneven partners": 0.05,
    "uneven partners back": 1.22, "unusual": -3.9, "unusual back": -0.41, "word pairs": -1.01,
    "word pairs back": -4.43, "word triples": 11.08, "word triples back": -1.41,
}
STRETCH_ODDS = {
    "bar": -11.94, "alone": -0.79, "chain odds": 0.13, "chain odds alone": 0.0,
    "chained share": 1.17, "chained share alone": 0.0, "close together": 0.18,
    "close together alone": 0.46, "close together back": 16.57,
    "close together back alone": 2.35, "close together back over rivals": 4.55,
    "close together over rivals": 1.45, "distinct": -1.94, "distinct over crowd": 0.26,
    "distinct over rivals": -0.9, "in order": 3.99, "in order alone": 12.23,
    "in order back": -10.67, "in order back alone": -3.55, "in order back over rivals": -1.72,
    "in order over rivals": 13.44, "large crowd": 1.16, "lead": 1.26, "least together": 2.22,
    "least together alone": -2.89, "least together back": -1.81,
    "least together back alone": 6.76, "least together back over rivals": 3.17,
    "least together over rivals": 4.62, "length": -0.58, "length alone": -1.58,
    "lengths": -1.05, "lengths alone": -4.06, "lengths over rivals": 0.41, "like terms": -2.1,
    "like terms alone": -0.19, "like terms back": 8.92, "like terms back alone": 2.3,
    "like terms back over rivals": -2.99, "like terms over rivals": 1.63, "linked share": 2.04,
    "links": -0.6, "margin": 0.92, "mutual partners": 2.03, "mutual partners alone": -0.45,
    "mutual partners back": -3.57, "mutual partners back alone": 5.39,
    "mutual partners back over rivals": 4.76, "mutual partners over rivals": 1.02,
    "own partners": 4.41, "own partners alone": 4.81, "own partners back": 4.65,
    "own partners back alone": 4.96, "own partners back over rivals": 15.9,
    "own partners over rivals": -4.76, "pairs": -5.23, "pairs over crowd": -17.9,
    "pairs over rivals": 10.24, "rare terms": 0.03, "rare terms alone": 1.06,
    "rare terms back": 1.04, "rare terms back alone": -1.45,
    "rare terms back over rivals": 0.69, "rare terms over rivals": -5.24, "same terms": -27.41,
    "same terms alone": -5.91, "same terms back": -2.04, "same terms back alone": 0.05,
    "same terms back over rivals": -2.04, "same terms over rivals": -7.83, "share": 0.17,
    "share alone": 0.99, "shortness": -0.24, "shortness alone": -0.41, "single terms": 8.94,
    "single terms alone": 4.14, "single terms back": 6.63, "single terms back alone": 0.42,
    "single terms back over rivals": -5.68, "single terms over rivals": 6.39, "stems": -2.28,
    "stems over crowd": -1.26, "stems over rivals": -2.98, "subject": 12.71,
    "subject alone": -5.13, "subject over rivals": -14.4, "together": -10.31,
    "together alone": -6.98, "together back": 1.58, "together back alone": 1.39,
    "together back over rivals": 4.04, "together over rivals": 4.7, "triples": 7.55,
    "triples over crowd": -0.42, "triples over rivals": 25.02, "uneven partners": -0.73,
    "uneven partners alone": 4.29, "uneven partners back": 1.99,
    "uneven partners back alone": -11.34, "uneven partners back over rivals": -1.01,
    "uneven partners over rivals": -9.81, "unusual": 2.94, "unusual over crowd": 0.11,
    "unusual over rivals": 1.38, "word pairs": 3.48, "word pairs alone": 11.07,
    "word pairs back": -13.35, "word pairs back alone": 6.17,
    "word pairs back over rivals": -0.94, "word pairs over rivals": 15.06, "word triples": 9.58,
    "word triples alone": 18.92, "word triples back": -6.22, "word triples back alone": -41.2,
    "word triples back over rivals": -21.75, "word triples over rivals": 1.72,
}
STRETCH_ENCODED_ODDS = {
    "bar": -2.22, "alone": 0.14, "chain odds": -0.14, "chained share": -0.27,
    "close together": 0.76, "close together back": 4.02, "distinct": 0.69,
    "encoded mutual partners": 4.37, "encoded mutual partners back": 0.52,
    "encoded own partners": 4.48, "encoded own partners back": 14.67, "encoded subject": 4.73,
    "encoded uneven partners": 1.88, "encoded uneven partners back": 0.42, "in order": 2.51,
    "in order back": -3.01, "large crowd": -0.46, "lead": 0.01, "least together": 0.52,
    "least together back": -1.64, "length": -0.31, "lengths": -0.49, "like terms": 1.55,
    "like terms back": 1.11, "linked share": 0.91, "links": -0.39, "margin": 0.09,
    "mutual partners": -4.46, "mutual partners back": 0.33, "own partners": -2.11,
    "own partners back": -6.29, "pairs": 0.72, "quick odds": 1.22, "rare terms": 0.1,
    "rare terms back": -1.83, "same terms": -6.0, "same terms back": 1.81, "share": -0.95,
    "shortness": 0.26, "single terms": 1.96, "single terms back": 0.37, "stems": -0.36,
    "subject": 1.23, "together": -5.53, "together back": -3.45, "triples": -4.66,
    "uneven partners": 3.38, "uneven partners back": -1.29, "unusual": 2.61, "word pairs": 0.63,
    "word pairs back": -3.36, "word triples": 5.45, "word triples back": 1.19,
}
