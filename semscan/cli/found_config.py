"""The semscan.yaml of the working folder. It may have come out of a submission or a pull request,
so it acts in plain view, and may do less than a file that --config names."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from semscan import config_file
from semscan.cli import console
from semscan.config import Config, Files
from semscan.errors import ConfigError
from semscan.records import Skipped
from semscan.rendering.wording import count
from semscan.report import Report

NEVER = ("cluster", "follow_links")
HARMLESS = ("version", "among", "jobs", "cache")  # none of these can hide reuse
# Without these a scan may accuse.
PROTECTIVE = ("templates", "group_by_folder", "author_pattern", "exclude", "files")
REPOSITORIES = (".git", ".hg", ".svn")


def read(
    file: Path, flags: Mapping[str, Any], suspects: Sequence[str], quiet: bool
) -> dict[str, Any]:
    """The keys that the file may set."""
    keys = config_file.read(file)
    config, defaults = config_file.load(keys), Config()
    changed = [k for k in keys if getattr(config, k) != getattr(defaults, k)]
    ignored = set(NEVER)
    if any(model and _is_here(model) for model in msgspec.structs.astuple(config.models)):
        ignored.add("models")  # loading one can run code
    if lies_among(suspects):
        ignored |= keys.keys() - {*HARMLESS, "files", "gate"}
        if config.files.encoding:
            ignored.add("files")
        if any(limit is not None for limit in flags.get("gate", {}).values()):
            ignored.add("gate")  # it may set up a gate, but not loosen the user's
    used = [key for key in changed if key not in ignored]
    typed = {key for key, flag in flags.items() if flag and not isinstance(flag, Mapping)}
    lost = [key for key in changed if key in ignored - typed]
    listed = ", ".join(f"`{key}`" for key in lost)
    if set(lost) & set(PROTECTIVE):
        raise ConfigError(
            f"{file} sets {listed}, but lies among the suspects and may have come with them; "
            f"if the file is yours, pass --config {file}, and otherwise remove it"
        )
    if not quiet or set(used) - set(HARMLESS):
        console.note(f"using the settings in {file}" + (f": {', '.join(used)}" if used else ""))
    if lost:
        console.note(
            f"ignoring {listed} in {file}, which may have come with the suspects; "
            f"if the file is yours, pass --config {file}"
        )
    keys = {key: value for key, value in keys.items() if key not in ignored}
    for path in filter(None, [*keys.get("templates", ()), keys.get("gate", {}).get("baseline")]):
        if not _is_here(path):
            raise ConfigError(
                f"{file}: {path} is outside the working folder; "
                f"if the file is yours, pass --config {file}, and otherwise remove it"
            )
    return keys


def list_left_out(
    report: Report,
    file: Path,
    sources: Sequence[str],
    suspects: Sequence[str],
    config: Config,
    typed: Files,
) -> Report:
    """`report` with the documents that the file's patterns, and not the `typed` ones, left out."""
    from semscan import ingest
    from semscan.index.store import is_index

    sources = [path for path in sources if not is_index(path)]

    def documents(files: Files) -> set[str]:
        changed = msgspec.structs.replace(config, files=files)
        found = [*ingest.find(sources, changed), *ingest.find(suspects, changed, submissions=True)]
        return {item.path for item in found if not isinstance(item, Skipped) or item.may_hide_work}

    if (typed.include, typed.exclude) == (config.files.include, config.files.exclude):
        return report
    if not (left_out := documents(typed) - documents(config.files)):
        return report
    console.note(f"{file} left out {count(len(left_out), 'file')}, such as {min(left_out)}")
    skipped = [skip for skip in report.skipped if skip.path not in left_out]
    skipped += [Skipped(path, f"left out by {file}") for path in left_out]
    return replace(report, skipped=tuple(sorted(skipped)))


def _is_here(path: str) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(Path().resolve())


def lies_among(suspects: Sequence[str]) -> bool:
    """Whether the working folder holds hand-ins. The root of a repository is its team's own."""
    from semscan.ingest.inputs import is_zip

    here = Path().resolve()
    return not any(map(os.path.lexists, REPOSITORIES)) and any(
        here.is_relative_to(os.path.realpath(path))
        or (os.path.isfile(path) and not is_zip(path) and Path(path).parent.resolve() == here)  # noqa: PTH113
        for path in suspects
    )
