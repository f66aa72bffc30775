"""What each kind of decision dismisses, and what it leaves."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import semscan
from semscan.config import Config
from semscan.errors import UsageError
from semscan.report import DecisionKind
from semscan.review import decisions
from semscan.review.decisions import PlacedReview, Review
from semscan.review.reviewer import Objection
from semscan.scanner import scanning
from tests.cli.running import semscan as command
from tests.gathering.classes import essay
from tests.ingest.test_unread import with_lost_part
from tests.paths import SHARED
from tests.review.deciding import FILE, accused, dismiss, rescan, write
from tests.students.downloads import moodle
from tests.texts import OWN_TIDES, OWN_VACCINES, TIDES, VACCINES, fixture, save

BOTH = {"tides.txt": TIDES, "vaccines.txt": VACCINES}


def test_a_passage_goes_and_the_rest_of_its_source_stays():
    write({"book.txt": essay(TIDES, VACCINES)}, a=essay(TIDES, OWN_TIDES, VACCINES))
    dismiss("passage", "src/book.txt", "answers/a.txt", TIDES)
    report = rescan()
    [result], [dismissed] = report.documents, report.dismissed
    assert [p.span.of(result.document.text) for p in result.passages] == [VACCINES]
    assert [t.span.of(result.document.text) for t in dismissed.texts] == [TIDES]


def test_a_source_goes_for_one_document_or_for_all():
    write(BOTH, a=TIDES, b=essay(TIDES, VACCINES))
    dismiss("source", "src/tides.txt", "answers/b.txt")
    assert accused(rescan()) == {"a": ["tides"], "b": ["vaccines"]}
    dismiss("source-for-all", "src/tides.txt")
    write(late=fixture("tides-2"))
    assert accused(rescan()) == {"b": ["vaccines"]}


@pytest.mark.parametrize("mirror", [TIDES, fixture("tides-2")], ids=["same", "edited"])
def test_a_rival_takes_over_with_its_scores(mirror):
    write({"1.txt": TIDES, "2.txt": mirror}, a=TIDES)
    dismiss("source-for-all", "src/1.txt")
    assert accused(rescan()) == {"a": ["2"]}
    alone = semscan.check("src/2.txt", "answers")
    assert rescan().documents[0].passages == alone.documents[0].passages


@pytest.mark.parametrize("method", ["hybrid", "lexical", "dhagat", "emm"])
def test_no_method_keeps_a_trace_of_a_dismissed_source(method):
    write(BOTH, **{f"tides{n}": fixture(f"tides-{n}") for n in (1, 2, 3)})
    dismiss("source-for-all", "src/tides.txt", method=method)
    report = rescan(method=method)
    assert accused(report) == {} and "src/tides.txt" not in report.sources


def test_two_who_copied_an_allowed_source_are_no_pair_but_two_with_one_rewrite_of_it_are():
    write(BOTH, a=TIDES, b=TIDES, c=fixture("vaccines-3"), d=fixture("vaccines-3"))
    dismiss("source", "src/tides.txt", "answers/a.txt", among=True)
    dismiss("source-for-all", "src/vaccines.txt", among=True)
    assert accused(rescan(among=True)) == {"b": ["tides"], "c": ["d"], "d": ["c"]}


def test_a_rewrite_of_an_allowed_source_does_not_match_a_classmate_who_copied_that():
    write(BOTH, **{f"tides{n}": fixture(f"tides-{n}") for n in (1, 2, 3)})
    dismiss("source-for-all", "src/tides.txt", among=True)
    assert accused(rescan(among=True)) == {}


@pytest.mark.parametrize("edit", ["tides-2", "tides-3"])
def test_only_the_classmate_with_the_same_changes_takes_over_from_an_allowed_source(edit):
    write(BOTH, a=fixture(edit), b=fixture(edit), paste=TIDES)
    dismiss("source-for-all", "src/tides.txt", among=True)
    report = rescan(among=True)
    assert accused(report) == {"a": ["b"], "b": ["a"]}
    assert len(report.pairs) == 1


@pytest.mark.shared
def test_students_who_each_reworded_an_allowed_source_are_no_pair():
    clough = SHARED / "corpora/clough"
    answers = "g2pE_taska", "g0pE_taska", "g3pC_taska", "g4pD_taske", "g4pB_taske"
    sources = {f"{t}.txt": (clough / f"sources/orig_task{t}.txt").read_bytes() for t in "ae"}
    write(sources, **{name: (clough / f"answers/{name}.txt").read_bytes() for name in answers})
    for name in sources:
        dismiss("source-for-all", f"src/{name}", among=True)
    report = rescan(among=True)
    assert (accused(report), report.pairs) == ({}, ())


def test_clearing_the_author_leaves_the_copier_and_a_pair_clears_both():
    write(a=TIDES, b=TIDES, c=VACCINES, d=VACCINES)
    dismiss("source", "answers/b.txt", "answers/a.txt", among=True)
    dismiss("pair", "answers/c.txt", "answers/d.txt", among=True)
    review = dismiss("pair", "answers/d.txt", "answers/c.txt", reason="Partners", among=True)
    report = rescan(among=True)
    assert accused(report) == {"b": ["a"]}
    assert [pair.first for pair in report.pairs] == ["answers/a.txt"]
    noted = {r.path: n.message for r in report.documents for n in r.document.notices}
    assert list(noted) == ["answers/a.txt"]
    assert noted["answers/a.txt"].startswith("clean, but in a pair with answers/b.txt;")
    assert [one.reason for one in review.decisions] == ["Allowed", "Partners"]


def test_taking_a_decision_back_restores_the_report_and_empties_the_file():
    write(BOTH, a=TIDES)
    [made] = dismiss("source", "src/tides.txt", "answers/a.txt").decisions
    assert decisions.change(FILE, lambda review: review.without(made.id)) == Review()
    assert rescan() == semscan.check("src", "answers")


def test_a_cleared_document_no_longer_leads_the_clean_ones():
    write(BOTH, a=essay(TIDES, OWN_VACCINES))
    dismiss("source", "src/tides.txt", "answers/a.txt")
    assert rescan().documents[0].evidence < 0.25


def test_a_partly_read_document_does_not_become_clean():
    write(BOTH, b=OWN_TIDES)
    Path("answers/a.docx").write_bytes(with_lost_part(TIDES))
    dismiss("source", "src/tides.txt", "answers/a.docx")
    report = rescan()
    assert [error.path for error in report.errors] == ["answers/a.docx"]
    assert [result.path for result in report.documents] == ["answers/b.txt"]
    assert report.dismissed[0].texts


@pytest.mark.parametrize(
    "kind, source, document, reason, complaint",
    [
        ("source", "src/tides.txt", "answers/a.txt", " ", "give a reason"),
        ("source", "src/tides.txt", "answers/a.txt", "x" * 1001, "give a reason"),
        ("source", "src/vaccines.txt", "answers/a.txt", "Allowed", "no such match"),
        ("source", "src/tides.txt", None, "Allowed", "no such match"),
        ("passage", "src/tides.txt", "answers/a.txt", "Allowed", "no such match"),
        ("pair", "src/tides.txt", "answers/a.txt", "Allowed", "no such match"),
    ],
)
def test_a_decision_needs_a_reason_and_a_match(kind, source, document, reason, complaint):
    write(BOTH, a=TIDES, b=VACCINES)
    with pytest.raises(UsageError, match=complaint):
        dismiss(kind, source, document, reason=reason)
    assert not FILE.exists()


def test_the_gate_passes_a_dismissed_paste_and_fails_the_next():
    write(BOTH, a=OWN_TIDES)
    gate = "check", "src", "answers", "--baseline", "base.json", "--fail-on", "near-copy"
    assert command(*gate, "--update-baseline").status == 0
    write(a=essay(OWN_TIDES, TIDES))
    dismiss("source", "src/tides.txt", "answers/a.txt")
    assert [command(*gate, *more).status for more in ([], ["--review", FILE])] == [1, 0]
    write(a=essay(OWN_TIDES, TIDES, VACCINES))
    assert command(*gate, "--review", FILE).status == 1


@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from(DecisionKind), st.integers(0, 9)), max_size=4))
def test_judging_again_gives_what_a_new_scan_with_the_saved_decisions_gives(steps):
    write(BOTH | {"edit.txt": fixture("tides-2")})
    texts = TIDES, essay(fixture("tides-3"), VACCINES), essay(OWN_TIDES, TIDES), OWN_TIDES
    save(Path("answers"), {moodle(f"No {n}", n): text for n, text in enumerate(texts)})
    arguments, review = (["src"], ["answers"], Config(among=True, jobs=1)), Review()
    with scanning(*arguments, explain=True) as scan:
        report = scan.report
        for kind, at in steps:
            is_fit = {DecisionKind.PAIR: [True], DecisionKind.SOURCE_FOR_ALL: [False]}
            found = [
                Objection(kind, "Allowed", passage.source, result.path, passage.span)
                for result in report.documents
                for passage in result.passages
                if passage.peer in is_fit.get(kind, [True, False])
            ]
            if found:
                review = review.joined(scan.reviewer.decide(found[at % len(found)]))
                before, report = report, scan.conclude(scan.reviewer.apply(review))
                assert report.documents != before.documents
    decisions.change(FILE, lambda _: review)
    with scanning(*arguments, explain=True, review=PlacedReview.read(FILE)) as fresh:
        assert fresh.report == report
    assert len(report.authors) == len(texts)
