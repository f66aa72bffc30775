"""Log-odds for each way of reusing text. Written by benchmarks/fit_alignment.py."""

from semscan.alignment.candidates import Signal
from semscan.alignment.chains import Step, Weights

EDITED = Weights(
    {
        Step.OPEN: -8.7,
        Step.SKIP: -3.8,
        Step.STAY: 0.0,
        Step.DROP: -2.7,
        Step.BACK: -0.9,
        Step.FAR: -3.9,
    },
    {
        Signal.SIZE: -1.5,
        Signal.LENGTH: -1.8,
        Signal.TERMS: 8.2,
        Signal.KEPT: 4.3,
        Signal.TERMS_RIVAL: -2.8,
        Signal.PHRASES: 1.2,
    },
)
CONDENSED = Weights(
    {
        Step.OPEN: -11.6,
        Step.SKIP: -2.6,
        Step.STAY: -2.4,
        Step.DROP: -0.3,
        Step.BACK: -3.1,
        Step.FAR: -0.4,
    },
    {
        Signal.SIZE: -1.9,
        Signal.LENGTH: -0.9,
        Signal.TERMS: 0.0,
        Signal.KEPT: 5.0,
        Signal.TERMS_RIVAL: -8.9,
        Signal.BORROWED: 4.4,
    },
)
PARAPHRASED = Weights(
    {
        Step.OPEN: -11.5,
        Step.SKIP: -5.1,
        Step.STAY: -2.1,
        Step.DROP: -4.0,
        Step.BACK: -5.0,
        Step.FAR: -10.4,
    },
    {
        Signal.SIZE: -2.3,
        Signal.MEANING: 11.5,
        Signal.MEANING_AROUND: -5.4,
        Signal.MEANING_RIVAL: -11.2,
        Signal.PARAGRAPH: 3.0,
    },
)
PARAPHRASED_ENCODED = Weights(
    {
        Step.OPEN: -10.2,
        Step.SKIP: -4.9,
        Step.STAY: -1.4,
        Step.DROP: -2.8,
        Step.BACK: -4.2,
        Step.FAR: -8.3,
    },
    {
        Signal.SIZE: -3.4,
        Signal.MEANING: 4.5,
        Signal.MEANING_AROUND: -2.5,
        Signal.MEANING_RIVAL: -10.6,
        Signal.PARAGRAPH: 3.2,
        Signal.COSINE: 6.9,
    },
)
