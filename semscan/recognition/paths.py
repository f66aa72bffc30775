"""Paths as a baseline or a review stores them."""

import unicodedata
from pathlib import Path

from semscan.report import relative_path


def stored_path(path: str, folder: Path) -> str:
    """The same name from any working folder, and one that JSON can hold."""
    name = relative_path(path, folder).encode(errors="backslashreplace").decode()
    return unicodedata.normalize("NFC", name)
