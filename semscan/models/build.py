"""The program that makes one model's folder: `build_model MODEL TARGET SCRATCH [ENCODER]`.

If it fails, the last line of its output is the cause that the user is shown.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from semscan.models.catalogue import Model
from semscan.models.compile_wordnet import compile_wordnet
from semscan.models.download import download_encoder, download_multilingual, download_parser
from semscan.models.status import reporting_to


def distil_vectors(target: Path, scratch: Path, encoder: Path) -> None:
    from semscan.models.encoder import Encoder
    from semscan.models.word_vectors import distil

    distil(Encoder(encoder), target)


def build_multilingual(target: Path, scratch: Path) -> None:
    from semscan.models.compile_multilingual import compile_multilingual

    progress = reporting_to(scratch)
    weights = download_multilingual(target, progress)
    compile_multilingual(weights.rename(scratch / weights.name), target, progress)


BUILDERS: dict[Model, Callable[..., None]] = {
    Model.SPACY: download_parser,
    Model.ENCODER: download_encoder,
    Model.WORD_VECTORS: distil_vectors,
    Model.WORDNET: compile_wordnet,
    Model.MULTILINGUAL: build_multilingual,
}


def main(model: str, *folders: str) -> int:
    try:
        BUILDERS[Model(model)](*map(Path, folders))
    except Exception as error:
        print(" ".join(str(error).split()) or type(error).__name__, file=sys.stderr, flush=True)
        return 1
    return 0


if __name__ == "__main__":
    # No orderly shutdown: rattler's threads can crash in it, and freeing WordNet takes seconds.
    os._exit(main(*sys.argv[1:]))
