"""Named columns of a table that a spreadsheet saved as text."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from semscan.errors import InputError

SEPARATORS = "\t,;|"
HEADER_WITHIN = 50  # rows; a title may stand above it
LISTED_PROBLEMS = 10

Columns = Mapping[str, Sequence[str]]
"""Each column's name, and the headings that it may have, likeliest first."""


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: Mapping[str, str]


def simplified(cell: str) -> str:
    """A heading or a label without its case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", cell).casefold())


def rows_under_header(
    path: Path, text: str, columns: Columns, optional: Collection[str] = (), *, quoted: bool = True
) -> list[Row] | None:
    """The rows that are not blank, or None if no row is a header with these columns.
    Only a table with tabs can do without `quoted`."""
    for separator in SEPARATORS:
        rows = split(path, text, separator, quoted=quoted or separator != "\t")
        try:
            top = list(islice(rows, HEADER_WITHIN))
        except InputError:
            continue  # with the wrong separator, quotes may not pair up
        for at, (number, header) in enumerate(top):
            places = _places(header, columns)
            if places.keys() >= columns.keys() - optional:
                _refuse_repeats(path, number, header, places)
                body = [row for row in (*top[at + 1 :], *rows) if row[1] != header]
                return pick(body, places)
    return None


def split(
    path: Path, text: str, separator: str, *, quoted: bool
) -> Iterator[tuple[int, list[str]]]:
    """The number and the cells of each row that is not blank."""
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True
    )
    try:
        for number, row in enumerate(reader, start=1):
            if any(cells := [cell.strip().strip("\x1a\ufeff\u200b") for cell in row]):
                yield number, cells
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}: {error}; check its quotes") from None


def pick(rows: Sequence[tuple[int, list[str]]], places: Mapping[str, int]) -> list[Row]:
    return [
        Row(number, {name: cells[at] if at < len(cells) else "" for name, at in places.items()})
        for number, cells in rows
    ]


def refuse(path: Path, problems: Sequence[tuple[int, str]], advice: str) -> None:
    """Raise one error for all the faulty rows, if there are any."""
    if problems:
        listed = [f"row {row}: {problem}" for row, problem in problems[:LISTED_PROBLEMS]]
        rest = len(problems) - len(listed)
        parts = [*listed, *([f"and {rest:,} more"] if rest else []), advice]
        raise InputError(f"{path}, {'; '.join(parts)}")


def _places(header: Sequence[str], columns: Columns) -> dict[str, int]:
    headings = list(map(simplified, header))
    return {
        name: headings.index(heading)
        for name, accepted in columns.items()
        for heading in reversed(accepted)
        if heading in headings
    }


def _refuse_repeats(path: Path, row: int, header: Sequence[str], places: Mapping[str, int]) -> None:
    headings = list(map(simplified, header))
    repeated = [header[at] for at in places.values() if headings.count(headings[at]) > 1]
    refuse(path, [(row, f"two columns are called {name}") for name in repeated], "rename one")
