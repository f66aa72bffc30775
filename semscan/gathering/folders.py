"""The folders that --group-by-folder takes for authors."""

from collections.abc import Collection, Sequence
from pathlib import Path, PurePosixPath

from semscan.ingest.siblings import above_authors


def folders_of(
    paths: Collection[str], readable: Collection[str], typed: Sequence[str]
) -> dict[str, str]:
    """Each path's folder directly under the path that it was found by, if it lies in one. Only
    the `readable` ones show what is a wrapper, or a stray picture would make a class one author."""
    parsed = {path: PurePosixPath(path) for path in paths}
    folders = {}
    for root in (PurePosixPath(Path(name).as_posix()) for name in above_authors(typed)):
        below = {path: p.relative_to(root).parts for path, p in parsed.items() if root in p.parents}
        depth = _wrappers([parts for path, parts in below.items() if path in readable]) + 1
        for path, parts in below.items():
            folders[path] = str(root.joinpath(*parts[:depth])) if parts[depth:] else ""
    return {path: folder for path, folder in folders.items() if folder}


def _wrappers(paths: Sequence[tuple[str, ...]]) -> int:
    """How many levels hold only one folder with several inside, as an export does."""
    folders = [path[:-1] for path in paths if len(path) > 1]
    if len({folder[0] for folder in folders}) != 1:
        return 0
    inside = [path[1:] for path in paths if len(path) > 1]
    deeper = _wrappers(inside)
    has_several = len({path[0] for path in inside if len(path) > 1}) > 1
    is_export = folders[0][0].lower().endswith(".zip")
    return 1 + deeper if deeper or has_several or is_export else 0
