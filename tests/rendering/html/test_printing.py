"""What reaches paper, read back from a PDF."""

import re

import pytest

import semscan
from semscan.records import Exclusion, Reason
from tests.rendering.building import report, result
from tests.rendering.html.pairs import paired_report, span
from tests.rendering.html.secrets import leaked

COPIER = 1  # by path


def require_own_text_alone(paper):
    assert leaked(paper) == []
    assert "Student Copier (7701)" in paper
    assert "another submission" in paper
    assert paper.count("Tides are the regular") == 2
    assert re.findall(r"Jotting (\d+)", paper) == list(map(str, range(300)))


def test_a_document_prints_whole_with_only_the_matched_words_of_others(show, confided):
    page = show(confided, COPIER)
    page.run("for (const details of document.querySelectorAll('details')) details.open = true")
    page.click("button", "In context")
    assert {"ferrets", "asthma", "diary", "7702"} <= set(leaked(page.text("#document, dialog")))
    assert "Jotting 150" not in page.text("#document")
    paper = page.printed()
    require_own_text_alone(paper)
    assert "Wording" in paper


def test_a_pair_prints_as_the_evidence_of_the_one_on_the_left(show, confided):
    page = show(confided, COPIER).click(".partners a")
    assert "Student Second" in page.text("#document h1")
    require_own_text_alone(page.printed())


def test_the_evidence_prints_whole(show, confided):
    page = show(semscan.evidence_pages(confided)["Student Copier (7701).html"])
    require_own_text_alone(page.printed())


def test_a_quotation_inside_a_match_is_greyed_with_its_reason_and_not_marked(show):
    text = "Tides follow “the pale moon” across oceans"
    quotation = Exclusion(span("“the pale moon”", text), Reason.QUOTATION)
    page = show(paired_report(text, text, exclusions=(quotation,)), 1)
    assert page.texts(".ours .kept") == ["Tides follow", "across oceans"]
    assert page.texts(".excluded") == ["“the pale moon”"]
    assert "not counted: quotation" in page.printed()


def test_printing_finishes_a_document_that_is_still_being_drawn(show):
    page = show(report(result("book.txt", "«copied words» own " * 200)))
    before, after = page.driver.execute_async_script(
        """const rows = () => document.querySelectorAll(".row").length;
        history.pushState(null, "", "#document-1");
        page.redraw().then(() => {
            const before = rows();
            dispatchEvent(new Event("beforeprint"));
            arguments[0]([before, rows()]);
        });"""
    )
    assert before < after == 200


def test_the_page_follows_the_colour_scheme_but_prints_dark_on_light(show, small_class):
    page = show(small_class)
    is_dark = page.driver.name == "firefox"
    red = int(re.search(r"\d+", page.find("body").value_of_css_property("color"))[0])
    assert (red > 128) == is_dark
    sheet = page.pdf()[0].render(scale=0.5, grayscale=True).to_numpy()
    assert sheet.mean() == pytest.approx(255, abs=20)
    assert sheet.min() < 100
