"""Whole scans: what becomes of pictures, and of work that was not read."""

import random

import pytest

import semscan
from semscan import cache, ingest
from semscan.config import Config
from semscan.ingest import limits, workers
from semscan.records import Document, Level, Skipped
from semscan.runtime.subprocesses import Subprocesses
from tests import documents, pictures
from tests.cli.running import semscan as command
from tests.documents import word_paragraph
from tests.ingest.helpers import DEFAULTS, ESSAY, OWN, PROSE, counted, scan
from tests.paths import FIXTURES
from tests.pictures import clipped, printed, saved

SOURCE = FIXTURES / "src" / "tides.txt"
LEXICAL = {"method": "lexical"}
LINK = "https://docs.example.org/document/d/1xQ7/edit"


def save(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def outcomes(report):
    found = {result.path: result.verdict.value for result in report.documents}
    found |= {error.path: error.message for error in report.errors}
    return {path.rpartition("/")[2]: outcome for path, outcome in found.items()}


def with_lost_part(*paragraphs):
    return documents.docx_from_xml("".join(map(word_paragraph, paragraphs)) + "<w:altChunk/>")


def test_a_document_that_was_partly_read_may_be_flagged_but_is_never_clean(tmp_path):
    save(tmp_path, {"copy.docx": with_lost_part(*ESSAY[:3]), "own.docx": with_lost_part(OWN)})
    report = semscan.check(SOURCE, tmp_path, config=LEXICAL)
    assert outcomes(report)["copy.docx"] == "near-copy"
    assert outcomes(report)["own.docx"].startswith(
        "Only part of it was read. A document is embedded"
    )
    [flagged] = report.documents
    assert [notice.kind for notice in flagged.document.notices] == ["partly-read"]


def test_a_copy_is_still_flagged_if_its_peer_has_no_verdict(tmp_path):
    words = (PROSE * 2).split()
    filler = " ".join(random.Random(0).sample(words, len(words)))
    save(tmp_path / "in", {"a.docx": with_lost_part(OWN, filler), "b.txt": OWN})
    run = command("check", "--among", tmp_path / "in", "-f", "json", "-o", tmp_path / "a.html")
    assert (run.status, len(run.json["errors"]), run.json["pairs"]) == (2, 1, [])
    assert [one["verdict"] for one in run.json["documents"]] == ["near-copy"]
    assert "Only part of it was read" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_a_cover_sheet_over_unread_work_accuses_nobody(tmp_path):
    save(tmp_path, {"a.docx": with_lost_part(*ESSAY[:2]), "b.docx": with_lost_part(*ESSAY[:2])})
    report = semscan.check([], tmp_path, config=LEXICAL | {"among": True})
    assert (report.documents, report.pairs) == ((), ())
    assert ["may be a cover sheet" in error.message for error in report.errors] == [True, True]


def test_a_diagram_in_a_manual_is_no_error(tmp_path):
    report = semscan.check(
        SOURCE, save(tmp_path, {"a.md": OWN, "b.pdf": documents.pdf(["Server"])}), config=LEXICAL
    )
    assert (outcomes(report), len(report.skipped)) == ({"a.md": "clean"}, 1)


def test_a_picture_under_a_bare_title_is_the_work(tmp_path):
    save(tmp_path, {"a.md": "# Tides\n\n![](shot.png)", "shot.png": saved(clipped(OWN))})
    assert [counted(document) for document in scan(tmp_path)] == ["Tides", OWN]


def test_a_sheet_that_cannot_be_read_among_pages_is_listed_with_the_cause(tmp_path):
    save(tmp_path, {"a.md": OWN, "b.md": OWN, "c.png": saved(pictures.scribbled())})
    assert "handwritten" in scan(tmp_path)[2].reason


def test_a_source_that_is_garbled_or_partly_read_is_named(tmp_path):
    save(tmp_path, {"glued.txt": PROSE.replace(" ", ""), "part.docx": with_lost_part(OWN)})
    report = semscan.check(tmp_path, SOURCE, config=LEXICAL)
    assert "words in no language" in outcomes(report)["glued.txt"]
    assert ["Only part" in skip.reason for skip in report.skipped] == [True]


def test_a_hand_in_of_a_link_or_a_title_is_too_short_to_judge(tmp_path):
    title = "Why do the tides turn? Geography, unit 4"
    files = {"link.txt": f"Here is my essay. {LINK}", "title.docx": documents.docx([title])}
    save(tmp_path, files | {"title.txt": title, "answer.docx": documents.docx(["The Moon pulls."])})
    report = semscan.check(SOURCE, tmp_path, config=LEXICAL)
    assert [name for name, said in outcomes(report).items() if "Too short" in said] == [*files]
    assert [[n.kind for n in r.document.notices] for r in report.documents] == [[], ["too-short"]]


def test_a_short_page_with_a_link_passes_among_a_manuals_published_sources(tmp_path):
    save(tmp_path, {"guide.rst.txt": OWN, "moved.rst.txt": f"This page has moved to {LINK}"})
    assert not semscan.check(SOURCE, tmp_path, config=LEXICAL).errors


def test_a_manual_with_screenshots_short_pages_and_binary_files_passes_unread(tmp_path):
    screenshot = saved(clipped(*ESSAY[:3]))
    pages = {
        "a.md": OWN,
        "b.md": "# Changes",
        "c.md": f"See {LINK}",
        "robots.txt": f"Sitemap: {LINK}",
    }
    noise = random.Random(0).randbytes(5000)
    others = {
        "img/a.png": screenshot,
        "b.jpg": screenshot[:40],
        "c.png": "version 1",
        "d.qz7": noise,
    }
    save(
        tmp_path,
        pages | others | {"e.rules": "a = b(c);\n" * 50, "f.vsix": documents.zipped({"a": "b"})},
    )
    report = semscan.check(SOURCE, tmp_path, config=LEXICAL)
    assert outcomes(report) == dict.fromkeys(pages, "clean")
    assert len(report.skipped) == 6


def test_a_picture_that_a_page_shows_is_read_only_if_it_is_a_sheet_of_paper(tmp_path):
    page = f'<p>{OWN}<img src="img/my%20shot.png"><img src="sheet.png">'
    clip = saved(clipped(OWN))
    save(
        tmp_path,
        {
            "a.html": page,
            "img/my shot.png": clip,
            "own.png": clip,
            "sheet.png": saved(printed(OWN)),
        },
    )
    assert [type(found) for found in scan(tmp_path)] == [Document, Skipped, Document, Document]


@pytest.mark.parametrize("name", ["Essay.final", "J.Smith", "A.Log", "...and then.txt"])
@pytest.mark.parametrize("kind", ["txt", "docx", "pdf"])
def test_a_document_is_known_by_its_content(tmp_path, name, kind):
    data = documents.BUILDERS[kind](ESSAY)
    save(tmp_path, {name: data, "z.zip": documents.zipped({name: data})})
    assert [counted(document) for document in scan(tmp_path)] == [PROSE, PROSE]


def test_pages_are_read_side_by_side_with_progress_and_only_once(tmp_path, monkeypatch):
    lines = documents.wrapped(OWN)
    pdf = documents.pdf_from_operators([pictures.drawn(printed(line)) for line in lines])
    save(tmp_path, {"a.pdf": pdf})
    monkeypatch.setattr(workers, "_PROGRESS_SECONDS", 0.01)
    submit, limits_given, shown = Subprocesses.submit, [], []

    def counting(self, task, *arguments, seconds):
        limits_given.extend([seconds] * task.__module__.endswith("batches"))
        return submit(self, task, *arguments, seconds=seconds)

    def read(config):
        limits_given.clear()
        found = ingest.find([str(tmp_path)], config)
        [document] = ingest.read(found, config, 2, progress=lambda *step: shown.append(step))
        assert counted(document) == OWN
        return limits_given

    monkeypatch.setattr(Subprocesses, "submit", counting)
    assert read(DEFAULTS) == [limits.OCR_SECONDS] * len(lines)
    assert ("Reading pictures", 0, len(lines)) in shown
    (tmp_path / "a.pdf").rename(tmp_path / "b.pdf")
    assert read(DEFAULTS) == []
    assert len(read(Config(cache=False))) == len(lines)


def test_no_cache_keeps_no_text(tmp_path):
    scan(save(tmp_path, {"a.png": saved(clipped(OWN))}), config=Config(cache=False))
    assert cache.info().size == 0


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [("OCR_PICTURES", 0, "split it"), ("OCR_SECONDS", 0.01, "OCR failed")],
)
def test_past_a_limit_of_ocr_the_other_files_are_still_read(
    tmp_path, monkeypatch, limit, value, cause
):
    monkeypatch.setattr(limits, limit, value)
    failed, read = scan(save(tmp_path, {"a.png": saved(printed(OWN)), "b.md": OWN}))
    assert cause in failed.message
    assert counted(read) == OWN


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_scan_and_a_photograph_get_the_verdict_of_the_text(tmp_path, number):
    original = FIXTURES / "answers" / f"tides-{number}.txt"
    page = printed(*original.read_text(encoding="utf-8").split("\n\n"))
    scanned = documents.pdf_from_operators([pictures.drawn(page.rotate(1, fillcolor=255))])
    save(tmp_path, {"a.pdf": scanned, "a.jpg": saved(pictures.photographed(page), "JPEG")})

    report = semscan.check(FIXTURES / "src", [original, tmp_path])

    results = report.documents
    assert sorted(len(one["ocr"]) for one in report.to_dict()["documents"]) == [0, 1, 1]
    assert len(results) == 3
    assert len({result.verdict for result in results}) == 1
    assert max(r.coverage for r in results) - min(r.coverage for r in results) <= 0.05


@pytest.mark.parametrize("seed", range(3))
def test_a_copy_with_one_word_in_twenty_misread_is_still_a_near_copy(tmp_path, seed):
    words, draw = SOURCE.read_text(encoding="utf-8").split(" "), random.Random(seed)
    for at in draw.sample(range(len(words)), len(words) // 20):
        words[at] = words[at][:1] + "c" + words[at][2:]
    [result] = semscan.check(SOURCE, save(tmp_path, {"a.txt": " ".join(words)})).documents
    assert result.verdict is Level.NEAR_COPY
