import json
import os
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import pytest

from semscan import scanner
from semscan.report import Report
from semscan.retrieval.library import Library
from tests.cli.running import semscan
from tests.rendering.test_formats import SCHEMA, closed

pytestmark = pytest.mark.usefixtures("a_class")

LEXICAL = ("check", "--method", "lexical")
CLASS = (*LEXICAL, "src", "answers")


@pytest.fixture
def scans(monkeypatch):
    """The arguments of each scan, which is not carried out."""
    calls = []

    def record(sources, suspects, config, *_, **__):
        calls.append((sources, suspects, config))
        return nullcontext(SimpleNamespace(report=Report(config.method, ()), sources=Library([])))

    monkeypatch.setattr(scanner, "scanning", record)
    return calls


def test_the_default_scan_prints_a_table_and_nothing_else():
    run = semscan("check", "src", "answers")
    assert (run.status, run.err) == (0, "")
    assert run.out.splitlines()[1].split()[1:3] == ["near", "copy"]
    assert run.out.splitlines()[-1].startswith("8 documents: ")


def test_a_real_report_follows_the_schema():
    run = semscan("check", "src", "answers", "--among", "-f", "json")
    jsonschema.validate(run.json, closed(SCHEMA))
    assert len(run.json["documents"]) == 8


@pytest.mark.parametrize(
    ("suspect", "limit", "status"),
    [
        ("answers/tides-1.txt", ["--fail-on", "near-copy"], 1),
        ("answers/tides-4.txt", ["--fail-on", "heavy-revision"], 0),
        ("answers/tides-1.txt", ["--max-coverage", "0.3"], 1),
        ("answers/tides-1.txt", ["--max-coverage", "1"], 0),
        ("answers/tides-1.txt", ["--max-coverage", "30%"], 1),
    ],
)
def test_the_gate_sets_the_status(suspect, limit, status):
    assert semscan(*LEXICAL, "src", suspect, *limit).status == status


def test_an_unreadable_file_outranks_the_gate_and_the_rest_is_reported():
    Path("answers/broken.docx").write_bytes(b"PK\x03\x04 cut short")
    run = semscan(*CLASS, "--fail-on", "near-copy", "-f", "json", "--quiet")
    assert (run.status, len(run.json["documents"])) == (2, 8)
    assert "answers/broken.docx" in run.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "nothing to scan"),
        (["answers"], "add --among"),
        (["src", "absent"], "absent"),
        (["src", "answers", "--method", "lexicl"], "did you mean lexical?"),
        (["src", "answers", "--fail-on", "clean"], "heavy-revision"),
        (["src", "answers", "--max-coverage", "30"], "--max-coverage must be a share like 0.25"),
        (["src", "answers", "--max-coverage", "a third"], "30%"),
        (["src", "answers", "--author-pattern", "(?P<author>"], "not a regular expression"),
        (["src", "answers", "--author-pattern", "(?P<name>.)"], "no group named author"),
        (["src", "answers", "-f", "xml"], "sarif"),
        (["src", "answers", "--colour"], "--color"),
        (["src", "answers", "-c", "absent.yaml"], "absent.yaml"),
        (["src", "answers", "--baseline", "absent.json"], "--update-baseline"),
        (["src", "answers", "--update-baseline"], "--baseline"),
    ],
)
def test_wrong_usage_exits_2_with_the_fix(arguments, message):
    run = semscan(*LEXICAL, *arguments)
    assert (run.status, run.out) == (2, "")
    assert message in run.err


@pytest.mark.parametrize(
    ("arguments", "sources", "suspects"),
    [
        ("a b c --source d", ["a", "d"], ["b", "c"]),
        ("--among a", [], ["a"]),
        ("--among a b", ["a"], ["b"]),
        ("--source a b", ["a"], ["b"]),
        ("--among --suspect a --suspect b", [], ["a", "b"]),
        ("a --suspect b", ["a"], ["b"]),
    ],
)
def test_which_paths_are_sources(scans, arguments, sources, suspects):
    semscan("check", *arguments.split())
    assert scans[0][:2] == (sources, suspects)


def test_flags_outrank_the_file_that_is_found(scans):
    Path("semscan.yaml").write_text("method: emm\njobs: 3\nfiles: {exclude: old, encoding: cp1252}")
    run = semscan(*CLASS, "--no-cache", "--encoding", "utf-8", "--include", "*.md")
    config = scans[0][2]
    assert (config.method, config.jobs, config.cache) == ("lexical", 3, False)
    assert (config.files.encoding, config.files.include) == ("utf-8", ("*.md",))
    assert config.files.exclude == ("old",)
    assert "semscan.yaml" in run.err


@pytest.mark.parametrize(
    ("arguments", "cluster"),
    [([], None), (["-c", "semscan.yaml"], "in-file"), (["--cluster", "in-flag"], "in-flag")],
)
def test_a_file_that_is_merely_found_cannot_name_a_cluster(scans, arguments, cluster):
    Path("semscan.yaml").write_text("cluster: in-file")
    run = semscan(*CLASS, "--quiet", *arguments)
    assert scans[0][2].cluster == cluster
    assert ("ignoring `cluster`" in run.err) == (cluster is None)


def test_each_output_has_the_format_of_its_extension():
    names = ["r.JSON", "r.csv", "r.sarif", "r.html", "r.txt"]
    run = semscan(*CLASS, *(f"--output={name}" for name in names))
    written = [Path(name).read_text(encoding="utf-8") for name in names]

    assert run.out.startswith("Document")
    assert written[0] == semscan(*CLASS, "-f", "json").out
    assert written[1].startswith('"path","verdict"')
    assert json.loads(written[2])["version"] == "2.1.0"
    assert written[3].lower().startswith("<!doctype html")
    assert written[4].startswith("Document")


def test_quiet_with_an_output_prints_nothing():
    assert semscan(*CLASS, "-q", "-o", "r.json") == (0, "", "")


def test_a_csv_file_with_accents_tells_excel_its_encoding():
    Path("answers/tides-1.txt").rename("answers/marées.txt")
    semscan(*CLASS, "-o", "r.csv")
    assert Path("r.csv").read_bytes().startswith(b"\xef\xbb\xbf")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "absent/r.json"], "no folder absent"),
        (["-o", "src", "-f", "json"], "is a folder"),
        (["-o", "r.xlsx"], "which format"),
        (["-o", "x" * 300 + ".json"], "cannot write"),
        (["-o", "answers/tides-1.txt"], "is not a semscan report"),
        (["-o", "answers/../src/tides.txt"], "is not a semscan report"),
        (["-o", "link.txt"], "is not a semscan report"),
        (["-o", "b.json", "--baseline", "b.json", "--update-baseline"], "this scan reads"),
        (["--baseline", "src/tides.txt", "--update-baseline"], "not a semscan baseline"),
        (["--baseline", "absent/b.json", "--update-baseline"], "no folder absent"),
    ],
)
def test_a_bad_destination_is_refused_before_the_scan(scans, arguments, message):
    os.link("src/tides.txt", "link.txt")
    run = semscan(*CLASS, *arguments)
    assert (run.status, scans) == (2, [])
    assert message in run.err


@pytest.mark.parametrize("arguments", [["r.json"], ["r.html", "--exclude", "r.html"]])
def test_a_report_that_is_not_scanned_may_lie_among_the_suspects(arguments):
    for _ in range(2):
        assert semscan(*CLASS, "-o", f"answers/{arguments[0]}", *arguments[1:]).status == 0


@pytest.mark.parametrize(
    ("variable", "flags", "coloured"),
    [
        ("OTHER", [], False),
        ("FORCE_COLOR", [], True),
        ("FORCE_COLOR", ["--no-color"], False),
        ("NO_COLOR", ["--color"], True),
    ],
)
def test_a_colour_flag_outranks_the_environment(monkeypatch, variable, flags, coloured):
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(variable, "1")
    assert ("\x1b[" in semscan(*CLASS, *flags).out) == coloured


@pytest.mark.parametrize(
    ("failure", "status"),
    [
        (KeyError("x"), 2),
        (EOFError(), 2),
        (BrokenPipeError(32, "Broken pipe"), 2),
        (SystemExit(1), 2),
        (MemoryError(), 2),
        (BaseException("panic"), 2),
        (KeyboardInterrupt(), 130),
    ],
)
def test_a_crash_never_exits_1(monkeypatch, failure, status):
    def fail(*_, **__):
        raise failure

    monkeypatch.setattr(scanner, "scanning", fail)
    run = semscan(*CLASS)
    assert run.status == status
    assert "Traceback" not in run.err
    assert bool(run.err) == (status == 2)
