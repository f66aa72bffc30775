"""The review file, and what each format of report says of it."""

import csv
import io
import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from lxml import html

from semscan.errors import StoreError
from semscan.ingest.own_reports import is_report
from semscan.rendering.csv import COLUMNS
from semscan.review import decisions
from tests.cli.running import semscan
from tests.paths import FIXTURES, ROOT
from tests.review.deciding import FILE, dismiss, write
from tests.texts import TIDES, VACCINES

STORED = (Path(__file__).parent / "review-1.json").read_text(encoding="utf-8")
CHECK = "check", "src", "answers", "--review", FILE
REASON = "=Set reading [b]\x1b[2J\n::error::x </script>"


@pytest.fixture
def reviewed():
    write({"tides.txt": TIDES, "vaccines.txt": VACCINES}, a=TIDES, gone=VACCINES)
    dismiss("passage", "src/tides.txt", "answers/a.txt", TIDES, reason=REASON)
    dismiss("source", "src/vaccines.txt", "answers/gone.txt", reason="Withdrawn")
    Path("answers/gone.txt").unlink()


@pytest.mark.parametrize("format_", ["table", "json", "csv", "sarif", "github"])
def test_every_format_shows_what_was_dismissed_and_what_matches_nothing(reviewed, format_):
    run = semscan(*CHECK, "--format", format_, "--fail-on", "near-copy", "--passages")
    assert run.status == 0 and "Set reading" in run.out
    assert "answers/gone.txt was not recognised" in " ".join((run.out + run.err).split())
    assert "\x1b" not in run.out and "\n::error" not in run.out
    assert is_report(run.out.encode())


def test_the_dismissed_words_and_the_reason_are_given_in_full(reviewed):
    report = semscan(*CHECK, "-f", "json").json
    schema = json.loads((ROOT / "semscan/reports/report.schema.json").read_bytes())
    jsonschema.validate(report, schema)
    assert [(d["reason"], [p["text"] for p in d["passages"]]) for d in report["dismissed"]] == [
        (REASON, [TIDES]),
        ("Withdrawn", []),
    ]
    assert " ".join(TIDES.split()) in " ".join(semscan(*CHECK, "--passages").out.split())
    for more in ([], ["--by-author"]):
        [row] = csv.DictReader(io.StringIO(semscan(*CHECK, "-f", "csv", *more).out))
        assert row["verdict"] == "clean" and "dismissed: A passage of answers/a" in row["note"]
        assert tuple(row) == COLUMNS


def test_a_renamed_file_is_pointed_out(reviewed):
    Path("answers/a.txt").rename("answers/b.txt")
    assert "decided for answers/a.txt" in " ".join(semscan(*CHECK).out.split())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_version_1_applies_as_an_editor_may_save_it(encoding):
    for name in ("src", "answers"):
        shutil.copytree(FIXTURES / name, name)
    FILE.write_text(STORED, encoding=encoding, newline="\r\n")
    dismissed = semscan(*CHECK, "--among", "-f", "json").json["dismissed"]
    assert [(one["kind"], one["unmatched"]) for one in dismissed] == [
        (kind, None) for kind in ("passage", "source", "source-for-all", "pair")
    ]


@pytest.mark.parametrize(
    "old, new, complaint",
    [
        (STORED, "", "damaged"),
        (STORED, "[]", "not a review file"),
        (STORED, '{"version": 2, "snapshots": []}', "not a review file"),
        ('"semscan_review": 1', '"semscan_review": 2', "upgrade semscan"),
        ('"decisions": [', '"decisions": [,', "line 3"),
        ('"document"', '"documnet"', "unknown field `documnet`"),
        ('"source-for-all"', '"source"', "`document`"),
        ('"dismiss": "passage"', '"dismiss": "source"', "`passage`"),
        ('"content": "', '"content": "0', "decision 1 has no fingerprint"),
        ('"words": ', '"words": 99', "lies outside"),
        ("Allowed", "Permis \udce0 tous", "save it as UTF-8"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_damaged_file_gets_a_clear_error(old, new, complaint):
    write({"tides.txt": TIDES}, a=TIDES)
    FILE.write_bytes(STORED.replace(old, new, 1).encode(errors="surrogateescape"))
    run = semscan(*CHECK)
    assert (run.status, run.out) == (2, "")
    assert run.err.startswith("semscan: error: review.json: ") and complaint in run.err


def test_a_missing_file_is_an_error_and_a_report_never_replaces_one():
    write({"tides.txt": TIDES}, a=TIDES)
    assert "no such review file" in semscan(*CHECK).err
    FILE.write_text(STORED, encoding="utf-8")
    assert semscan(*CHECK, "-o", FILE).status == 2
    assert FILE.read_text(encoding="utf-8") == STORED


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(STORED)), st.integers(0, 40), st.text('{}[]",:-09az\n', max_size=3))
def test_any_edit_gives_a_review_or_an_error_of_ours(start, length, typed):
    FILE.write_text(STORED[:start] + typed + STORED[start + length :], encoding="utf-8")
    with suppress(StoreError):
        assert all(one.id for one in decisions.load(FILE).decisions)


def test_a_failed_write_leaves_the_file_as_it_was(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    FILE.write_text(STORED, encoding="utf-8")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StoreError, match="No space left"):
        decisions.change(FILE, lambda _: decisions.Review())
    assert list(Path().iterdir()) == [FILE] and FILE.read_text(encoding="utf-8") == STORED


def test_the_page_lists_both_kinds_of_decision_as_text(reviewed):
    page = semscan(*CHECK, "-f", "html").out
    shown = html.fromstring(page).get_element_by_id("dismissed").text_content()
    assert "</script>" in shown and "answers/gone.txt was not recognised" in shown
    assert page.count("</script>") == page.count("<script")


def test_a_students_evidence_is_as_if_the_dismissed_source_had_not_been_scanned(reviewed):
    write(a=f"{TIDES}\n\n{VACCINES}")
    semscan(*CHECK, "--evidence", "reviewed")
    semscan("check", "src/vaccines.txt", "answers", "--evidence", "without")
    pages = [Path(folder, "a.txt.html").read_bytes() for folder in ("reviewed", "without")]
    assert pages[0] == pages[1]
