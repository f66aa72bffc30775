"""What the page for one author holds, and what it is called."""

from dataclasses import replace

import lxml.html
import pytest

import semscan
from semscan.records import Author, Level, Notice, Skipped, Unreadable
from semscan.report import CommonText
from tests.rendering.building import report, result
from tests.rendering.html.pairs import paired_report
from tests.rendering.html.secrets import COPIED, leaked, squeezed
from tests.students.downloads import moodle
from tests.texts import TIDES, VACCINES, save


def side(page, name):
    cells = lxml.html.fromstring(page).find_class(name)
    return " ".join(" ".join(cell.text_content() for cell in cells).split())


def only_page(scan):
    [page] = semscan.evidence_pages(scan).values()
    return page


def names_for(*authors):
    results = [result(f"{number}.txt", "«copied words»") for number in range(len(authors))]
    known = {f"{n}.txt": Author(*author, str(n)) for n, author in enumerate(authors)}
    return list(semscan.evidence_pages(report(*results, authors=known)))


def test_it_has_the_authors_whole_text_and_nothing_private_of_anyone_else(confided):
    pages = semscan.evidence_pages(confided)
    assert list(pages) == ["Student Copier (7701).html", "Student Second (7702).html"]
    copier, second = pages.values()
    assert leaked(copier) == []
    assert squeezed(side(copier, "ours")) == squeezed(COPIED)
    assert "rise and fall of the sea … caused mainly" in side(copier, "theirs")
    assert "ferrets" in second
    assert not any(private in second for private in ("Copier", "7701", "Jotting"))


@pytest.mark.parametrize(
    ("known", "written"),
    [
        (("Student Two", None), "Student Two"),
        (("Student Two", None), "TWO, student"),
        (("twostudent", "1002"), "Student Two"),
        (("Student Two", "s1002"), "s1002"),
        (("Student Two", "1002"), "1002"),
    ],
)
def test_a_name_that_was_copied_too_stays_in_the_authors_own_text_only(known, written):
    text = f"Tides follow the pale moon says {written} across two wide oceans"
    scan = replace(paired_report(text, text), authors={"other.txt": Author(*known, "key")})
    page = only_page(scan)
    assert side(page, "ours") == text
    assert side(page, "theirs") == "Tides follow the pale moon says … across two wide oceans"


def test_a_swapped_word_is_shown_unless_it_may_be_a_name():
    ours, theirs = "the old cook sleeps on a cushion", "the old Baker sleeps on a pillow"
    swaps = [("cook", "Baker", 1), ("cushion", "pillow", 1)]
    page = only_page(paired_report(ours, theirs, swaps=swaps))
    assert side(page, "theirs") == "the old … sleeps on a pillow"


def test_a_translated_sentence_is_not_shown():
    languages = {"translated": True, "language": "en", "source_language": "fr"}
    page = only_page(paired_report("The tide rises", "La marée monte", **languages))
    assert side(page, "theirs") == "The matching sentence is in another language."
    assert "translated from French" in page


def test_no_other_part_of_the_report_brings_in_a_name():
    secret, one = "Student Second", Author("Student One", None, "1")
    kinds = "own-work", "own-work-counted", "namesake", "earlier-version", "same-as-stored", "new"
    notices = (*(Notice(kind, secret) for kind in kinds), Notice("ocr", "9 words by OCR"))
    essay = result(f"{secret}/a.txt", "«copied words»", source=secret, notices=notices)
    sources = (replace(essay.sources[0], details=("seals", secret)),)
    scan = report(
        replace(essay, failure=secret, sources=sources, own_work=sources),
        result(f"{secret}/notes.txt", "all my own"),
        errors=(Unreadable(secret, secret), Unreadable(f"{secret}/scan.pdf", secret)),
        skipped=(Skipped(secret, secret),),
        common_text=(CommonText(secret, 9),),
        authors={f"{secret}/{file}": one for file in ("a.txt", "notes.txt", "scan.pdf")}
        | {secret: Author(secret, None, "2")},
    )
    page = only_page(scan)
    assert secret not in page
    for kept in "seals", "9 words by OCR", "own earlier work", "notes.txt", "scan.pdf":
        assert kept in page


def test_namesakes_get_a_page_each_and_an_authors_files_share_one(tmp_path):
    texts = {moodle("One", 1): TIDES, moodle("One", 1, "b.txt"): VACCINES, moodle("One", 2): TIDES}
    sources = save(tmp_path / "src", {"a.txt": TIDES, "b.txt": VACCINES})
    scan = semscan.check(sources, save(tmp_path / "class", texts), {"method": "lexical"})
    counts = {name: page.count("<article>") for name, page in semscan.evidence_pages(scan).items()}
    assert counts == {"Student One (1).html": 2, "Student One (2).html": 1}


def test_a_file_without_an_author_is_named_by_its_place_in_the_class():
    results = (result(f"home/class/{folder}/essay.txt", "«copied words»") for folder in "ab")
    assert list(semscan.evidence_pages(report(*results))) == [
        "a_essay.txt.html",
        "b_essay.txt.html",
    ]


def test_file_names_are_safe_and_differ_on_any_file_system():
    long = "é" * 300
    assert names_for(
        ("../../etc/x", None), ("CON", None), ("..", None), ("a\udcff\u202e:b", None)
    ) == ["_.._etc_x.html", "_CON.html", "_.html", "a_b.html"]
    assert names_for(("Zoé", None), ("zoe\u0301", None)) == ["Zoé.html", "zoé-2.html"]
    first, second = names_for((long, "1"), (long, "2"))
    assert first.endswith("(1).html") and second.endswith("(2).html")
    assert len(first.encode()) < 200


def test_a_name_stays_its_authors_when_a_namesake_is_cleared():
    authors = {"a.txt": Author("One", None, "1"), "b.txt": Author("One", None, "2")}
    cleared = result("a.txt", "«copied words»", verdict=Level.CLEAN)
    scan = report(cleared, result("b.txt", "«copied words»"), authors=authors)
    assert list(semscan.evidence_pages(scan)) == ["One-2.html"]
