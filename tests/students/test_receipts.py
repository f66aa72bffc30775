import pytest

import semscan
from semscan.records import RECEIPT, Level
from tests.students.downloads import blackboard, moodle, receipt
from tests.texts import OWN_VACCINES, TIDES, save

NOTE = "Dear teacher, please find attached my essay on the tides for this week. Thank you."


def check(folder, files):
    source = save(folder / "src", {"tides.txt": TIDES})
    answers = save(folder / "class", {"other.txt": OWN_VACCINES})
    for name, content in files.items():
        (answers / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return semscan.check(source, answers, {"method": "lexical"})


@pytest.mark.parametrize("fields", [{}, {"file": None}, {"typed": NOTE}, {"comments": NOTE}])
def test_a_receipt_with_no_more_than_a_note_is_skipped(tmp_path, fields):
    report = check(tmp_path, {blackboard("s1"): receipt("One", "s1", **fields)})
    assert [skip.reason for skip in report.skipped] == [RECEIPT]
    assert (len(report.documents), report.errors) == (1, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({"typed": TIDES}, 7),
        ({"typed": f"<p>{TIDES.replace(' the ', ' <b>the</b>&nbsp;')}</p>", "file": None}, 7),
        ({"typed": f"Comments:\n\nFiles:\n\n{TIDES}"}, 11),
        ({"comments": TIDES}, 10),
    ],
)
def test_text_typed_into_a_receipt_is_judged_alone(tmp_path, fields, line, encoding):
    data = receipt("One", "s1", **fields).replace("\n", "\r\n").encode(encoding)
    result = check(tmp_path, {blackboard("s1"): data}).documents[0]
    assert result.verdict is Level.NEAR_COPY
    assert "Student One" not in result.document.text
    assert "<" not in result.document.text
    assert result.document.lines.at(result.passages[0].span.start) == line


def test_a_short_typed_answer_is_work_if_nothing_is_attached(tmp_path):
    text = receipt("One", "s1", "The Moon pulls the sea.", file=None)
    result = check(tmp_path, {blackboard("s1"): text}).documents[0]
    assert result.document.text.strip() == "The Moon pulls the sea."


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (blackboard("s1"), TIDES),
        (blackboard("s1"), receipt("One", "s1") + TIDES),
        (blackboard("s1", "essay.txt"), receipt("One", "s1").replace("Needs Grading", TIDES)),
    ],
    ids=["name", "start", "content"],
)
def test_work_that_only_looks_like_a_receipt_is_read(tmp_path, name, text):
    assert check(tmp_path, {name: text}).documents[0].verdict is not Level.CLEAN


def test_the_page_that_canvas_writes_for_a_link_is_never_clean(tmp_path):
    page = (
        '<html><head><meta http-equiv="Refresh" content="0; url=https://example.org/"></head>'
        "<body>The work is at another address. Follow the link to get there.</body></html>"
    )
    [error] = check(tmp_path, {"onestudent_1001_link.html": page}).errors
    assert "only a link" in error.message


def test_a_receipt_without_a_user_name_is_still_a_receipt(tmp_path):
    text = receipt("One", "s1").replace("Student One (s1)", "Group 1")
    report = check(tmp_path, {blackboard("Group 1"): text})
    assert [skip.reason for skip in report.skipped] == [RECEIPT]


def test_the_heading_that_canvas_puts_over_typed_text_accuses_nobody(tmp_path):
    title = " ".join(TIDES.split()[:30])
    answers = ["They line up, so their pulls add together.", "One cancels part of the other.", ""]
    pages = {
        f"student{n}_100{n}_text.html": f"<html><head><title>{title}: Student {n}</title></head>\n"
        f"<body>\n<h1>{title}: Student {n}</h1>\n<div><p>{answer}</p></div></body></html>"
        for n, answer in enumerate(answers)
    }
    report = semscan.check([], save(tmp_path, pages), {"among": True, "method": "lexical"})
    assert [result.document.text.strip() for result in report.documents] == answers[:2]
    assert (report.pairs, len(report.errors)) == ((), 1)


@pytest.mark.parametrize(
    ("body", "is_receipt"), [("<p dir='ltr'>&nbsp;<br></p>", True), ("<img src='a.png'>", False)]
)
def test_moodles_empty_text_box_is_a_receipt_and_no_unread_work(tmp_path, body, is_receipt):
    page = f"<!DOCTYPE html><html><head><meta charset='UTF-8'></head><body>{body}</body></html>"
    files = {moodle("One", 1): TIDES, moodle("One", 1, "onlinetext.html", "onlinetext"): page}
    report = semscan.check([], save(tmp_path, files), {"among": True, "method": "lexical"})
    assert (len(report.skipped), len(report.errors)) == ((1, 0) if is_receipt else (0, 1))
