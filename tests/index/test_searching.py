import os
import shutil
from dataclasses import fields, replace
from pathlib import Path

import pytest

from semscan import parameters
from semscan.index import postings
from semscan.index.archive import Archive
from semscan.index.layout import Body
from semscan.records import Document, Exclusion, Notice, Numbering, Reason, Span
from semscan.retrieval import batches
from semscan.text import words
from tests.cli.examples import run_page
from tests.cli.running import semscan
from tests.documents import save_in_every_format, zipped
from tests.index.helpers import check, index, info, prose, sources_of, write
from tests.paths import ROOT

pytestmark = pytest.mark.usefixtures("a_class")


@pytest.mark.parametrize(
    ("method", "format_"),
    [("hybrid", "json"), ("hybrid", "html"), ("lexical", "sarif"), ("dhagat", "csv")],
)
def test_the_report_is_that_of_the_folder_with_the_originals_gone(method, format_):
    options = "answers", "--method", method, "-f", format_
    expected = semscan("check", "src", *options)
    index("build", "src", "-o", "a.idx")
    shutil.rmtree("src")
    assert semscan("check", "a.idx", *options) == expected
    assert expected.status == 0
    assert "tides.txt" in expected.out


def test_every_format_keeps_its_lines_pages_errors_and_skipped_files(monkeypatch):
    monkeypatch.setattr(batches, "SHARD_CHARACTERS", 2000)
    Path("all").mkdir()
    saved = save_in_every_format([prose(0), prose(1)], Path("all"))
    write("answers/copy.txt", prose(1))
    write("src/more.zip", zipped({"inner/x.txt": prose(2)}))
    write("answers/zipped.txt", prose(2))
    write("src/photo.png", b"\x89PNG")
    write("src/broken.pdf", b"%PDF-1.4 cut")
    for file in (saved[kind] for kind in ("pdf", "docx", "md")):
        index("build", "src", file, "-o", "a.idx", "--replace", status=2)
        expected = check("src", "answers", "--source", file)
        assert check("a.idx", "answers") == expected
        assert f'"source": "{file.as_posix()}"' in expected.out
    assert info()["shards"] > 1
    assert expected.json["errors"]
    assert expected.json["skipped"]


@pytest.mark.parametrize("option", [["--exclude", "tides.txt"], ["-c", "code.yaml"]])
def test_a_scans_own_settings_apply_to_what_is_stored(option):
    code = "\n".join(f"{word}_a = {word}_b({word}_c)" for word in prose(3).split()[:40])
    write("src/page.md", f"{prose(4)}\n\n```\n{code}\n```\n")
    write("answers/code.txt", code)
    write("code.yaml", "exclude: {code: false}")
    index("build", "src", "-o", "a.idx")
    assert check("a.idx", "answers", *option).out == check("src", "answers", *option).out
    assert check("a.idx", "answers", *option).out != check("a.idx", "answers").out


@pytest.mark.parametrize("name", ["archive", "x.txt", "x.zip", "x.json", "a b#?%41é.db"])
def test_an_index_is_known_by_its_header(name):
    index("build", "src", "-o", name)
    assert check(name, "answers") == check("src", "answers")


def test_indexes_and_folders_mix_and_a_file_given_twice_counts_once():
    index("build", "src/tides.txt", "-o", "a.idx")
    index("build", "src", "-o", "b.idx")
    expected = check("src", "answers")
    for more in ("src/vaccines.txt", "src", "b.idx"):
        assert check("a.idx", "answers", "--source", more) == expected


def test_documents_with_one_path_stay_distinct():
    for year in (2024, 2025):
        write("work/essay.txt", prose(year))
        index("build", "work", "-o", f"{year}.idx")
    write("work/essay.txt", prose(2026))
    write("new.txt", "\n\n".join(map(prose, (2024, 2025, 2026))))
    run = check("2024.idx", "new.txt", "--source", "2025.idx", "--source", "work")
    assert {p["source"]: p["source_text"] for p in run.json["documents"][0]["passages"]} == {
        "2024.idx:work/essay.txt": prose(2024),
        "2025.idx:work/essay.txt": prose(2025),
        "work/essay.txt": prose(2026),
    }


def test_a_stored_document_is_not_taken_for_the_peer_with_its_path():
    write("work/a.txt", prose(1))
    index("build", "work", "-o", "a.idx")
    write("work/a.txt", prose(2))
    write("work/b.txt", f"{prose(1)}\n\n{prose(2)}")
    found = sources_of(check("a.idx", "work", "--among"))
    assert sorted(found["work/b.txt"]) == ["a.idx:work/a.txt", "work/a.txt"]


def test_a_file_is_not_matched_with_itself():
    write("work/a.txt", prose(1))
    write("work/z.zip", zipped({"b.txt": prose(2), "c.txt": prose(2)}))
    index("build", "work", "-o", "a.idx")
    assert check("a.idx", "work") == check("work", "work")
    Path("work").rename("moved")
    assert sources_of(check("a.idx", "moved")) == {
        "moved/a.txt": [],
        "moved/z.zip/b.txt": ["work/z.zip/c.txt"],
        "moved/z.zip/c.txt": ["work/z.zip/b.txt"],
    }


@pytest.mark.parametrize(
    "disturb",
    [
        lambda file: file.chmod(0o600),
        lambda file: os.utime(file, (0, 0)),
        lambda file: write("fresh", file.read_bytes()).replace(file),
    ],
    ids=["chmod", "touch", "checkout"],
)
def test_the_same_text_in_the_same_place_is_the_same_file(disturb):
    files = write("work/a.txt", prose(1)), write("work/z.zip", zipped({"b.txt": prose(2)}))
    write("work/copy.txt", prose(2))
    index("build", "work", "-o", "a.idx")
    for file in files:
        disturb(file)
    for typed in ("work", Path("work").absolute().as_posix()):
        assert sources_of(check("a.idx", typed)) == {
            f"{typed}/a.txt": [],
            f"{typed}/copy.txt": ["work/z.zip/b.txt"],
            f"{typed}/z.zip/b.txt": ["work/copy.txt"],
        }


def test_a_verbatim_copy_under_the_same_path_in_another_years_folder_is_matched(monkeypatch):
    write("2025/work/essay.txt", prose(1))
    shutil.copytree("2025", "2026")
    monkeypatch.chdir("2025")
    index("build", "work", "-o", "../a.idx")
    monkeypatch.chdir("../2026")
    assert sources_of(check("../a.idx", "work")) == {"work/essay.txt": ["../a.idx:work/essay.txt"]}


def test_an_index_elsewhere_than_among_the_sources():
    index("build", "src", "-o", "answers/old.txt")
    run = check("src", "answers")
    assert run.status == 0
    assert "an index" in run.json["skipped"][0]["reason"]
    for run in (
        check("src", "answers/old.txt"),
        semscan("index", "build", "answers/old.txt", "-ob"),
    ):
        assert run.status == 2
        assert "answers/old.txt is an index" in run.err
    Path("years").mkdir()
    index("build", "src", "-o", "years/2024.idx")
    assert "years/2024.idx is an index" in check("years", "answers").err


def test_an_index_inside_its_own_folder_does_not_list_itself():
    index("build", "src", "-o", "src/a.idx")
    write("src/new.txt", prose(1))
    index("add", "src/a.idx", "src")
    assert (info("src/a.idx")["documents"], info("src/a.idx")["skipped"]) == (3, [])


@pytest.mark.parametrize(
    ("module", "name", "value"),
    [
        (parameters, "WINDOW_WORDS", parameters.WINDOW_WORDS // 2),
        (parameters, "MIN_KEY_NATS", parameters.MIN_KEY_NATS + 0.05),
        (words, "stem", lambda word, _: word[:5]),
        (postings, "KEYS_VERSION", 0),
    ],
)
def test_postings_made_another_way_are_derived_again(monkeypatch, module, name, value):
    from semscan.text.analysis import analyse

    def forget():
        for function in (postings.stamp, analyse, words._entry):
            function.cache_clear()

    with monkeypatch.context() as older:
        older.setattr(module, name, value)
        forget()
        index("build", "src", "-o", "a.idx")
    forget()
    expected = check("src", "answers")
    slow = check("a.idx", "answers")
    assert (info()["stale_shards"], slow.out) == (1, expected.out)
    assert "`semscan index refresh` would make" in slow.err
    index("refresh", "a.idx")
    assert (info()["stale_shards"], check("a.idx", "answers")) == (0, expected)


def test_fresh_postings_are_used(monkeypatch):
    index("build", "src", "-o", "a.idx")
    expected = check("src", "answers")
    monkeypatch.delattr(batches, "build_shard")
    assert check("a.idx", "answers") == expected


def test_a_body_holds_all_that_a_document_does():
    exclusions = tuple(Exclusion(Span(n, n + 1), reason) for n, reason in enumerate(Reason))
    lines, pages = Numbering((0, 4), (1, 3)), Numbering((0,), (7,))
    whole = Document("p", "a\r\n\0🙂\ud800", "id", lines, pages, exclusions, (Notice("k", "m"),))
    whole = replace(whole, ocr=(Span(0, 1),))
    assert [f.name for f in fields(whole) if getattr(whole, f.name) == f.default] == []
    assert Body.of(whole).document("p") == replace(whole, identity=None)


def test_an_index_of_format_1_opens_whole():
    """The fixture stands for what users have stored. Never build it again."""
    shutil.copy(Path(__file__).with_name("format-1.idx"), "a.idx")
    archive = Archive.open("a.idx")
    documents = {entry.path: archive.document(entry) for entry in archive.entries}
    archive.close()
    page, paper = documents["old/page.html"], documents["old/paper.pdf"]
    assert [(e.span.of(page.text), e.reason) for e in page.exclusions] == [
        ("Home", Reason.NAVIGATION),
        ("unseen words", Reason.HIDDEN),
    ]
    assert page.lines.at(page.text.index("Café")) == 2
    assert [notice.kind for notice in page.notices] == ["hidden-text"]
    assert paper.pages.at(paper.text.index("Second")) == 2
    assert [item["path"] for item in info()["skipped"]] == ["old/photo.png"]
    write("copy.txt", documents["old/tides.txt"].text)
    assert sources_of(check("a.idx", "copy.txt")) == {"copy.txt": ["old/tides.txt"]}
    index("add", "a.idx", "src/vaccines.txt")
    index("remove", "a.idx", "old/paper.pdf")
    assert sources_of(check("a.idx", "copy.txt")) == {"copy.txt": ["old/tides.txt"]}


def test_the_manual(tmp_path_factory):
    run_page(ROOT / "docs/index.md", tmp_path_factory.mktemp("page"))
