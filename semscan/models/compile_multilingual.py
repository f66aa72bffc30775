"""Making the multilingual model's folder from its published weights."""

import json
import os
import unicodedata
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from semscan.models.bert_graph import Array, bert_graph, quantised
from semscan.models.catalogue import ENCODER_TOKENIZER, MULTILINGUAL_GRAPH
from semscan.models.encoder import Vectors
from semscan.models.multilingual import MAX_TOKENS, Multilingual
from semscan.records import Progress
from semscan.text.frequency import frequency_bands
from semscan.text.language import TABLES

STAGE = "Preparing the multilingual model (once)"
TOKENS_PER_BATCH = 128
WHITENING = 0.45  # damps the few directions that all tokens share
NOISE_AXES = 2  # the encoder's last normalisation leaves these next to no variance
COMMON_TOKEN_CHANCE = 1.5e-4  # a token this likely has half the weight of a rare one
LANGUAGE_AXES = 62  # the directions that tell languages apart and not meanings
MIN_SCRIPT_TOKENS = 400
SPECIAL_TOKENS = 4


def compile_multilingual(weights_file: Path, folder: Path, progress: Progress) -> None:
    """`folder` holds the tokenizer already."""
    progress(STAGE, 0, None)
    _save_encoder(weights_file, folder)
    model = Multilingual(folder)
    vocabulary = json.loads((folder / ENCODER_TOKENIZER).read_bytes())["model"]["vocab"]
    chances = np.exp([log for _, log in vocabulary], dtype=np.float32)
    vectors = _whitened(_encoded(model, len(vocabulary), progress))
    vectors *= (COMMON_TOKEN_CHANCE / (COMMON_TOKEN_CHANCE + chances))[:, None]
    vectors[:SPECIAL_TOKENS] = 0
    usages = [
        *_of_languages(model, len(vectors)),
        *_of_scripts([t for t, _ in vocabulary], chances),
    ]
    means = np.array([usage @ vectors for usage in usages])
    axes = np.linalg.svd(means / np.linalg.norm(means, axis=1, keepdims=True)).Vh[:LANGUAGE_AXES]
    _save_table(folder, "vector", vectors - vectors @ axes.T @ axes)


def _save_encoder(weights_file: Path, folder: Path) -> None:
    weights = load_file(weights_file)
    words, positions, types = (
        weights[f"embeddings.{kind}_embeddings.weight"]
        for kind in ("word", "position", "token_type")
    )
    _save_table(folder, "embedding", words)
    np.save(folder / "positions.npy", positions[:MAX_TOKENS] + types[0])
    (folder / MULTILINGUAL_GRAPH).write_bytes(bert_graph(weights).SerializeToString())


def _save_table(folder: Path, name: str, rows: Array) -> None:
    whole, scales = quantised(rows, np.iinfo(np.int8).max)
    np.save(folder / f"{name}s.npy", whole)
    np.save(folder / f"{name}-scales.npy", scales)


def _encoded(model: Multilingual, count: int, progress: Progress) -> Vectors:
    """Each token as a sentence of its own, always in the same batches."""
    batches = np.split(np.arange(count)[:, None], range(TOKENS_PER_BATCH, count, TOKENS_PER_BATCH))
    parts = [model.encode(batches[0])]
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        for part in threads.map(model.encode, batches[1:]):
            parts.append(part)
            progress(STAGE, 100 * len(parts) // len(batches), 100)
    return np.concatenate(parts)


def _whitened(vectors: Vectors) -> Vectors:
    """Rotated back, since the signs of the axes differ between the machines that share an index."""
    vectors -= vectors.mean(axis=0)
    variances, axes = np.linalg.eigh(vectors.T @ vectors / len(vectors))
    variances, axes = variances[NOISE_AXES:], axes[:, NOISE_AXES:]
    return np.asarray(vectors @ (axes / variances**WHITENING @ axes.T))


def _of_languages(model: Multilingual, count: int) -> Iterator[Vectors]:
    """How often each language uses each token."""
    for language in sorted(TABLES):
        usage = np.zeros(count, np.float32)
        for frequency, words in frequency_bands(language):
            np.add.at(usage, model.tokens(" ".join(words)), frequency)
        yield usage


def _of_scripts(tokens: list[str], chances: Vectors) -> Iterator[Vectors]:
    """The same for each script, since some languages have no table."""
    scripts = np.array([unicodedata.name(token[-1], "?").split()[0] for token in tokens])
    names, sizes = np.unique_counts(scripts)
    return (chances * (scripts == name) for name in names[sizes >= MIN_SCRIPT_TOKENS])
