import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semscan import cache
from semscan.index import editing, postings
from semscan.retrieval import batches
from semscan.runtime import scheduling
from semscan.text.words import split_words
from tests.cli.running import semscan
from tests.index.helpers import check, held, index, info, prose, write

pytestmark = pytest.mark.usefixtures("a_class")


@pytest.fixture
def small_shards(monkeypatch):
    monkeypatch.setattr(batches, "SHARD_CHARACTERS", 4000)
    monkeypatch.setattr(editing, "SMALL_SHARD_CHARACTERS", 2000)


def test_build_replaces_an_index_if_asked_and_nothing_else():
    before = Path("src/tides.txt").read_bytes()
    assert (
        "not an index"
        in index("build", "answers", "-o", "src/tides.txt", "--replace", status=2).err
    )
    assert "not a semscan index" in index("add", "src/tides.txt", "answers", status=2).err
    assert Path("src/tides.txt").read_bytes() == before
    index("build", "answers", "-o", "src", status=2)
    index("build", "answers", "-o", "a.idx")
    refusal = index("build", "src", "-o", "a.idx", status=2).err
    assert all(fix in refusal for fix in ("a.idx", "index add", "--replace"))
    assert len(held()) == 8
    index("build", "src", "-o", "a.idx", "--replace")
    write("bad.pdf", b"%PDF-")
    for nothing in ("missing", "bad.pdf"):
        assert nothing in index("build", nothing, "-o", "a.idx", "--replace", status=2).err
    assert held() == ["src/tides.txt", "src/vaccines.txt"]
    assert "no such index" in index("add", "b.idx", "src", status=2).err
    assert sorted(path.name for path in Path().iterdir()) == ["a.idx", "answers", "bad.pdf", "src"]


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_an_index_is_private_until_its_owner_shares_it():
    index("build", "src", "-o", "a.idx")
    assert Path("a.idx").stat().st_mode & 0o777 == 0o600
    Path("a.idx").chmod(0o640)
    index("build", "src", "-o", "a.idx", "--replace")
    assert Path("a.idx").stat().st_mode & 0o777 == 0o640


def test_an_unreadable_file_is_reported_until_it_is_mended_or_forgotten():
    for name in "ab":
        write(f"src/{name}.txt", b"")
    assert "src/a.txt: the file is empty" in index("build", "src", "-o", "a.idx", status=2).err
    assert len(held()) == 2
    write("src/a.txt", prose(1))
    index("add", "a.idx", "src/a.txt")
    assert [error["path"] for error in check("a.idx", "answers").json["errors"]] == ["src/b.txt"]
    index("remove", "a.idx", "--unread")
    assert check("a.idx", "answers").status == 0


@pytest.mark.usefixtures("small_shards")
def test_an_addition_analyses_little_else_and_leaves_few_shards(monkeypatch):
    for seed in range(60):
        write(f"old/{seed}.txt", prose(seed))
    index("build", "old", "-o", "a.idx")
    before, derive, analysed = info()["shards"], postings.derive, []
    monkeypatch.setattr(postings, "derive", lambda d, *a: analysed.append(len(d)) or derive(d, *a))
    for seed in range(12):
        index("add", "a.idx", write(f"new/{seed}.txt", prose(100 + seed)))
    assert len(analysed) == 12
    assert max(analysed) <= 3
    assert info()["shards"] <= before + 4


@pytest.mark.usefixtures("small_shards")
def test_workers_build_the_same_file(monkeypatch):
    index("build", "src", "answers", "-o", "a.idx", "-j", 1)
    monkeypatch.setattr(scheduling, "PROCESS_START_SECONDS", 0)
    index("build", "src", "answers", "-o", "b.idx", "-j", 2)
    assert info()["shards"] > 1
    assert Path("a.idx").read_bytes() == Path("b.idx").read_bytes()


@pytest.mark.parametrize(
    ("name", "gone"),
    [
        ("w/a.txt", ["w/a.txt"]),
        ("./w/sub/", ["w/sub/b.md"]),
        ("*.md", ["w/sub/b.md", "w/subway.md"]),
        ("w/s?b", ["w/sub/b.md"]),
        ("w/[a].txt", ["w/[a].txt"]),
    ],
)
def test_remove_takes_a_path_a_folder_or_a_glob(name, gone):
    paths = ["w/[a].txt", "w/a.txt", "w/sub/b.md", "w/subway.md"]
    for path in paths:
        write(path, prose(path))
    index("build", "w", "-o", "a.idx")
    index("remove", "a.idx", name)
    assert held() == [path for path in paths if path not in gone]


@pytest.mark.parametrize("wrong", ["src/tide", "*.pdf", "", "src/tide[s].txt"])
def test_a_name_that_matches_nothing_stops_the_whole_removal(wrong):
    index("build", "src", "-o", "a.idx")
    assert f"{wrong}: nothing" in index("remove", "a.idx", "src/tides.txt", wrong, status=2).err
    assert len(held()) == 2


def test_an_emptied_index_calls_nothing_clean():
    index("build", "src", "-o", "a.idx")
    index("remove", "a.idx", "src")
    run = check("a.idx", "answers")
    assert (run.status, run.out) == (2, "")


@pytest.mark.usefixtures("small_shards")
@pytest.mark.parametrize("command", [["remove"], ["add", "--replace"]])
def test_erasing_leaves_no_text_name_key_or_cached_analysis(command):
    for seed in range(40):
        write(f"w/{seed}.txt", prose(seed, 1 + seed % 9))
    write("w/2-quokka.txt", "The zyzzyva and the quokka. " * 400)
    index("build", "w", "-o", "a.idx")
    semscan("check", "a.idx", "answers", "--method", "lexical")
    key = split_words("zyzzyva").terms.astype("<u4").tobytes()
    traces = b"zyzzyva", b"quokka" if command == ["remove"] else b"the quokka", key
    assert all(trace in Path("a.idx").read_bytes() for trace in traces)
    assert cache.info().entries
    index(*command, "a.idx", write("w/2-quokka.txt", prose(99)))
    with closing(sqlite3.connect("a.idx")) as database:
        assert database.execute("PRAGMA freelist_count").fetchone() == (0,)
    assert [trace for trace in traces if trace in Path("a.idx").read_bytes()] == []
    assert [path.name for path in Path().glob("*a.idx*")] == ["a.idx"]
    assert cache.info().size == 0


@pytest.mark.usefixtures("small_shards")
def test_any_history_searches_like_the_folder_that_it_amounts_to():
    for seed in range(6):
        write(f"new/{seed}.txt", f"{prose(seed)}\n\n{prose(seed + 1)}")
    steps = st.tuples(st.sampled_from("abcdefgh"), st.none() | st.integers(0, 6))

    @settings(max_examples=12)
    @given(st.lists(steps, min_size=4, max_size=14))
    def agrees(history):
        shutil.rmtree("w", ignore_errors=True)
        index("build", write("w/kept.txt", prose(0)), "-o", "a.idx", "--replace")
        for name, seed in history:
            path = Path(f"w/{name}.txt")
            if seed is not None:
                index("add", "a.idx", write(path, prose(seed, 8 + 5 * seed)), "--replace")
            elif path.exists():
                path.unlink()
                index("remove", "a.idx", path)
        assert check("a.idx", "new") == check("w", "new")

    agrees()


@pytest.mark.skipif(os.name != "posix", reason="needs control characters in names")
def test_info_keeps_names_from_steering_the_terminal():
    index("build", write("w/\x1b[31m[b].txt", "One two three."), "-o", "a.idx")
    assert index("info", "a.idx", "--list").out.endswith("3  w/\\x1b[31m[b].txt\n")
