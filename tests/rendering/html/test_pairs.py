"""Each pair's own view."""

import re
from dataclasses import replace

import semscan
from semscan.records import Level
from semscan.rendering.html import render
from semscan.rendering.html.data import PageData
from tests.browsers import BUTTON
from tests.rendering.html.secrets import squeezed
from tests.texts import OWN_VACCINES, TIDES, save


def figures(text):
    return set(re.findall(r"\d+% of Student \w+|near copy|\w+ revision", text))


def test_every_pair_is_one_click_away_and_has_the_figures_of_the_overview(show, ring):
    page = show(ring)
    listed = page.texts(".pairs li")
    assert len(listed) == len(ring.pairs) == 6
    for line, link in zip(listed, page.texts(".pairs a"), strict=True):
        page.click(".pairs a", link)
        assert figures(page.text("#document :is(h1, .lead)")) == figures(line)
        [_, partner] = page.texts("#document h1 a")
        assert partner in page.text(".heading")
        assert page.texts(".theirs .kept")
        page.back()


def test_a_document_leads_to_a_partner_that_is_not_its_source_and_the_pair_can_be_turned(
    show, ring
):
    page = show(ring, 3)
    assert "Student Four" not in page.text(".sources")
    page.click(".partners a", "Student Four")
    assert squeezed(page.text(".ours")) == squeezed(TIDES + OWN_VACCINES)
    assert "pulls" in page.texts(".theirs .swapped")
    page.click("#turn")
    assert squeezed(page.text(".ours")) == squeezed(ring.documents[3].document.text)


def test_a_pair_that_was_compared_one_way_opens_from_either_side(show, ring):
    [pair, *_] = ring.pairs
    page = show(replace(ring, pairs=(replace(pair, first_passages=()),), clusters=ring.clusters), 1)
    page.click(".partners a")
    assert page.texts("#document h1 a") == ["Student Two (2002)", "Student One (2001)"]
    assert page.texts(".kept") and not page.texts("#turn")


def test_a_pair_says_that_one_of_its_two_is_clean(show, ring):
    first, *others = ring.documents
    pairs = (replace(ring.pairs[0], first_passages=()),)
    page = show(
        replace(ring, documents=(replace(first, verdict=Level.CLEAN), *others), pairs=pairs)
    )
    assert (
        page.text(".pairs a") == "100% of Student One (2001) (clean) and 100% of Student Two (2002)"
    )
    assert page.click(".pairs a").text(".verdicts") == (
        "Each has its own verdict: Student Two (2002) near copy, Student One (2001) clean. "
        "Only the check of Student Two (2002) counts this text as a match."
    )


def test_a_ring_of_identical_files_shares_its_layouts_and_grows_in_step_with_its_size(tmp_path):
    def scanned(size):
        folder = save(tmp_path / str(size), {f"{n:03}.txt": TIDES for n in range(size)})
        return semscan.check([], folder, {"among": True, "method": "lexical"})

    small, large = scanned(30), scanned(90)
    assert len(render(large)) < 4 * len(render(small))
    assert sum(name.startswith("layout") for name, _ in PageData(large).embedded()) == 1


def test_json_gives_the_place_of_a_pairs_passages_in_both_texts(ring):
    texts = {result.path: result.document.text for result in ring.documents}
    for pair in ring.to_dict()["pairs"]:
        for side, other in ("first", "second"), ("second", "first"):
            [passage] = pair[f"{side}_passages"]
            ours = texts[pair[side]][passage["start"] : passage["end"]]
            theirs = texts[pair[other]][passage["source_start"] : passage["source_end"]]
            assert ours.startswith("Tides are") and theirs.startswith("Tides are")


def test_another_script_can_put_a_button_beside_a_pair_wherever_it_is_named(show, ring):
    page = show(ring)
    page.driver.execute_async_script(
        BUTTON
        + """page.beside.pair = ({ first, second }) => button(`${first} with ${second}`);
        page.redraw(document.getElementById("overview").cloneNode(true)).then(arguments[0]);"""
    )
    label = f"{ring.pairs[0].first} with {ring.pairs[0].second}"
    assert len(page.settled().texts(".pairs button")) == len(ring.pairs)
    assert page.click(".pairs a").find(".lead button", label)
    assert page.click("#document h1 a").find(".partners button", label)
