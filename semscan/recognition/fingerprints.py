"""Text in the short forms that baselines and reviews store. They are part of both formats: with
another tokeniser or hash, every stored page would look new."""

import base64
import string
from typing import Annotated

import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from semscan.text.bags import run_keys
from semscan.text.words import Words

Codes = NDArray[np.int16]
"""Twelve bits for each word. They mean little alone, and a few in a row are unique."""
CodeLine = Annotated[str, Meta(pattern=r"^([A-Za-z0-9+/]{2})*\Z")]

LINE_WORDS = 64  # on average
SAMPLE_WORDS = 5
SAMPLE_EVERY = 8  # words; a source need only be recognised, not followed word by word

_DIGITS = np.frombuffer(f"{string.ascii_letters}{string.digits}+/".encode(), np.uint8)
_VALUES = np.zeros(256, np.int16)
_VALUES[_DIGITS] = np.arange(64)


def codes_of(words: Words) -> Codes:
    return (words.forms & 0xFFF).astype(np.int16)


def encode_codes(codes: Codes) -> tuple[str, ...]:
    """Two characters a word. The words decide where a line ends, so an edit changes one line."""
    pairs = _DIGITS[np.column_stack([codes >> 6, codes & 63])]
    ends = np.flatnonzero((codes[:-1] ^ codes[1:] >> 6) % LINE_WORDS == 0) + 1
    return tuple(line.tobytes().decode() for line in np.split(pairs, ends) if len(line))


def decode_codes(lines: tuple[str, ...]) -> Codes:
    values = _VALUES[np.frombuffer("".join(lines).encode(), np.uint8)]
    return np.asarray(values[::2] << 6 | values[1::2], np.int16)


def phrase_keys(words: Words) -> NDArray[np.uint32]:
    """A key for the phrase that starts at each word."""
    return (run_keys(words.forms, SAMPLE_WORDS) >> np.uint64(32)).astype("<u4")


def encode_sample(words: Words) -> str:
    return base64.b64encode(phrase_keys(words)[::SAMPLE_EVERY].tobytes()).decode()


def decode_sample(sample: str) -> NDArray[np.uint32]:
    return np.frombuffer(base64.b64decode(sample, validate=True), "<u4")
