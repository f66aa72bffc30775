"""The folder that `check --evidence` fills."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from semscan.cli import console, output
from semscan.errors import UsageError
from semscan.rendering.wording import count

if TYPE_CHECKING:
    from semscan.report import Report


def prepare(name: str) -> Path:
    """Make the folder now, so that a bad name costs no scan."""
    if not name:
        raise UsageError("--evidence needs a folder, as in --evidence evidence/")
    folder = Path(name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise UsageError(f"cannot write evidence in {name}: {cause}; name another folder") from None
    if not os.access(folder, os.R_OK | os.W_OK):
        raise UsageError(f"cannot write evidence in {name}: permission denied; name another folder")
    return folder


def fill(folder: Path, report: "Report", quiet: bool) -> None:
    """Write this report's pages in place of any earlier ones. No other file is touched."""
    from semscan.rendering.html.evidence import evidence_pages

    pages = evidence_pages(report)
    try:
        earlier, changed = _earlier_pages(folder)
        stale = [name for name in earlier if name not in pages]
        for name in stale:
            (folder / name).unlink()
    except OSError as error:
        raise UsageError(
            f"cannot clear {error.filename}: {error.strerror}; give --evidence another folder"
        ) from None
    taken = [name for name in pages if name not in earlier and os.path.lexists(folder / name)]
    for name, page in pages.items():
        if name not in taken:
            output.write(folder / name, page)
    if not quiet:
        removed = f", and removed {count(len(stale), 'earlier page')}" if stale else ""
        written = count(len(pages) - len(taken), "page")
        console.note(f"wrote {written} of evidence in {folder}{removed}")
    for name in changed:
        if name not in taken:
            console.note(f"{folder / name} was edited or renamed, so it stays; it may be outdated")
    if taken:
        raise UsageError(
            f"cannot write {', '.join(str(folder / name) for name in taken)}: a file of yours has "
            "that name; move it, or give --evidence another folder"
        )


def _earlier_pages(folder: Path) -> tuple[list[str], list[str]]:
    """The names of those that are as semscan wrote them, and of those that a person has changed."""
    from semscan.rendering.html.seal import has_seal, is_intact

    intact: list[str] = []
    changed: list[str] = []
    for path in sorted(folder.glob("*.html")):
        is_readable = path.is_file() and not path.is_symlink() and os.access(path, os.R_OK)
        if is_readable and has_seal(data := path.read_bytes()):
            (intact if is_intact(path.name, data) else changed).append(path.name)
    return intact, changed
