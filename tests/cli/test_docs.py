import doctest

import pytest
import typer

from semscan.cli.app import app
from tests.cli.examples import run_page
from tests.paths import ROOT


@pytest.mark.parametrize(
    "page", ["../README", "usage", "configuration", "reports", "ci", "students", "evidence"]
)
def test_the_examples_print_what_the_page_shows(page, tmp_path):
    run_page(ROOT / "docs" / f"{page}.md", tmp_path)


def test_the_python_examples_hold(monkeypatch):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile("docs/python.md", module_relative=False, optionflags=doctest.ELLIPSIS)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("session", ["$ echo one\ntwo", "$ false", "$ false\n$ echo $?\n0"])
def test_a_wrong_example_is_caught(session, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"```console\n{session}\n```\n")
    with pytest.raises(AssertionError, match="exit status"):
        run_page(page, tmp_path)


def test_every_option_of_check_is_documented():
    page = (ROOT / "docs/usage.md").read_text(encoding="utf-8")
    options = [o for p in typer.main.get_command(app).commands["check"].params for o in p.opts]
    assert [o for o in options if o.startswith("-") and f"`{o}" not in page] == []
