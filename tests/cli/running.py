"""Running the command, in this process (quick) or in its own (real streams and signals)."""

import io
import json
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest

from semscan import cli

COMMAND = [sys.executable, "-m", "semscan"]


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def semscan(*arguments) -> Run:
    out, err = (
        io.TextIOWrapper(io.BytesIO(), "utf-8", "backslashreplace", write_through=True)
        for _ in range(2)
    )
    with redirect_stdout(out), redirect_stderr(err):
        status = cli.run([str(argument) for argument in arguments])
    return Run(status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def environment(**changes) -> dict[str, str]:
    """The environment of a user who has this semscan on the PATH and no settings of their own."""
    personal = ("GIT_", "COLUMNS", "NO_COLOR", "FORCE_COLOR")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(personal)}
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    git = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    for role in ("AUTHOR", "COMMITTER"):
        git |= {f"GIT_{role}_NAME": "test", f"GIT_{role}_EMAIL": "test@example.invalid"}
    return kept | git | {"PATH": path} | changes


def program(*command, stdin=b"", **variables) -> Run:
    done = subprocess.run(
        [str(part) for part in command],
        input=stdin,
        capture_output=True,
        env=environment(**variables),
        check=False,
    )
    return Run(done.returncode, done.stdout.decode(), done.stderr.decode())


def require(*programs):
    for name in programs:
        if not shutil.which(name, path=environment()["PATH"]):
            pytest.skip(f"needs {name}")
