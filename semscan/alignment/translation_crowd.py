"""Comparing a translated chain with the crowd. Texts in another language share no wording with
the suspect, so only their sentences' meanings can be compared."""

from collections.abc import Sequence

import numpy as np

from semscan import language_parameters
from semscan.alignment.candidates import sentence_vectors
from semscan.alignment.multilingual import word_vectors
from semscan.evidence import Run
from semscan.models import Model
from semscan.models.loaded import LoadedModels
from semscan.text.analysis import Text
from semscan.text.pairing import is_translation

_RIVALS = language_parameters.TRANSLATION_RIVALS


def is_translated(run: Run, suspect: Text, source: Text) -> bool:
    ours, theirs = suspect.sentence_languages, source.sentence_languages
    links = [is_translation(ours[link.row], theirs[link.column]) for link in run.links]
    return bool(np.mean(links) >= language_parameters.MIN_TRANSLATED_LINKS)


def stands_out(
    run: Run, suspect: Text, source: Text, others: Sequence[Text], models: LoadedModels
) -> bool:
    """A sure chain stands whatever the others say: they may be translations of its source too."""
    if run.strength >= language_parameters.SURE_TRANSLATION_ODDS:
        return True
    return crowd_fit(run, suspect, source, others, models) < language_parameters.MAX_CROWD_FIT


def crowd_fit(
    run: Run, suspect: Text, source: Text, others: Sequence[Text], models: LoadedModels
) -> float:
    """How well the best few other texts say each sentence, as a share of how well the source
    does."""
    own, rest = 0.0, 0.0
    for link in run.links:
        languages = suspect.sentence_languages[link.row], source.sentence_languages[link.column]
        if is_translation(*languages):
            rivals = _rivals(suspect, link.row, others, models)
            sentences = [suspect.sentence(link.row), source.sentence(link.column), *rivals]
            vectors = models.embed(sentences, Model.MULTILINGUAL)
            is_copy = vectors[2:] @ vectors[1] >= language_parameters.SAME_SENTENCE_COSINE
            best = np.sort(vectors[2:][~is_copy] @ vectors[0])[-_RIVALS:]
            own += suspect.sentence_weights[link.row] * vectors[0] @ vectors[1]
            rest += suspect.sentence_weights[link.row] * best.sum() / _RIVALS
    return float(rest / max(own, 1e-9))


def _rivals(suspect: Text, row: int, others: Sequence[Text], models: LoadedModels) -> list[str]:
    """The likeliest sentence of each of the likeliest texts. One in the suspect's own language
    would score higher for that alone."""
    vectors, language = word_vectors([], models.multilingual), suspect.sentence_languages[row]
    ours, found = sentence_vectors(suspect, vectors)[row], []
    for other in others:
        is_foreign = [is_translation(language, code) for code in other.sentence_languages]
        if any(is_foreign):
            cosines = np.where(is_foreign, sentence_vectors(other, vectors) @ ours, -1)
            found.append((-cosines.max(), other.sentence(int(cosines.argmax()))))
    return [sentence for _, sentence in sorted(set(found))[: 2 * _RIVALS]]
