import shutil

import pytest

from tests.paths import FIXTURES


@pytest.fixture
def a_class(tmp_path, monkeypatch):
    """A working folder that holds src/ and answers/."""
    for name in ("src", "answers"):
        shutil.copytree(FIXTURES / name, tmp_path / name)
    monkeypatch.chdir(tmp_path)
    return tmp_path
