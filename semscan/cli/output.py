"""Where a report goes."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from semscan import rendering
from semscan.cli import console
from semscan.errors import UsageError
from semscan.rendering import Format
from semscan.rendering.wording import encoded

if TYPE_CHECKING:
    from semscan.report import Report

STDOUT = ("-", "/dev/stdout")  # the report goes there anyway
EXTENSIONS = {
    ".html": Format.HTML,
    ".htm": Format.HTML,
    ".sarif": Format.SARIF,
    ".sarif.json": Format.SARIF,
    ".json": Format.JSON,
    ".csv": Format.CSV,
}


def plan(
    outputs: list[str], chosen: Format | None, own: Sequence[Path | None]
) -> dict[Path, Format]:
    """The format of each output file, once it is known that writing it loses nothing."""
    from semscan.ingest.own_reports import is_report

    files = {Path(name): _format_of(name, chosen) for name in outputs if name not in STDOUT}
    for path in files:
        require_replaceable(path, is_report, "a semscan report")
        if os.path.realpath(path) in map(os.path.realpath, filter(None, own)):
            raise UsageError(f"cannot write {path}: this scan reads that file; name another")
    return files


def require_writable(path: Path) -> None:
    """Refuse, before any slow work, a file that could not be written after it."""
    try:
        # A regular file is replaced by way of its folder; a device or a pipe is written in place.
        folder = path if path.exists() and not path.is_file() else path.resolve().parent
        if path.is_dir():
            cause = "it is a folder; name a file"
        elif not (folder is path or folder.is_dir()):
            cause = f"there is no folder {path.parent}; create it first"
        elif not all(os.access(p, os.W_OK) for p in (folder, path) if p.exists()):
            cause = "permission denied; choose another place"
        else:
            return
    except (OSError, RuntimeError) as error:  # RuntimeError is a loop of links
        cause = getattr(error, "strerror", None) or str(error)
    raise UsageError(f"cannot write {path}: {cause}")


def require_replaceable(path: Path, is_ours: Callable[[bytes], bool], kind: str) -> None:
    """Refuse a file that holds anything but earlier output of the same `kind`."""
    require_writable(path)
    try:
        data = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise UsageError(f"cannot check {path}: {error.strerror}; name another file") from None
    if data and not is_ours(data):
        raise UsageError(
            f"cannot write {path}: it exists and is not {kind}; "
            "give --output another name, or delete the file first"
        )


def write(path: Path, text: str) -> None:
    from semscan.atomic import write_atomically

    try:
        write_atomically(path, encoded(text))
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def deliver(
    report: "Report",
    chosen: Format | None,
    files: dict[Path, Format],
    *,
    passages: bool,
    by_author: bool,
    color: bool | None,
    quiet: bool,
) -> None:
    """Write the report to standard output and to each file."""
    from semscan.rendering import dismissals

    shown = _format_of_stdout(chosen, files, quiet)
    look = rendering.Look(passages, by_author=by_author)
    if shown is Format.TABLE:
        on_screen = look._replace(width=console.width(), color=console.wants_color(color))
        console.show(rendering.render(report, shown, on_screen))
    elif shown:
        console.emit(rendering.render(report, shown, look))
    for path, format_ in files.items():
        write(path, rendering.render_file(report, format_, look))
    if shown is not Format.TABLE or not console.is_terminal(sys.stdout):
        for unreadable in report.errors:
            console.error(f"{unreadable.path}: {unreadable.message}")
    for one in report.dismissed if shown is not Format.TABLE and not quiet else ():
        if one.unmatched:
            console.note(f"a decision matches nothing: {dismissals.line(one)}")
    if shown is not Format.TABLE and report.stale and not quiet:
        paths = ", ".join(sorted({entry.path for entry in report.stale}))
        console.note(f"the baseline is stale for {paths}; --update-baseline tidies it")


def _format_of(name: str, chosen: Format | None) -> Format:
    for extension, format_ in EXTENSIONS.items():
        if name.lower().endswith(extension):
            return format_
    if chosen or name.lower().endswith(".txt"):
        return chosen or Format.TABLE
    raise UsageError(
        f"cannot tell which format {name} should have; "
        "end it with .html, .json, .csv, .sarif or .txt, or add --format"
    )


def _format_of_stdout(
    chosen: Format | None, files: dict[Path, Format], quiet: bool
) -> Format | None:
    # `-f html -o report.html` is no request to fill the terminal with HTML.
    if chosen and not (chosen in files.values() and (quiet or console.is_terminal(sys.stdout))):
        return chosen
    return None if quiet and files else Format.TABLE
