"""The overview, in a browser."""

import pytest

from semscan.records import Author, Level, Skipped, Unreadable
from semscan.rendering import Look
from semscan.rendering.html import render
from semscan.report import CommonText, Pair
from tests.rendering.building import report, result

LISTED = "#documents tbody a"


@pytest.fixture(scope="module")
def crowded():
    """Its groups and its table are each several screens long."""
    paths = [f"{number:02}.txt" for number in range(60)]
    results = [result(path, "«copied words»" + " own" * n) for n, path in enumerate(paths)]
    twos = tuple(zip(paths[::2], paths[1::2], strict=True))
    pairs = tuple(Pair(*two, 0.5, 0.5, Level.NEAR_COPY) for two in twos)
    return report(*results, pairs=pairs, clusters=twos)


def search(page, text):
    page.find("#search").clear()
    page.find("#search").send_keys(text)
    return page.texts("#documents .author") or page.texts(LISTED)


def test_it_sorts_and_filters(show, small_class):
    page = show(small_class)
    assert page.texts(LISTED) == ["essay-10.txt", "essay-2.txt", "essay-1.txt"]
    page.click("th button", "Document")
    assert page.texts(LISTED) == ["essay-1.txt", "essay-2.txt", "essay-10.txt"]
    page.click("th button", "Coverage").click("th button", "Coverage")
    assert page.texts(LISTED)[0] == "essay-1.txt"
    page.click("label", "clean")
    assert sorted(page.texts(LISTED)) == ["essay-10.txt", "essay-2.txt"]
    assert search(page, "ATLAS") == ["essay-2.txt"]
    assert page.text("[role=status]") == "Showing 1 of 3 documents."


def test_the_filter_finds_a_partner_and_not_the_folder_that_all_are_in(show, ring):
    page = show(ring)
    assert "Student Four" not in ring.documents[0].sources[0].path
    assert "Student One (2001)" in search(page, "four (2004")
    assert search(page, "five") == ["Student Five (2005)"]
    assert search(page, "hiddenprefix") == []


def test_an_author_has_a_row_that_opens_their_worst_document(show):
    results = result("a.txt", "all my own"), result("b.txt", "«shared words» two")
    authors = dict.fromkeys(["a.txt", "b.txt"], Author("<i>Student Two", "s2", "key"))
    page = show(report(*results, authors=authors), look=Look(by_author=True)).click("#authors a")
    assert page.text("#document .author") == "Author: <i>Student Two (s2)"
    assert page.text("#document h1") == "b.txt near copy"


@pytest.mark.parametrize("way_back", ["button", "key"])
def test_the_way_back_from_a_group_leads_to_that_group(show, crowded, way_back):
    page, link = show(crowded), (".members a", "41.txt")
    page.run("arguments[0].scrollIntoView({block: 'center'})", page.find(*link))
    top = page.settled().top(*link)
    page.click(*link)
    assert page.text("#document h1").startswith("41.txt")

    page.back() if way_back == "button" else page.press("n", "ESCAPE")

    assert page.top(*link) == pytest.approx(top, abs=2)
    assert page.driver.switch_to.active_element == page.find(*link)


def test_a_reload_keeps_the_filter_the_sort_and_the_place(show, crowded):
    page = show(crowded).click("th button", "Words")
    search(page, "txt")
    page.run("arguments[0].scrollIntoView({block: 'center'})", page.find(LISTED, "20.txt"))
    top = page.settled().top(LISTED, "20.txt")
    assert page.reload().top(LISTED, "20.txt") == pytest.approx(top, abs=2)

    listed = search(page, "5")
    assert listed[:2] == ["59.txt", "58.txt"]
    page.click(LISTED, "59.txt").reload().press("n")
    assert page.text("#document h1").startswith("58.txt")
    page.press("ESCAPE")
    assert page.texts(LISTED) == listed
    assert page.find("#search").get_property("value") == "5"


def test_a_link_at_the_top_leads_past_the_groups(show, crowded):
    page = show(crowded).click("#contents a", "Documents")
    assert 0 <= page.top("h2", "Documents") < 200
    assert page.back().top("h1") > 0


def test_no_unread_file_is_hidden_and_a_long_list_of_others_says_how_many_more_it_has(show):
    errors = tuple(Unreadable(f"scan-{number}.pdf", "no text layer") for number in range(30))
    skipped = tuple(Skipped(f"photo-{number}.png", "a picture") for number in range(30))
    page = show(report(errors=errors, skipped=skipped))
    assert page.text("#unread h2") == "30 files not read, so not checked"
    assert page.top("#unread li", "scan-29.pdf") < page.top("#skipped")
    assert page.text("#skipped summary") == f"{30 - len(page.texts('#skipped li'))} more"
    assert "photo-29.png" in page.printed()


def test_common_text_runs_in_the_direction_of_most_of_its_words(show):
    page = show(report(common_text=(CommonText("Word هو برنامج لكتابة النصوص", 9),)))
    assert page.find("#common-text bdi").value_of_css_property("direction") == "rtl"


def test_without_javascript_it_gives_the_verdicts_and_says_what_is_missing(
    show, small_class, tmp_path
):
    (tmp_path / "inner.html").write_text(render(small_class), "utf-8")
    page = show("<iframe sandbox src=inner.html width=1200 height=700></iframe>")
    page.driver.switch_to.frame(0)
    text = page.driver.find_element("tag name", "body").text
    page.driver.switch_to.default_content()
    for part in "essay-2.txt", "heavy revision", "no text layer", "photo.png", "--passages":
        assert part in text


def test_a_thousand_documents_draw_only_the_one_that_is_opened(show):
    page = show(report(*(result(f"{n:04}.txt", f"«copied words {n}» own") for n in range(1000))))
    assert page.run("return document.querySelectorAll('.prose').length") == 0
    assert search(page, "0777") == ["0777.txt"]
    assert page.click(LISTED).texts(".row .ours") == ["copied words 777"]
