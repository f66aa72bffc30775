"""Deciding which source has each sentence, and which sentences make one passage."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from semscan.language.text import Text
from semscan.scoring.method import Link, Run

# Log-odds for what a stronger run leaves of another, which may be only its loose ends.
LEAST_BESIDE_ITS_SOURCE = 4.0
LEAST_BESIDE_ANOTHER = 9.0
MOST_GAP = 300  # characters of the suspect, excluded ones too, that a passage may pass over
SOURCE_REACH = 4  # sentences between a passage's source text and its next link
CONDENSED_REACH = 60  # the same within one paragraph, which may sum up many


@dataclass(slots=True)
class Group:
    source: int
    links: list[Link]
    columns: range

    @property
    def rows(self) -> range:
        return range(self.links[0].row, self.links[-1].row + 1)


def claim(runs: Iterable[Run]) -> list[tuple[int, Link]]:
    """Each linked sentence with its source, in order. The stronger run has the first claim."""
    claimed: dict[int, tuple[int, Link]] = {}
    for run in sorted(runs, key=lambda run: -run.strength):
        rivals = {claimed[link.row][0] for link in run.links if link.row in claimed}
        least = LEAST_BESIDE_ITS_SOURCE if rivals == {run.source} else LEAST_BESIDE_ANOTHER
        stretches = groupby(run.links, lambda link: link.row in claimed)
        for free in [list(links) for is_claimed, links in stretches if not is_claimed]:
            if not rivals or sum(link.evidence for link in free) >= least:
                claimed.update((link.row, (run.source, link)) for link in free)
    return [claimed[row] for row in sorted(claimed)]


def group(suspect: Text, claimed: Sequence[tuple[int, Link]]) -> list[Group]:
    groups: list[Group] = []
    for source, link in claimed:
        last = groups[-1] if groups else None
        if last and last.source == source and _continues(suspect, last, link):
            last.links.append(link)
            ends = min(last.columns.start, link.column), max(last.columns.stop, link.column + 1)
            last.columns = range(*ends)
        else:
            groups.append(Group(source, [link], range(link.column, link.column + 1)))
    return groups


def _continues(suspect: Text, passage: Group, link: Link) -> bool:
    previous = passage.links[-1].row
    if suspect.sentence_span(link.row).start - suspect.sentence_span(previous).end > MOST_GAP:
        return False
    distance = max(passage.columns.start - link.column, link.column - passage.columns[-1])
    in_paragraph = not suspect.ends_paragraph[previous : link.row].any()
    return distance <= (CONDENSED_REACH if in_paragraph else SOURCE_REACH)
