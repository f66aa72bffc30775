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
    "bar": 1.25, "chain odds": 0.31, "chained share": 0.0, "close together": -1.11,
    "close together back": -2.6, "close together back over rivals": -0.16,
    "close together over rivals": 2.83, "distinct": -0.27, "distinct over crowd": -0.1,
    "distinct over rivals": 1.55, "in order": 0.36, "in order back": -1.47,
    "in order back over rivals": 1.36, "in order over rivals": 5.17, "large crowd": 0.58,
    "lead": -0.75, "least together": 0.35, "least together back": 1.38,
    "least together back over rivals": 2.94, "least together over rivals": 6.2, "length": -0.76,
    "lengths": -0.51, "lengths over rivals": -1.83, "like terms": -2.69,
    "like terms back": -0.11, "like terms back over rivals": -0.49,
    "like terms over rivals": -1.29, "margin": -0.34, "mutual partners": 1.2,
    "mutual partners back": 2.43, "mutual partners back over rivals": 2.01,
    "mutual partners over rivals": 1.76, "own partners": -1.2, "own partners back": -1.29,
    "own partners back over rivals": 7.19, "own partners over rivals": 5.72, "pairs": -0.19,
    "pairs over crowd": -2.77, "pairs over rivals": 1.88, "rare terms": 0.75,
    "rare terms back": -0.87, "rare terms back over rivals": -1.07,
    "rare terms over rivals": 1.26, "same terms": -4.28, "same terms back": -3.44,
    "same terms back over rivals": -1.91, "same terms over rivals": -3.29, "share": -0.55,
    "shortness": -0.0, "single terms": -0.38, "single terms back": 0.11,
    "single terms back over rivals": 0.37, "single terms over rivals": -1.2, "stems": -0.45,
    "stems over crowd": -2.48, "stems over rivals": -0.53, "subject": 4.66,
    "subject over rivals": 1.6, "together": -1.8, "together back": -0.19,
    "together back over rivals": 0.99, "together over rivals": 1.63, "triples": 2.4,
    "triples over crowd": 2.37, "triples over rivals": 5.17, "uneven partners": -1.67,
    "uneven partners back": -5.93, "uneven partners back over rivals": 2.55,
    "uneven partners over rivals": -2.54, "unusual": 1.32, "unusual over crowd": 0.96,
    "unusual over rivals": 2.72, "word pairs": -0.7, "word pairs back": -1.1,
    "word pairs back over rivals": 2.01, "word pairs over rivals": 4.03, "word triples": 0.5,
    "word triples back": -2.48, "word triples back over rivals": 0.96,
    "word triples over rivals": 4.0,
}
WHOLE_ODDS = {
    "bar": 4.74, "alone": 0.36, "chain odds": 0.92, "chain odds alone": 0.0,
    "chained share": -1.03, "chained share alone": 0.0, "close together": -10.88,
    "close together alone": 11.37, "close together back": 22.28,
    "close together back alone": 9.33, "close together back over rivals": -1.9,
    "close together over rivals": 13.68, "distinct": -2.69, "distinct back": 8.98,
    "distinct back over crowd": -10.34, "distinct back over rivals": 5.75,
    "distinct over crowd": 1.53, "distinct over rivals": -3.38, "in order": 21.96,
    "in order alone": 6.91, "in order back": -35.5, "in order back alone": 3.79,
    "in order back over rivals": 13.25, "in order over rivals": 4.83, "large crowd": -0.84,
    "lead": -22.39, "least together": -0.59, "least together alone": 15.35,
    "least together back": 2.61, "least together back alone": -1.49,
    "least together back over rivals": 6.03, "least together over rivals": 16.73,
    "length": -7.95, "length alone": 0.17, "lengths": -0.25, "lengths alone": -1.79,
    "lengths over rivals": -0.63, "like terms": 24.31, "like terms alone": 4.62,
    "like terms back": 26.97, "like terms back alone": -8.83,
    "like terms back over rivals": -25.24, "like terms over rivals": 0.22, "linked share": 1.08,
    "links": -0.76, "margin": 5.08, "mutual partners": 8.0, "mutual partners alone": 3.18,
    "mutual partners back": -1.95, "mutual partners back alone": -2.07,
    "mutual partners back over rivals": 3.41, "mutual partners over rivals": -2.04,
    "own partners": 13.45, "own partners alone": 15.65, "own partners back": 7.63,
    "own partners back alone": 4.07, "own partners back over rivals": 2.15,
    "own partners over rivals": 6.88, "pairs": -3.35, "pairs both": -32.58,
    "pairs both over crowd": -6.03, "pairs both over rivals": -10.83, "pairs over crowd": 17.37,
    "pairs over rivals": 14.05, "rare terms": 3.33, "rare terms alone": -6.06,
    "rare terms back": -2.25, "rare terms back alone": 2.87,
    "rare terms back over rivals": -0.65, "rare terms over rivals": -3.75, "same terms": -59.25,
    "same terms alone": -15.01, "same terms back": -2.21, "same terms back alone": -6.89,
    "same terms back over rivals": 3.46, "same terms over rivals": -12.1, "share": -6.14,
    "share alone": -6.7, "shortness": -4.41, "shortness alone": -3.54, "single terms": 21.46,
    "single terms alone": -2.98, "single terms back": -2.91, "single terms back alone": 5.96,
    "single terms back over rivals": 5.14, "single terms over rivals": -0.87, "stems": 0.58,
    "stems both": 10.55, "stems both over crowd": -4.81, "stems both over rivals": -6.55,
    "stems over crowd": 5.58, "stems over rivals": -0.88, "subject": 8.88,
    "subject alone": 7.18, "subject over rivals": -3.33, "together": -31.32,
    "together alone": 1.2, "together back": 11.23, "together back alone": 4.52,
    "together back over rivals": 5.68, "together over rivals": 11.96, "triples": 9.35,
    "triples both": 4.04, "triples both over crowd": 9.37, "triples both over rivals": 0.35,
    "triples over crowd": 16.3, "triples over rivals": 0.53, "uneven partners": -6.57,
    "uneven partners alone": -2.4, "uneven partners back": -22.77,
    "uneven partners back alone": 11.21, "uneven partners back over rivals": 2.15,
    "uneven partners over rivals": 7.18, "unusual": -4.77, "unusual back": -3.42,
    "unusual back over crowd": -4.37, "unusual back over rivals": 5.02,
    "unusual over crowd": 13.68, "unusual over rivals": 8.1, "word pairs": -12.48,
    "word pairs alone": 21.29, "word pairs back": -7.09, "word pairs back alone": 15.71,
    "word pairs back over rivals": 14.43, "word pairs over rivals": 13.42,
    "word triples": 14.75, "word triples alone": 44.29, "word triples back": -19.97,
    "word triples back alone": -71.95, "word triples back over rivals": -10.84,
    "word triples over rivals": -10.89,
}
WHOLE_ENCODED_ODDS = {
    "bar": -0.71, "alone": -0.16, "chain odds": 0.04, "chained share": -1.52,
    "close together": -2.55, "close together back": -1.46, "distinct": 1.63,
    "distinct back": 2.99, "encoded mutual partners": 5.53,
    "encoded mutual partners back": 2.87, "encoded own partners": 4.05,
    "encoded own partners back": 9.12, "encoded subject": 4.51,
    "encoded uneven partners": -0.25, "encoded uneven partners back": 2.4, "in order": -0.13,
    "in order back": -1.72, "large crowd": -1.19, "lead": 0.94, "least together": 1.56,
    "least together back": 0.21, "length": -0.5, "lengths": 0.37, "like terms": 1.76,
    "like terms back": 2.9, "linked share": 2.7, "links": 0.23, "margin": 1.32,
    "mutual partners": -0.65, "mutual partners back": -0.71, "own partners": -3.58,
    "own partners back": -4.52, "pairs": -9.24, "pairs both": 2.21, "quick odds": 0.95,
    "rare terms": -0.17, "rare terms back": -2.03, "same terms": -7.42, "same terms back": 0.0,
    "share": -2.11, "shortness": -0.35, "single terms": 2.45, "single terms back": 2.71,
    "stems": -2.5, "stems both": -0.01, "subject": -3.01, "together": -8.51,
    "together back": -3.69, "triples": 3.55, "triples both": 6.44, "uneven partners": 2.27,
    "uneven partners back": -1.2, "unusual": 0.04, "unusual back": -1.95, "word pairs": -2.75,
    "word pairs back": -2.21, "word triples": 20.66, "word triples back": -3.68,
}
STRETCH_ODDS = {
    "bar": -11.89, "alone": -0.8, "chain odds": 0.14, "chain odds alone": 0.0,
    "chained share": 1.16, "chained share alone": 0.0, "close together": 0.24,
    "close together alone": 0.46, "close together back": 16.89,
    "close together back alone": 2.31, "close together back over rivals": 4.83,
    "close together over rivals": 1.5, "distinct": -1.93, "distinct over crowd": -0.04,
    "distinct over rivals": -0.7, "in order": 4.11, "in order alone": 12.19,
    "in order back": -10.61, "in order back alone": -3.63, "in order back over rivals": -1.99,
    "in order over rivals": 13.8, "large crowd": 1.19, "lead": 1.34, "least together": 2.01,
    "least together alone": -2.67, "least together back": -2.09,
    "least together back alone": 6.95, "least together back over rivals": 2.92,
    "least together over rivals": 4.5, "length": -0.56, "length alone": -1.6, "lengths": -1.04,
    "lengths alone": -4.08, "lengths over rivals": 0.43, "like terms": -2.23,
    "like terms alone": -0.18, "like terms back": 9.13, "like terms back alone": 2.26,
    "like terms back over rivals": -2.95, "like terms over rivals": 1.65, "linked share": 2.06,
    "links": -0.6, "margin": 1.1, "mutual partners": 2.24, "mutual partners alone": -0.63,
    "mutual partners back": -3.48, "mutual partners back alone": 5.31,
    "mutual partners back over rivals": 4.59, "mutual partners over rivals": 0.84,
    "own partners": 4.15, "own partners alone": 4.93, "own partners back": 4.43,
    "own partners back alone": 5.1, "own partners back over rivals": 15.74,
    "own partners over rivals": -3.94, "pairs": -5.04, "pairs over crowd": -18.52,
    "pairs over rivals": 10.33, "rare terms": -0.04, "rare terms alone": 1.11,
    "rare terms back": 1.17, "rare terms back alone": -1.59,
    "rare terms back over rivals": 0.42, "rare terms over rivals": -5.07, "same terms": -27.08,
    "same terms alone": -6.02, "same terms back": -2.11, "same terms back alone": -0.03,
    "same terms back over rivals": -1.98, "same terms over rivals": -7.63, "share": 0.14,
    "share alone": 1.02, "shortness": -0.24, "shortness alone": -0.4, "single terms": 8.78,
    "single terms alone": 4.21, "single terms back": 6.71, "single terms back alone": 0.38,
    "single terms back over rivals": -5.36, "single terms over rivals": 6.26, "stems": -2.21,
    "stems over crowd": -1.39, "stems over rivals": -2.94, "subject": 12.41,
    "subject alone": -4.97, "subject over rivals": -14.18, "together": -10.46,
    "together alone": -6.9, "together back": 1.3, "together back alone": 1.42,
    "together back over rivals": 3.82, "together over rivals": 4.26, "triples": 7.5,
    "triples over crowd": -0.5, "triples over rivals": 24.68, "uneven partners": -0.7,
    "uneven partners alone": 4.25, "uneven partners back": 1.88,
    "uneven partners back alone": -11.2, "uneven partners back over rivals": -1.86,
    "uneven partners over rivals": -9.55, "unusual": 2.96, "unusual over crowd": -0.14,
    "unusual over rivals": 1.62, "word pairs": 3.54, "word pairs alone": 11.0,
    "word pairs back": -13.27, "word pairs back alone": 6.1,
    "word pairs back over rivals": -0.92, "word pairs over rivals": 15.15, "word triples": 9.5,
    "word triples alone": 18.94, "word triples back": -6.32, "word triples back alone": -41.16,
    "word triples back over rivals": -21.33, "word triples over rivals": 1.58,
}
STRETCH_ENCODED_ODDS = {
    "bar": -2.35, "alone": 0.16, "chain odds": -0.13, "chained share": -0.24,
    "close together": 0.74, "close together back": 4.33, "distinct": 0.78,
    "encoded mutual partners": 4.42, "encoded mutual partners back": 0.6,
    "encoded own partners": 4.92, "encoded own partners back": 14.63, "encoded subject": 4.74,
    "encoded uneven partners": 1.95, "encoded uneven partners back": 0.25, "in order": 2.68,
    "in order back": -2.92, "large crowd": -0.46, "lead": -0.01, "least together": 0.22,
    "least together back": -1.63, "length": -0.27, "lengths": -0.51, "like terms": 1.55,
    "like terms back": 1.41, "linked share": 0.94, "links": -0.39, "margin": 0.18,
    "mutual partners": -4.45, "mutual partners back": 0.35, "own partners": -2.27,
    "own partners back": -6.42, "pairs": 0.09, "quick odds": 1.22, "rare terms": 0.12,
    "rare terms back": -1.9, "same terms": -5.95, "same terms back": 1.64, "share": -1.04,
    "shortness": 0.28, "single terms": 1.94, "single terms back": 0.51, "stems": -0.42,
    "subject": 1.27, "together": -5.78, "together back": -3.73, "triples": -4.28,
    "uneven partners": 3.45, "uneven partners back": -1.67, "unusual": 2.68, "word pairs": 0.71,
    "word pairs back": -3.3, "word triples": 5.44, "word triples back": 1.12,
}
