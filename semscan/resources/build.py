"""The program that makes one model's folder: `build MODEL TARGET SCRATCH`.

If it fails, the last line of its output is the cause that the user is shown.
"""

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

if __name__ == "__main__":
    model, target, scratch = sys.argv[1:]
    try:
        BUILDERS[Model(model)](Path(target), Path(scratch))
    except Exception as error:
        raise SystemExit(" ".join(str(error).split()) or type(error).__name__) from error
