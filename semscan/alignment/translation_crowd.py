"""Comparing a translated chain with the crowd. Texts in another language share no wording with
the suspect, so only their sentences' meanings can be compared."""

from collections.abc import Sequence

import numpy as np

from semscan import language_parameters
from semscan.alignment.candidates import sentence_vectors
from semscan.evidence import Run
from semscan.models.word_vectors import WordVectors
from semscan.text.analysis import Text
from semscan.text.pairing import is_translation


def is_translated(run: Run, suspect: Text, source: Text) -> bool:
    ours, theirs = suspect.sentence_languages, source.sentence_languages
    links = [is_translation(ours[link.row], theirs[link.column]) for link in run.links]
    return bool(np.mean(links) >= language_parameters.MIN_TRANSLATED_LINKS)


def stands_out(
    run: Run, suspect: Text, source: Text, others: Sequence[Text], vectors: WordVectors
) -> bool:
    """A sure chain stands whatever the others say: they may be translations of its source too."""
    if run.strength >= language_parameters.SURE_TRANSLATION_ODDS:
        return True
    return crowd_fit(run, suspect, source, others, vectors) < language_parameters.MAX_CROWD_FIT


def crowd_fit(
    run: Run, suspect: Text, source: Text, others: Sequence[Text], vectors: WordVectors
) -> float:
    """How well the best few other texts say each sentence, as a share of how well the source does.
    A text in the suspect's own language would score higher for that alone, so it is no rival."""
    rows, columns = np.transpose([(link.row, link.column) for link in run.links])
    ours, theirs = (
        sentence_vectors(suspect, vectors)[rows],
        sentence_vectors(source, vectors)[columns],
    )
    language, best = suspect.sentence_languages[rows[0]], []
    for other in others:
        is_foreign = [is_translation(language, code) for code in other.sentence_languages]
        rivals = sentence_vectors(other, vectors)[is_foreign]
        is_copy = theirs @ rivals.T >= language_parameters.SAME_SENTENCE_COSINE
        best.append(np.where(is_copy, 0, ours @ rivals.T).max(axis=1, initial=0))
    count, weights = language_parameters.TRANSLATION_RIVALS, suspect.sentence_weights[rows]
    nearest = np.sort([*best, *np.zeros((count, len(rows)))], axis=0)[-count:].mean(axis=0)
    return float(weights @ nearest / max(weights @ (ours * theirs).sum(axis=1), 1e-9))
