"""One document beside its sources, in a browser."""

from dataclasses import replace

import pytest

import semscan
from semscan.records import Level, Notice, Numbering, Skipped, Unreadable
from semscan.rendering.html import render
from semscan.rendering.html.data import PageData
from semscan.report import Pair, Stale
from tests.browsers import BUTTON
from tests.languages.texts import derived
from tests.paths import FIXTURES
from tests.rendering.building import report, result
from tests.rendering.html.pairs import paired_report, span
from tests.rendering.html.secrets import HOSTILE, squeezed
from tests.texts import save


@pytest.fixture(scope="module")
def scan():
    return semscan.check(FIXTURES / "src", sorted(FIXTURES.glob("answers/tides-*")))


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    arabic, french = derived("translation", "fr")
    texts = {"source.txt": f"Ibrahim {arabic}", "essay.txt": french}
    folder = save(tmp_path_factory.mktemp("translated"), texts)
    return semscan.check(folder / "source.txt", folder / "essay.txt")


@pytest.fixture(scope="module")
def long_essay():
    return report(result("long.txt", f"«copied words» {'own ' * 500}" * 12))


def directions(page, selector):
    cells = page.driver.find_elements("css selector", selector)
    return [cell.value_of_css_property("direction") for cell in cells]


def test_the_keyboard_reaches_documents_passages_scores_and_sources(show, small_class):
    page = show(small_class)
    page.press("/", "essay")
    for _ in range(20):
        if page.focused != "essay-10.txt":
            page.press("TAB")
    page.press("ENTER", "jjjjk")
    assert page.focused.startswith("Passage 2")

    page.press("TAB", "ENTER")
    assert page.texts("dialog[open] .mark") == ["three four"]
    page.press("ESCAPE", "TAB", "ENTER")
    assert "Vocabulary ws_sim0.90" in page.text(".explanation")

    page.press("n")
    assert "essay-2.txt" in page.text("#document h1")
    page.press("ESCAPE")
    assert page.focused == "essay-10.txt"


def test_the_next_passage_is_the_next_from_where_the_reader_has_scrolled(show, long_essay):
    page = show(long_essay, 1)

    def scroll_past(number):
        page.run("arguments[0].scrollIntoView()", page.find(".passage", f"Passage {number} "))
        page.settled().run("scrollBy(0, 250)")
        page.settled()

    page.press("j")
    scroll_past(7)
    assert page.click("button", "Next passage").focused.startswith("Passage 8 ")
    assert page.click("button", "Next passage").focused.startswith("Passage 9 ")
    scroll_past(3)
    page.press("k")
    assert page.focused.startswith("Passage 3 ")


def test_a_reload_keeps_the_place_in_a_document(show, long_essay):
    page = show(long_essay, 1)
    page.press("jjjjjjj")
    top = page.top(".passage", "Passage 7 ")
    assert 0 < top < 200
    assert page.reload().top(".passage", "Passage 7 ") == pytest.approx(top, abs=2)


def test_a_passage_over_many_pages_names_its_first_and_last_and_each_row_its_own(show):
    first, last = "Tides follow the moon", "Gulls circle overhead"
    text = f"{first}. Own words. {last}."
    scan = paired_report(text, text, [(first, first), (last, last)])
    [essay], pages = scan.documents, Numbering((0, text.index(last)), (91, 193))
    paged = replace(essay.document, lines=Numbering(), pages=pages)
    sources = {path: replace(paged, path=path) for path in scan.sources}
    page = show(replace(scan, documents=(replace(essay, document=paged),), sources=sources), 1)
    assert page.text(".heading").count("pages 91 to 193") == 2
    assert [row.split(" · ")[0] for row in page.texts(".row summary")] == ["page 91", "page 193"]


def test_the_details_of_a_rewrite_are_listed_as_text(show):
    essay = result("a.txt", "«one two three» x", Level.HEAVY_REVISION)
    sources = (replace(essay.sources[0], details=("seals", HOSTILE)),)
    page = show(report(replace(essay, sources=sources)), 1)
    assert page.texts(".shared-details q") == ["seals", HOSTILE]


def test_every_document_is_shown_whole_and_in_order(show, scan):
    page = show(scan).click("#documents tbody a")
    for essay in scan.worst_first():
        assert squeezed(page.text(".ours")) == squeezed(essay.document.text)
        page.press("n")


def test_marks_land_on_their_words_after_emoji_and_light_their_partners(show):
    ours, theirs = (
        "At night the old cat sleeps on a cushion",
        "The old cat sleeps on a pillow at night",
    )
    scan = paired_report(
        f"🙂𝔸\r\n\r\n{ours}.", f"🌊 {theirs}.", [(ours, theirs)], swaps=[("cushion", "pillow", 1)]
    )
    page = show(scan, 1)
    assert page.texts(".row .kept") == ["the old cat sleeps on a", "The old cat sleeps on a"]
    assert page.texts(".row .moved") == ["At night", "at night"]
    page.hover(".ours .swapped")
    assert page.texts(".lit") == ["cushion", "pillow"]
    assert "“cushion” stands for “pillow”" in page.click(".row summary").text(".explanation")


def test_hostile_text_and_names_stay_text(show):
    name, other = f"a{HOSTILE}".replace("/", ""), "b\u202etxt.exe\udcff\n"
    text = f"{HOSTILE}\x00\ud83d\ude00 «{HOSTILE} x»"
    essay = result(name, text, source=other, notices=(Notice("ocr", HOSTILE),))
    scan = report(
        replace(essay, failure=HOSTILE),
        result(other, text),
        errors=(Unreadable(HOSTILE, HOSTILE),),
        skipped=(Skipped(HOSTILE, HOSTILE),),
        stale=(Stale(HOSTILE, HOSTILE),),
        pairs=(Pair(name, other, 0.5, 0.5, Level.NEAR_COPY, essay.passages),),
        clusters=((name, other),),
    )
    page, names = show(scan), [name, r"b\u202etxt.exe\udcff\n"]
    assert page.texts("#documents a") == page.texts(".members a") == names
    assert page.texts("#unread li") == page.texts("#skipped li") == [f"{HOSTILE}: {HOSTILE}"]
    assert page.click(".pairs a").texts("#document h1 a") == names
    page.click("#document h1 a").click("button", "In context")
    assert page.texts("#document h1 .path") == [name]
    assert page.texts(".row .prose") == [f"{HOSTILE} x"] * 2
    markup = "return document.querySelectorAll('img, script:not([type])').length"
    assert page.run(markup) == 1

    page = show(next(iter(semscan.evidence_pages(scan).values())))
    assert page.texts(".row .prose") == [f"{HOSTILE} x"] * 2
    assert page.run(markup) == 0


def test_the_policy_stops_a_script_that_is_not_ours(show, small_class):
    page = show(render(small_class).replace("<main>", "<script>window.ran = 1</script><main>"))
    assert page.run("return window.ran") is None
    assert page.trouble == ["script-src-elem"]
    assert page.find("#filters")


def test_long_text_without_a_match_is_folded_until_asked_for(show):
    padding = "own " * 2_000
    page = show(report(result("book.txt", f"{padding} needle {padding} «copied words»")), 1)
    assert "needle" not in page.text("#document")
    assert "needle" in page.click("button", "Show").text("#document")
    assert "needle" in page.reload().text("#document")


def test_a_narrow_screen_does_not_scroll_sideways(show, ring):
    narrow, width = (340, 700), "return document.documentElement.scrollWidth"
    page = show(ring, size=narrow)
    assert page.run(width) <= 340
    assert page.click(".pairs a").run(width) <= 340
    assert page.click("#document h1 a").run(width) <= 340
    assert show(semscan.evidence_pages(ring).popitem()[1], size=narrow).run(width) <= 340


def test_the_gate_and_the_baseline_have_their_say(show):
    essay = result("guide.md", "«old words»\n\n«old and\nnew words»")
    old, grown = essay.passages
    passages = replace(old, accepted=True), replace(grown, new=(span("new", essay.document.text),))
    page = show(report(replace(essay, passages=passages, failure="new near copy")), 1)
    first, second = page.texts(".passage h2")
    assert first.endswith("accepted by the baseline")
    assert second.endswith("new since the baseline: line 4")
    assert "Over the gate's limits: new near copy" in page.text("#document header")


def test_a_translation_stands_beside_its_source_each_in_its_own_direction(show, translated):
    page = show(translated, 1)
    assert "translated from Arabic" in page.text(".passage h2")
    assert [page.find(side).get_attribute("lang") for side in (".ours", ".theirs")] == ["fr", "ar"]
    assert directions(page, ".row .prose")[:2] == ["ltr", "rtl"]


def test_each_paragraph_runs_in_the_direction_of_most_of_its_words_not_of_its_first(show):
    arabic, english = "Microsoft Word هو برنامج لكتابة النصوص.", "مد is one word for the tide."
    scan = report(result("a.txt", f"{arabic}\n\n{english * 4}\n\n«{arabic}»\n\n«{english}»"))
    for page in scan, semscan.evidence_pages(scan)["a.txt.html"]:
        assert directions(show(page, 1), ".ours") == ["rtl", "ltr", "rtl", "ltr"]


def test_another_script_can_add_buttons_and_redraw_with_new_data_in_place(show, long_essay):
    [essay] = long_essay.documents
    judged = replace(essay, verdict=Level.HEAVY_REVISION, passages=essay.passages[:-1])
    again = replace(long_essay, documents=(judged,))
    page = show(long_essay)
    page.click("#documents tbody a").press("jjjjj")
    top = page.top(".passage", "Passage 5 ")

    page.driver.execute_async_script(
        BUTTON
        + """const [pieces, done] = arguments;
        page.read = async (name) => JSON.parse(pieces[name]);
        page.beside.passage = ({ document, span }) => button(`${document} ${span}`);
        page.beside.source = ({ source }) => button(source);
        page.redraw(document.getElementById("overview").cloneNode(true)).then(done);""",
        dict(PageData(again).embedded()),
    )

    assert page.settled().top(".passage", "Passage 5 ") == pytest.approx(top, abs=2)
    assert page.text("#document h1") == "long.txt heavy revision"
    assert len(page.texts(".passage")) == 11
    assert page.find(".heading button", "long.txt 1,13")
    assert page.find(".sources button", "src/source.txt")
    page.press("ESCAPE")
    assert page.click("label", "near copy").texts("#documents tbody a") == []
