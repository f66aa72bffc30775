"""An offline plagiarism and text-reuse scanner."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from semscan.errors import SemscanError

if TYPE_CHECKING:
    from semscan.comparison import Comparison
    from semscan.config_file import ConfigLike
    from semscan.report import Report

__all__ = ["SemscanError", "check", "compare", "evidence_pages"]

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


def check(
    sources: Paths,
    suspects: Paths,
    config: "ConfigLike" = None,
    *,
    review: str | os.PathLike[str] | None = None,
) -> "Report":
    """Find the passages of `suspects` that were taken from `sources`.

    Each is a file, folder or zip, or a list of them; a source may also be an index. `config` is
    a mapping in the shape of the YAML file, a path to one, or a Config. A file that cannot be
    read is listed in the report's `errors`; any other failure raises a SemscanError. `review` is
    the path of a review file, whose dismissals are applied.
    """
    from pathlib import Path

    from semscan import (
        config_file,  # imported late, so that `semscan --help` stays quick
        scanner,
    )
    from semscan.review.decisions import PlacedReview
    from semscan.runtime.scheduling import one_blas_thread

    arguments = _listed(sources), _listed(suspects), config_file.load(config)
    decided = PlacedReview.read(None if review is None else Path(review))
    with one_blas_thread(), scanner.scanning(*arguments, explain=True, review=decided) as scan:
        return scan.report


def compare(
    first: str, second: str, config: "ConfigLike" = None, *, matrices: bool = False
) -> "Comparison":
    """Score two sentences with every method. Levels say how closely `second` follows `first`.

    `matrices` adds the noun, verb and dependency tables behind ws_sim and G_sim.
    """
    from semscan import comparison, config_file

    return comparison.compare(first, second, config_file.load(config), matrices=matrices)


def evidence_pages(report: "Report") -> dict[str, str]:
    """An HTML page for each author who is not clean, by file name, fit to be sent to that author.

    Of anyone else's work it has only the matched words, and no name, number or path.
    """
    from semscan.rendering.html import evidence

    return evidence.evidence_pages(report)


def _listed(paths: Paths) -> list[str]:
    listed = [paths] if isinstance(paths, str | os.PathLike) else paths
    return [os.fspath(path) for path in listed]
