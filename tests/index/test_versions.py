"""Several texts under one path."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from semscan.config import Config
from semscan.index.archive import Archive
from semscan.index.batches import batches
from semscan.index.known_files import KnownFiles
from tests.documents import zipped
from tests.index.helpers import check, held, index, prose, sources_of, write

pytestmark = pytest.mark.usefixtures("a_class")


def store_years(*years):
    for year in years:
        write("w/a.txt", prose(year))
        write(f"new/{year}.txt", prose(year))
        index(*(["add", "a.idx", "w"] if Path("a.idx").exists() else ["build", "w", "-oa.idx"]))


def test_each_text_of_a_path_is_kept_searched_and_named():
    store_years(1, 2, 1)
    assert held() == ["w/a.txt@1", "w/a.txt@2"]
    assert index("info", "a.idx", "--list").out.endswith("  w/a.txt@2\n")
    assert sources_of(check("a.idx", "new")) == {
        "new/1.txt": ["a.idx:w/a.txt@1"],
        "new/2.txt": ["a.idx:w/a.txt@2"],
    }


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("w/a.txt@1", ["w/a.txt@2", "w/a.txt@3"]),
        ("./w/a.txt@2", ["w/a.txt@1", "w/a.txt@3"]),
        ("w/a.txt", []),
        ("w", []),
    ],
)
def test_remove_takes_one_version_or_all(name, left):
    store_years(1, 2, 3)
    assert f"removed {3 - len(left)} file" in index("remove", "a.idx", name).err
    assert held() == left


def test_replace_leaves_only_the_new_text():
    store_years(1, 2)
    write("w/a.txt", prose(3))
    assert "0 added, 2 replaced" in index("add", "a.idx", "w", "--replace").err
    assert "0 added, 1 unchanged" in index("add", "a.idx", "w", "--replace").err
    assert held() == ["w/a.txt"]
    assert sources_of(check("a.idx", "new")) == {"new/1.txt": [], "new/2.txt": []}


def test_the_same_text_again_adds_nothing_however_it_is_typed():
    store_years(1)
    os.utime("w/a.txt", (0, 0))
    assert "0 added, 2 unchanged" in index("add", "a.idx", "./w/", "w").err
    assert held() == ["w/a.txt"]


@pytest.mark.parametrize(
    ("old", "new", "content"),
    [
        ("w/a.txt", "w/a.txt", b""),
        ("w/a.txt", "w/A.txt", prose(2)),
        ("w/\u00e9.txt", "w/e\u0301.txt", prose(2)),
        ("w/a.zip", "w/a.zip", zipped({"a.txt": prose(2)})),
        ("w/a.zip", "w/a.zip", b"PK cut"),
    ],
    ids=["unreadable", "case", "unicode", "zip", "broken zip"],
)
def test_no_later_file_erases_a_text(old, new, content):
    write(old, zipped({"a.txt": prose(1)}) if old.endswith("zip") else prose(1))
    index("build", "w", "-o", "a.idx")
    shutil.rmtree("w")
    write(new, content)
    index("add", "a.idx", "./w", "src", status=2 if len(content) < 10 else 0)
    [document] = check("a.idx", write("copy.txt", prose(1))).json["documents"]
    assert document["verdict"] == "near-copy"


def test_one_file_read_in_two_encodings_is_searched_in_both():
    write("w/a.txt", f"Caf\u00e9 {prose(1)}".encode("latin-1"))
    index("build", "w", "-o", "a.idx", "--encoding", "latin-1")
    index("add", "a.idx", "w", "--encoding", "cp1251")
    assert held() == ["w/a.txt@1", "w/a.txt@2"]
    with closing(Archive.open("a.idx")) as archive:
        [batch] = batches(archive, Config(), KnownFiles())
    assert batch.paths == ["w/a.txt"] * 2


def test_format_1_is_left_alone_by_a_scan_and_becomes_2_whole_when_changed():
    def format_():
        with closing(sqlite3.connect("a.idx")) as database:
            return database.execute("PRAGMA user_version").fetchone()[0]

    shutil.copy(Path(__file__).with_name("format-1.idx"), "a.idx")
    expected = check("a.idx", "answers")
    assert (format_(), held()) == (1, ["old/page.html", "old/paper.pdf", "old/tides.txt"])
    index("add", "a.idx", write("old/tides.txt", prose(1)))
    assert format_() == 2
    assert held() == ["old/page.html", "old/paper.pdf", "old/tides.txt@1", "old/tides.txt@2"]
    index("remove", "a.idx", "old/tides.txt@2")
    assert check("a.idx", "answers").out == expected.out
