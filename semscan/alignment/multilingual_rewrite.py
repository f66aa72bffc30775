"""Whether a text in another language than English is a rewrite of one source, in any order.

English odds rest much on words and phrases, which differ too much between scripts. These rest only
on how well the sentences of the two texts pair off.
"""

from functools import partial

import numpy as np

from semscan import language_parameters, parameters
from semscan.alignment.candidates import sentence_vectors
from semscan.alignment.likeness import encoded_likeness, sentence_likeness
from semscan.alignment.multilingual import word_vectors
from semscan.alignment.overlap import Indices
from semscan.crowd_odds import weigh
from semscan.models import Model
from semscan.models.loaded import LoadedModels
from semscan.text.analysis import Text


def is_long_in_its_script(text: Text, rows: Indices | slice = slice(None)) -> bool:
    size = language_parameters.CHARACTERS_PER_WORD.get(text.language or "", 1)
    return bool(np.diff(text.bounds)[rows].sum() >= parameters.MIN_WHOLE_WORDS * size)


def bar(is_peer: bool, is_usual: bool) -> float:
    """The odds that a rewrite needs. `is_usual` if the crowd says much the same."""
    least = language_parameters.PEER_REWRITE_BAR if is_peer else language_parameters.REWRITE_BAR
    return least + is_usual * language_parameters.USUAL_REWRITE_COST


def rewrite_odds(suspect: Text, rows: Indices, source: Text, models: LoadedModels) -> float:
    """The encoder is asked only if summed vectors leave some hope."""
    quick = signals(suspect, rows, source, models, encoded=False)
    if (odds := weigh(quick, language_parameters.REWRITE_ODDS)) < language_parameters.HOPELESS_ODDS:
        return odds
    both = quick | signals(suspect, rows, source, models, encoded=True)
    return weigh(both, language_parameters.REWRITE_ENCODED_ODDS)


def signals(
    suspect: Text, rows: Indices, source: Text, models: LoadedModels, *, encoded: bool
) -> dict[str, float]:
    if encoded:
        embed = partial(models.embed, model=Model.MULTILINGUAL)
        return encoded_likeness((suspect, rows), (source, np.arange(source.sentence_count)), embed)
    vectors = word_vectors([], models.multilingual)
    cosines = sentence_vectors(suspect, vectors)[rows] @ sentence_vectors(source, vectors).T
    ours, theirs = suspect.sentence_weights[rows], source.sentence_weights
    return sentence_likeness(cosines, ours, theirs) | {
        "lengths": abs(float(np.log(ours.sum() / theirs.sum()))),
        "shortness": min(len(ours), len(theirs)) ** -0.5,
    }
