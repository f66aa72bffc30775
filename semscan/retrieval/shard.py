"""An inverted index over the windows of some documents."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from semscan import parameters
from semscan.retrieval.windows import window_count, window_keys
from semscan.text.analysis import Text

SHARD_CHARACTERS = 2_000_000  # bounds a worker's memory, and what a removal must rebuild
_SHIFT = np.uint64(32)  # a posting is a key above a window


@dataclass(frozen=True, slots=True, eq=False)
class Shard:
    """Key `keys[k]` is in `windows[key_starts[k]:key_starts[k + 1]]`."""

    keys: NDArray[np.uint32]  # sorted
    key_starts: NDArray[np.int32]
    windows: NDArray[np.int32]  # numbered through all the documents
    document_starts: NDArray[np.int32]  # each document's first window, then the number of windows
    # Document `language_documents[i]` has prose in `languages[i]`.
    language_documents: NDArray[np.int32]
    languages: NDArray[np.bytes_]


def build_shard(texts: Iterable[Text]) -> Shard:
    postings, starts = [np.empty(0, np.uint64)], [0]
    languages: list[tuple[int, str]] = []
    for place, text in enumerate(texts):
        languages += [(place, code) for code in sorted(text.languages)]
        keys, _, windows = window_keys(text)
        own = np.sort(keys.astype(np.uint64) << _SHIFT | (windows + starts[-1]).astype(np.uint64))
        kept = np.ones(len(own), bool)
        kept[1:] = own[1:] != own[:-1]
        most = parameters.MAX_KEY_USES
        kept[most:] &= own[most:] >> _SHIFT != own[:-most] >> _SHIFT
        postings.append(own[kept])
        starts.append(starts[-1] + window_count(text))
    ordered = np.sort(np.concatenate(postings))
    keys, key_starts = np.unique((ordered >> _SHIFT).astype(np.uint32), return_index=True)
    return Shard(
        keys,
        np.append(key_starts, len(ordered)).astype(np.int32),
        ordered.astype(np.uint32).astype(np.int32),
        np.array(starts, np.int32),
        np.array([place for place, _ in languages], np.int32),
        np.array([code for _, code in languages], "S2"),
    )
