from dataclasses import replace

import pypdfium2
import pytest

import semscan
from semscan.records import Exclusion, Level, Notice, Reason, Skipped, Unreadable
from semscan.report import Pair, Stale
from tests.languages.texts import derived
from tests.paths import FIXTURES
from tests.rendering.building import report, result
from tests.rendering.html.pairs import paired_report, span
from tests.texts import save

HOSTILE = "</script><!--<script>alert(1)</script><img src=x onerror=alert(2)>\"'&amp;{{7*7}}"


@pytest.fixture(scope="module")
def scan():
    return semscan.check(FIXTURES / "src", FIXTURES / "answers")


@pytest.fixture
def small_class():
    return report(
        result("class/essay-10.txt", "«one two» own «three four» own «five six»"),
        result("class/essay-2.txt", "«one two three» x", Level.HEAVY_REVISION, source="atlas.txt"),
        result("class/essay-1.txt", "all my own"),
        errors=(Unreadable("class/scan.pdf", "no text layer"),),
        skipped=(Skipped("class/photo.png", "a picture"),),
    )


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def listed(page):
    return texts(page, "#documents tbody tr:visible a")


def focused(page):
    return page.evaluate("document.activeElement.textContent")


def printed(page):
    pdf = pypdfium2.PdfDocument(page.pdf(display_header_footer=True))
    return " ".join(" ".join(sheet.get_textpage().get_text_range() for sheet in pdf).split())


def test_the_overview_sorts_and_filters(show, small_class):
    page = show(small_class)
    assert listed(page) == ["essay-10.txt", "essay-2.txt", "essay-1.txt"]
    page.get_by_role("button", name="Document").click()
    assert listed(page) == ["essay-1.txt", "essay-2.txt", "essay-10.txt"]
    page.get_by_role("button", name="Coverage").click()
    page.get_by_role("button", name="Coverage").click()
    assert listed(page)[0] == "essay-1.txt"
    page.get_by_label("clean").uncheck()
    assert sorted(listed(page)) == ["essay-10.txt", "essay-2.txt"]
    page.get_by_role("searchbox").fill("ATLAS")
    assert listed(page) == ["essay-2.txt"]
    assert page.get_by_role("status").inner_text() == "Showing 1 of 3 documents."


def test_the_details_of_a_rewrite_are_listed_as_text(show):
    essay = result("a.txt", "«one two three» x", Level.HEAVY_REVISION)
    sources = (replace(essay.sources[0], details=("seals", HOSTILE)),)
    page = show(report(replace(essay, sources=sources), result("b.txt", "all my own")))
    page.get_by_role("link", name="a.txt").click()
    page.wait_for_selector(".shared-details")
    assert texts(page, ".shared-details q") == ["seals", HOSTILE]


def test_without_javascript_it_gives_the_verdicts_and_says_what_is_missing(show, small_class):
    text = show(small_class, java_script_enabled=False).inner_text("body")
    for part in "essay-2.txt", "heavy revision", "no text layer", "photo.png", "--passages":
        assert part in text


def test_a_scan_that_read_nothing_says_so(show):
    page = show(report(errors=(Unreadable("scan.pdf", "no text layer"),)))
    assert "1 file not read, so not checked" in page.inner_text("main")


def test_the_keyboard_reaches_documents_passages_scores_and_sources(show, small_class):
    page = show(small_class)
    keys = page.keyboard
    keys.press("/")
    keys.type("essay")
    for _ in range(20):
        if focused(page) != "essay-10.txt":
            keys.press("Tab")
    keys.press("Enter")
    page.wait_for_selector("#document h1:focus")
    for key in "jjjjk":
        keys.press(key)
    assert focused(page).startswith("Passage 2")

    keys.press("Tab")
    keys.press("Enter")
    assert texts(page, "dialog[open] .mark") == ["three four"]
    keys.press("Escape")
    keys.press("Tab")
    keys.press("Enter")
    assert "Vocabulary ws_sim\t0.90" in page.inner_text(".explanation")

    keys.press("n")
    page.wait_for_selector("h1:has-text('essay-2.txt')")
    keys.press("Escape")
    page.wait_for_selector("#overview")
    assert focused(page) == "essay-2.txt"


def test_every_document_is_shown_whole_and_in_order(show, scan):
    for number, essay in enumerate(scan.worst_first(), 1):
        shown = "".join(texts(show(scan, number), ".ours"))
        assert "".join(shown.split()) == "".join(essay.document.text.split())


def test_marks_land_on_their_words_after_emoji_and_light_their_partners(show):
    ours, theirs = (
        "At night the old cat sleeps on a cushion",
        "The old cat sleeps on a pillow at night",
    )
    scan = paired_report(
        f"🙂𝔸\r\n\r\n{ours}.", f"🌊 {theirs}.", [(ours, theirs)], swaps=[("cushion", "pillow", 1)]
    )
    page = show(scan, 1)
    assert texts(page, ".row .kept") == ["the old cat sleeps on a", "The old cat sleeps on a"]
    assert texts(page, ".row .moved") == ["At night", "at night"]
    page.hover(".ours .swapped")
    assert texts(page, ".lit") == ["cushion", "pillow"]
    page.click(".row summary")
    assert "“cushion” stands for “pillow”" in page.inner_text(".explanation")


def test_a_quotation_inside_a_match_is_greyed_with_its_reason_and_not_marked(show):
    text = "Tides follow “the pale moon” across oceans"
    quotation = Exclusion(span("“the pale moon”", text), Reason.QUOTATION)
    page = show(paired_report(text, text, exclusions=(quotation,)), 1)
    assert texts(page, ".ours .kept") == ["Tides follow", "across oceans"]
    assert texts(page, ".excluded") == ["“the pale moon”"]
    assert "not counted: quotation" in printed(page)


def test_hostile_text_and_names_stay_text(show):
    name, other = f"a{HOSTILE}", "b\u202etxt.exe\udcff\n"
    essay = result(
        name,
        f"{HOSTILE}\x00\ud83d\ude00 «{HOSTILE} x»",
        source=HOSTILE,
        notices=(Notice("", HOSTILE),),
    )
    page = show(
        report(
            replace(essay, failure=HOSTILE),
            result(other, "own"),
            errors=(Unreadable(HOSTILE, HOSTILE),),
            skipped=(Skipped(HOSTILE, HOSTILE),),
            stale=(Stale(HOSTILE, HOSTILE),),
            pairs=(Pair(name, other, 0.5, 0.5, Level.NEAR_COPY),),
            clusters=((name, other),),
        )
    )
    assert listed(page) == texts(page, ".cluster ol a") == [name, r"b\u202etxt.exe\udcff\n"]
    assert texts(page, "#unread li") == texts(page, "#skipped li") == [f"{HOSTILE}: {HOSTILE}"]
    page.click("#documents a")
    page.get_by_role("button", name="In context").click()
    assert texts(page, "#document h1 .path") == [name]
    assert texts(page, ".row .prose") == [f"{HOSTILE} x"] * 2
    assert page.locator("img, script:not([type])").count() == 1


def test_the_policy_stops_a_script_that_is_not_ours(browser, show, small_class, tmp_path):
    show(small_class)
    path = tmp_path / "report-0.html"
    tampered = path.read_text("utf-8").replace("<main>", "<script>window.ran = 1</script><main>")
    path.write_text(tampered, "utf-8")
    with browser.new_page() as page:
        page.goto(path.as_uri())
        assert page.evaluate("window.ran") is None
        assert page.is_visible("#filters")


@pytest.mark.parametrize("among", [True, False], ids=["among", "answers-as-sources"])
def test_one_document_prints_without_classmates_names_or_other_work(show, tmp_path, among):
    shared = (FIXTURES / "src" / "tides.txt").read_text("utf-8").split("\n\n")[0]
    folder = tmp_path / "class"
    folder.mkdir()
    (folder / "printed.txt").write_text(shared, "utf-8")
    (folder / "classmate.txt").write_text(f"My diary is secret.\n\n{shared}\n\nI keep ferrets.")
    (folder / "bystander.txt").write_text("Nothing here resembles anything else at all.")
    scan = semscan.check([] if among else folder, folder, {"among": among, "method": "lexical"})
    page = show(scan, 1)
    page.get_by_role("button", name="In context").first.click()
    assert "classmate.txt" in page.inner_text("#document")
    assert "ferrets" in page.inner_text("dialog")

    paper = printed(page)

    assert "printed.txt" in paper
    assert "another submission" in paper
    assert paper.count(" ".join(shared.split()[:3])) == 2
    for private in "classmate", "bystander", "diary", "ferrets":
        assert private not in paper


def test_a_thousand_documents_draw_only_the_one_that_is_opened(show):
    page = show(report(*(result(f"{n:04}.txt", f"«copied words {n}» own") for n in range(1000))))
    assert page.locator(".prose").count() == 0
    page.get_by_role("searchbox").fill("0777")
    page.click("#documents a:visible")
    page.wait_for_selector("[data-drawn]")
    assert texts(page, ".row .ours") == ["copied words 777"]


def test_long_text_without_a_match_is_folded_until_asked_for(show):
    padding = "own " * 2_000
    page = show(report(result("book.txt", f"{padding} needle {padding} «copied words»")), 1)
    assert "needle" not in page.inner_text("#document")
    page.get_by_role("button", name="Show").click()
    assert "needle" in page.inner_text("#document")


def test_printing_finishes_a_document_that_is_still_being_drawn(show):
    page = show(report(result("book.txt", "«copied words» own " * 400)))
    drawn = page.evaluate(
        """() => {
            location.hash = "#document-1";
            dispatchEvent(new Event("hashchange"));
            const before = document.querySelectorAll(".row").length;
            dispatchEvent(new Event("beforeprint"));
            return [before, document.querySelectorAll(".row").length];
        }"""
    )
    assert drawn[0] < drawn[1] == 400


@pytest.mark.parametrize("document", [None, 1])
def test_a_narrow_screen_does_not_scroll_sideways(show, scan, document):
    page = show(scan, document, viewport={"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_the_page_follows_the_colour_scheme_but_prints_dark_on_light(show, small_class):
    ink = "getComputedStyle(document.body).color"
    light, dark = (show(small_class, color_scheme=scheme) for scheme in ("light", "dark"))
    assert dark.evaluate(ink) != light.evaluate(ink)
    dark.emulate_media(media="print")
    assert dark.evaluate(ink) == light.evaluate(ink)


def test_the_gate_and_the_baseline_have_their_say(show):
    essay = result("guide.md", "«old words»\n\n«old and\nnew words»")
    old, grown = essay.passages
    passages = replace(old, accepted=True), replace(grown, new=(span("new", essay.document.text),))
    page = show(report(replace(essay, passages=passages, failure="new near copy")), 1)
    first, second = texts(page, ".passage h2")
    assert first.endswith("accepted by the baseline")
    assert second.endswith("new since the baseline: line 4")
    assert "Over the gate's limits: new near copy" in page.inner_text("#document header")


def test_a_translation_stands_beside_its_source_each_in_its_own_direction(show, tmp_path):
    arabic, french = derived("translation", "fr")
    save(tmp_path, {"source.txt": f"Ibrahim {arabic}", "essay.txt": french})
    page = show(semscan.check(tmp_path / "source.txt", tmp_path / "essay.txt"), 1)
    assert "translated from Arabic" in page.inner_text(".passage h2")
    sides = page.locator(".row").first.locator(".prose")
    shown = sides.evaluate_all("all => all.map(e => [e.lang, getComputedStyle(e).direction])")
    assert shown == [["fr", "ltr"], ["ar", "rtl"]]
