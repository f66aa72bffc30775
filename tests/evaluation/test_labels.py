from pathlib import Path

import pytest

from semscan.config import Config
from semscan.errors import InputError
from semscan.evaluation.labels import read_labelled
from tests.cli.running import semscan

pytestmark = pytest.mark.usefixtures("labelled_class")


def read(content, encoding="utf-8"):
    Path("mine.csv").write_bytes(content.encode(encoding))
    labels = read_labelled(["src"], ["answers"], Path("mine.csv"), Config()).labels
    return {label.path.removeprefix("answers/"): label.level.value for label in labels}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "content",
    [
        "file,level\ntides-1.txt,near-copy\ntides-4.txt,clean",
        "File;Label\r\n\r\nTIDES-1.TXT;Near Copy\r\n;\r\ntides-4.txt;CLEAN\r\n",
        'sep=;\nYear 9, spring\n\n;Note;Verdict;File name\n;"a;b";cut;tides-1\n;;non;tides-4\n',
        "level\tfile\r near_copy \tanswers\\tides-1.txt\rclean\t./answers/tides-4.txt\r",
        "tides-1.txt,near-copy\ntides-4.txt,clean\ntides-4.txt,clean\ntides-2.txt,\n",
    ],
)
def test_a_table_is_read_however_it_was_saved(content, encoding):
    assert read(content, encoding) == {"tides-1.txt": "near-copy", "tides-4.txt": "clean"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("file,level\n\ntides-1.txt,copied", 'row 3: unknown label "copied"; the labels are'),
        ("file,level\nno.txt,clean\nnor.txt,cut", 'row 2: file "no.txt" is not in answers; row 3'),
        ("file,level\n,clean", 'row 2: file "" is not in answers'),
        ("file,level\ntides-1,cut\ntides-1.txt,non", "row 3: .* but near-copy in row 2"),
        ("file,level,level\ntides-1.txt,cut,non", "two columns are called level"),
        ("who,what\ntides-1.txt,clean", "no header"),
        ("file,level\n", "no labels"),
        ("", "no labels"),
        ("PK\x03\x04\x00\x00\x01\x02\x03", "workbook as CSV"),
    ],
)
def test_a_fault_is_named_with_its_row(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_a_name_that_repeats_needs_its_folder():
    for folder in ("a", "b"):
        Path("answers", folder).mkdir()
        for name in ("essay.txt", "tides-1.txt"):
            Path("answers", folder, name).write_text("Some words.")

    assert read("b/essay.txt,non\ntides-1.txt,cut") == {
        "b/essay.txt": "clean",
        "tides-1.txt": "near-copy",
    }
    with pytest.raises(InputError, match=r"could be answers/a/essay\.txt or answers/b/essay\.txt"):
        read("essay.txt,clean")


def test_a_name_without_its_extension_must_fit_one_file():
    Path("answers/tides-1.md").write_text("Some words.")
    with pytest.raises(InputError, match="could be"):
        read("tides-1,clean")


def test_eval_gives_the_verdicts_of_check():
    checked = semscan("check", "src", "answers", "-f", "json", "--method", "lexical").json
    rows = [f"{d['path']},{d['verdict']}" for d in checked["documents"][1:]]
    Path("labels.csv").write_text("\n".join([*rows, "tides-1.txt,clean"]))

    found = semscan("eval", "labels", "labels.csv", "-f", "json", "--method", "lexical").json

    assert found["results"]["configured"]["accuracy"] == 7 / 8
    assert [(m["path"], m["verdict"]) for m in found["misjudged"]] == [
        ("answers/tides-1.txt", "near-copy")
    ]


@pytest.mark.parametrize(
    ("file", "status"), [("answers/tides-4.txt", 2), ("src/tides.txt", 2), ("answers/new.txt", 0)]
)
def test_no_figure_rests_on_a_file_that_was_not_read(file, status):
    Path(file).write_bytes(bytes(range(32)) * 20)
    run = semscan("eval", "labels", ".", "--method", "lexical")
    assert (run.status, file in run.err) == (status, bool(status))
