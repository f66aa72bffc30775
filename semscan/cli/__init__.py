"""The `semscan` command."""

import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from semscan.cli import console
from semscan.cli.console import Status
from semscan.errors import SemscanError


def main() -> NoReturn:
    # Our matrices are small: BLAS threads would only slow start-up and compete with the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    status = run()
    console.flush()
    sys.exit(status)


def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command and give its exit status, which is 1 only if the gate failed."""
    try:
        return _dispatch(arguments)
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except SystemExit as stop:  # Typer and libraries exit 1 for their own troubles
        if isinstance(stop.code, str):
            console.error(stop.code)
        return Status.TROUBLE if stop.code else Status.OK
    except SemscanError as error:
        console.error(str(error))
    except MemoryError:
        console.error("out of memory; scan fewer files at a time, or lower --jobs")
    except BaseException as error:  # a panic in a Rust extension is not an Exception
        console.crash(error)
    return Status.TROUBLE


def _dispatch(arguments: Sequence[str] | None) -> int:
    import typer

    from semscan.cli.app import app

    command = typer.main.get_command(app)
    try:
        return command.main(arguments, "semscan", standalone_mode=False) or Status.OK
    except typer.TyperException as error:
        console.usage_error(error)
        return Status.TROUBLE
