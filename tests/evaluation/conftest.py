import shutil

import pytest

from tests.paths import FIXTURES


@pytest.fixture
def labelled_class(tmp_path, monkeypatch):
    """A working folder that holds src/, answers/ and labels.csv."""
    shutil.copytree(FIXTURES, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.yaml"))
    monkeypatch.chdir(tmp_path)
    return tmp_path
