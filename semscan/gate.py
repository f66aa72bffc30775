"""Whether a scan's documents are within the limits that a team has set."""

from dataclasses import replace
from pathlib import Path

from semscan.config import Gate, Override
from semscan.ingest.inputs import glob_matcher
from semscan.records import Level
from semscan.report import Passage, Report, Result, relative_path


def judge(report: Report, gate: Gate, root: Path = Path()) -> Report:
    """`report` with the reason on each document that fails. Overrides' globs start at `root`."""
    limits: dict[str, Gate | Override] = dict.fromkeys((r.path for r in report.documents), gate)
    for override in gate.overrides:  # the last that matches holds
        limits |= dict.fromkeys(_matching(override, list(limits), root), override)
    documents = (
        replace(r, failure=_failure(r, limits[r.path], bool(gate.baseline)))
        for r in report.documents
    )
    return replace(report, documents=tuple(documents))


def _matching(override: Override, paths: list[str], root: Path) -> list[str]:
    globs = tuple(glob.removeprefix("./") for glob in override.paths)
    matches = glob_matcher(globs, "gate.overrides")
    return [path for path in paths if matches and matches(relative_path(path, root))]


def _failure(result: Result, limits: Gate | Override, has_baseline: bool) -> str | None:
    new = [passage for passage in result.passages if not passage.accepted]
    if not new:
        return None
    if limits.fail_on and result.verdict is not Level.CLEAN:
        # The verdict also speaks of accepted text, so beside such text the new stands alone.
        beside_accepted = any(passage.accepted or passage.new for passage in result.passages)
        closest = min(new, key=lambda passage: passage.level.rank)
        level = closest.level if beside_accepted else result.verdict
        if level.rank <= limits.fail_on.rank:
            found = f"new {level}{_place(result, closest)}" if has_baseline else level
            wider = "" if limits.fail_on is Level.NEAR_COPY else " or closer"
            return f"{found} (fails on {limits.fail_on}{wider})"
    if limits.max_coverage is not None and result.coverage > limits.max_coverage:
        return f"coverage {result.coverage:g} (fails above {limits.max_coverage:g})"
    return None


def _place(result: Result, passage: Passage) -> str:
    """Where the new text starts, which the table does not show among the accepted passages."""
    line = result.document.lines.at(min(passage.new, default=passage.span).start)
    return f" at line {line}" if line else ""
