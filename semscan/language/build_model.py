"""The program that makes one model's folder: `build MODEL TARGET SCRATCH`.

If it fails, the last line of its output is the cause that the user is shown.
"""

import os
import sys
from pathlib import Path

from semscan.resources.catalogue import Model
from semscan.resources.compile_wordnet import compile_wordnet
from semscan.resources.download import download_encoder, download_parser

BUILDERS = {
    Model.SPACY: download_parser,
    Model.ENCODER: download_encoder,
    Model.WORDNET: compile_wordnet,
}


def main(model: str, target: str, scratch: str) -> int:
    try:
        BUILDERS[Model(model)](Path(target), Path(scratch))
    except Exception as error:
        print(" ".join(str(error).split()) or type(error).__name__, file=sys.stderr, flush=True)
        return 1
    return 0


if __name__ == "__main__":
    # No orderly shutdown: rattler's threads can crash in it, and freeing WordNet takes seconds.
    os._exit(main(*sys.argv[1:]))
