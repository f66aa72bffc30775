from dataclasses import replace
from pathlib import Path

import pytest

from semscan import gate, settings
from semscan.records import Level
from tests.reports.building import report, result

HALF = "one two three four «five six seven eight»"


def failing(limits, *results, root=Path()):
    judged = gate.judge(report(*results), settings.load({"gate": limits}).gate, root)
    return [failure.path for failure in judged.failures]


@pytest.mark.parametrize(
    ("limits", "paths"),
    [
        ({}, []),
        ({"fail_on": "near-copy"}, ["0"]),
        ({"fail_on": "light-revision"}, ["0", "1"]),
        ({"fail_on": "heavy-revision"}, ["0", "1", "2"]),
        ({"baseline": "baseline.json"}, ["0", "1", "2"]),
    ],
)
def test_a_level_fails_itself_and_closer_ones_but_never_a_clean_verdict(limits, paths):
    results = [result(str(level.rank), HALF, verdict=level) for level in Level]
    assert failing(limits, *results) == paths


@pytest.mark.parametrize(("limit", "paths"), [(0.5, []), (0.49, ["a"]), (0, ["a"])])
def test_coverage_fails_above_the_maximum(limit, paths):
    assert failing({"max_coverage": limit}, result("a", HALF), result("b", "my own")) == paths


def test_a_maximum_below_the_coverage_of_a_clean_document_is_still_kept():
    assert failing({"max_coverage": 0.1}, result("a", HALF, verdict=Level.CLEAN)) == ["a"]


def test_overrides_inherit_lift_and_the_last_one_holds():
    limits = {
        "fail_on": "near-copy",
        "overrides": [
            {"paths": ["docs/legal/", "LICENCE*"], "fail_on": None},
            {"paths": "./docs/legal/own.md", "max_coverage": 0.9},
        ],
    }
    paths = ["docs/a.md", "./docs/legal/a.md", "docs/legal/own.md", "docs/x/LICENCE.txt"]
    assert failing(limits, *(result(p, HALF) for p in paths)) == ["docs/a.md", "docs/legal/own.md"]


def test_an_overrides_globs_start_at_the_configuration_file(tmp_path, monkeypatch):
    (tmp_path / "docs").mkdir()
    monkeypatch.chdir(tmp_path / "docs")
    limits = {"fail_on": "near-copy", "overrides": [{"paths": "docs/old", "fail_on": None}]}
    paths = ["old/a.md", f"{tmp_path}/docs/old/b.md", "new.md"]
    assert failing(limits, *(result(p, HALF) for p in paths), root=Path("..")) == ["new.md"]


@pytest.mark.parametrize(
    ("accepted", "new", "paths"),
    [(Level.NEAR_COPY, Level.HEAVY_REVISION, []), (Level.HEAVY_REVISION, Level.NEAR_COPY, ["a"])],
)
def test_beside_accepted_text_the_new_passage_is_judged_by_its_own_level(accepted, new, paths):
    both = result("a", "«one two» three «four five»", accepted)
    first, second = both.passages
    both = replace(both, passages=(replace(first, accepted=True), replace(second, level=new)))
    assert failing({"fail_on": "near-copy"}, both) == paths


def test_accepted_coverage_does_not_fail():
    old = result("a", HALF)
    old = replace(old, passages=(replace(old.passages[0], accepted=True),))
    assert failing({"max_coverage": 0.1}, old) == []


@pytest.mark.parametrize(
    ("limits", "failure"),
    [
        ({"fail_on": "near-copy"}, "near-copy (fails on near-copy)"),
        ({"baseline": "b.json"}, "new near-copy at line 3 (fails on heavy-revision or closer)"),
    ],
)
def test_a_failure_names_the_limit_and_where_new_text_starts(limits, failure):
    pasted = report(result("a", f"Mine.\n\n{HALF}", Level.NEAR_COPY))
    assert gate.judge(pasted, settings.load({"gate": limits}).gate).failures[0].failure == failure
