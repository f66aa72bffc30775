"""Fitted by benchmarks/fit_alignment.py."""

from semscan.alignment.chains import Weights

LEXICAL = Weights((-9.1, -3.3, -1.1, -3.9, -2.1, -5.7), (-0.6, 12.4, 0.7, 0, -2.3, -9.1, 0, 0))
QUICK = Weights((-9.4, -3.1, -1.2, -2.8, -2.7, -5.5), (-2.5, 2.6, 2.7, 11.8, -7.3, -7.6, 0, 0))
FULL = Weights((-8.9, -2.9, -1.7, -2.2, -2.1, -5.3), (-3.0, 0, 3.9, 6.9, -7.2, -7.4, 0, 6.5))
