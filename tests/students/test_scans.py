import csv
import io
import json
import sys

import pytest

import semscan
from semscan.alignment import crowd
from semscan.ingest.own_reports import is_report
from semscan.records import Level
from tests.cli import running
from tests.documents import zipped
from tests.gathering.classes import DECLARATION, essay, prose
from tests.paths import SHARED
from tests.students.downloads import blackboard, moodle, receipt
from tests.texts import OWN_TIDES, OWN_VACCINES, TIDES, VACCINES, save

PATTERN = r"(?P<author>[^/_]+)_(?P<id>\d+)"
NAMINGS = {  # the path of a student's file in an assignment
    "moodle": lambda s, a, f: moodle(["One", "Two", "Three"][s], 1000 * a + s, f"{f}.txt"),
    "canvas": lambda s, a, f: f"student{s}_{100 + s}_{a}0{s}{f}_essay.txt",
    "blackboard": lambda s, a, f: blackboard(f"s{s}", "essay.txt", f"Essay {a}", 10 + f),
}


@pytest.fixture(autouse=True)
def _in_a_course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return running.semscan("check", "--method", "lexical", "--quiet", *arguments)


def documents(*arguments):
    return json.loads(run("--format", "json", *arguments).out)["documents"]


def reused(*arguments):
    return [document["verdict"] != "clean" for document in documents(*arguments)]


def kinds(document):
    return [notice["kind"] for notice in document["notices"]]


@pytest.mark.parametrize("name", NAMINGS.values(), ids=NAMINGS)
def test_drafts_do_not_accuse_but_classmates_do(tmp_path, name):
    files = [(0, 1, TIDES), (0, 2, TIDES), (1, 1, VACCINES), (2, 1, VACCINES)]
    (tmp_path / "class.zip").write_bytes(zipped({name(s, 1, f): text for s, f, text in files}))
    assert reused("--among", "class.zip") == [False, False, True, True]


@pytest.mark.parametrize("name", NAMINGS.values(), ids=NAMINGS)
def test_own_earlier_work_is_shown_and_counts_only_if_asked(tmp_path, name):
    save(tmp_path / "old", {name(0, 1, 1): TIDES, name(2, 1, 1): VACCINES})
    save(tmp_path / "new", {name(0, 2, 1): TIDES, name(1, 2, 1): TIDES})
    own, copy = found = documents("old", "new", "--among")
    assert (own["verdict"], own["passages"], kinds(own)) == ("clean", [], ["own-work"])
    assert own["own_work"] == [{"path": f"old/{name(0, 1, 1)}", "coverage": 1.0}]
    assert (copy["verdict"], copy["own_work"]) == ("near-copy", [])
    running.semscan("index", "build", "old", "-o", "old.idx")
    assert documents("old.idx", "new", "--among", "--jobs", "2") == found
    counted = documents("old", "new", "--count-own-work")[0]
    assert (counted["verdict"], kinds(counted)) == ("near-copy", ["own-work-counted"])


def test_an_index_may_hold_the_earlier_download_under_the_same_path(tmp_path):
    (tmp_path / "class.zip").write_bytes(zipped({moodle("One", 11): TIDES}))
    running.semscan("index", "build", "class.zip", "-o", "old.idx")
    (tmp_path / "class.zip").write_bytes(zipped({moodle("One", 21): TIDES}))
    assert [(d["verdict"], kinds(d)) for d in documents("old.idx", "class.zip")] == [
        ("clean", ["own-work"])
    ]


def test_a_pattern_finds_earlier_work_but_a_folder_does_not(tmp_path):
    save(tmp_path, {"old/s1/a.txt": TIDES, "new/s1/a.txt": TIDES, "new/s2/a.txt": TIDES})
    assert reused("old", "new", "--author-pattern", r"/(?P<author>s\d)/") == [False, True]
    assert reused("old", "new", "--group-by-folder") == [True, True]


def test_a_draft_does_not_hide_the_book_that_it_was_copied_from(tmp_path):
    save(tmp_path / "old", {moodle("One", 11): TIDES, "book.txt": TIDES})
    save(tmp_path / "new", {moodle("One", 21): TIDES})
    assert [s["path"] for s in documents("old", "new")[0]["sources"]] == ["old/book.txt"]


def test_own_work_passes_a_baseline_unless_it_counts(tmp_path):
    save(tmp_path, {f"old/{moodle('One', 11)}": TIDES, f"new/{moodle('One', 21)}": OWN_VACCINES})
    gate = "old", "new", "--baseline", "baseline.json"
    run(*gate, "--update-baseline")
    save(tmp_path, {f"new/{moodle('One', 21)}": f"{OWN_VACCINES}\n\n{TIDES}"})
    assert (run(*gate).status, run(*gate, "--count-own-work").status) == (0, 1)


def test_two_students_with_one_name_are_two(tmp_path):
    save(tmp_path / "new", {moodle("One", 21): TIDES, moodle("One", 22): TIDES})
    assert [(d["verdict"], kinds(d)) for d in documents("--among", "new")] == [
        ("near-copy", [])
    ] * 2
    save(tmp_path / "old", {moodle("One", 11): TIDES})
    found = documents("old", "new")
    assert [(d["verdict"], kinds(d)) for d in found] == [("near-copy", ["namesake"])] * 2


@pytest.mark.parametrize("name", ["Participant", "Group A"])
def test_a_name_that_is_nobodys_links_no_two_assignments(tmp_path, name):
    save(tmp_path, {f"{n}/{name}_{n}_assignsubmission_file/a.txt": TIDES for n in (1, 2)})
    assert reused("1", "2") == [True]


def test_moodles_default_group_is_one_author_within_one_download(tmp_path):
    folder = "Default group_assignsubmission_file"
    save(tmp_path, {f"{n}/{folder}/{file}.txt": TIDES for n in (1, 2) for file in "ab"})
    assert [(d["author"], d["verdict"]) for d in documents("--among", "1")] == [
        ("Default group", "clean")
    ] * 2
    assert reused("1", "2") == [True, True]


@pytest.mark.parametrize(
    ("names", "pattern"),
    [(["One_a", "one_b"], r"(?P<author>[^/_]+)_"), (["one_1_a", "uno_1_b"], PATTERN)],
)
def test_two_spellings_of_one_author_have_one_row(tmp_path, names, pattern):
    save(tmp_path / "class", {f"{name}.txt": TIDES for name in names})
    out = run("--among", "class", "--author-pattern", pattern, "--by-author", "-f", "csv").out
    assert [row["verdict"] for row in csv.DictReader(io.StringIO(out))] == ["clean"]


def test_one_name_in_two_downloads_is_shown_but_clears_nobody_else(tmp_path):
    save(tmp_path / "class", {f"{n}/{moodle('One', n)}": TIDES for n in (1, 2)})
    found = documents("--among", "class")
    assert [d["verdict"] for d in found] == ["clean", "clean"]
    assert "only the name" in found[0]["notices"][0]["message"]
    save(tmp_path / "class", {f"2/{moodle('Two', 3)}": TIDES})
    assert reused("--among", "class") == [True, True, True]


def test_a_pattern_gives_authors_and_says_where_it_does_not(tmp_path):
    texts = {"a_1_x.txt": TIDES, "a_1_y.txt": TIDES, "a_2_x.txt": VACCINES, "b.txt": VACCINES}
    found = documents("--among", save(tmp_path / "class", texts).name, "--author-pattern", PATTERN)
    assert [(d["author"], d["author_id"], d["verdict"], kinds(d)) for d in found] == [
        ("a", "1", "clean", []),
        ("a", "1", "clean", []),
        ("a", "2", "near-copy", []),
        (None, None, "near-copy", ["no-author"]),
    ]
    too_wide = documents("--among", "class", "--author-pattern", r"(?P<author>\w+)")
    assert kinds(too_wide[0]) == ["one-author"]


def test_folders_are_authors_whatever_their_files_are_called(tmp_path):
    save(tmp_path / "class", {f"s{n}/{moodle('One', 1)}": TIDES for n in (1, 2)})
    found = documents("--among", "class", "--group-by-folder")
    assert [(d["author"], d["verdict"]) for d in found] == [
        ("s1", "near-copy"),
        ("s2", "near-copy"),
    ]


@pytest.mark.parametrize(("students", "stretches"), [(2, 0), (6, 1)])
def test_an_author_is_one_voice_in_common_text(tmp_path, students, stretches):
    texts = {
        moodle("One", n % students, f"{n}.txt"): essay(DECLARATION, prose(n, 300)) for n in range(6)
    }
    report = semscan.check(
        [], save(tmp_path / "class", texts), {"method": "lexical", "among": True}
    )
    assert len(report.common_text) == stretches


def test_an_author_is_one_voice_in_the_crowd(tmp_path, monkeypatch):
    counted, voices_of = [], crowd.voices_of

    def counting(*arguments):
        counted.append(len(set(voices := voices_of(*arguments))))
        return voices

    monkeypatch.setattr(crowd, "voices_of", counting)
    first, *rest = TIDES.split("\n\n")
    save(tmp_path, {"essay.txt": TIDES})
    for numbers in ((1, 1), (1, 2)):  # the second scan must not be answered from the cache
        texts = {moodle("One", numbers[0], "a.txt"): first, moodle("One", numbers[1]): essay(*rest)}
        report = semscan.check(save(tmp_path / str(numbers), texts), "essay.txt")
        assert report.documents[0].verdict is Level.NEAR_COPY
    assert counted == [1, 2]


@pytest.fixture
def a_download(tmp_path):
    files = {
        blackboard("s1", "draft.txt"): OWN_VACCINES,
        blackboard("s1", "final.txt"): TIDES,
        blackboard("s2", "essay.txt"): OWN_TIDES,
        blackboard("s2", "more.pages"): "x",
        blackboard("s3", "film.mp4"): "x",
    }
    for user, name in {"s1": "One", "s2": "Two", "s3": "Three", "s4": "Four"}.items():
        files[blackboard(user)] = receipt(name, user)
    save(tmp_path / "class", files)
    save(tmp_path / "src", {"tides.txt": TIDES})
    return "src", "class"


def test_csv_has_a_row_for_each_author_and_none_is_clean_unread(a_download):
    rows = list(csv.DictReader(io.StringIO(run(*a_download, "--by-author", "-f", "csv").out)))
    assert list(rows[0])[-5:] == ["note", "author", "author_id", "language", "evidence"]
    assert [(row["author"], row["author_id"], row["verdict"]) for row in rows] == [
        ("Student One", "s1", "near-copy"),
        ("Student Two", "s2", "partly-read"),
        ("Student Three", "s3", "nothing-readable"),
        ("Student Four", "s4", "nothing-readable"),
    ]


@pytest.mark.parametrize("width", ["80", "250"])
@pytest.mark.parametrize("format_", ["table", "html"])
def test_the_overview_names_authors_and_is_known_for_a_report(
    a_download, format_, width, monkeypatch
):
    monkeypatch.setenv("COLUMNS", width)
    by_file, by_author = (
        run(*a_download, "-f", format_, *more).out for more in ([], ["--by-author"])
    )
    assert "Student One (s1)" in by_file
    assert "Student Four (s4)" not in by_file
    assert "nothing readable" in by_author.partition("Student Four (s4)")[2][:60]
    assert is_report(by_file.encode())
    assert is_report(by_author.encode())


@pytest.mark.parametrize(
    ("format_", "shown"),
    [("table", r"=<b>[/b]\x1b"), ("html", r"=&lt;b&gt;[/b]\x1b"), ("csv", "\"'=<b>[/b]")],
)
def test_a_name_stays_text(tmp_path, format_, shown):
    text = receipt("One", "s1", TIDES).replace("Student One", "=<b>[/b]\x1b")
    save(tmp_path / "class", {blackboard("s1"): text})
    out = run("--among", "class", "--by-author", "-f", format_).out
    assert shown in out
    assert format_ != "html" or "=<b>" not in out


@pytest.mark.shared
def test_every_case_of_a_class():
    cases = SHARED / "tools/run_cases.py", SHARED / "more-cases/class"
    result = running.program(sys.executable, *cases)
    assert result.status == 0, result.out


def test_receipts_tell_a_title_from_a_user_name_when_assignments_share_a_folder(tmp_path):
    for title in ("Essay_1", "Essay_2"):
        for user, text in (("a_one", TIDES), ("b_one", VACCINES)):
            files = {
                blackboard(user, "essay.txt", title): text,
                blackboard(user, title=title): receipt("One", user),
            }
            save(tmp_path / "class", files)
    found = [(one["author_id"], one["verdict"]) for one in documents("--among", "class")]
    assert found == [("a_one", "clean"), ("b_one", "clean")] * 2
