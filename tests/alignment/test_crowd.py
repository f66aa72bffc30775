"""Answers to one question, which resemble each other without any copying."""

import numpy as np
import pytest

import semscan
from semscan import parameters
from semscan.alignment.details import has_paste
from semscan.records import Level
from semscan.text.analysis import analyse
from tests.cli.running import semscan as command
from tests.guards import crowd_texts
from tests.texts import OWN_VACCINES, VACCINES, save, scan

FERRY, CANALS, TRANSPORT = map(crowd_texts, ["ferry", "canals", "transport"])
HONEST, ORIGINAL, REORDERED = FERRY["honest"], FERRY["original"], FERRY["reordered"]
ARCHIVE = {f"{at:02}.txt": text for at, text in enumerate(HONEST)}


@pytest.fixture
def without_crowd(monkeypatch):
    return lambda: monkeypatch.setattr(parameters, "MAX_CROWD_SUSPECT_WINDOWS", 0)


def test_honest_answers_are_clean_against_last_years(tmp_path, without_crowd):
    def accused():
        folder = save(tmp_path, ARCHIVE)  # no file is matched with itself
        report = semscan.check(folder, folder, {"cache": False})
        return [one.path for one in report.documents if one.verdict is not Level.CLEAN]

    assert accused() == []
    without_crowd()
    assert len(accused()) >= 2


def test_a_reordered_rewrite_is_found_with_its_sentences_beside_their_sources(
    tmp_path, without_crowd
):
    sources = ARCHIVE | {"original.txt": ORIGINAL}
    result = scan(tmp_path, sources, REORDERED, cache=False)

    assert result.verdict is Level.HEAVY_REVISION
    assert [source.path.rpartition("/")[2] for source in result.sources] == ["original.txt"]
    pairs = [
        (m.span.of(REORDERED), m.source_span.of(ORIGINAL))
        for p in result.passages
        for m in p.matches
    ]
    assert [theirs for ours, theirs in pairs if "seals" in ours] == [
        "Tourists who asked about seals were told to buy a postcard."
    ]
    without_crowd()
    assert scan(tmp_path, sources, REORDERED, cache=False).verdict is Level.CLEAN


def test_a_rewrite_is_shown_with_the_details_that_only_its_source_has(tmp_path):
    [source] = scan(tmp_path, ARCHIVE | {"original.txt": ORIGINAL}, REORDERED).sources

    assert "seals" in source.details
    assert not any(detail in honest for detail in source.details for honest in HONEST)
    assert scan(tmp_path, ARCHIVE | {"original.txt": ORIGINAL}, ORIGINAL).sources[0].details == ()


def test_the_passage_view_lists_the_details(tmp_path):
    past = save(tmp_path / "past", ARCHIVE | {"original.txt": ORIGINAL})
    run = command("check", past, save(tmp_path / "new", {"a.txt": REORDERED}), "--passages")
    assert '"seals"' in run.out.partition("Details that only")[2]


def test_a_rewrite_and_its_original_are_the_only_pair_in_a_class(tmp_path):
    folder = save(tmp_path, ARCHIVE | {"a.txt": ORIGINAL, "b.txt": REORDERED})
    [pair] = semscan.check([], folder, {"among": True}).pairs
    assert (pair.first[-5:], pair.second[-5:]) == ("a.txt", "b.txt")


@pytest.mark.parametrize("others", [{}, ARCHIVE], ids=["alone", "among unrelated texts"])
def test_one_source_is_enough_to_tell_rewrites_from_honest_essays(tmp_path, others):
    sources = others | {"canals.txt": CANALS["source"]}
    for essay in CANALS["reordered"], CANALS["bullets"]:
        assert scan(tmp_path, sources, essay).verdict is Level.HEAVY_REVISION
    for essay in CANALS["honest"]:
        assert scan(tmp_path, sources, essay).passages == ()


def test_a_patchwork_of_reworded_paragraphs_is_found(tmp_path, without_crowd):
    sources = {f"{at}.txt": text for at, text in enumerate(TRANSPORT["sources"])}
    result = scan(tmp_path, sources, TRANSPORT["patchwork"], cache=False)
    assert result.verdict is Level.HEAVY_REVISION
    assert len(result.sources) >= 2
    without_crowd()
    assert scan(tmp_path, sources, TRANSPORT["patchwork"], cache=False).verdict is Level.CLEAN


def test_copies_of_a_source_are_one_voice_and_hide_no_rewrite(tmp_path):
    mirrors = {f"mirror-{at}.txt": f"{ORIGINAL} Copy {at}." for at in range(10)}
    assert scan(tmp_path, ARCHIVE | mirrors, REORDERED).verdict is Level.HEAVY_REVISION


def test_a_paste_among_edited_sentences_stands_though_the_crowd_has_it_too():
    words = ORIGINAL.split()
    edited = [word if at < 60 or at % 3 else "thing" for at, word in enumerate(words)]
    essay, source = analyse(" ".join(edited)), analyse(ORIGINAL)
    assert has_paste(essay, np.arange(essay.sentence_count), source, 0.9)
    assert not has_paste(essay, np.arange(4, essay.sentence_count), source, 0.9)


def test_a_paste_that_the_whole_crowd_made_is_still_a_paste(tmp_path):
    paste = " ".join(VACCINES.split()[:62])
    sources = {name: f"{text}\n\n{paste}" for name, text in ARCHIVE.items()}
    assert scan(tmp_path, sources, f"{OWN_VACCINES}\n\n{paste}").verdict is Level.NEAR_COPY


def test_a_crowd_gives_the_same_bytes_from_an_index_in_many_shards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "past", ARCHIVE | {"original.txt": ORIGINAL})
    save(tmp_path / "new", {"a.txt": REORDERED, "b.txt": HONEST[0].replace("ferry", "boat")})
    expected = command("check", "past", "new", "-f", "json", "--no-cache")
    monkeypatch.setattr("semscan.retrieval.batches.SHARD_CHARACTERS", 900)
    command("index", "build", "past", "-o", "past.idx")
    assert command("check", "past.idx", "new", "-f", "json", "--no-cache", "-j1") == expected
    assert "original.txt" in expected.out


@pytest.mark.parametrize("sources", [{}, ARCHIVE], ids=["alone", "in a crowd"])
def test_evidence_is_graded_among_clean_documents_and_higher_for_the_others(tmp_path, sources):
    half = REORDERED[: REORDERED.index("Visitors")]
    essays = OWN_VACCINES, f"{half} It was a sad day for the whole town.", ORIGINAL
    unrelated, derived, copy = (scan(tmp_path, sources | {"x.txt": ORIGINAL}, e) for e in essays)
    assert unrelated.verdict is derived.verdict is Level.CLEAN
    assert 0 <= unrelated.evidence < derived.evidence < 0.5 < copy.evidence == 1
