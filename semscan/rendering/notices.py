"""Says each notice once, however many documents have it."""

from collections.abc import Iterable, Sequence

from semscan.records import Notice
from semscan.report import Result

MAX_NAMED = 10  # a longer list of names buries the notice
NAMED_OF_MANY = 3


def grouped(results: Iterable[Result]) -> dict[Notice, list[str]]:
    """The paths of the documents that have each notice."""
    paths: dict[Notice, list[str]] = {}
    for result in results:
        for notice in dict.fromkeys(result.document.notices):
            paths.setdefault(notice, []).append(result.path)
    return paths


def is_widespread(holders: int, total: int) -> bool:
    return holders > MAX_NAMED or holders == total > NAMED_OF_MANY


def holders(names: Sequence[str], total: int) -> str:
    """Who has a notice, among `total` documents."""
    if not is_widespread(len(names), total):
        return ", ".join(names)
    if len(names) == total:
        return f"All {total:,} documents"
    rest = len(names) - NAMED_OF_MANY
    return f"{', '.join(names[:NAMED_OF_MANY])} and {rest:,} more, which --format csv lists"
