import random
from pathlib import Path
from statistics import median

import pytest

import semscan
from semscan.gathering import discounting
from semscan.records import Level, Reason
from tests.cli.running import semscan as run
from tests.gathering.classes import (
    DECLARATION,
    LICENCE,
    QUESTIONS,
    class_of,
    essay,
    first,
    prose,
    retyped,
)
from tests.texts import save

ANSWER, PASTE = prose("answer", 300), prose("paste", 120)
SHEET = [prose(f"step {step}", 100) for step in range(3)]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def scan(texts, sources=None, folder="class", **config):
    known = [save(Path("src"), sources)] if sources else []
    settings = {"method": "lexical", "among": True} | config
    return semscan.check(known, save(Path(folder), texts), settings)


def flagged(report):
    assert not report.errors
    return {r.path.partition("/")[2] for r in report.documents if r.verdict is not Level.CLEAN}


def shown(report):
    return [(common.text, common.documents) for common in report.common_text]


def signed(number):
    return essay(DECLARATION, prose(number, 150))


def test_a_declaration_is_shown_once_and_counts_in_no_document():
    report = scan(class_of(6, signed))
    assert not flagged(report) and not report.pairs
    assert shown(report) == [(DECLARATION, 6)]
    for result in report.documents:
        [exclusion] = result.document.exclusions
        assert exclusion.span.of(result.document.text) == DECLARATION
        assert (exclusion.reason, result.words) == (Reason.COMMON, 150)


@pytest.mark.parametrize("config", [{"discount_common_text": False}, {"among": False}])
def test_nothing_is_discounted_unless_suspects_are_compared_and_it_is_wanted(config):
    report = scan(class_of(6, signed), {"other.txt": prose("other", 50)}, **config)
    assert not report.common_text and not any(r.document.exclusions for r in report.documents)
    assert flagged(report) == (set() if "among" in config else first(6))


@pytest.mark.parametrize("repeaters", [6, 12, 23])
@pytest.mark.parametrize("slips", [0, 0.08])
def test_questions_are_not_collusion_whoever_retypes_them(repeaters, slips):
    def write(n):
        asked = [retyped(q, (n, q), slips) if n < repeaters else "" for q in QUESTIONS]
        return essay(*(essay(q, prose((n, at), 50)) for at, q in enumerate(asked)))

    report = scan(class_of(23, write))
    assert not flagged(report)
    assert [common.documents for common in report.common_text] == pytest.approx(
        [repeaters] * 3, abs=1
    )
    assert 150 <= median(result.words for result in report.documents) < 155


def test_a_worksheet_that_is_nearly_all_questions_is_judged_by_its_answers():
    report = scan(class_of(8, lambda n: essay(*QUESTIONS, prose(n, 10))))
    assert not flagged(report) and {r.words for r in report.documents} == {10}


@pytest.mark.parametrize("holders", [14, 20])
def test_in_lab_reports_that_are_half_task_sheet_only_the_copied_results_are_found(holders):
    def write(n):
        steps = [retyped(step, (n, step), 0.03) if n < holders else "" for step in SHEET]
        return essay(*(essay(step, prose((max(n, 1), at), 100)) for at, step in enumerate(steps)))

    report = scan(class_of(20, write))
    assert flagged(report) == first(2)
    assert [common.documents for common in report.common_text] == [holders] * 3


def test_a_sheet_that_is_filled_in_may_be_three_quarters_of_each_report():
    texts = class_of(10, lambda n: essay(*(essay(s, prose((n, s), 40)) for s in SHEET), SHEET[0]))
    assert not flagged(scan(texts))


def test_a_long_handout_is_given_text_if_its_holders_wrote_as_much_as_the_others():
    assert not flagged(scan(class_of(15, lambda n: essay(ANSWER * (n < 11), prose(n, 100)))))


@pytest.mark.parametrize(("holders", "words"), [(10, 300), (9, 300), (6, 2000)])
def test_a_licence_that_only_some_papers_carry_is_not_collusion(holders, words):
    report = scan(class_of(20, lambda n: essay(prose(n, words), LICENCE * (n < holders))))
    assert not flagged(report) and shown(report) == [(LICENCE, holders)]


@pytest.mark.parametrize("ring", [2, 5, 8, 12, 14, 16])
@pytest.mark.parametrize("padding", [0, 80])
def test_a_ring_of_any_size_is_found_and_the_others_stay_clean(ring, padding):
    def write(n):
        copy = essay(prose(n, padding), retyped(ANSWER, n, 0.1))
        return essay(DECLARATION, copy if n < ring else prose(n, 300))

    assert flagged(scan(class_of(16, write))) == first(ring)


@pytest.mark.parametrize("ring", [12, 16])
def test_a_ring_is_found_though_each_member_rewrote_other_sentences(ring):
    def write(n):
        draw = random.Random(n)
        sentences = (n if n >= ring or draw.random() < 0.35 else "ring" for _ in range(40))
        return " ".join(prose((seed, at), 10) for at, seed in enumerate(sentences))

    assert flagged(scan(class_of(16, write))) == first(ring)


def test_most_of_a_class_that_has_an_answer_in_place_of_its_own_is_found():
    texts = class_of(16, lambda n: essay(prose(n, 180), ANSWER) if n < 11 else prose(n, 480))
    assert flagged(scan(texts)) == first(11)


@pytest.mark.parametrize("pasters", [3, 4, 8])
def test_a_long_paste_by_a_minority_is_found(pasters):
    report = scan(class_of(20, lambda n: essay(signed(n), PASTE * (n < pasters), prose(-n, 300))))
    assert flagged(report) == first(pasters) and shown(report) == [(DECLARATION, 20)]


def test_short_answers_that_a_minority_shares_are_found():
    def write(n):
        answers = [prose((at, n if n >= 5 or at == 2 else "ring"), 40) for at in range(3)]
        return essay(*map(essay, QUESTIONS, answers))

    assert flagged(scan(class_of(20, write))) == first(5)


@pytest.mark.parametrize("shared", [0, 2])
def test_most_of_a_class_that_shares_one_answer_of_three_is_found(shared):
    def write(n):
        answers = [prose((at, "ring" if n < 14 and at == shared else n), 100) for at in range(3)]
        return essay(*map(essay, QUESTIONS, answers))

    report = scan(class_of(20, write))
    assert flagged(report) == first(14)
    assert {common.text for common in report.common_text} == set(QUESTIONS)


def test_identical_copies_are_one_voice():
    texts = class_of(10, lambda n: essay(PASTE, prose(max(n, 5), 300)) if n < 7 else prose(n, 300))
    report = scan(texts)
    assert flagged(report) == first(7) and not report.common_text


def test_one_authors_files_are_one_voice():
    texts = {f"ann/{n}.txt": essay(PASTE, prose(n, 300)) for n in range(6)}
    texts |= {"bob/0.txt": essay(PASTE, prose("bob", 300))}
    texts |= {f"{name}/0.txt": prose(name, 300) for name in ("cy", "di", "ed")}
    report = scan(texts, group_by_folder=True)
    assert "bob/0.txt" in flagged(report) and not report.common_text


@pytest.mark.parametrize("own", ["", "I ran out of time."])
def test_a_document_that_is_little_but_common_text_gets_no_verdict(own):
    report = scan(class_of(6, signed) | {"blank.txt": essay(DECLARATION, own)})
    [error] = report.errors
    assert error.path == "class/blank.txt" and discounting.LITTLE_ELSE in error.message
    assert [result.verdict for result in report.documents] == [Level.CLEAN] * 6


def test_a_known_source_that_everyone_pasted_is_still_reuse():
    book = essay(prose("before", 2000), PASTE, prose("after", 2000))
    report = scan(class_of(8, lambda n: essay(signed(n), PASTE)), {"book.txt": book})
    assert flagged(report) == first(8) and shown(report) == [(DECLARATION, 8)]
    assert {result.sources[0].path for result in report.documents} == {"src/book.txt"}


def test_what_last_years_answers_have_too_is_common_but_a_mirrored_source_is_not():
    earlier = class_of(6, lambda n: signed(n + 100))
    mirrors = {f"mirror-{n}.txt": f"{PASTE} Copy {n}." for n in range(6)}
    report = scan(class_of(8, signed), earlier)
    assert not flagged(report) and shown(report) == [(DECLARATION, 8)]
    report = scan(class_of(8, lambda n: essay(signed(n), PASTE)), earlier | mirrors)
    assert flagged(report) == first(8) and shown(report) == [(DECLARATION, 8)]


def test_suspects_that_are_named_as_sources_too_are_no_known_source():
    folder = save(Path("class"), class_of(6, signed))
    report = semscan.check(folder, folder, {"method": "lexical", "among": True})
    assert not flagged(report) and shown(report) == [(DECLARATION, 6)]


def test_names_order_and_workers_play_no_part(monkeypatch):
    monkeypatch.setattr(discounting, "CHARACTERS_PER_SECOND", 1)  # so that workers are started
    texts = class_of(9, lambda n: retyped(signed(n), n, 0.1))
    forward = scan(texts, folder="a", jobs=1)
    backward = scan(dict(zip(texts, reversed(texts.values()), strict=True)), folder="b", jobs=2)
    assert forward.common_text and forward.common_text == backward.common_text
    assert [r.document.exclusions for r in forward.documents] == [
        r.document.exclusions for r in reversed(backward.documents)
    ]


def gate(*options):
    scan_options = "--among", "--method", "lexical", "--format", "github"
    return run("check", "docs", "--baseline", "baseline.json", *scan_options, *options)


@pytest.mark.parametrize("holders", [3, 5])
@pytest.mark.parametrize("own_words", [0, 300])
@pytest.mark.parametrize("options", [(), ("--allow-empty",)])
def test_a_paste_fails_the_gate_though_its_text_is_common(holders, own_words, options):
    save(Path("docs"), class_of(6, lambda n: essay(prose(n, 300), LICENCE * (n < holders))))
    assert gate("--update-baseline").status == 0
    save(Path("docs"), {"new.txt": essay(prose("new", own_words), LICENCE)})
    status, out, _ = gate(*options)
    errors = [line for line in out.splitlines() if line.startswith("::error")]
    assert status == 1 and errors and all("file=docs/new.txt" in line for line in errors)


def test_text_that_stops_being_common_stays_accepted():
    save(Path("docs"), class_of(4, signed))
    assert "common text" in gate("--update-baseline").out
    Path("docs/00.txt").unlink()
    status, out, _ = gate()
    assert status == 0 and "common text" not in out
