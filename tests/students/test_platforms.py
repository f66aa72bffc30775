import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semscan.ingest.platforms import recognise
from tests.students.downloads import blackboard, moodle

CLASSMATE = "twostudent_1002_55503_essay.txt"


def authors(*entries, folder="class"):
    found = recognise([f"{folder}/{entry}" for entry in entries])
    return [(n.name, n.id) if (n := found.get(f"{folder}/{entry}")) else None for entry in entries]


@pytest.mark.parametrize(
    "entry",
    [
        "Student One_21_assignsubmission_file/notes/essay.txt",
        "Student One_21_assignsubmission_file_/essay.txt",
        "Student One_21_assignsubmission_file_my_essay.txt",
        "Student One_21_assignsubmission_onlinetext/onlinetext.html",
        moodle("One", 21, "work.zip/" + moodle("Two", 22)),
    ],
)
def test_moodle_with_and_without_folders(entry):
    assert authors(entry) == [("Student One", "21")]


@pytest.mark.parametrize(
    ("entry", "author"),
    [
        ("onestudent_1001_55501_essay_2_1002_7.txt", ("onestudent", "1001")),
        ("onestudent_LATE_1001_55501_work.zip/essay.txt", ("onestudent", "1001")),
        ("onestudent_1001_text.html", ("onestudent", "1001")),
        ("anon_ab3xz_55501_1_essay.txt", ("anon", "ab3xz")),
        ("LATE_anon_aB3xZ_55501_essay.txt", ("anon", "aB3xZ")),
        (unicodedata.normalize("NFD", "élèveun_1001_55501_a.txt"), ("élèveun", "1001")),
    ],
)
def test_canvas(entry, author):
    assert authors(entry, CLASSMATE, "marks.txt") == [author, ("twostudent", "1002"), None]


@pytest.mark.parametrize(
    "names",
    [
        "essay_2026_10234_a.txt essay_2026_10235_b.txt",
        "essay_101_10234_a.txt essay_102_10235_b.txt",
        "essay_2025_10234_a.txt report_2026_10235_b.txt report_2026_10236_c.txt",
        "scan_20261012_141402_a.txt img_20261013_151402_b.txt",
        "draft_1_10234_a.txt final_2_10235_b.txt final_2_10236_c.txt",
        "hist_101_1_a.txt phil_202_2_b.txt hist_101_3_c.txt",
        "week1_question_2_10234_a.txt quiz2_question_2_10235_b.txt",
        "one_101_2026_essay.txt two_102_2026_essay.txt",
        "one_101_10234_essay.txt two_101_10235_essay.txt",
        "Essay_101_10234_a.txt Report_102_10235_b.txt",
        "one_101_10234_a.txt two_102_10235_b.txt c.txt d.txt",
        " ".join(f"{c}_{10230 + n}_a.txt" for n, c in enumerate(["hist_101", "phil_202"] * 6)),
        "essay_1_attempt_2.txt essay_a_attempt_2026-10-12.txt one_assignsubmission_file.txt",
    ],
)
def test_ordinary_names_are_not_a_platforms(names):
    assert set(authors(*names.split())) == {None}


@pytest.mark.parametrize("name", ["one_student", "1stgroup"])
def test_an_unusual_canvas_name_is_known_only_among_usual_ones(name):
    odd, usual = f"{name}_LATE_1001_55501_1002_7_a.txt", "threestudent_1003_55505_a.txt"
    assert authors(odd, CLASSMATE, usual)[0] == (name, "1001")
    assert authors(odd, f"x_{CLASSMATE}") == [None, None]


def test_a_canvas_file_may_be_there_twice_once_the_teacher_has_unpacked_it():
    entries = "onestudent_1001_55501_work.zip/a.txt", "onestudent_1001_55501_work/a.txt"
    assert authors(*entries, CLASSMATE)[:2] == [("onestudent", "1001")] * 2


def test_small_numbers_pass_only_in_the_zip_that_canvas_names():
    entries = "onestudent_7_31_a.txt", "twostudent_8_32_a.txt"
    assert authors(*entries, folder="submissions (1).zip")[0] == ("onestudent", "7")
    assert authors(*entries) == [None, None]


def test_a_file_taken_out_of_a_canvas_download_is_known_by_the_rest():
    paths = ["old/onestudent_1001_55501_a.txt", f"old/{CLASSMATE}", "onestudent_1001_66601_a.txt"]
    assert recognise(paths)[paths[2]].id == "1001"
    assert recognise(paths[2:]) == {}


def test_the_files_of_a_canvas_quiz_have_the_authors_of_its_assignments():
    files = ("one_student1001", 55501), ("one_student1001", 55502), ("two-b_student1002", 55503)
    assert authors(*(f"{user}_question_77_{file}_a.txt" for user, file in files)) == [
        *[("onestudent", "1001")] * 2,
        ("twobstudent", "1002"),
    ]


def test_the_members_of_a_group_in_an_older_moodle_are_one_author():
    def names(*written):
        entries = (f"{name}_{n}_assignsubmission_file_/a.txt" for n, name in enumerate(written))
        return [name for name, _ in authors(*entries)]

    members = "Group A-Student One", "Group A-Second-Student Two"
    assert names(*members, "Team 2-Student Three", "Team 2-Student Four") == [
        *["Group A"] * 2,
        *["Team 2"] * 2,
    ]
    for apart in (
        ["First-Student One", "First-Student Two"],
        ["Group A-1", "Group A-2"],
        ["Group A-Red", "Group A-Blue"],
        ["Team-Red Kites", "Team-Blue Whales"],
        ["Group A-Student One", "Group B-Student Two"],
    ):
        assert names(*apart) == apart


def test_a_blackboard_file_cannot_pose_as_a_classmates():
    entries = blackboard("s1", blackboard("s2", "essay.txt")), blackboard("s2", "essay.txt")
    assert authors(*entries) == [("s1", "s1"), ("s2", "s2")]


_USERS = st.lists(st.from_regex("[ab]{1,2}(_[ab1]{1,2}){0,2}", fullmatch=True), min_size=2)


@given(_USERS, st.sampled_from(["Essay 1", "Essay_1", "a_b_"]), st.text("ab1_ .", min_size=1))
def test_files_have_one_author_exactly_if_one_student_handed_them_in(users, title, file):
    numbers = [1001 + sorted(users).index(user) for user in users]
    for entries in (
        [blackboard(user, f"{at}{file}", title) for at, user in enumerate(users)],
        [moodle("One", number, f"{at}{file}") for at, number in enumerate(numbers)],
        [f"s{n}_{n}_{5000 + at}_{file}" for at, n in enumerate(numbers)] + ["x_7_8_a.txt"],
    ):
        found = authors(*entries, folder="submissions.zip")[: len(users)]
        assert None not in found
        assert [found.index(one) for one in found] == [users.index(user) for user in users]
