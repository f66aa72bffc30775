import builtins
import io
from dataclasses import replace
from unittest.mock import patch

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semscan.config import Config, Thresholds
from semscan.judge import Dismissal, Policy, judge
from semscan.models.loaded import LoadedModels
from semscan.records import Level, Span
from semscan.scanner import scanning
from semscan.text.analysis import analyse
from tests.guards import other_paper, paper, sentences
from tests.texts import OWN_TIDES, OWN_VACCINES, TIDES, VACCINES, fixture, save

EDITED_TIDES = fixture("tides-2")


class Scanned:
    """The evidence of one uncached scan. Files are named without their folder."""

    def __init__(self, folder, sources, suspects, **config):
        self.folder, self.config = folder, Config(cache=False, jobs=1, **config)
        save(folder, sources | suspects)
        self._inputs = [[self.path(name) for name in texts] for texts in (sources, suspects)]
        self.report, self.evidence = self.scan(self.config)

    def path(self, name):
        return (self.folder / name).as_posix()

    def scan(self, config):
        with scanning(*self._inputs, config) as scan:
            return scan.report, scan.evidence

    def dismissal(self, source, document=None, span=None):
        return Dismissal(self.path(source), document and self.path(document), span)

    def judged(self, *dismissals):
        return judge(self.evidence, Policy.of(self.config), dismissals)


def name(path):
    return path.rpartition("/")[2]


def sources_of(report):
    return {name(d.path): [name(share.path) for share in d.sources] for d in report.documents}


def pairs_of(report):
    return [(name(pair.first), name(pair.second)) for pair in report.pairs]


def results(report):
    """Without the notices that a scan adds to the judgement."""
    return [replace(one, document=replace(one.document, notices=())) for one in report.documents]


def findings(report):
    """A scan adds its account of the files that it read, which is no part of the judgement."""
    return report.method, results(report), report.sources, report.pairs, report.clusters


def span_of(part, text):
    return Span(text.index(part), text.index(part) + len(part))


@pytest.fixture(scope="module", params=["hybrid", "dhagat", "emm"])
def a_class(request, tmp_path_factory):
    """Copies, an edit, a paraphrase and honest work, with two sources and a pair."""
    tides, edit = sentences(TIDES, 0, 5), sentences(EDITED_TIDES, 0, 5)
    shared = sentences(VACCINES, 0, 4)
    suspects = {
        "a.txt": tides,
        "b.txt": f"{sentences(fixture('tides-3'), 0, 5)}\n\n{shared}",
        "c.txt": f"{sentences(OWN_TIDES, 0, 2)}\n\n{shared}",
        "d.txt": f"{sentences(OWN_VACCINES, 0, 5)} {sentences(edit, 1, 3)}",
    }
    sources = {"book.txt": tides, "edit.txt": edit}
    folder = tmp_path_factory.mktemp("class")
    return Scanned(folder, sources, suspects, method=request.param, among=True)


def test_judging_the_evidence_gives_the_scans_own_report(a_class):
    assert a_class.report.pairs and a_class.report.documents[0].verdict is Level.NEAR_COPY
    assert findings(a_class.judged()) == findings(a_class.report)


def test_judging_changes_nothing_reads_no_file_and_loads_no_model(a_class):
    before = repr(a_class.evidence)
    dismissal = a_class.dismissal("book.txt", "a.txt", Span(0, 50))
    first = a_class.judged(), a_class.judged(dismissal)
    analyse.cache_clear()  # or a remembered text could hide a read
    with (
        patch.object(builtins, "open", side_effect=AssertionError),
        patch.object(io, "open", side_effect=AssertionError),
        patch.object(LoadedModels, "__init__", side_effect=AssertionError),
    ):
        second = a_class.judged(), a_class.judged(dismissal)
    assert first == second and first[0] != first[1]
    assert repr(a_class.evidence) == before


@settings(max_examples=10)
@given(
    # Below 0.2, a published method's threshold would keep more links, so other evidence.
    scores=st.lists(st.floats(0.2, 1), min_size=3, max_size=3),
    limits=st.fixed_dictionaries(
        {
            "min_coverage": st.floats(0, 1),
            "min_reused_words": st.integers(0, 150),
            "long_passage_words": st.integers(1, 150),
            "min_passage_words": st.integers(0, 80),
        }
    ),
)
def test_another_policy_gives_what_a_fresh_scan_with_it_gives(a_class, scores, limits):
    thresholds = {a_class.config.method: Thresholds(*sorted(scores, reverse=True))}
    config = msgspec.structs.replace(a_class.config, thresholds=thresholds, **limits)
    fresh, _ = a_class.scan(config)
    assert findings(judge(a_class.evidence, Policy.of(config))) == findings(fresh)


def test_a_stricter_policy_changes_the_report(a_class):
    policy = replace(Policy.of(a_class.config), min_passage_words=1000)
    assert not any(d.passages for d in judge(a_class.evidence, policy).documents)


@pytest.mark.parametrize("method", ["hybrid", "dhagat", "emm"])
@pytest.mark.parametrize("second", [TIDES, EDITED_TIDES], ids=["same", "edited"])
def test_a_second_source_takes_over_from_a_dismissed_one(tmp_path, method, second):
    scanned = Scanned(tmp_path, {"1.txt": TIDES, "2.txt": second}, {"a.txt": TIDES}, method=method)
    first, other = scanned.dismissal("1.txt"), scanned.dismissal("2.txt")
    alone = Scanned(tmp_path, {"2.txt": second}, {"a.txt": TIDES}, method=method).report

    assert sources_of(scanned.report) == {"a.txt": ["1.txt"]}
    assert alone.documents[0].verdict is not Level.CLEAN
    assert findings(scanned.judged(first)) == findings(alone)
    assert findings(scanned.judged(other)) == findings(scanned.report)
    assert scanned.judged(first, other).documents[0].verdict is Level.CLEAN


def test_a_peer_takes_over_from_a_dismissed_source(tmp_path):
    suspects = {"a.txt": TIDES, "b.txt": f"{OWN_VACCINES}\n\n{TIDES}"}
    scanned = Scanned(tmp_path, {"book.txt": TIDES}, suspects, among=True)
    report = scanned.judged(scanned.dismissal("book.txt"))
    assert pairs_of(scanned.report) == []
    assert findings(report) == findings(Scanned(tmp_path, {}, suspects, among=True).report)
    assert pairs_of(report) == [("a.txt", "b.txt")]


def test_a_source_is_dismissed_for_one_document_or_for_all(tmp_path):
    suspects = {"a.txt": TIDES, "b.txt": f"{TIDES}\n\n{VACCINES}"}
    scanned = Scanned(tmp_path, {"1.txt": TIDES, "2.txt": VACCINES}, suspects)
    for_one = scanned.judged(scanned.dismissal("1.txt", "b.txt"))
    for_all = scanned.judged(scanned.dismissal("1.txt"))
    assert sources_of(for_one) == {"a.txt": ["1.txt"], "b.txt": ["2.txt"]}
    assert sources_of(for_all) == {"a.txt": [], "b.txt": ["2.txt"]}
    assert [name(path) for path in for_all.sources] == ["2.txt"]


@pytest.mark.parametrize("first, stop", [(0, 2), (3, 4), (2, 9), (10, 12)])
def test_a_dismissed_span_leaves_the_rest_of_a_paste_and_no_passage_grows_into_it(
    tmp_path, first, stop
):
    essay = " ".join(TIDES.split())
    scanned = Scanned(tmp_path, {"book.txt": TIDES}, {"a.txt": essay})
    span = span_of(sentences(essay, first, stop), essay)
    [result] = scanned.judged(scanned.dismissal("book.txt", "a.txt", span)).documents
    rest = [essay[: span.start].strip(), essay[span.end :].strip()]
    assert [passage.span.of(essay) for passage in result.passages] == [x for x in rest if x]


def test_a_span_dismissed_for_one_source_is_left_to_another(tmp_path):
    scanned = Scanned(tmp_path, {"1.txt": TIDES, "2.txt": TIDES}, {"a.txt": TIDES})
    span = span_of(sentences(TIDES, 0, 3), TIDES)
    [result] = scanned.judged(scanned.dismissal("1.txt", "a.txt", span)).documents
    assert [name(passage.source) for passage in result.passages] == ["2.txt", "1.txt"]
    assert (result.passages[0].span, result.coverage) == (span, 1)


def test_dismissing_a_passage_uncovers_no_loose_ends_of_its_source(tmp_path):
    """Here the chains stray into the writer's own text, which the passages leave out."""
    essay = " ".join(other_paper("minimum-wage"))
    scanned = Scanned(tmp_path, {"paper.txt": paper("minimum-wage")}, {"a.txt": essay})
    passages = scanned.report.documents[0].passages
    assert len(passages) > 1
    for passage in passages:
        [result] = scanned.judged(scanned.dismissal("paper.txt", "a.txt", passage.span)).documents
        assert [p.span for p in result.passages] == [p.span for p in passages if p is not passage]


def test_a_pair_goes_only_when_both_of_its_sides_are_dismissed(tmp_path):
    suspects = {"a.txt": TIDES, "b.txt": TIDES, "c.txt": VACCINES, "d.txt": VACCINES}
    scanned = Scanned(tmp_path, {}, suspects, among=True)
    sides = scanned.dismissal("a.txt", "b.txt"), scanned.dismissal("b.txt", "a.txt")
    report, half = scanned.judged(*sides), scanned.judged(sides[0])
    assert [d.verdict for d in half.documents[:2]] == [Level.NEAR_COPY, Level.CLEAN]
    assert len(half.pairs) == 2
    assert len(scanned.report.pairs) == 2
    assert pairs_of(report) == [("c.txt", "d.txt")] and len(report.clusters) == 1
    assert [d.verdict for d in report.documents] == [Level.CLEAN] * 2 + [Level.NEAR_COPY] * 2


def test_dismissing_one_pair_of_a_ring_leaves_the_others(tmp_path):
    scanned = Scanned(tmp_path, {}, dict.fromkeys(["a.txt", "b.txt", "c.txt"], TIDES), among=True)
    report = scanned.judged(
        scanned.dismissal("a.txt", "b.txt"), scanned.dismissal("b.txt", "a.txt")
    )
    assert pairs_of(report) == [("a.txt", "c.txt"), ("b.txt", "c.txt")]
    assert sources_of(report) == {"a.txt": ["c.txt"], "b.txt": ["c.txt"], "c.txt": ["a.txt"]}


SUSPECTS = "a.txt", "b.txt", "c.txt", "d.txt"


@given(
    source=st.sampled_from(["book.txt", "edit.txt", "unknown.txt", *SUSPECTS]),
    document=st.sampled_from(SUSPECTS),
    ends=st.none() | st.lists(st.integers(0, 1200), min_size=2, max_size=2).map(sorted),
)
def test_a_dismissal_touches_only_the_documents_that_it_names(a_class, source, document, ends):
    report = a_class.judged(a_class.dismissal(source, document, ends and Span(*ends)))
    for before, after in zip(results(a_class.report), results(report), strict=True):
        if name(before.path) != document:
            assert after == before
        if before.verdict is Level.CLEAN:
            assert after.verdict is Level.CLEAN
