"""The real models, installed on first use."""

from semscan.config import Models
from semscan.language.parser import parse
from semscan.language.wordnet import load_lexicon
from semscan.resources import Model, ensure


def folder_of(model):
    return ensure([model], Models())[model]


def lexicon():
    return load_lexicon(folder_of(Model.WORDNET))


def parsed(*sentences):
    return parse(sentences, folder_of(Model.SPACY))
