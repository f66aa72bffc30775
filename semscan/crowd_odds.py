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
    "bar": 0.49, "chain odds": 2.06, "chained share": 0.0, "close together": 0.31,
    "close together back": -6.46, "close together back over rivals": -1.31,
    "close together over rivals": 7.42, "distinct": -2.4, "distinct over crowd": -0.98,
    "distinct over rivals": 0.74, "in order": -1.11, "in order back": -7.05,
    "in order back over rivals": 0.89, "in order over rivals": 9.47, "large crowd": -0.05,
    "lead": 2.29, "least together": 1.54, "least together back": -2.79,
    "least together back over rivals": 5.58, "least together over rivals": 7.81,
    "length": -3.74, "lengths": -1.24, "lengths over rivals": -2.67, "like terms": -5.08,
    "like terms back": 0.61, "like terms back over rivals": -1.39,
    "like terms over rivals": -2.1, "margin": 0.58, "mutual partners": 0.1,
    "mutual partners back": 6.46, "mutual partners back over rivals": 3.71,
    "mutual partners over rivals": -0.97, "own partners": 0.72, "own partners back": -2.98,
    "own partners back over rivals": 5.8, "own partners over rivals": 5.26, "pairs": 0.1,
    "pairs over crowd": -6.92, "pairs over rivals": 1.87, "rare terms": 1.84,
    "rare terms back": 0.42, "rare terms back over rivals": -0.78,
    "rare terms over rivals": 2.49, "same terms": -8.39, "same terms back": -5.37,
    "same terms back over rivals": -2.83, "same terms over rivals": -6.57, "share": -0.7,
    "shortness": 0.59, "single terms": 2.84, "single terms back": 3.1,
    "single terms back over rivals": -1.07, "single terms over rivals": -2.32, "stems": -0.38,
    "stems over crowd": -3.94, "stems over rivals": 0.61, "subject": 6.27,
    "subject over rivals": -8.08, "together": -2.89, "together back": 3.79,
    "together back over rivals": 2.25, "together over rivals": 2.03, "triples": 3.72,
    "triples over crowd": 0.87, "triples over rivals": 6.93, "uneven partners": 2.63,
    "uneven partners back": -11.64, "uneven partners back over rivals": -0.94,
    "uneven partners over rivals": -12.6, "unusual": 1.87, "unusual over crowd": 2.62,
    "unusual over rivals": 6.4, "word pairs": -0.84, "word pairs back": -2.55,
    "word pairs back over rivals": 6.08, "word pairs over rivals": 7.2, "word triples": 2.91,
    "word triples back": -8.68, "word triples back over rivals": -0.08,
    "word triples over rivals": 1.96,
}
WHOLE_ODDS = {
    "bar": 15.63, "alone": -1.24, "chain odds": 0.78, "chain odds alone": 0.0,
    "chained share": 2.26, "chained share alone": 0.0, "close together": -14.39,
    "close together alone": 14.1, "close together back": 16.05,
    "close together back alone": 0.15, "close together back over rivals": 2.73,
    "close together over rivals": 11.55, "distinct": -3.98, "distinct back": -0.19,
    "distinct back over crowd": -10.16, "distinct back over rivals": 8.97,
    "distinct over crowd": -6.53, "distinct over rivals": 3.16, "in order": 19.07,
    "in order alone": 16.18, "in order back": -25.18, "in order back alone": -5.87,
    "in order back over rivals": 6.74, "in order over rivals": 3.34, "large crowd": 0.58,
    "lead": -17.38, "least together": 1.39, "least together alone": 21.64,
    "least together back": 1.86, "least together back alone": 16.58,
    "least together back over rivals": 8.08, "least together over rivals": 15.96,
    "length": -9.46, "length alone": -0.23, "lengths": -1.99, "lengths alone": -0.55,
    "lengths over rivals": -0.61, "like terms": 22.97, "like terms alone": 2.12,
    "like terms back": 19.99, "like terms back alone": -8.52,
    "like terms back over rivals": -23.72, "like terms over rivals": 0.9, "linked share": 2.41,
    "links": -1.27, "margin": 1.54, "mutual partners": 9.7, "mutual partners alone": 1.22,
    "mutual partners back": -1.28, "mutual partners back alone": 0.85,
    "mutual partners back over rivals": 3.29, "mutual partners over rivals": -2.71,
    "own partners": 18.43, "own partners alone": 17.12, "own partners back": 14.58,
    "own partners back alone": 4.25, "own partners back over rivals": 0.18,
    "own partners over rivals": 5.88, "pairs": -3.99, "pairs both": -36.75,
    "pairs both over crowd": -7.85, "pairs both over rivals": -11.61, "pairs over crowd": 15.26,
    "pairs over rivals": 18.24, "rare terms": 2.36, "rare terms alone": -9.72,
    "rare terms back": -2.4, "rare terms back alone": 5.49, "rare terms back over rivals": 0.18,
    "rare terms over rivals": -4.15, "same terms": -59.85, "same terms alone": -17.02,
    "same terms back": -2.5, "same terms back alone": -0.66,
    "same terms back over rivals": 4.55, "same terms over rivals": -14.47, "share": -13.76,
    "share alone": -5.63, "shortness": -9.0, "shortness alone": -3.71, "single terms": 22.26,
    "single terms alone": -4.78, "single terms back": 3.19, "single terms back alone": 1.63,
    "single terms back over rivals": -0.06, "single terms over rivals": 0.96, "stems": 1.58,
    "stems both": 0.75, "stems both over crowd": -1.55, "stems both over rivals": -6.08,
    "stems over crowd": 10.45, "stems over rivals": -0.16, "subject": 8.88,
    "subject alone": 3.75, "subject over rivals": -2.76, "together": -17.82,
    "together alone": 9.23, "together back": 18.76, "together back alone": 4.64,
    "together back over rivals": 3.95, "together over rivals": 8.0, "triples": 18.33,
    "triples both": 4.99, "triples both over crowd": 6.73, "triples both over rivals": -4.43,
    "triples over crowd": 19.14, "triples over rivals": 2.22, "uneven partners": -8.63,
    "uneven partners alone": -9.05, "uneven partners back": -29.91,
    "uneven partners back alone": 21.45, "uneven partners back over rivals": 4.01,
    "uneven partners over rivals": 8.02, "unusual": 6.65, "unusual back": -4.02,
    "unusual back over crowd": -2.72, "unusual back over rivals": 8.18,
    "unusual over crowd": 7.01, "unusual over rivals": 3.77, "word pairs": -17.36,
    "word pairs alone": 1.91, "word pairs back": -14.26, "word pairs back alone": 7.87,
    "word pairs back over rivals": 18.79, "word pairs over rivals": 14.18, "word triples": 3.9,
    "word triples alone": 86.67, "word triples back": -21.38,
    "word triples back alone": -107.61, "word triples back over rivals": -4.61,
    "word triples over rivals": -6.86,
}
WHOLE_ENCODED_ODDS = {
    "bar": -5.25, "alone": -0.15, "chain odds": 0.48, "chained share": 0.59,
    "close together": -3.28, "close together back": -1.32, "distinct": -0.49,
    "distinct back": 0.21, "encoded mutual partners": 7.02,
    "encoded mutual partners back": 3.21, "encoded own partners": 9.17,
    "encoded own partners back": 13.27, "encoded subject": 6.24,
    "encoded uneven partners": 1.27, "encoded uneven partners back": -3.51, "in order": 1.45,
    "in order back": 0.41, "large crowd": -0.96, "lead": 0.55, "least together": 7.42,
    "least together back": 5.26, "length": -1.52, "lengths": -0.36, "like terms": -1.27,
    "like terms back": 0.11, "linked share": 3.87, "links": -0.1, "margin": 0.72,
    "mutual partners": 0.6, "mutual partners back": 0.67, "own partners": 2.41,
    "own partners back": 5.72, "pairs": -8.25, "pairs both": -5.09, "quick odds": 0.61,
    "rare terms": -1.2, "rare terms back": 0.29, "same terms": -11.27, "same terms back": -1.17,
    "share": -3.57, "shortness": -1.29, "single terms": 6.69, "single terms back": 3.38,
    "stems": -1.11, "stems both": -0.22, "subject": -0.65, "together": -4.77,
    "together back": -1.61, "triples": 7.83, "triples both": 8.94, "uneven partners": -3.0,
    "uneven partners back": -7.31, "unusual": -0.47, "unusual back": 2.17, "word pairs": -7.18,
    "word pairs back": -10.74, "word triples": 8.8, "word triples back": -11.76,
}
STRETCH_ODDS = {
    "bar": -12.63, "alone": -1.75, "chain odds": 1.33, "chain odds alone": 0.0,
    "chained share": 4.19, "chained share alone": 0.0, "close together": 1.46,
    "close together alone": 0.89, "close together back": 15.34,
    "close together back alone": 1.54, "close together back over rivals": 3.51,
    "close together over rivals": 1.47, "distinct": -4.14, "distinct over crowd": -3.35,
    "distinct over rivals": -4.79, "in order": 3.38, "in order alone": 21.85,
    "in order back": -14.32, "in order back alone": -5.67, "in order back over rivals": -1.84,
    "in order over rivals": 18.08, "large crowd": 1.76, "lead": 5.16, "least together": 7.72,
    "least together alone": -2.51, "least together back": -0.24,
    "least together back alone": 9.2, "least together back over rivals": 4.59,
    "least together over rivals": 5.29, "length": 0.35, "length alone": -1.64, "lengths": -1.16,
    "lengths alone": -4.26, "lengths over rivals": 0.59, "like terms": -5.29,
    "like terms alone": -1.66, "like terms back": 8.94, "like terms back alone": 0.24,
    "like terms back over rivals": -5.98, "like terms over rivals": -0.18, "linked share": 2.02,
    "links": -1.23, "margin": 4.41, "mutual partners": 1.55, "mutual partners alone": 1.32,
    "mutual partners back": -5.05, "mutual partners back alone": 7.81,
    "mutual partners back over rivals": 6.59, "mutual partners over rivals": 1.08,
    "own partners": 4.38, "own partners alone": 7.75, "own partners back": 6.06,
    "own partners back alone": 9.26, "own partners back over rivals": 12.96,
    "own partners over rivals": -4.08, "pairs": -8.12, "pairs over crowd": -29.33,
    "pairs over rivals": 21.16, "rare terms": 0.01, "rare terms alone": 2.45,
    "rare terms back": 1.53, "rare terms back alone": -2.23,
    "rare terms back over rivals": 0.55, "rare terms over rivals": -6.16, "same terms": -35.85,
    "same terms alone": -6.27, "same terms back": 0.72, "same terms back alone": 0.17,
    "same terms back over rivals": 1.37, "same terms over rivals": -8.44, "share": 0.72,
    "share alone": -0.53, "shortness": -0.32, "shortness alone": -0.78, "single terms": 13.78,
    "single terms alone": 5.9, "single terms back": 9.58, "single terms back alone": -0.99,
    "single terms back over rivals": -10.09, "single terms over rivals": 6.73, "stems": -3.13,
    "stems over crowd": -2.79, "stems over rivals": -0.71, "subject": 14.9,
    "subject alone": -3.97, "subject over rivals": -17.34, "together": -10.48,
    "together alone": -9.46, "together back": 4.34, "together back alone": 4.5,
    "together back over rivals": 5.97, "together over rivals": 7.36, "triples": 7.51,
    "triples over crowd": -7.99, "triples over rivals": 30.99, "uneven partners": -3.64,
    "uneven partners alone": 0.69, "uneven partners back": -0.04,
    "uneven partners back alone": -11.34, "uneven partners back over rivals": -3.18,
    "uneven partners over rivals": -3.59, "unusual": 5.11, "unusual over crowd": 0.27,
    "unusual over rivals": 2.18, "word pairs": 3.3, "word pairs alone": 9.85,
    "word pairs back": -20.59, "word pairs back alone": 4.44,
    "word pairs back over rivals": -0.94, "word pairs over rivals": 20.97,
    "word triples": 14.18, "word triples alone": 18.41, "word triples back": -8.82,
    "word triples back alone": -52.62, "word triples back over rivals": -27.99,
    "word triples over rivals": 3.71,
}
STRETCH_ENCODED_ODDS = {
    "bar": -3.84, "alone": 0.13, "chain odds": 0.1, "chained share": 0.31,
    "close together": 0.16, "close together back": 3.4, "distinct": 0.39,
    "encoded mutual partners": 5.72, "encoded mutual partners back": 0.1,
    "encoded own partners": 5.63, "encoded own partners back": 11.82, "encoded subject": 4.23,
    "encoded uneven partners": 1.18, "encoded uneven partners back": 2.93, "in order": 2.59,
    "in order back": -1.72, "large crowd": -0.3, "lead": 0.25, "least together": 1.08,
    "least together back": -1.2, "length": -0.08, "lengths": -0.56, "like terms": -0.78,
    "like terms back": 0.81, "linked share": 1.16, "links": -0.28, "margin": 0.42,
    "mutual partners": -3.94, "mutual partners back": 1.28, "own partners": -2.89,
    "own partners back": -5.56, "pairs": -1.18, "quick odds": 1.03, "rare terms": 0.11,
    "rare terms back": -1.42, "same terms": -7.28, "same terms back": 0.76, "share": -0.48,
    "shortness": 0.17, "single terms": 3.92, "single terms back": 1.4, "stems": -0.62,
    "subject": 0.55, "together": -3.84, "together back": -2.7, "triples": -3.62,
    "uneven partners": 2.11, "uneven partners back": -4.04, "unusual": 2.71,
    "word pairs": -0.24, "word pairs back": -4.82, "word triples": 6.04,
    "word triples back": 1.11,
}
