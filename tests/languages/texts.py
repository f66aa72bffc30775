"""Texts in many languages, from the tuning half of fixtures/languages."""

import yaml

from tests.paths import FIXTURES

QUESTIONS = [
    question
    for path in sorted(FIXTURES.glob("languages/tuning-*.yaml"))
    for question in yaml.safe_load(path.read_bytes())
]
ANSWERS = [answer for question in QUESTIONS for answer in question["answers"]]


def answer(language, number=0):
    return [one["text"] for one in ANSWERS if one["language"] == language][number]


def derived(kind, language):
    """A source, and a text of some kind and language that derives from it."""
    return next(
        (question["answers"][one["from"]]["text"], one["text"])
        for question in QUESTIONS
        for one in question["derived"]
        if (one["kind"], one["language"]) == (kind, language)
    )


WELSH = (
    "Mae'r llanw yn codi ac yn gostwng ddwywaith y dydd oherwydd bod y lleuad yn tynnu ar y môr. "
    "Pan fydd yr haul a'r lleuad mewn llinell, mae'r dŵr yn dod yn uwch o lawer ar y traeth. "
    "Bydd y pysgotwyr yn edrych ar y tablau bob bore cyn mynd allan yn eu cychod."
)
