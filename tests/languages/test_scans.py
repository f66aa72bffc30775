import csv
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.languages import outcomes
from semscan import language_parameters
from semscan.records import Level
from semscan.retrieval.meaning_search import MeaningRequest, meaning_leads, search_meanings
from semscan.retrieval.meanings import Meanings
from tests.cli.running import semscan
from tests.languages.texts import ANSWERS, QUESTIONS, answer, derived
from tests.texts import TIDES, VACCINES, save, scan

SOURCE, TRANSLATION = derived("translation", "vi")


@pytest.mark.parametrize("language", ["tr", "vi", "fr", "uk", "en"])
def test_a_translation_is_a_heavy_revision_of_its_source(tmp_path, language):
    source, translation = derived("translation", language)
    result = scan(tmp_path, {"origin.txt": source, "other.txt": TIDES}, translation)
    assert (result.verdict, result.language) == (Level.HEAVY_REVISION, language)
    assert result.coverage > 0.8
    assert {(Path(p.source).name, p.translated) for p in result.passages} == {("origin.txt", True)}
    assert not result.document.notices


def test_a_translation_is_found_whatever_the_thresholds(tmp_path):
    thresholds = {"hybrid": {"heavy_revision": 0.3}}
    assert (
        scan(tmp_path, SOURCE, TRANSLATION, thresholds=thresholds).verdict is Level.HEAVY_REVISION
    )


@pytest.mark.parametrize("language", ["ja", "it"])
def test_paraphrase_is_found_even_with_translation_off(tmp_path, language):
    result = scan(tmp_path, *derived("paraphrase", language), translation=False)
    assert result.verdict is Level.HEAVY_REVISION
    assert not any(passage.translated for passage in result.passages)


def test_translation_can_be_switched_off(tmp_path):
    assert scan(tmp_path, SOURCE, TRANSLATION).passages
    assert not scan(tmp_path, SOURCE, TRANSLATION, translation=False).passages


def test_a_translated_paragraph_is_placed_within_an_essay_and_a_source(tmp_path):
    source, translation = derived("translation", "fr")
    before, after = answer("fr", 0) + answer("fr", 1), answer("fr", 2) + answer("fr", 3)
    result = scan(
        tmp_path, f"{TIDES}\n\n{source}\n\n{VACCINES}", f"{before}\n{translation}\n{after}"
    )
    [passage] = result.passages
    assert passage.span.of(result.document.text) == translation.strip()
    assert (passage.language, passage.source_language) == ("fr", "ar")


def test_a_mixed_essay_has_both_a_paste_and_a_translation(tmp_path):
    result = scan(tmp_path, {"a.txt": TIDES, "b.txt": SOURCE}, f"{TIDES}\n\n{TRANSLATION}")
    kinds = {(Path(p.source).name, p.level, p.translated) for p in result.passages}
    assert kinds == {("a.txt", Level.NEAR_COPY, False), ("b.txt", Level.HEAVY_REVISION, True)}


def test_copies_and_translations_of_a_source_do_not_hide_it(tmp_path):
    sources = {f"{number}.txt": f"{SOURCE} Copy {number}." for number in range(6)}
    assert scan(tmp_path, sources, TRANSLATION).coverage > 0.8


def test_what_the_crowd_says_as_well_is_no_translation(tmp_path, monkeypatch):
    [question] = [one for one in QUESTIONS if one["question"] == "water-cycle"]
    texts = {f"{one['language']}.txt": one["text"] for one in question["answers"]}
    essay = texts.pop("fr.txt")
    monkeypatch.setattr(language_parameters, "SOURCE_ODDS", (2.0, -5.0))
    assert scan(tmp_path, texts, essay, cache=False).verdict is Level.CLEAN
    monkeypatch.setattr(language_parameters, "MAX_CROWD_FIT", np.inf)
    assert scan(tmp_path, texts, essay, cache=False).verdict is not Level.CLEAN


def test_honest_answers_in_many_languages_are_clean_but_for_one(tmp_path):
    found = [
        outcome
        for at, question in enumerate(QUESTIONS)
        for outcome in outcomes(question | {"derived": []}, tmp_path / str(at))
    ]
    assert len(found) == 2 * len(ANSWERS)
    # One account of the TCP handshake follows the textbook's sentence by sentence.
    assert {language for _, _, language, is_flagged in found if is_flagged} <= {"de"}
    assert sum(is_flagged for *_, is_flagged in found) <= 1


@pytest.fixture
def folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(Path("src"), {"origin.txt": SOURCE, "tides.txt": TIDES, "vaccines.txt": VACCINES})
    save(Path("answers"), {"vi.txt": TRANSLATION, "de.txt": answer("de")})


def check(sources, *options):
    run = semscan("check", sources, "answers", "--no-cache", *options)
    assert run.status == 0, run.err
    return run


@pytest.mark.usefixtures("folders")
def test_the_reports_name_the_language_and_the_translation():
    honest, copied = check("src", "-f", "json").json["documents"]
    assert (honest["language"], copied["language"]) == ("de", "vi")
    assert {(p["translated"], p["level"]) for p in copied["passages"]} == {(True, "heavy-revision")}
    rows = csv.DictReader(check("src", "-f", "csv").out.splitlines())
    assert [row["language"] for row in rows] == ["de", "vi"]
    assert "(translated)" in check("src").out
    for options in (["-p"], ["-f", "github"]):
        assert "translated from English" in " ".join(check("src", *options).out.split())


@pytest.mark.usefixtures("folders")
def test_an_index_gives_the_same_report_and_says_when_refresh_would_help():
    expected = check("src", "-f", "json")
    semscan("index", "build", "src", "-o", "a.idx")
    slow = check("a.idx", "-f", "json")
    assert (slow.out, "index refresh" in slow.err) == (expected.out, True)
    semscan("index", "refresh", "a.idx")
    assert check("a.idx", "-f", "json") == expected
    for change in ("add", "remove"):
        semscan("index", change, "a.idx", save(Path("more"), {"x.txt": answer("en", 1)}))
    assert check("a.idx", "-f", "json") == expected


@pytest.mark.usefixtures("folders")
def test_an_index_of_format_1_is_searched_by_meaning():
    shutil.copy(Path(__file__).parents[1] / "index/format-1.idx", "old.idx")
    assert "index refresh" in check("old.idx").err
    semscan("index", "add", "old.idx", "src")
    assert "origin.txt (translated)" in check("old.idx").out


@given(st.integers(0, 1000), st.integers(1, 39))
def test_any_division_into_shards_gives_the_same_leads(seed, cut):
    chance = np.random.default_rng(seed)

    def windows(documents, each):
        count = len(documents) * each
        vectors = chance.choice([-80, 0, 80], (count, 8)).astype(np.int8)  # with many ties
        languages = chance.choice([b"de", b"en"], count)
        return Meanings(documents.repeat(each), np.arange(count) % each, languages, vectors)

    def leads(*shards):
        found = [search_meanings(shard, np.arange(40), np.arange(40), wanted) for shard in shards]
        return meaning_leads(np.concatenate(found), wanted.windows, 2)

    wanted = MeaningRequest(windows(np.arange(2), 3), np.array([0, -1]), translation=True)
    first, second = windows(np.arange(cut), 12), windows(np.arange(cut, 40), 12)
    whole = leads(Meanings.joined([first, second]))
    assert whole == leads(second, first)
    assert whole[1] and 0 not in {lead.document for lead in whole[0]}


def test_a_rewrite_that_no_chain_follows_is_found_in_a_class(tmp_path, monkeypatch):
    [question] = [one for one in QUESTIONS if one["question"].startswith("Pourquoi le cœur")]
    sources = {f"{at}.txt": one["text"] for at, one in enumerate(question["answers"])}
    rewrite = question["derived"][0]
    monkeypatch.setattr(language_parameters, "SOURCE_ODDS", (np.inf, np.inf))
    result = scan(tmp_path, sources, rewrite["text"])
    assert result.verdict is Level.HEAVY_REVISION
    assert [Path(source.path).stem for source in result.sources] == [str(rewrite["from"])]
