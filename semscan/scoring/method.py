"""What the pipeline asks of a method."""

import math
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Protocol

from semscan.language.text import Text
from semscan.records import Level


@dataclass(frozen=True, slots=True)
class Source:
    text: Text
    places: Sequence[tuple[int, int]]  # offsets at which retrieval found the two texts alike
    peer: bool = False


@dataclass(frozen=True, slots=True)
class Link:
    """A sentence of the suspect and the sentence of a source that it derives from."""

    row: int
    column: int
    scores: Mapping[str, float] = field(default_factory=dict)
    closeness: float | None = None  # the method's own score; None leaves it to the wording
    evidence: float = math.inf  # its own log-odds, if the method weighs links together


@dataclass(frozen=True, slots=True)
class Run:
    """Links that stand or fall together."""

    source: int  # a position among the sources given
    links: Sequence[Link]
    strength: float  # where runs claim one sentence, the stronger has it


@dataclass(frozen=True, slots=True)
class Alignment:
    runs: Sequence[Run]
    verdict: Level | None = None  # from a method that has a rule of its own


class Method(Protocol):
    def align(self, suspect: Text, sources: Sequence[Source], taken: Set[int]) -> Alignment:
        """Link the suspect's sentences, apart from those that are `taken`."""
