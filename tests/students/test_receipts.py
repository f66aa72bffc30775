import pytest

import semscan
from semscan.records import RECEIPT, Level
from tests.students.downloads import blackboard, receipt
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
