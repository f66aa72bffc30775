"""Log-odds for each way of reusing text. Written by benchmarks/fit_alignment.py."""

from semscan.alignment.candidates import Signal
from semscan.alignment.chains import Step, Weights

EDITED = Weights(
    {
        Step.OPEN: -10.0,
        Step.SKIP: -4.5,
        Step.STAY: 0.0,
        Step.DROP: -2.9,
        Step.BACK: -0.8,
        Step.FAR: -4.0,
    },
    {
        Signal.SIZE: -1.6,
        Signal.LENGTH: -1.8,
        Signal.KEPT: 4.7,
        Signal.TERMS: 6.8,
        Signal.PHRASES: 2.9,
        Signal.TERMS_RIVAL: -3.0,
    },
)
CONDENSED = Weights(
    {
        Step.OPEN: -12.7,
        Step.SKIP: -3.3,
        Step.STAY: -3.0,
        Step.DROP: -1.7,
        Step.BACK: -2.6,
        Step.FAR: -1.8,
    },
    {
        Signal.LINK: -0.4,
        Signal.LENGTH: -0.7,
        Signal.KEPT: 2.6,
        Signal.BORROWED: 3.1,
        Signal.IMBALANCE: -0.5,
        Signal.MEANING: 4.7,
        Signal.MEANING_AROUND: -3.6,
        Signal.MEANING_RIVAL: -9.7,
    },
)
CONDENSED_ENCODED = Weights(
    {
        Step.OPEN: -11.6,
        Step.SKIP: -4.0,
        Step.STAY: -1.6,
        Step.DROP: -1.2,
        Step.BACK: -2.4,
        Step.FAR: -1.2,
    },
    {
        Signal.LINK: -1.9,
        Signal.LENGTH: -0.4,
        Signal.KEPT: 1.1,
        Signal.BORROWED: 2.7,
        Signal.MEANING: 1.0,
        Signal.MEANING_AROUND: -4.1,
        Signal.MEANING_RIVAL: -8.7,
        Signal.COSINE: 6.2,
    },
)
PARAPHRASED = Weights(
    {
        Step.OPEN: -12.1,
        Step.SKIP: -3.9,
        Step.STAY: -2.7,
        Step.DROP: -2.8,
        Step.BACK: -3.7,
        Step.FAR: -10.1,
    },
    {
        Signal.LINK: -1.2,
        Signal.IMBALANCE: -1.5,
        Signal.MEANING: 11.3,
        Signal.MEANING_AROUND: -7.8,
        Signal.MEANING_RIVAL: -9.7,
        Signal.PARAGRAPH: 0.6,
    },
)
PARAPHRASED_ENCODED = Weights(
    {
        Step.OPEN: -11.1,
        Step.SKIP: -3.8,
        Step.STAY: -2.4,
        Step.DROP: -2.3,
        Step.BACK: -3.0,
        Step.FAR: -7.7,
    },
    {
        Signal.LINK: -1.3,
        Signal.SIZE: -0.9,
        Signal.IMBALANCE: -2.0,
        Signal.MEANING: 4.1,
        Signal.MEANING_AROUND: -4.3,
        Signal.MEANING_RIVAL: -9.1,
        Signal.PARAGRAPH: 1.1,
        Signal.COSINE: 6.9,
    },
)
