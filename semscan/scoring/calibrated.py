"""Default thresholds of the methods whose paper gives none for the four levels.

Fitted to Clough and Stevenson's answers, accusing no honest one, by benchmarks/fit_thresholds.py.
"""

from semscan.config import Thresholds

THRESHOLDS = {
    "emm": {
        "wup": Thresholds(0.94, 0.85, 0.69),
        "path": Thresholds(0.92, 0.7, 0.54),
        "lch": Thresholds(0.94, 0.85, 0.68),
        "res": Thresholds(0.94, 0.7, 0.61),
        "lin": Thresholds(0.94, 0.7, 0.64),
        "jcn": Thresholds(0.92, 0.72, 0.5),
        "lesk": Thresholds(0.92, 0.73, 0.5),
    },
    "emm-before": {
        "wup": Thresholds(0.87, 0.75, 0.73),
        "path": Thresholds(0.86, 0.71, 0.63),
        "lch": Thresholds(0.88, 0.82, 0.73),
        "res": Thresholds(0.87, 0.71, 0.62),
        "lin": Thresholds(0.9, 0.76, 0.66),
        "jcn": Thresholds(0.87, 0.74, 0.56),
        "lesk": Thresholds(0.83, 0.75, 0.58),
    },
    "mihalcea": {
        "wup": Thresholds(0.98, 0.9, 0.87),
        "path": Thresholds(0.97, 0.86, 0.79),
        "lch": Thresholds(0.98, 0.88, 0.87),
        "res": Thresholds(0.97, 0.84, 0.79),
        "lin": Thresholds(0.96, 0.89, 0.82),
        "jcn": Thresholds(0.97, 0.85, 0.79),
        "lesk": Thresholds(0.97, 0.91, 0.77),
    },
}
