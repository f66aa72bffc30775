"""What the multilingual model knows of words, sentences and links."""

from collections.abc import Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from semscan import language_parameters
from semscan.alignment.candidates import Candidates, Signal
from semscan.alignment.overlap import Indices, Scores
from semscan.models import Model
from semscan.models.encoder import Vectors, unit
from semscan.models.loaded import LoadedModels
from semscan.models.multilingual import DIMENSIONS, Multilingual, Tokens
from semscan.models.word_vectors import SPARE_VECTORS, WordVectors
from semscan.text.analysis import Text
from semscan.text.language import NOT_LATIN
from semscan.text.normalise import plain

_REACH = language_parameters.ENCODED_REACH
_NEAR = np.delete(np.arange(-_REACH, _REACH + 1), _REACH)
_SPARE = np.zeros((SPARE_VECTORS, DIMENSIONS), np.float32)


class _Tokenised:
    """It keeps no reference to its text, which is its key in `_known`."""

    def __init__(self, text: Text, model: Multilingual) -> None:
        self.model = model
        self.sentences = [model.tokens(text.sentence(at)) for at in range(text.sentence_count)]
        self.vectors = model.summed(self.sentences)
        self.keys, firsts = np.unique(text.keys, return_index=True)
        self._content, self._words = text.content, text.words[firsts]

    @cached_property
    def key_vectors(self) -> Vectors:
        spans = zip(self._words.starts.tolist(), self._words.ends.tolist(), strict=True)
        return self.model.summed([self.model.tokens(plain(self._content[a:b])) for a, b in spans])


_known: WeakKeyDictionary[Text, _Tokenised] = WeakKeyDictionary()  # a source meets many suspects


def _tokenised(text: Text, model: Multilingual) -> _Tokenised:
    if text not in _known or _known[text].model is not model:
        _known[text] = _Tokenised(text, model)
    return _known[text]


def word_vectors(texts: Sequence[Text], model: Multilingual) -> WordVectors:
    """For the words of some texts, and the sentences of any."""
    known = [_tokenised(text, model) for text in texts]
    keys = np.concatenate([np.empty(0, np.uint32), *(one.keys for one in known)])
    terms, firsts = np.unique(keys, return_index=True)
    vectors = np.concatenate([_SPARE[:0], *(one.key_vectors for one in known)])[firsts]
    table = np.concatenate([vectors, _SPARE]) if texts else _SPARE
    return WordVectors(terms, table, lambda text: _tokenised(text, model).vectors)


def with_token_lengths(
    found: Candidates, suspect: Text, source: Text, model: Multilingual
) -> Candidates:
    """Languages differ less in their tokens than in their words. Evidence grows with the length
    itself, not its root: short sentences of honest answers can say exactly the same."""
    ours, theirs = (
        np.array([len(tokens) + 1 for tokens in _tokenised(text, model).sentences])
        for text in (suspect, source)
    )
    signals = found.signals.copy()
    ours, theirs = ours[found.rows], theirs[found.columns]
    shorter = np.minimum(ours, theirs).clip(max=language_parameters.MAX_SENTENCE_TOKENS)
    signals[:, Signal.TOKENS] = sizes = shorter / language_parameters.USUAL_SENTENCE_TOKENS
    signals[:, [Signal.MEANING, Signal.MEANING_AROUND]] *= (sizes / found.sizes)[:, None]
    languages = suspect.sentence_languages[found.rows], source.sentence_languages[found.columns]
    signals[:, Signal.NOT_LATIN] = sizes * np.isin(languages, list(NOT_LATIN)).any(axis=0)
    signals[:, Signal.IMBALANCE] = np.abs(np.log(ours / theirs))
    return Candidates(found.rows, found.columns, signals)


def encoded(
    found: Candidates, links: list[int], suspect: Text, source: Text, models: LoadedModels
) -> Candidates:
    """With the slow signals of some links. Their neighbours are encoded too, as their rivals."""
    rows, columns, sizes = (
        found.rows[links],
        found.columns[links],
        found.signals[links, Signal.TOKENS],
    )
    (ours, near_ours, has_ours), (theirs, near_theirs, has_theirs) = (
        _with_neighbours(text, at, models) for text, at in ((suspect, rows), (source, columns))
    )
    cosines = np.einsum("ld,ld->l", ours, theirs)
    near = np.hstack(
        [np.einsum("lnd,ld->ln", near_ours, theirs), np.einsum("lnd,ld->ln", near_theirs, ours)]
    )
    neighbours = np.maximum(has_ours.sum(axis=1) + has_theirs.sum(axis=1), 1)
    model = models.multilingual
    our_tokens, their_tokens = (_tokenised(text, model).sentences for text in (suspect, source))
    pairs = zip(rows.tolist(), columns.tolist(), strict=True)
    shares = np.array([_rendered(our_tokens[i], their_tokens[j], model) for i, j in pairs])
    signals = found.signals.copy()
    signals[links, Signal.COSINE] = sizes * cosines
    signals[links, Signal.COSINE_AROUND] = sizes * near.sum(axis=1) / neighbours
    signals[links, Signal.COSINE_RIVAL] = np.maximum(near.max(axis=1) - cosines, 0)
    signals[links, Signal.RENDERED] = sizes * shares[:, 0]
    signals[links, Signal.RENDERED_BACK] = sizes * shares[:, 1]
    return Candidates(found.rows, found.columns, signals)


def _with_neighbours(
    text: Text, sentences: Indices, models: LoadedModels
) -> tuple[Vectors, Vectors, NDArray[np.bool_]]:
    """Each sentence's vector, its neighbours' (zero beyond the ends), and which of those exist."""
    near = sentences[:, None] + _NEAR
    exists = (near >= 0) & (near < text.sentence_count)
    wanted = np.union1d(sentences, near[exists])
    vectors = models.embed([text.sentence(at) for at in wanted.tolist()], Model.MULTILINGUAL)
    around = vectors[wanted.searchsorted(near * exists)] * exists[..., None]
    return vectors[wanted.searchsorted(sentences)], around, exists


def _rendered(ours: Tokens, theirs: Tokens, model: Multilingual) -> Scores:
    """The share of each sentence's tokens that have a like one in the other. A translation renders
    every detail, where an honest sentence on the same point has details of its own."""
    a, b = model.token_vectors(np.unique(ours)), model.token_vectors(np.unique(theirs))
    least, most = language_parameters.RENDERED_COSINES
    alike = ((unit(a) @ unit(b).T - least) / (most - least)).clip(0, 1)
    sides = (a, alike.max(axis=1, initial=0)), (b, alike.max(axis=0, initial=0))
    weighed = ((np.linalg.norm(vectors, axis=1), best) for vectors, best in sides)
    return np.array([weights @ best / max(weights.sum(), 1e-9) for weights, best in weighed])
