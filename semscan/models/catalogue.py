"""Which models there are, and where each is looked for."""

import os
from enum import StrEnum
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from semscan.config import Models
from semscan.errors import ModelError

SPACY_PACKAGE = "en_core_web_sm"
SPACY_VERSION = "3.8.0"
SPACY_PIPELINE = f"{SPACY_PACKAGE}-{SPACY_VERSION}"
ENCODER_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
ENCODER_WEIGHTS = "model_quantized.onnx"
ENCODER_TOKENIZER = "tokenizer.json"
ENCODER_SHA256 = {  # by path on the hub
    ENCODER_TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    f"onnx/{ENCODER_WEIGHTS}": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
MULTILINGUAL_NAME = "paraphrase-multilingual-MiniLM-L12-v2"
MULTILINGUAL_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
MULTILINGUAL_VERSION = 1  # of what is made from it
MULTILINGUAL_GRAPH = "encoder.onnx"
MULTILINGUAL_MEGABYTES = 480  # to download
FETCHING_MULTILINGUAL = f"Fetching the multilingual model ({MULTILINGUAL_MEGABYTES} MB, once)"
VECTORS_VERSION = 1
VECTOR_FILES = "terms.npy", "vectors.npy"
LEXICON_VERSION = 1
LEXICON_HEADER = "lexicon.json"


class Model(StrEnum):
    """A model, by its key under `models` in the configuration."""

    SPACY = "spacy"
    ENCODER = "encoder"
    WORD_VECTORS = "word_vectors"  # made from the encoder, so it comes after that
    WORDNET = "wordnet"
    MULTILINGUAL = "multilingual"


ENGLISH_MODELS = Model.SPACY, Model.ENCODER, Model.WORD_VECTORS, Model.WORDNET
TITLES = {
    Model.SPACY: f"the English parser ({SPACY_PACKAGE})",
    Model.ENCODER: "the sentence encoder (all-MiniLM-L6-v2)",
    Model.WORD_VECTORS: "the word vectors",
    Model.WORDNET: "the WordNet 3.0 lexicon",
    Model.MULTILINGUAL: f"the multilingual model ({MULTILINGUAL_NAME})",
}
# The version is in the name, so that two releases of semscan can share a model folder.
FOLDER_NAMES = {
    Model.SPACY: SPACY_PIPELINE,
    Model.ENCODER: f"all-MiniLM-L6-v2-{ENCODER_REVISION[:7]}",
    Model.WORD_VECTORS: f"word-vectors-v{VECTORS_VERSION}",
    Model.WORDNET: f"wordnet-3.0-v{LEXICON_VERSION}",
    Model.MULTILINGUAL: f"multilingual-{MULTILINGUAL_REVISION[:7]}-v{MULTILINGUAL_VERSION}",
}


def model_dir() -> Path:
    """The folder that semscan installs models into."""
    if named := os.environ.get("SEMSCAN_MODEL_DIR"):
        return Path(named).expanduser().absolute()
    return _default_dir(os.environ.get("XDG_DATA_HOME"), os.environ.get("HOME"))


@cache  # every task of a scan asks
def _default_dir(*_: str | None) -> Path:
    from platformdirs import user_data_path

    return user_data_path("semscan", appauthor=False) / "models"


def is_at_hand(model: Model, models: Models) -> bool:
    """Whether a model can be had without the network."""
    return bool(getattr(models, model)) or os.path.isdir(model_dir() / FOLDER_NAMES[model])  # noqa: PTH112


def portable(models: Models) -> Models:
    """For another machine, which has its own copies of semscan's models."""
    named = {model.value: getattr(models, model) for model in Model}
    own = FOLDER_NAMES.values()
    return Models(
        **{key: path for key, path in named.items() if path and Path(path).name not in own}
    )


def packaged_parser() -> Path | None:
    """The parser's folder, if its pinned version is installed as a Python package."""
    spec = find_spec(SPACY_PACKAGE)
    if spec is None or spec.origin is None:
        return None
    folder = Path(spec.origin).with_name(SPACY_PIPELINE)
    return folder if folder.is_dir() else None


def encoder_files(folder: Path) -> tuple[Path, Path]:
    """The encoder's weights and its tokenizer, in our flat layout or in the hub's."""
    flat, nested = folder / ENCODER_WEIGHTS, folder / "onnx" / ENCODER_WEIGHTS
    return nested if nested.is_file() and not flat.is_file() else flat, folder / ENCODER_TOKENIZER


def named_folder(model: Model, name: str) -> Path:
    """The folder that the user named for a model, once it is seen to hold one."""
    folder = Path(name).expanduser().absolute()
    if model is Model.SPACY and (folder / SPACY_PIPELINE).is_dir():  # the package around it
        folder /= SPACY_PIPELINE
    required = {
        Model.SPACY: (folder / "config.cfg", folder / "meta.json"),
        Model.ENCODER: encoder_files(folder),
        Model.WORD_VECTORS: tuple(folder / name for name in VECTOR_FILES),
        Model.WORDNET: (folder / LEXICON_HEADER,),
        Model.MULTILINGUAL: (folder / MULTILINGUAL_GRAPH, folder / ENCODER_TOKENIZER),
    }[model]
    for file in required:
        if not os.path.isfile(file):  # noqa: PTH113 - unlike Path's, it never raises
            cause = f"has no {file.name}" if os.path.isdir(folder) else "is not a folder"  # noqa: PTH112
            raise ModelError(
                f"models.{model}: {name} {cause}; name a folder that holds {TITLES[model]}, like "
                f"the {FOLDER_NAMES[model]} that `semscan setup` makes, or remove the setting"
            )
    return folder
