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
        Signal.KEPT: 4.3,
        Signal.TERMS: 8.2,
        Signal.PHRASES: 1.1,
        Signal.TERMS_RIVAL: -2.9,
    },
)
CONDENSED = Weights(
    {
        Step.OPEN: -12.0,
        Step.SKIP: -2.8,
        Step.STAY: -3.5,
        Step.DROP: -1.4,
        Step.BACK: -3.8,
        Step.FAR: -1.8,
    },
    {
        Signal.SIZE: 0.0,
        Signal.LENGTH: -0.8,
        Signal.KEPT: 3.6,
        Signal.BORROWED: 3.8,
        Signal.MEANING: 1.3,
        Signal.MEANING_AROUND: -1.9,
        Signal.MEANING_RIVAL: -10.9,
    },
)
CONDENSED_ENCODED = Weights(
    {
        Step.OPEN: -11.1,
        Step.SKIP: -3.7,
        Step.STAY: -2.8,
        Step.DROP: -1.3,
        Step.BACK: -2.9,
        Step.FAR: -1.3,
    },
    {
        Signal.SIZE: -1.4,
        Signal.LENGTH: -0.3,
        Signal.KEPT: 2.1,
        Signal.BORROWED: 2.4,
        Signal.MEANING: 0.0,
        Signal.MEANING_AROUND: -4.1,
        Signal.MEANING_RIVAL: -8.5,
        Signal.COSINE: 5.4,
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
