import pytest
from hypothesis import given
from hypothesis import strategies as st

from semscan.records import Span
from semscan.text.analysis import analyse
from tests.languages.texts import ANSWERS, answer
from tests.texts import TIDES, VACCINES

REFERENCES = """
Dollinger, P. (1998). Die Hanse und ihre Bedeutung für den Handel im Norden. Stuttgart: Kröner.
Hammel-Kiesow, R. (2000). Die Geschichte der deutschen Städte im Mittelalter. München: Beck.
Selzer, S. (2010). Die mittelalterliche Hanse und der Aufstieg von Lübeck. Darmstadt: WBG.
Jahnke, C. (2014). Das Silber des Meeres: Fang und Vertrieb von Ostseehering. Köln: Böhlau.
"""
CODE = "def som(lijst):\n    totaal = 0\n    for x in lijst: totaal += x[0].waarde(1, 2)\n" * 6


def weight(text, word):
    analysed = analyse(text)
    return analysed.words.weights[analysed.words.starts.searchsorted(text.index(word))]


def test_every_answer_is_in_its_language():
    told = [analyse(one["text"]) for one in ANSWERS]
    assert [text.language for text in told] == [one["language"] for one in ANSWERS]
    assert all(text.languages == {text.language} for text in told)
    assert not analyse(answer("pl")).is_english


@pytest.mark.parametrize("text", ["", "12 34 56", "x"])
def test_figures_have_no_language(text):
    assert analyse(text).language is None


def test_each_stretch_has_its_own_language_and_the_same_stems_as_alone():
    german = answer("de")
    mixed = analyse(f"{TIDES}\n\n{german}\n\n{VACCINES}")
    inside = mixed.words_within(Span(len(TIDES), len(TIDES) + len(german) + 2))
    assert (mixed.language, mixed.languages) == ("en", {"en", "de"})
    assert mixed.words.stems[inside].tolist() == analyse(german).words.stems.tolist()
    assert mixed.words.stems[: inside.start].tolist() == analyse(TIDES).words.stems.tolist()


@pytest.mark.parametrize("stray", ["Honi soit qui mal y pense, as they say.", REFERENCES, CODE])
def test_a_phrase_references_or_code_are_no_prose_in_another_language(stray):
    assert analyse(f"{TIDES}\n\n{stray}").languages == {"en"}


def test_masked_text_has_no_say_in_the_language():
    text = f"{answer('de')}\n\n{TIDES[:300]}"
    masked = analyse(text, (Span(0, len(answer("de"))),))
    assert (analyse(text).language, masked.language, masked.languages) == ("de", "en", {"en"})


@pytest.mark.parametrize(
    ("language", "common", "rare"),
    [("de", " und ", "Taupunkt"), ("pl", " się ", "Sarajewie"), ("ru", " и ", "аорту")],
)
def test_a_languages_common_words_prove_nothing(language, common, rare):
    text = next(one["text"] for one in ANSWERS if rare in one["text"])
    assert analyse(text).language == language
    assert weight(text, common) < 2 < 6 < weight(text, rare)


def test_forms_of_one_word_share_a_stem():
    text = analyse(f"{answer('de')} Die Häuser stehen neben dem Haus.")
    assert text.words.stems[-5] == text.words.stems[-1]


def test_chinese_has_sentences_and_weights_and_one_stem_for_both_ways_of_writing():
    text = next(one["text"] for one in ANSWERS if "水循环是指" in one["text"])
    assert analyse(text).sentence_count == text.count("。")
    assert weight(text, "的") < 1 < 4 < weight(text, "凝")
    traditional = text.replace("阳", "陽").replace("环", "環")
    assert analyse(traditional).words.stems.tolist() == analyse(text).words.stems.tolist()


def test_ordinals_and_abbreviations_end_no_german_sentence():
    text = "Im 19. Jahrhundert gab es ca. hundert Schiffe bzw. Boote im Hafen. Heute sind es mehr."
    assert analyse(text).sentence_count == 2


@given(st.lists(st.sampled_from([one["text"] for one in ANSWERS]) | st.text(st.characters())))
def test_any_mixture_gives_every_sentence_a_language(parts):
    text = analyse("\x00\ud800 ".join(parts[:4]))
    assert len(text.sentence_languages) == text.sentence_count
    assert text.languages <= {"en", *text.mixture.languages}
