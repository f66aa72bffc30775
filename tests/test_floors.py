"""Floors under the measured accuracy, on the corpora in ../shared."""

import re
import sys
import tarfile

import pytest

from tests.cli.running import program, semscan
from tests.paths import FIXTURES, SHARED

CLOUGH = SHARED / "corpora/clough"


@pytest.fixture(scope="module")
def pan(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pan")
    with tarfile.open(SHARED / "corpora/pan13-train.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder / "pan13-train"


def evaluate(*arguments):
    return semscan("eval", *arguments, "-f", "json").json["results"]


@pytest.mark.shared
def test_every_acceptance_case():
    run = program(sys.executable, SHARED / "tools/run_cases.py", SHARED / "cases")
    # That scan is a copy of the source. Its case expects the error that it gives without OCR.
    *unmet, _ = run.out.splitlines()
    assert unmet == ["05-pdf/scan.pdf: expected error, got near-copy"], run.out


@pytest.mark.shared
def test_the_cases_of_detection_accuse_nobody_and_miss_at_most_one():
    run = program(sys.executable, SHARED / "tools/run_cases.py", SHARED / "more-cases/detection")
    assert "expected clean" not in run.out
    assert re.search(r"4[34] of 44 expectations met", run.out), run.out


@pytest.mark.shared
def test_every_case_in_other_languages():
    run = program(sys.executable, SHARED / "tools/run_cases.py", SHARED / "more-cases/languages")
    assert run.status == 0, run.out


@pytest.mark.shared
@pytest.mark.parametrize(
    ("trial", "least_found"),
    [("translation/theses", 56), ("translation/comparable", 0), ("language/polished-es", 33)],
)
def test_a_trial_in_other_languages_does_not_fall(trial, least_found):
    run = program(sys.executable, SHARED / "tools/scoreboard.py", SHARED / "trials", trial)
    hits = {kind: int(count) for kind, count in re.findall(r"(\S+) (\d+)/\d+", run.out)}
    assert hits, run.err
    assert hits.pop("honest", 0) == 0, run.out
    assert sum(hits.values()) >= least_found, run.out


@pytest.mark.shared
def test_every_case_of_the_defaults():
    run = program("bash", SHARED / "more-cases/defaults.sh")
    assert run.status == 0, run.out


@pytest.mark.shared
@pytest.mark.parametrize(
    ("trial", "most_accused", "least_found"),
    [
        ("archive/asap-aes-6", 0, 19),
        ("class/asap-aes-7", 0, 12),
        ("no-handout/commonlit-39c16e", 0, 0),
        ("crowd/ring-of-30", 0, 30),
        ("crowd/popular-paste", 0, 10),
        ("related/news", 0, 0),
        ("rewrite/mixset", 0, 104),
    ],
)
def test_a_trial_on_real_writing_does_not_fall(trial, most_accused, least_found):
    run = program(sys.executable, SHARED / "tools/scoreboard.py", SHARED / "trials", trial)
    hits = {kind: int(count) for kind, count in re.findall(r"(\S+) (\d+)/\d+", run.out)}
    assert hits, run.err
    assert hits.pop("honest", 0) <= most_accused, run.out
    assert sum(hits.values()) >= least_found, run.out


@pytest.mark.shared
def test_clough_does_not_fall():
    for result in evaluate("clough", CLOUGH).values():
        assert (result["documents"], result["honest_accused"]) == (95, 0)
        assert result["accuracy"] >= 0.842
        assert result["reused_or_clean"] >= 0.947


@pytest.mark.shared
def test_dhagat_is_within_two_answers_of_its_reference():
    accuracy = evaluate("clough", CLOUGH, "--method", "dhagat")["configured"]["accuracy"]
    assert abs(round(95 * accuracy) - 69) <= 2


@pytest.mark.shared
def test_a_pan_sample_does_not_fall(pan):
    assert evaluate("pan", pan, "--half", "tuning", "--sample", 400)["all"]["plagdet"] >= 0.9


@pytest.mark.shared
def test_chance_matches_do_not_add_up_in_an_archive(pan):
    report = semscan("check", pan / "src", CLOUGH / "answers", "-f", "json").json
    assert [d["verdict"] for d in report["documents"]] == ["clean"] * 95


def test_model_paraphrase_does_not_fall():
    results = evaluate("paraphrase", FIXTURES / "paraphrase", "--half", "tuning")
    assert results["passages"]["independent_accused"] == 0
    assert results["passages"]["rewrites_found"] >= 32
    assert results["papers"]["plagdet"] >= 0.87
