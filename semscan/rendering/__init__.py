"""Reports. Each format is a module whose `render` turns a Report into a string."""

from enum import StrEnum
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from semscan.report import Report


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"
    HTML = "html"
    SARIF = "sarif"
    GITHUB = "github"


class Look(NamedTuple):
    """How the table is shown. CSV and HTML heed only `by_author`, and the rest have one form."""

    passages: bool = False
    width: int = 100
    color: bool = False
    by_author: bool = False


PLAIN = Look()


def render(report: "Report", format_: Format | str, look: Look = PLAIN) -> str:
    module = import_module(f"{__name__}.{Format(format_)}")  # only one, since some are slow to load
    has_looks = format_ in (Format.TABLE, Format.CSV, Format.HTML)
    text: str = module.render(report, look) if has_looks else module.render(report)
    return text


def render_file(report: "Report", format_: Format, look: Look = PLAIN) -> str:
    """Excel reads a CSV file as UTF-8 only if it starts with a byte order mark."""
    text = render(report, format_, look)
    return "\ufeff" + text if format_ is Format.CSV and not text.isascii() else text
