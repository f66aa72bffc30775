"""Scanning and reviewing through the server."""

import io
import os
import sys
import zipfile

import pytest

from tests.cli.running import semscan
from tests.gathering.classes import DECLARATION, essay, prose
from tests.server.served import Served, have_ended, until
from tests.students.downloads import moodle
from tests.texts import OWN_TIDES, TIDES, VACCINES, fixture, save

LEXICAL = "--method", "lexical"
PATH, BOOK = "submissions/a.txt", "sources/tides.txt"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {"a.txt": fixture("tides-2"), "b.txt": OWN_TIDES}
    save(tmp_path / "answers", texts)
    save(tmp_path / "src", {"tides.txt": TIDES})
    return tmp_path


def test_it_saves_what_check_writes_and_its_decisions_outlast_it(folder):
    with Served(folder, "src", "answers") as server:
        assert server.finished()["state"] == "ready"
        assert str(folder / "semscan-review.json") in server.ask("GET").text
        assert server.verdicts()["answers/a.txt"] == "light-revision"
        decision = server.dismiss("source", "src/tides.txt", "answers/a.txt").text
        assert server.verdicts()["answers/a.txt"] == "clean"
        server.ask("DELETE", f"decisions/{decision}")
        assert server.verdicts()["answers/a.txt"] == "light-revision"
        server.dismiss("source-for-all", "src/tides.txt", reason="Lu en français")
        saved = {kind: server.get(f"report.{kind}").body for kind in ("csv", "html", "json")}
        family = server.family()
        server.process.kill()
        until(lambda: have_ended(family))
    outputs = [f"--output=out.{kind}" for kind in saved]
    semscan("check", "src", "answers", "--review", "semscan-review.json", *outputs)
    assert saved == {kind: (folder / f"out.{kind}").read_bytes() for kind in saved}


def test_a_download_with_a_handout_gives_evidence_and_leaves_no_trace(tmp_path, private_cache):
    download = io.BytesIO()
    with zipfile.ZipFile(download, "w") as archive:
        archive.writestr(moodle("One", 11), essay(DECLARATION, fixture("tides-2")))
        archive.writestr(moodle("Two", 12), essay(DECLARATION, prose(1, 60)))
    with Served(tmp_path) as server:
        server.ask("PUT", "uploads/submissions", download.getvalue(), name="Essay 1.zip")
        server.upload("sources", "week 1/tides.txt", TIDES)
        server.upload("handout", "sheet.txt", DECLARATION)
        server.scan(among=True)
        assert list(server.verdicts().values()) == ["light-revision", "clean"]
        evidence = zipfile.ZipFile(io.BytesIO(server.get("evidence.zip").body))
        assert evidence.namelist() == ["Student One (11).html"]
        server.dismiss("source-for-all", "sources/week 1/tides.txt")
        assert "nobody" in server.get("evidence.zip").text
    assert list(server.temporary.iterdir()) == list(private_cache.iterdir()) == []


def test_an_upload_under_a_new_name_is_excused_only_if_it_is_the_same_file(tmp_path):
    with Served(tmp_path, *LEXICAL) as server:
        server.upload("sources", "tides.txt", TIDES)

        def verdict(name, modified):
            server.upload("submissions", name, TIDES, modified=modified)
            server.scan()
            if name == "a.txt":
                server.dismiss("source", BOOK, PATH)
            server.ask("DELETE", "uploads/submissions", name=name)
            return server.verdicts()[f"submissions/{name}"]

        assert verdict("a.txt", 1_000_000) == verdict("final.txt", 1_000_000) == "clean"
        assert verdict("b.txt", 2_000_000) == "near-copy"


def test_cancelling_ends_the_scan_and_every_process_that_it_started(tmp_path):
    save(tmp_path / "answers", {f"{n}.txt": prose(n, 3000) for n in range(40)})
    with Served(tmp_path, "--among", "answers", "--jobs", 2) as server:
        family = until(lambda: len(found := server.family()) > 2 and found)
        assert server.upload("sources", "a.txt").status == 409
        assert server.ask("DELETE", "scan").status == 204
        assert server.state["state"] == "idle" and not family[0].is_running()
        until(lambda: have_ended(family))


def test_trouble_is_told_and_the_server_goes_on(tmp_path):
    with Served(tmp_path, *LEXICAL) as server:
        assert "add the students' work" in server.ask("POST", "scan", {}).text
        server.upload("submissions", "semscan.py", "raise SystemExit")
        assert "add some sources" in server.ask("POST", "scan", {}).text
        assert "no document among the suspects" in server.scan(among=True)["failure"]

        server.upload("submissions", "a.txt", essay(TIDES, VACCINES))
        server.upload("sources", "tides.txt", TIDES)
        assert server.scan()["state"] == "ready"
        assert "give a reason" in server.dismiss("source", BOOK, PATH, reason="").text
        assert server.get("data/document-99").status == 400
        stale = {"kind": "source", "source": BOOK, "document": PATH, "reason": "Allowed"}
        assert "earlier scan" in server.ask("POST", "decisions", stale, scan=1).text

        file = tmp_path / "semscan-review.json"
        file.write_text("{")
        assert "is damaged" in server.dismiss("source", BOOK, PATH).text
        assert file.read_text() == "{"
        file.unlink()
        assert server.dismiss("source", BOOK, PATH).status == 200

        [scanner] = server.family()
        scanner.kill()
        assert "scan again" in server.get("report.csv").text
        assert server.state["state"] == "failed"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_not_utf8_can_be_dismissed(folder):
    save(folder / "latin", {"caf\udce9.txt": TIDES})
    with Served(folder, "src", "latin", *LEXICAL) as server:
        server.finished()
        [key] = [one["key"] for one in server.get("data/names").json.values()]
        assert server.dismiss("source", "src/tides.txt", key).status == 200
        assert list(server.verdicts().values()) == ["clean"]


@pytest.mark.skipif(os.name == "nt", reason="needs a device with a path")
def test_decisions_are_not_saved_to_a_device(folder):
    run = semscan("serve", "--no-browser", "--review", os.devnull)
    assert run.status == 2 and "would lose the decisions" in run.err
