"""Chains of two more kinds: paraphrase in another language than English, and translation."""

import numpy as np

from semscan import language_parameters
from semscan.alignment import multilingual
from semscan.alignment.aligner import Aligner, Bars, links_of
from semscan.alignment.candidates import Signal
from semscan.alignment.chains import Chain, Weights, best_chains
from semscan.evidence import Counterpart
from semscan.models.loaded import LoadedModels
from semscan.models.word_vectors import WordVectors
from semscan.text.analysis import Text
from semscan.text.language import ENGLISH
from semscan.text.pairing import is_compared, is_translation

REWORDED = (
    Weights(language_parameters.REWORDED_ODDS),
    Weights(language_parameters.REWORDED_ENCODED_ODDS),
)
TRANSLATED = (
    Weights(language_parameters.TRANSLATED_ODDS),
    Weights(language_parameters.TRANSLATED_ENCODED_ODDS),
)


class MultilingualAligner(Aligner):
    """Its `Bars` are those of an edit, a paraphrase and a translation."""

    easing = language_parameters.REWORDED_EASING

    def __init__(
        self,
        suspect: Text,
        other: Counterpart,
        models: LoadedModels,
        translation: bool,
        leaves_english: bool,
    ) -> None:
        super().__init__(suspect, other, models)
        source, model = self._source, models.multilingual
        found = self._found = multilingual.with_token_lengths(self._found, suspect, source, model)
        ours = suspect.sentence_languages[found.rows].tolist()
        pairs = list(zip(ours, source.sentence_languages[found.columns].tolist(), strict=True))
        self._is_translated = np.array([is_translation(*two) for two in pairs])
        self._is_compared = np.array([is_compared(*two, translation) for two in pairs])
        self._is_compared &= ~(suspect.in_table[found.rows] | source.in_table[found.columns])
        if leaves_english:
            self._is_left = np.array([two == (ENGLISH, ENGLISH) for two in pairs])

    def _word_vectors(self, models: LoadedModels) -> WordVectors:
        return multilingual.word_vectors([], models.multilingual)

    def _bars(self) -> Bars:
        odds = language_parameters.PEER_ODDS if self._is_peer else language_parameters.SOURCE_ODDS
        return Bars(super()._bars().edited, *odds)

    def _reworded(self, bars: Bars, edited: list[Chain]) -> list[Chain]:
        """The encoder is asked about the sentences of new chains that a hopeful reading accepts."""
        assert self._models
        found, barred, chains = self._found, self._pasted(edited), []
        hope = language_parameters.ENCODER_MARGIN_ODDS * found.sizes
        for (quick, full), least, is_kind in zip(
            (REWORDED, TRANSLATED),
            bars[1:],
            (~self._is_translated, self._is_translated),
            strict=True,
        ):
            odds = np.where(is_kind & self._is_compared, self._odds(quick, barred) + hope, -np.inf)
            hoped = best_chains(found, odds, quick, least)
            if self._rows(hoped) <= self._rows(edited):
                continue
            near = np.add.outer(list(self._rows(hoped)), (-1, 0, 1))
            is_asked = np.isin(found.rows, near) & (odds > language_parameters.MIN_ENCODED_ODDS)
            asked = sorted(links_of(hoped).union(np.flatnonzero(is_asked).tolist()))
            encoded = multilingual.encoded(found, asked, self._suspect, self._source, self._models)
            cosines = encoded.signals[asked, Signal.COSINE] / found.sizes[asked]
            self._cosines.update(zip(asked, cosines.tolist(), strict=True))
            odds[:] = -np.inf
            odds[asked] = full.odds(encoded)[asked]
            chains += best_chains(found, odds, full, least)
        return chains
