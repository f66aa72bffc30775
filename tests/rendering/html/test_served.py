"""The served pages, used as a teacher would."""

import csv
import io
import zipfile
from contextlib import suppress

import pytest

from tests.gathering.classes import DECLARATION, essay, prose
from tests.paths import FIXTURES
from tests.server.served import Served, have_ended, until
from tests.students.downloads import moodle
from tests.texts import TIDES, VACCINES, fixture, save

REASON = "Set reading <b>week 3</b>"
DROP = """const dataTransfer = new DataTransfer();
dataTransfer.items.add(new File([arguments[1]], "sheet.txt"));
arguments[0].dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }))"""


def wait_for(page, selector, text):
    from selenium.common import JavascriptException

    def is_shown():
        with suppress(JavascriptException):  # one page is giving way to the next
            return any(text in " ".join(one.split()) for one in page.texts(selector) or ())

    until(is_shown)
    return page.settled()


def choose(page, role, path):
    """As the browser's file dialog would."""
    kind = "[webkitdirectory]" if path.is_dir() else "[multiple]"
    selector = f"[data-role={role}] input{kind}"
    page.run("return document.querySelector(arguments[0])", selector).send_keys(str(path))


def dismiss(page, control, reason=REASON, scope=None):
    page.run("document.getElementById('toast').replaceChildren()")
    page.click(f"{control} .dismiss").press(reason)
    if scope:
        page.click("#scopes label", scope)
    page.click("#dismiss")
    wait_for(page, "#toast", "Dismissed and saved")


def saved(page, button, file):
    page.click("#live button", button)
    until(lambda: file.exists() and file.stat().st_size)
    content = file.read_bytes()
    file.unlink()
    return content


def test_files_are_added_and_a_scan_is_cancelled_and_then_finished(browser, tmp_path):
    with zipfile.ZipFile(tmp_path / "download.zip", "w") as archive:
        archive.writestr(moodle("One", 11), essay(DECLARATION, TIDES))
        archive.writestr(moodle("Two", 12), essay(DECLARATION, prose(1, 60)))
    save(tmp_path, {"long.txt": prose(2, 300_000)})
    with Served(tmp_path, "--method", "lexical") as server:
        page = wait_for(browser.open(server.address), "#files", "Drop files")
        wait_for(page.click("#scan"), "#problems", "add the students' work")
        for name in ("download.zip", "long.txt"):
            choose(page, "submissions", tmp_path / name)
            wait_for(page, ".added", name)
        choose(page, "submissions", tmp_path / "download.zip")
        wait_for(page, "#problems", "Not added: download.zip")
        choose(page, "sources", FIXTURES / "src/tides.txt")
        wait_for(page, ".added", "tides.txt")
        page.run(DROP, page.find("[data-role=handout]"), DECLARATION)
        wait_for(page, ".added", "sheet.txt")

        page.find("#scan").click()
        scanner = until(server.family)[0]
        until(lambda: server.state["progress"]["stage"] != "Starting")
        scanner.suspend()
        wait_for(page.reload(), "#stage", server.state["progress"]["stage"])
        wait_for(page.click("#cancel"), "#files", "long.txt")
        assert have_ended([scanner])

        page.click("[aria-label='Remove long.txt']")
        until(lambda: "long.txt" not in page.text(".added"))
        page.find("#scan").click()
        wait_for(page, "#overview .lead", "2 documents: 1 near copy, 1 clean; 2 authors")
        assert "Not counted: template text" in page.click("#documents a").text("header")
        page.find("#live a").click()
        wait_for(page, "#files", "Back to the last report")
        assert page.trouble == []


def test_a_folder_that_is_dropped_or_chosen_arrives_whole(browser, tmp_path):
    if browser.driver.name == "firefox":
        pytest.skip("only Chromium can be told to pick up a folder")
    save(tmp_path / "class", {f"{n % 3}/{n}.txt" if n < 9 else f"{n}.txt": "A" for n in range(110)})
    with Served(tmp_path) as server:
        page = wait_for(browser.open(server.address), "#files", "Drop files")
        place = page.find(".zone h2").location
        data = {"items": [], "files": [str(tmp_path / "class")], "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            event = {"type": step, "data": data, **place}
            page.driver.execute_cdp_cmd("Input.dispatchDragEvent", event)
        wait_for(page, ".added", "class/ 110 files")
        choose(page, "sources", FIXTURES / "src")
        wait_for(page, ".added", "src/ 2 files")


def test_matches_are_dismissed_taken_back_saved_and_printed(browser, tmp_path, downloads):
    save(tmp_path / "src", {"book.txt": TIDES, "web.txt": fixture("tides-2")})
    save(tmp_path / "answers", {"a.txt": TIDES, "b.txt": VACCINES, "c.txt": VACCINES})
    with Served(tmp_path, "src", "answers", "--among") as server:
        browser.driver.get(server.address)
        page = wait_for(browser, "#overview .lead", "3 near copy")
        assert str(tmp_path / "semscan-review.json") in page.text("#live")

        page.click("#documents a", "a.txt")
        following = page.find("[rel=next]").get_attribute("hash")
        dismiss(page, ".passage")
        assert "light revision" in page.text("#document h1")
        assert "web.txt" in page.text(".sources") and REASON in page.text(".decisions")
        paper = page.printed()
        assert "Passage 1" in paper
        assert not any(word in paper for word in ("week 3", "ismiss", "book", "Save", "review"))

        dismiss(page, ".sources", "Everyone had it", scope="every document")
        assert "Verdict: clean" in page.text("#toast")
        assert page.find("[rel=next]").get_attribute("hash") == following
        assert "clean" in page.reload().text("#document h1")
        wait_for(page.click(".decisions li:last-child button"), "#toast", "Verdict: light revision")

        page.press("ESCAPE")
        dismiss(page, "#clusters", "Partners")
        assert "1 light revision, 2 clean; 2 dismissals" in page.reload().text("#overview .lead")
        assert page.texts("#clusters") == [] and "Partners" in page.printed()

        table = saved(page, "CSV", downloads / "semscan-report.csv").decode()
        verdicts = [row["verdict"] for row in csv.DictReader(io.StringIO(table))]
        assert verdicts == ["light-revision", "clean", "clean"]
        evidence = saved(page, "evidence", downloads / "semscan-evidence.zip")
        assert zipfile.ZipFile(io.BytesIO(evidence)).namelist() == ["a.txt.html"]
        report = tmp_path / "report.html"
        report.write_bytes(saved(page, "report", downloads / "semscan-report.html"))
        assert page.trouble == [] and server.root not in report.read_text(encoding="utf-8")

    wait_for(page.click("#dismissed button"), "#toast", "semscan does not answer")
    page.open(report.as_uri()).click("#dismissed a", "A passage")
    assert REASON in page.text(".decisions") and page.texts(".decisions button, .dismiss") == []
    page.click(".decisions summary")
    assert page.text(".decisions .prose") == " ".join(TIDES.split())
    assert page.trouble == []
