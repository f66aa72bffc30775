import csv
import json

import jsonschema
import pytest

from semscan.ingest.own_reports import is_report
from semscan.records import Exclusion, Reason, Span
from semscan.rendering import Format, Look, render
from semscan.report import CommonText
from tests.rendering.building import report, result
from tests.rendering.test_formats import SCHEMA, closed

TEXT = "Zebrafinch [/b] <i>100%</i> {0} \x1b[2J"
EXCLUSIONS = (Exclusion(Span(0, 10), Reason.COMMON),)
REPORT = report(
    *(result(f"{name}.txt", "Zebrafinch and own words", exclusions=EXCLUSIONS) for name in "ab"),
    common_text=(CommonText(TEXT, 12), CommonText("Why?\n::error::x", 5)),
)


@pytest.mark.parametrize(
    ("format_", "spelled"),
    [
        ("table", r'12 documents: "Zebrafinch [/b] <i>100%</i> {0} \x1b[2J"'),
        ("github", r'%0A12 documents: "Zebrafinch [/b] <i>100%25</i> {0} \x1b[2J"%0A5 documents'),
        ("sarif", r"Zebrafinch \\[/b\\] <i>100%</i> {{0}}"),
        ("html", r'</b>: <bdi dir="ltr">Zebrafinch [/b] &lt;i&gt;100%&lt;/i&gt; {0} \x1b[2J'),
    ],
)
def test_common_text_is_shown_once_and_stays_text(format_, spelled):
    page = render(REPORT, format_, Look(passages=True))
    assert spelled in page and "\x1b" not in page and "\n::error" not in page
    assert format_ == "html" or page.count("Zebrafinch") == 1


def test_json_has_the_exact_text_and_follows_the_schema():
    data = json.loads(render(REPORT, "json"))
    jsonschema.validate(data, closed(SCHEMA))
    assert data["common_text"][0] == {"text": TEXT, "documents": 12}


def test_csv_keeps_one_row_for_each_file_and_notes_the_common_text():
    rows = list(csv.DictReader(render(REPORT, "csv").splitlines()))
    assert ["common text" in row["note"] for row in rows] == [True, True]


def test_the_table_counts_the_stretches_that_it_does_not_list():
    many = tuple(CommonText(f"Question {number}", 9) for number in range(25))
    assert "and 5 more" in render(report(result("a.txt", "words"), common_text=many), "table")


@pytest.mark.parametrize("format_", Format)
def test_a_report_with_common_text_is_known_as_a_report(format_):
    assert is_report(render(REPORT, format_).encode())
