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
    "bar": 3.33, "alone": -2.41, "chain odds": 0.87, "chain odds alone": 0.0,
    "chained share": -0.87, "chained share alone": 0.0, "close together": -10.28,
    "close together alone": 12.94, "close together back": 22.62,
    "close together back alone": 7.52, "close together back over rivals": -1.46,
    "close together over rivals": 12.88, "distinct": -3.16, "distinct back": 9.05,
    "distinct back over crowd": -10.25, "distinct back over rivals": 5.86,
    "distinct over crowd": 1.15, "distinct over rivals": -4.04, "in order": 21.58,
    "in order alone": 9.15, "in order back": -35.69, "in order back alone": 0.76,
    "in order back over rivals": 13.53, "in order over rivals": 4.85, "large crowd": -0.84,
    "lead": -22.19, "least together": -0.64, "least together alone": 17.65,
    "least together back": 2.59, "least together back alone": -3.42,
    "least together back over rivals": 5.73, "least together over rivals": 16.67,
    "length": -7.81, "length alone": -0.6, "lengths": -0.11, "lengths alone": -0.62,
    "lengths over rivals": -0.65, "like terms": 23.8, "like terms alone": 3.28,
    "like terms back": 26.0, "like terms back alone": -11.45,
    "like terms back over rivals": -24.78, "like terms over rivals": -0.31,
    "linked share": 1.06, "links": -0.61, "margin": 4.91, "mutual partners": 8.11,
    "mutual partners alone": 1.38, "mutual partners back": -1.88,
    "mutual partners back alone": -0.66, "mutual partners back over rivals": 3.27,
    "mutual partners over rivals": -1.93, "own partners": 13.28, "own partners alone": 16.94,
    "own partners back": 7.62, "own partners back alone": 5.38,
    "own partners back over rivals": 1.59, "own partners over rivals": 7.16, "pairs": -3.28,
    "pairs both": -32.29, "pairs both over crowd": -5.18, "pairs both over rivals": -10.79,
    "pairs over crowd": 17.06, "pairs over rivals": 13.37, "rare terms": 3.11,
    "rare terms alone": -5.51, "rare terms back": -2.17, "rare terms back alone": 3.16,
    "rare terms back over rivals": -0.77, "rare terms over rivals": -3.61, "same terms": -59.46,
    "same terms alone": -16.93, "same terms back": -1.53, "same terms back alone": -2.46,
    "same terms back over rivals": 3.15, "same terms over rivals": -11.75, "share": -5.35,
    "share alone": -2.12, "shortness": -4.16, "shortness alone": -4.85, "single terms": 21.27,
    "single terms alone": -5.29, "single terms back": -2.77, "single terms back alone": 5.88,
    "single terms back over rivals": 4.83, "single terms over rivals": -0.29, "stems": 0.74,
    "stems both": 10.99, "stems both over crowd": -4.96, "stems both over rivals": -6.12,
    "stems over crowd": 4.94, "stems over rivals": -0.96, "subject": 8.71,
    "subject alone": 6.85, "subject over rivals": -2.72, "together": -29.72,
    "together alone": 6.29, "together back": 10.5, "together back alone": 2.95,
    "together back over rivals": 5.97, "together over rivals": 11.93, "triples": 9.0,
    "triples both": 3.12, "triples both over crowd": 9.46, "triples both over rivals": 0.49,
    "triples over crowd": 16.1, "triples over rivals": 2.01, "uneven partners": -6.42,
    "uneven partners alone": -0.57, "uneven partners back": -21.98,
    "uneven partners back alone": 12.44, "uneven partners back over rivals": 1.99,
    "uneven partners over rivals": 7.22, "unusual": -4.89, "unusual back": -3.85,
    "unusual back over crowd": -5.0, "unusual back over rivals": 5.42,
    "unusual over crowd": 14.44, "unusual over rivals": 8.8, "word pairs": -12.38,
    "word pairs alone": 20.36, "word pairs back": -6.81, "word pairs back alone": 17.11,
    "word pairs back over rivals": 14.49, "word pairs over rivals": 13.0, "word triples": 12.88,
    "word triples alone": 39.28, "word triples back": -19.12, "word triples back alone": -72.62,
    "word triples back over rivals": -12.31, "word triples over rivals": -9.18,
}
WHOLE_ENCODED_ODDS = {
    "bar": -2.6, "alone": -0.23, "chain odds": 0.02, "chained share": -1.58,
    "close together": -1.69, "close together back": -2.1, "distinct": 1.4,
    "distinct back": 3.12, "encoded mutual partners": 6.14,
    "encoded mutual partners back": 2.36, "encoded own partners": 4.69,
    "encoded own partners back": 8.72, "encoded subject": 4.54,
    "encoded uneven partners": -0.07, "encoded uneven partners back": 2.17, "in order": 0.1,
    "in order back": -1.99, "large crowd": -1.32, "lead": 0.87, "least together": 1.45,
    "least together back": 0.2, "length": -0.32, "lengths": 0.25, "like terms": 1.88,
    "like terms back": 2.68, "linked share": 2.68, "links": 0.31, "margin": 1.21,
    "mutual partners": -1.21, "mutual partners back": -0.2, "own partners": -3.21,
    "own partners back": -5.08, "pairs": -8.65, "pairs both": 1.66, "quick odds": 0.95,
    "rare terms": -0.31, "rare terms back": -1.83, "same terms": -7.91, "same terms back": 0.09,
    "share": -1.11, "shortness": -0.03, "single terms": 2.14, "single terms back": 3.11,
    "stems": -2.14, "stems both": 0.41, "subject": -2.61, "together": -7.87,
    "together back": -4.03, "triples": 2.18, "triples both": 4.99, "uneven partners": 3.29,
    "uneven partners back": -1.03, "unusual": -0.41, "unusual back": -1.46, "word pairs": -2.67,
    "word pairs back": -1.69, "word triples": 19.01, "word triples back": -2.98,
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
