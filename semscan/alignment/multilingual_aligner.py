"""Chains of two more kinds: paraphrase in another language than English, and translation."""

from typing import NamedTuple

import numpy as np

from semscan import language_parameters, parameters
from semscan.alignment import multilingual
from semscan.alignment.aligner import Aligner, Bars, links_of
from semscan.alignment.candidates import Signal
from semscan.alignment.chains import Chain, Weights, best_chains
from semscan.evidence import Counterpart
from semscan.models.loaded import LoadedModels
from semscan.models.word_vectors import WordVectors
from semscan.text.analysis import Text
from semscan.text.bags import Flags
from semscan.text.language import ENGLISH
from semscan.text.pairing import is_compared, is_translation


class Kind(NamedTuple):
    quick: Weights
    full: Weights  # once the encoder has been asked


REWORDED = Kind(
    Weights(language_parameters.REWORDED_ODDS),
    Weights(language_parameters.REWORDED_ENCODED_ODDS),
)
TRANSLATED = Kind(
    Weights(language_parameters.TRANSLATED_ODDS),
    Weights(language_parameters.TRANSLATED_ENCODED_ODDS),
)


class MultilingualAligner(Aligner):
    easing = (*parameters.REWORDED_EASING[:2], *language_parameters.REWORDED_EASING)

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
        if leaves_english:
            self._is_left = np.array([two == (ENGLISH, ENGLISH) for two in pairs])

    def _word_vectors(self, models: LoadedModels) -> WordVectors:
        return multilingual.word_vectors([], models.multilingual)

    def _bars(self) -> Bars:
        odds = language_parameters.PEER_ODDS if self._is_peer else language_parameters.SOURCE_ODDS
        return super()._bars()._replace(paraphrased=odds[0], translated=odds[1])

    def _reworded(self, bars: Bars, edited: list[Chain]) -> list[Chain]:
        """A translation may leave some sentences in the source's language, so its chain passes
        through those too, at the odds of a paraphrase."""
        found = self._found
        is_free = ~np.isin(found.rows, list(self._pasted(edited)))
        is_free &= ~(self._suspect.in_table[found.rows] | self._source.in_table[found.columns])
        is_reworded = is_free & self._is_compared & ~self._is_translated
        chains = self._chains(REWORDED, is_reworded, bars.paraphrased, edited)
        if (is_translated := is_free & self._is_compared & self._is_translated).any():
            is_open = is_translated | is_free & ~self._is_translated
            either = self._chains(TRANSLATED, is_open, bars.translated, edited)
            chains += self._translated(either, language_parameters.MIN_TRANSLATED_LINKS)
        return chains

    def _translated(self, chains: list[Chain], share: float) -> list[Chain]:
        is_translated = self._is_compared & self._is_translated
        return [chain for chain in chains if is_translated[chain.links].mean() >= share]

    def _chains(self, kind: Kind, is_open: Flags, least: float, edited: list[Chain]) -> list[Chain]:
        """The encoder is asked about the sentences of new chains that a hopeful reading accepts."""
        assert self._models
        found, is_translated = self._found, self._is_translated
        odds = np.where(is_translated, TRANSLATED.quick.odds(found), REWORDED.quick.odds(found))
        odds = np.where(is_open, odds + language_parameters.ENCODER_MARGIN_ODDS, -np.inf)
        eased = least - language_parameters.ENCODER_CHAIN_MARGIN_ODDS
        hoped = best_chains(found, odds, kind.quick, eased)
        if kind is TRANSLATED:  # two English texts with a foreign paragraph hope for much else
            hoped = self._translated(hoped, language_parameters.MIN_TRANSLATED_LINKS / 2)
        if self._rows(hoped) <= self._rows(edited):
            return []
        near = np.add.outer(list(self._rows(hoped)), (-1, 0, 1))
        is_asked = np.isin(found.rows, near) & (odds > language_parameters.MIN_ENCODED_ODDS)
        is_asked[list(links_of(hoped))] = True
        asked = np.flatnonzero(is_asked).tolist()
        found = multilingual.encoded(found, asked, self._suspect, self._source, self._models)
        cosines = found.signals[asked, Signal.COSINE] / found.signals[asked, Signal.TOKENS]
        self._cosines.update(zip(asked, cosines.tolist(), strict=True))
        odds = np.where(is_translated, TRANSLATED.full.odds(found), REWORDED.full.odds(found))
        return best_chains(found, np.where(is_asked, odds, -np.inf), kind.full, least)
