import os
from pathlib import Path

import pytest

from tests.cli.running import semscan
from tests.texts import OWN_TIDES, TIDES, save


@pytest.fixture(autouse=True)
def a_class(tmp_path, monkeypatch):
    monkeypatch.chdir(save(tmp_path, {"src/a.txt": TIDES, "class/c.txt": OWN_TIDES}))
    save(tmp_path, {"class/a.txt": TIDES, "class/b.txt": TIDES})


def check(folder="out", *options):
    return semscan("check", "src", "class", "--method", "lexical", "--evidence", folder, *options)


def listed(folder="out"):
    return sorted(path.name for path in Path(folder).iterdir())


def test_each_author_who_is_not_clean_gets_a_page_in_a_new_folder():
    run = check("term/out")
    assert (run.status, listed("term/out")) == (0, ["a.txt.html", "b.txt.html"])
    assert "wrote 2 pages of evidence" in run.err


def test_a_second_run_removes_the_page_of_one_who_is_now_clean_and_nothing_else():
    check("out", "-o", "out/report.html")
    save(Path(), {"class/a.txt": OWN_TIDES, "out/notes.html": "<p>Mine"})
    run = check()
    assert (run.status, listed()) == (0, ["b.txt.html", "notes.html", "report.html"])
    assert "removed 1 earlier page" in run.err


def test_a_page_that_was_edited_or_renamed_stays_and_is_pointed_out():
    check()
    Path("out/b.txt.html").rename("out/sent.html")
    edited = Path("out/a.txt.html").read_text("utf-8").replace("<main>", "<main>Dear student")
    save(Path(), {"out/a.txt.html": edited, "class/a.txt": OWN_TIDES})
    run = check()
    assert listed() == ["a.txt.html", "b.txt.html", "sent.html"]
    assert run.err.count("was edited or renamed") == 2


@pytest.mark.parametrize("is_link", [False, True])
def test_a_file_of_the_users_is_never_overwritten(is_link):
    mine = Path("out/mine.txt" if is_link else "out/a.txt.html")
    save(Path(), {str(mine): "Mine"})
    if is_link:
        Path("out/a.txt.html").symlink_to("mine.txt")
    run = check()
    assert (run.status, mine.read_text()) == (2, "Mine")
    assert f"cannot write out{os.sep}a.txt.html: a file of yours" in run.err
    assert "b.txt.html" in listed()


@pytest.mark.parametrize("folder", ["", "src/a.txt", "src/a.txt/out"])
def test_a_folder_that_cannot_be_made_is_refused_before_the_scan(folder):
    run = check(folder)
    assert (run.status, run.out) == (2, "")
    assert "folder" in run.err and "Traceback" not in run.err


def test_pages_that_lie_among_the_suspects_are_not_taken_for_work():
    check("class/out")
    skipped = check("class/out", "-f", "json").json["skipped"]
    assert [skip["reason"] for skip in skipped] == ["looks like a semscan report"] * 2
