import semscan
from semscan.gathering import aligning
from tests.texts import fixture

CONFIG = {"cache": False, "jobs": 1}


def test_identical_files_are_aligned_once_and_each_names_the_others(tmp_path, monkeypatch):
    for name in "abc":
        (tmp_path / f"{name}.txt").write_text(fixture("tides"), encoding="utf-8")
    tasks, align = [], aligning._align
    monkeypatch.setattr(aligning, "_align", lambda *task: tasks.append(task) or align(*task))

    report = semscan.check([], tmp_path, CONFIG | {"among": True})

    assert len(tasks) == 1
    assert len(report.pairs) == 3
    for pair in report.pairs:
        assert {passage.source for passage in pair.first_passages} == {pair.second}
        assert {passage.source for passage in pair.second_passages} == {pair.first}


def test_identical_files_with_different_counterparts_share_no_result(tmp_path):
    source, copy = tmp_path / "source.txt", tmp_path / "copy.txt"
    for file in (source, copy):
        file.write_text(fixture("tides"), encoding="utf-8")

    report = semscan.check(source, [source, copy], CONFIG)

    reused = {result.path: bool(result.passages) for result in report.documents}
    assert reused == {source.as_posix(): False, copy.as_posix(): True}
