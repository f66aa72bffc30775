import csv
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import semscan
from semscan.records import Level, Reason
from tests.cli.running import COMMAND, program
from tests.paths import FIXTURES
from tests.texts import OWN_TIDES, OWN_VACCINES, TIDES, VACCINES, fixture, save, scan

SOURCES, ANSWERS = FIXTURES / "src", FIXTURES / "answers"
SENTENCES = [sentence.rstrip(".") + "." for sentence in " ".join(TIDES.split()).split(". ")]
DEFINITION = (
    "Osmosis is the net movement of water from a dilute solution to a more concentrated one "
    "through a partially permeable membrane."
)
CHINESE = (
    "月球的引力使地球上的海水发生周期性的涨落，这种现象叫做潮汐。面向月球的一侧海水被拉起，"
    "背向月球的一侧也会隆起。随着地球自转，沿海地区每天大约经历两次高潮和两次低潮。"
    "太阳也会产生潮汐，但由于距离遥远，它的作用不到月球的一半。"
)
OWN_CHINESE = (
    "住在海边的渔民都熟悉潮汐，因为海水的涨落决定了他们出海的时间。科学家认为，月球和太阳的引力"
    "是海水运动的原因。地球每天自转一周，所以高潮的时刻会慢慢推迟。有些沿海地区还利用潮汐发电，"
    "这种能源不会产生污染。"
)


def test_the_fixtures_get_their_labels():
    with (FIXTURES / "labels.csv").open(encoding="utf-8") as file:
        labels = {row["file"]: row["level"] for row in csv.DictReader(file)}
    report = semscan.check(SOURCES, ANSWERS)
    assert {d.path.rpartition("/")[2]: d.verdict for d in report.documents} == labels


def test_reworded_matches_carry_the_published_scores_and_swapped_words(tmp_path):
    essay = fixture("tides-2")
    matches = [m for passage in scan(tmp_path, TIDES, essay).passages for m in passage.matches]
    reworded = [match for match in matches if match.level is not Level.NEAR_COPY]
    swaps = [(s.span.of(essay), s.source_span.of(TIDES)) for m in reworded for s in m.swaps]
    assert reworded and all({"ws_sim", "g_sim", "emm"} <= match.scores.keys() for match in reworded)
    assert swaps and all(a.isalpha() and b.isalpha() and a != b for a, b in swaps)


def test_offsets_survive_crlf_and_emoji_and_end_on_words(tmp_path):
    copied = " ".join(SENTENCES[2:7])
    essay = f"🙂 {OWN_VACCINES}\n\nMy uncle once told me over dinner how {copied} So there.\n"
    essay = essay.replace("\n", "\r\n")
    [passage] = scan(tmp_path, TIDES, essay).passages
    assert passage.span.of(essay) == copied
    assert passage.source_span.of(TIDES).split() == copied.split()


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 100), st.integers(70, 110), st.integers(0, 150))
def test_a_pasted_run_is_found_wherever_it_begins(tmp_path, first, length, place):
    copied, own = " ".join(TIDES.split()[first : first + length]), OWN_VACCINES.split()
    result = scan(tmp_path, TIDES, " ".join([*own[:place], copied, *own[place:]]), method="lexical")
    assert result.verdict is Level.NEAR_COPY
    assert sum(passage.words for passage in result.passages) == pytest.approx(length, abs=6)


def test_a_paste_in_a_long_essay_is_a_near_copy_with_low_coverage(tmp_path):
    essay = "\n\n".join([OWN_VACCINES, fixture("vaccines-3"), " ".join(SENTENCES[:4]), VACCINES])
    result = scan(tmp_path, TIDES, essay)
    assert result.verdict is Level.NEAR_COPY
    assert 0 < result.coverage < 0.2


def test_a_document_may_draw_on_several_sources(tmp_path):
    sources = {"a.txt": TIDES, "b.txt": VACCINES, "same-as-a.txt": TIDES}
    result = scan(tmp_path, sources, f"{TIDES}\n\n{fixture('vaccines-2')}")
    found = [(passage.source.rpartition("/")[2], passage.level) for passage in result.passages]
    assert found == [("a.txt", Level.NEAR_COPY), ("b.txt", Level.LIGHT_REVISION)]
    assert sum(share.coverage for share in result.sources) == pytest.approx(result.coverage, 1e-3)


def test_each_shuffled_sentence_is_shown_beside_its_own_source(tmp_path):
    essay = " ".join(SENTENCES[1::2] + SENTENCES[::-2])
    matches = [m for passage in scan(tmp_path, TIDES, essay).passages for m in passage.matches]
    assert len(matches) > 5
    assert all(m.span.of(essay).split() == m.source_span.of(TIDES).split() for m in matches)


def test_only_hybrid_sees_a_full_paraphrase(tmp_path):
    hybrid, lexical = (
        scan(tmp_path, TIDES, fixture("tides-3"), method=m) for m in ("hybrid", "lexical")
    )
    assert hybrid.coverage > 0.9 > 0.5 > lexical.coverage


def test_one_stock_definition_is_shown_but_accuses_nobody(tmp_path):
    own = (
        "We cut potatoes into strips and left them in syrup. They went limp, and the scales agreed."
    )
    result = scan(
        tmp_path,
        f"{DEFINITION} {VACCINES}",
        f"{DEFINITION} {own} Those in the tap water grew stiff instead.",
    )
    assert (result.verdict, len(result.passages)) == (Level.CLEAN, 1)
    assert result.coverage > 0.25


def test_a_text_that_repeats_one_copied_sentence_is_found(tmp_path):
    result = scan(tmp_path, TIDES, f"{SENTENCES[1]} " * 1000)
    assert (result.verdict, result.coverage) == (Level.NEAR_COPY, 1.0)


def test_a_copy_in_chinese_is_told_from_an_honest_text(tmp_path):
    copy, own = (
        scan(tmp_path, CHINESE, text) for text in (CHINESE.replace("大约", "都要"), OWN_CHINESE)
    )
    assert (copy.coverage, own.coverage) == (1.0, 0.0)
    assert (own.language, own.document.notices) == ("zh", ())


def test_a_retyped_template_neither_accuses_nor_dilutes(tmp_path):
    question = " ".join(SENTENCES[:5])
    save(tmp_path, {"sheet.md": f"# Question\n\n{question}\n"})
    retyped = question.upper().replace("MOON", "MONO", 2).replace(",", "")
    config = {"templates": [str(tmp_path / "sheet.md")]}
    own = scan(tmp_path, TIDES, f"{retyped}\n\n{OWN_TIDES}", **config)
    copy = scan(tmp_path, VACCINES, f"{retyped}\n\n{VACCINES}", **config)
    assert (own.coverage, copy.coverage) == (0.0, 1.0)
    assert {exclusion.reason for exclusion in own.document.exclusions} == {Reason.TEMPLATE}


def test_a_quotation_counts_only_if_it_came_with_the_sources_own_marks(tmp_path):
    said = " ".join(SENTENCES[3:5])
    source = f"{' '.join(SENTENCES[:3])} “{said}” {' '.join(SENTENCES[5:])}"
    assert scan(tmp_path, source, source).document.exclusions == ()
    honest = scan(tmp_path, source, f"{OWN_TIDES} As the textbook says, “{said}”")
    assert (honest.coverage, len(honest.document.exclusions)) == (0.0, 1)


def test_two_reports_that_quote_one_speaker_are_not_copies(tmp_path):
    first, second = (" ".join(SENTENCES[at : at + 2]) for at in (0, 3))
    told = "The harbour master then described how the spring tide flooded the fish market twice."
    quoting = f"“{first}” {told} “{second}”"
    result = scan(tmp_path, f"{VACCINES} {quoting}", f"{OWN_TIDES} {OWN_VACCINES} {quoting}")
    assert (result.verdict, len(result.document.exclusions)) == (Level.CLEAN, 2)


def test_a_file_is_never_matched_with_itself_but_its_copy_is(tmp_path):
    save(tmp_path, {"a.txt": TIDES, "b.txt": VACCINES, "c.txt": VACCINES})
    verdicts = [document.verdict for document in semscan.check(tmp_path, f"{tmp_path}/.").documents]
    assert verdicts == [Level.CLEAN, Level.NEAR_COPY, Level.NEAR_COPY]


def test_nothing_is_clean_if_no_source_or_none_of_its_words_could_be_read(tmp_path):
    save(tmp_path, {"empty.txt": "", "essay.txt": TIDES, "marks.txt": "?! ..."})
    unread = semscan.check(tmp_path / "empty.txt", tmp_path / "essay.txt")
    wordless = semscan.check(SOURCES, tmp_path / "marks.txt")
    assert unread.documents == wordless.documents == ()
    assert (len(unread.errors), len(wordless.errors)) == (2, 1)


def test_the_same_bytes_for_any_jobs_cache_and_company():
    def documents(suspects, *options):
        run = program(*COMMAND, "check", SOURCES, suspects, "-f", "json", *options)
        return json.loads(run.out)["documents"]

    expected = documents(ANSWERS, "--no-cache", "-j", "1")
    assert len(expected) == 8
    assert documents(ANSWERS, "-j", "2") == documents(ANSWERS, "-j", "3") == expected
    assert documents(ANSWERS / "tides-3.txt", "--no-cache") == expected[2:3]


def test_worker_processes_give_the_same_report(monkeypatch):
    alone = semscan.check(SOURCES, ANSWERS, {"jobs": 1, "cache": False}).to_dict()
    monkeypatch.setattr("semscan.runtime.scheduling.PROCESS_START_SECONDS", 0)
    assert semscan.check(SOURCES, ANSWERS, {"jobs": 2, "cache": False}).to_dict() == alone


def test_a_patchwork_of_single_sentences_is_found_though_each_source_is_there_thrice(tmp_path):
    pieces = SENTENCES + [f"{one}." for one in " ".join(VACCINES.split()).split(". ")]
    sources = {f"{at}{copy}.txt": piece for at, piece in enumerate(pieces) for copy in "abc"}
    assert scan(tmp_path, sources, " ".join(pieces[::2] + pieces[1::2])).coverage > 0.9


def test_short_pastes_add_up(tmp_path):
    pastes = [" ".join(SENTENCES[at : at + 2]) for at in (0, 2, 4, 6)]
    own = [OWN_VACCINES, fixture("vaccines-3"), VACCINES, fixture("vaccines-2")]
    essay = "\n\n".join(part for two in zip(own, pastes, strict=True) for part in two)
    result = scan(tmp_path, {f"{at}.txt": paste for at, paste in enumerate(pastes)}, essay)
    assert result.coverage < 0.25 and max(passage.words for passage in result.passages) < 60
    assert result.verdict is Level.NEAR_COPY


def test_a_merged_sentence_is_shown_beside_all_that_it_took(tmp_path):
    essay = " ".join(SENTENCES[:4]).replace(". ", "; ", 1)
    [passage] = scan(tmp_path, TIDES, essay).passages
    assert passage.matches[0].source_span.of(TIDES).split() == " ".join(SENTENCES[:2]).split()
