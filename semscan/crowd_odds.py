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
    "bar": 0.88, "chain odds": 0.41, "chained share": 0.0, "close together": -1.12,
    "close together back": -2.36, "close together back over rivals": -0.12,
    "close together over rivals": 2.76, "distinct": -0.13, "distinct over crowd": 0.04,
    "distinct over rivals": 1.46, "in order": 0.49, "in order back": -1.13,
    "in order back over rivals": 1.29, "in order over rivals": 4.96, "large crowd": 0.54,
    "lead": -0.93, "least together": 0.47, "least together back": 1.0,
    "least together back over rivals": 2.88, "least together over rivals": 5.98,
    "length": -0.71, "lengths": -0.52, "lengths over rivals": -1.86, "like terms": -2.79,
    "like terms back": -0.13, "like terms back over rivals": -0.51,
    "like terms over rivals": -1.06, "margin": -0.42, "mutual partners": 1.27,
    "mutual partners back": 2.31, "mutual partners back over rivals": 1.97,
    "mutual partners over rivals": 1.75, "own partners": -0.94, "own partners back": -0.79,
    "own partners back over rivals": 7.12, "own partners over rivals": 5.4, "pairs": -0.16,
    "pairs over crowd": -2.17, "pairs over rivals": 1.44, "rare terms": 0.79,
    "rare terms back": -1.03, "rare terms back over rivals": -1.06,
    "rare terms over rivals": 1.19, "same terms": -4.42, "same terms back": -3.5,
    "same terms back over rivals": -1.91, "same terms over rivals": -2.99, "share": -0.57,
    "shortness": -0.05, "single terms": -0.4, "single terms back": 0.14,
    "single terms back over rivals": 0.22, "single terms over rivals": -1.02, "stems": -0.48,
    "stems over crowd": -2.34, "stems over rivals": -0.54, "subject": 4.69,
    "subject over rivals": 1.66, "together": -1.82, "together back": -0.04,
    "together back over rivals": 0.98, "together over rivals": 1.6, "triples": 2.53,
    "triples over crowd": 2.51, "triples over rivals": 4.53, "uneven partners": -1.83,
    "uneven partners back": -6.31, "uneven partners back over rivals": 2.54,
    "uneven partners over rivals": -1.59, "unusual": 1.34, "unusual over crowd": 0.9,
    "unusual over rivals": 2.63, "word pairs": -0.59, "word pairs back": -1.06,
    "word pairs back over rivals": 2.06, "word pairs over rivals": 3.88, "word triples": 0.6,
    "word triples back": -2.21, "word triples back over rivals": 0.93,
    "word triples over rivals": 3.52,
}
WHOLE_ODDS = {
    "bar": 9.66, "alone": -4.48, "chain odds": 0.85, "chain odds alone": 0.0,
    "chained share": -0.86, "chained share alone": 0.0, "close together": -12.54,
    "close together alone": 13.72, "close together back": 22.02,
    "close together back alone": 8.52, "close together back over rivals": -1.43,
    "close together over rivals": 10.76, "distinct": -2.62, "distinct back": 10.37,
    "distinct back over crowd": -8.84, "distinct back over rivals": 2.85,
    "distinct over crowd": -0.23, "distinct over rivals": -4.16, "in order": 19.53,
    "in order alone": 11.77, "in order back": -33.58, "in order back alone": -1.57,
    "in order back over rivals": 11.95, "in order over rivals": 6.23, "large crowd": -0.66,
    "lead": -21.27, "least together": -0.78, "least together alone": 16.68,
    "least together back": 2.88, "least together back alone": -3.65,
    "least together back over rivals": 6.67, "least together over rivals": 17.15,
    "length": -7.48, "length alone": -1.87, "lengths": -1.36, "lengths alone": 0.32,
    "lengths over rivals": -0.48, "like terms": 23.99, "like terms alone": 2.61,
    "like terms back": 24.69, "like terms back alone": -10.78,
    "like terms back over rivals": -24.98, "like terms over rivals": 0.84, "linked share": 1.77,
    "links": -0.85, "margin": 5.4, "mutual partners": 9.26, "mutual partners alone": 0.12,
    "mutual partners back": -2.02, "mutual partners back alone": -0.4,
    "mutual partners back over rivals": 3.58, "mutual partners over rivals": -2.25,
    "own partners": 13.96, "own partners alone": 16.12, "own partners back": 9.38,
    "own partners back alone": 4.26, "own partners back over rivals": 2.05,
    "own partners over rivals": 8.27, "pairs": -0.05, "pairs both": -33.83,
    "pairs both over crowd": -4.02, "pairs both over rivals": -11.26, "pairs over crowd": 17.57,
    "pairs over rivals": 12.38, "rare terms": 3.56, "rare terms alone": -5.91,
    "rare terms back": -2.84, "rare terms back alone": 3.67,
    "rare terms back over rivals": -0.47, "rare terms over rivals": -4.04, "same terms": -60.44,
    "same terms alone": -16.13, "same terms back": -1.05, "same terms back alone": -1.55,
    "same terms back over rivals": 4.41, "same terms over rivals": -12.44, "share": -11.27,
    "share alone": 2.62, "shortness": -4.67, "shortness alone": -6.13, "single terms": 21.24,
    "single terms alone": -4.71, "single terms back": -3.17, "single terms back alone": 5.38,
    "single terms back over rivals": 5.49, "single terms over rivals": -0.14, "stems": 5.52,
    "stems both": 4.7, "stems both over crowd": -6.81, "stems both over rivals": -5.48,
    "stems over crowd": 6.44, "stems over rivals": -0.05, "subject": 9.13, "subject alone": 6.0,
    "subject over rivals": -1.62, "together": -29.58, "together alone": 6.2,
    "together back": 12.36, "together back alone": 2.24, "together back over rivals": 4.46,
    "together over rivals": 11.4, "triples": 11.65, "triples both": 0.29,
    "triples both over crowd": 9.37, "triples both over rivals": -1.01,
    "triples over crowd": 17.4, "triples over rivals": 2.02, "uneven partners": -6.19,
    "uneven partners alone": -0.55, "uneven partners back": -24.66,
    "uneven partners back alone": 13.85, "uneven partners back over rivals": 3.46,
    "uneven partners over rivals": 7.66, "unusual": -5.62, "unusual back": -4.77,
    "unusual back over crowd": -5.09, "unusual back over rivals": 6.19,
    "unusual over crowd": 13.23, "unusual over rivals": 7.63, "word pairs": -11.2,
    "word pairs alone": 20.61, "word pairs back": -7.55, "word pairs back alone": 16.13,
    "word pairs back over rivals": 15.5, "word pairs over rivals": 11.23, "word triples": 11.45,
    "word triples alone": 43.88, "word triples back": -19.19, "word triples back alone": -76.08,
    "word triples back over rivals": -10.56, "word triples over rivals": -8.56,
}
WHOLE_ENCODED_ODDS = {
    "bar": -3.94, "alone": -0.13, "chain odds": 0.04, "chained share": -1.47,
    "close together": -1.54, "close together back": -1.33, "distinct": 1.25,
    "distinct back": 3.57, "encoded mutual partners": 6.01,
    "encoded mutual partners back": 2.06, "encoded own partners": 4.28,
    "encoded own partners back": 8.36, "encoded subject": 4.66, "encoded uneven partners": 0.61,
    "encoded uneven partners back": 1.64, "in order": 0.21, "in order back": -1.43,
    "large crowd": -1.54, "lead": 1.28, "least together": 1.8, "least together back": -0.14,
    "length": -0.43, "lengths": 0.65, "like terms": 2.01, "like terms back": 2.51,
    "linked share": 2.41, "links": 0.31, "margin": 1.55, "mutual partners": -1.12,
    "mutual partners back": -0.46, "own partners": -3.76, "own partners back": -4.8,
    "pairs": -8.15, "pairs both": 2.29, "quick odds": 0.91, "rare terms": -0.21,
    "rare terms back": -1.79, "same terms": -7.81, "same terms back": 0.12, "share": 0.23,
    "shortness": -0.06, "single terms": 3.09, "single terms back": 3.0, "stems": -2.61,
    "stems both": 0.01, "subject": -2.49, "together": -8.49, "together back": -3.91,
    "triples": 1.03, "triples both": 4.01, "uneven partners": 2.33,
    "uneven partners back": -0.24, "unusual": -0.48, "unusual back": 0.46, "word pairs": -2.79,
    "word pairs back": -1.52, "word triples": 16.53, "word triples back": -2.5,
}
STRETCH_ODDS = {
    "bar": -11.98, "alone": -0.85, "chain odds": 0.15, "chain odds alone": 0.0,
    "chained share": 1.17, "chained share alone": 0.0, "close together": 0.52,
    "close together alone": 0.95, "close together back": 16.67,
    "close together back alone": 2.12, "close together back over rivals": 4.87,
    "close together over rivals": 1.32, "distinct": -1.96, "distinct over crowd": -0.03,
    "distinct over rivals": -0.7, "in order": 4.13, "in order alone": 12.02,
    "in order back": -10.63, "in order back alone": -3.67, "in order back over rivals": -2.02,
    "in order over rivals": 13.84, "large crowd": 1.19, "lead": 1.35, "least together": 1.91,
    "least together alone": -2.93, "least together back": -2.14,
    "least together back alone": 6.72, "least together back over rivals": 3.0,
    "least together over rivals": 4.63, "length": -0.49, "length alone": -1.62,
    "lengths": -1.05, "lengths alone": -4.16, "lengths over rivals": 0.43, "like terms": -2.3,
    "like terms alone": -0.34, "like terms back": 9.04, "like terms back alone": 2.15,
    "like terms back over rivals": -2.88, "like terms over rivals": 1.72, "linked share": 2.06,
    "links": -0.62, "margin": 1.12, "mutual partners": 2.2, "mutual partners alone": -0.71,
    "mutual partners back": -3.42, "mutual partners back alone": 5.32,
    "mutual partners back over rivals": 4.57, "mutual partners over rivals": 0.84,
    "own partners": 4.45, "own partners alone": 5.17, "own partners back": 4.15,
    "own partners back alone": 4.63, "own partners back over rivals": 15.75,
    "own partners over rivals": -3.98, "pairs": -5.05, "pairs over crowd": -18.6,
    "pairs over rivals": 10.35, "rare terms": -0.03, "rare terms alone": 1.16,
    "rare terms back": 1.17, "rare terms back alone": -1.63,
    "rare terms back over rivals": 0.44, "rare terms over rivals": -5.08, "same terms": -27.2,
    "same terms alone": -6.14, "same terms back": -1.92, "same terms back alone": 0.07,
    "same terms back over rivals": -1.98, "same terms over rivals": -7.68, "share": 0.18,
    "share alone": 1.32, "shortness": -0.19, "shortness alone": -0.32, "single terms": 8.7,
    "single terms alone": 4.02, "single terms back": 6.78, "single terms back alone": 0.4,
    "single terms back over rivals": -5.44, "single terms over rivals": 6.29, "stems": -2.21,
    "stems over crowd": -1.36, "stems over rivals": -2.92, "subject": 12.31,
    "subject alone": -5.22, "subject over rivals": -14.12, "together": -10.36,
    "together alone": -6.67, "together back": 1.35, "together back alone": 1.5,
    "together back over rivals": 3.78, "together over rivals": 4.21, "triples": 7.56,
    "triples over crowd": -0.58, "triples over rivals": 24.76, "uneven partners": -0.37,
    "uneven partners alone": 4.7, "uneven partners back": 1.59,
    "uneven partners back alone": -10.98, "uneven partners back over rivals": -1.82,
    "uneven partners over rivals": -9.64, "unusual": 2.94, "unusual over crowd": -0.15,
    "unusual over rivals": 1.61, "word pairs": 3.43, "word pairs alone": 10.24,
    "word pairs back": -13.23, "word pairs back alone": 6.47,
    "word pairs back over rivals": -0.99, "word pairs over rivals": 15.31, "word triples": 9.55,
    "word triples alone": 18.46, "word triples back": -6.36, "word triples back alone": -40.47,
    "word triples back over rivals": -21.48, "word triples over rivals": 1.69,
}
STRETCH_ENCODED_ODDS = {
    "bar": -2.21, "alone": 0.18, "chain odds": -0.14, "chained share": -0.25,
    "close together": 0.73, "close together back": 4.31, "distinct": 0.78,
    "encoded mutual partners": 4.4, "encoded mutual partners back": 0.61,
    "encoded own partners": 4.8, "encoded own partners back": 14.79, "encoded subject": 4.76,
    "encoded uneven partners": 1.91, "encoded uneven partners back": 0.34, "in order": 2.62,
    "in order back": -2.98, "large crowd": -0.47, "lead": 0.04, "least together": 0.23,
    "least together back": -1.48, "length": -0.29, "lengths": -0.47, "like terms": 1.55,
    "like terms back": 1.35, "linked share": 0.92, "links": -0.41, "margin": 0.21,
    "mutual partners": -4.46, "mutual partners back": 0.34, "own partners": -2.04,
    "own partners back": -6.62, "pairs": 0.15, "quick odds": 1.22, "rare terms": 0.19,
    "rare terms back": -1.94, "same terms": -5.87, "same terms back": 1.66, "share": -1.11,
    "shortness": 0.25, "single terms": 1.99, "single terms back": 0.54, "stems": -0.45,
    "subject": 1.26, "together": -5.95, "together back": -3.73, "triples": -4.35,
    "uneven partners": 3.7, "uneven partners back": -1.94, "unusual": 2.64, "word pairs": 0.72,
    "word pairs back": -3.32, "word triples": 5.44, "word triples back": 1.23,
}
