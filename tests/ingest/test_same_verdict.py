import pytest

import semscan
from semscan.records import Level
from tests.documents import BUILDERS, save_in_every_format
from tests.paths import FIXTURES


def paragraphs(file):
    return [" ".join(p.split()) for p in file.read_text(encoding="utf-8").strip().split("\n\n")]


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_one_essay_gets_one_verdict_in_every_format(tmp_path, number):
    original = FIXTURES / "answers" / f"tides-{number}.txt"
    save_in_every_format(paragraphs(original), tmp_path)

    results = semscan.check(FIXTURES / "src", [original, tmp_path]).documents

    coverages = [result.coverage for result in results]
    assert len(results) == len(BUILDERS) + 1
    assert len({result.verdict for result in results}) == 1
    assert max(coverages) - min(coverages) <= 0.03


def test_a_copy_is_found_in_a_source_of_any_format(tmp_path):
    original = FIXTURES / "src" / "tides.txt"
    for source in save_in_every_format(paragraphs(original), tmp_path).values():
        [result] = semscan.check(source, original, config={"method": "lexical"}).documents
        assert (result.verdict, result.coverage >= 0.97) == (Level.NEAR_COPY, True), source.name


@pytest.mark.parametrize("markup", ["> {}", "```\n{}\n```", "<nav>{}</nav>", "“{}”"])
def test_no_markup_on_either_side_turns_a_copy_clean(tmp_path, markup):
    original, dressed = FIXTURES / "src" / "tides.txt", tmp_path / "dressed.md"
    dressed.write_text(markup.format(" ".join(paragraphs(original))), encoding="utf-8")
    for source, suspect in [(original, dressed), (dressed, original)]:
        [result] = semscan.check(source, suspect, config={"method": "lexical"}).documents
        assert result.verdict is Level.NEAR_COPY
