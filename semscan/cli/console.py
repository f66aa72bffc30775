"""The streams. A report goes to standard output and everything else to standard error."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from typing import TextIO

from semscan.errors import UsageError
from semscan.records import Progress, no_progress
from semscan.rendering.wording import encoded, printable


class Status(IntEnum):
    OK = 0
    GATE_FAILED = 1
    TROUBLE = 2
    INTERRUPTED = 130


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def width() -> int:
    return shutil.get_terminal_size().columns


def wants_color(flag: bool | None = None) -> bool:
    """Whether to colour standard output. A flag outranks the environment."""
    if flag is not None:
        return flag
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    return is_terminal(sys.stdout) and os.environ.get("TERM") != "dumb"


def show(text: str) -> None:
    """Write text for a person to standard output, in the terminal's encoding."""
    encoding = sys.stdout.encoding if sys.stdout else "ascii"
    emit(text, "utf-8" if encoding == "ascii" else encoding)  # ASCII means that no locale is set


def emit(text: str, encoding: str = "utf-8") -> None:
    """Write a machine format to standard output. A reader that has left is no error."""
    if sys.stdout is None:
        return
    try:
        sys.stdout.buffer.write(encoded(text, encoding))
        sys.stdout.flush()
    except OSError as problem:
        _discard(sys.stdout)
        if not isinstance(problem, BrokenPipeError):
            raise UsageError(f"cannot write to standard output: {problem.strerror}") from None


def note(message: str) -> None:
    """Write one line, which may hold a user's text, to standard error."""
    _to_stderr(f"semscan: {printable(message)}\n")


def error(message: str) -> None:
    note(f"error: {message}")


def usage_error(problem: Exception) -> None:
    with suppress(OSError):
        if show_usage := getattr(problem, "show", None):
            show_usage()
        else:
            error(str(problem))


def crash(problem: BaseException) -> None:
    if os.environ.get("SEMSCAN_DEBUG"):
        import traceback

        _to_stderr("".join(traceback.format_exception(problem)))
    note(
        f"internal error: {type(problem).__name__}: {problem}. "
        "Please report it; SEMSCAN_DEBUG=1 shows where it happened."
    )


def flush() -> None:
    """Empty the streams now: if the interpreter's own last flush fails, it exits 120."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            _discard(stream)


@contextmanager
def progress(quiet: bool = False) -> Iterator[Progress]:
    """A progress bar if standard error is a terminal. It is erased at the end."""
    if quiet or not is_terminal(sys.stderr):
        yield no_progress if quiet else _without_bar()
        return
    from rich import progress as bars
    from rich.console import Console

    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        tasks: dict[str, bars.TaskID] = {}

        def advance(stage: str, done: int, total: int | None) -> None:
            if stage not in tasks:
                while tasks:
                    bar.remove_task(tasks.popitem()[1])
                tasks[stage] = bar.add_task(printable(stage), total=total)
            bar.update(tasks[stage], completed=done, total=total)

        yield advance


def _without_bar() -> Progress:
    """A log gets a line for each quarter of the one download that is long enough to wonder at."""
    shown = set[int]()

    def advance(stage: str, done: int, total: int | None) -> None:
        if (
            stage == FETCHING_MULTILINGUAL
            and total
            and (quarter := min(4 * (done + 1) // total, 4)) not in shown
        ):
            shown.add(quarter)
            note(f"{stage}: {25 * quarter}%")

    from semscan.models.catalogue import FETCHING_MULTILINGUAL

    return advance


def _to_stderr(text: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            sys.stderr.write(text)


def _discard(stream: TextIO) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
