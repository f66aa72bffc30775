import sys

import pytest

from tests.cli.running import program
from tests.paths import SHARED


@pytest.mark.shared
def test_every_case_of_reading():
    run = program(sys.executable, SHARED / "tools/run_cases.py", SHARED / "more-cases/reading")
    assert run.status == 0, run.out
