"""Pairs and clusters of submissions that share text."""

from collections.abc import Mapping, Sequence

from semscan.pipeline.matching import Overlap
from semscan.records import Document, Level
from semscan.report import Pair


def authors(documents: Sequence[Document]) -> list[str]:
    """Each document's first folder below what all of them share, or else its own path."""
    paths = [document.path.split("/") for document in documents]
    shared = 0
    while len({tuple(path[: shared + 1]) for path in paths}) == 1 and all(
        len(path) > shared + 1 for path in paths
    ):
        shared += 1
    return ["/".join(path[: shared + 1]) for path in paths]


def pairs(overlaps: Mapping[str, Sequence[Overlap]]) -> tuple[Pair, ...]:
    """Each two submissions, once, of which either would not be clean against the other."""
    directed = {(path, o.peer): o for path, found in overlaps.items() for o in found}
    flagged = {(min(two), max(two)) for two, o in directed.items() if o.level is not Level.CLEAN}
    nothing = Overlap("", 0.0, Level.CLEAN)
    found = []
    for first, second in sorted(flagged):
        ours, theirs = (
            directed.get((first, second), nothing),
            directed.get((second, first), nothing),
        )
        level = min(ours.level, theirs.level, key=lambda level: level.rank)
        found.append(Pair(first, second, ours.coverage, theirs.coverage, level))
    return tuple(found)


def clusters(found: Sequence[Pair]) -> tuple[tuple[str, ...], ...]:
    if not found:
        return ()
    from scipy.cluster.hierarchy import DisjointSet

    groups = DisjointSet(path for pair in found for path in (pair.first, pair.second))
    for pair in found:
        groups.merge(pair.first, pair.second)
    return tuple(sorted(tuple(sorted(group)) for group in groups.subsets()))
