from semscan.records import Author
from tests.rendering.building import report, result


def test_the_filter_finds_an_author_whose_name_stays_text_on_their_page(show):
    results = result("a.txt", "«shared words» one"), result("b.txt", "«shared words» two")
    page = show(report(*results, authors={"b.txt": Author("<i>Student Two", "s2", "key")}))
    page.fill("#search", "student two")
    page.locator("#documents tbody tr:visible a").click()
    assert page.inner_text("#document .author") == "Author: <i>Student Two (s2)"
