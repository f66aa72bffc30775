"""What the slow half of a scan finds, and the fast half judges. It depends on no threshold."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Protocol

from semscan.records import Document, Span
from semscan.text.analysis import Text, analyse_source, analyse_suspect


@dataclass(frozen=True, slots=True)
class Link:
    """A sentence of the suspect and the sentence of a source that it may derive from."""

    row: int
    column: int
    scores: Mapping[str, float] = field(default_factory=dict)
    closeness: float | None = None  # a published method's score; None leaves it to the wording
    odds: float = math.inf  # its own log-odds, if the method weighs links together


class Basis(StrEnum):
    """What a run rests on. The last two have each sentence's best link, in any order."""

    CHAIN = "chain"
    WHOLE = "whole"  # the suspect, as a rewrite of the counterpart
    STRETCH = "stretch"  # some sentences in a row, as a rewrite of some of the counterpart's


@dataclass(frozen=True, slots=True)
class Run:
    """Links that stand or fall together."""

    links: tuple[Link, ...]
    strength: float  # where runs claim one sentence, the stronger has it
    contrast: Mapping[str, float] = field(default_factory=dict)  # with the crowd, if there is one
    basis: Basis = Basis.CHAIN
    details: tuple[Span, ...] = ()  # of the suspect, which this source has and the crowd lacks


@dataclass(frozen=True, slots=True)
class Counterpart:
    """A document that a suspect is compared with, and the runs that were found in it."""

    document: Document
    peer: bool = False  # another suspect, so either may be the copy
    # Where retrieval found them alike: an offset of the suspect, and a window of this document.
    places: tuple[tuple[int, int], ...] = ()
    runs: tuple[Run, ...] = ()
    overlap: float = 0.0  # with the whole suspect, from 0 to 1, if it is among the most alike
    in_crowd: bool = False
    author: str | None = None  # equal for the texts of one author, who is one voice in the crowd

    @property
    def text(self) -> Text:
        # A peer's quotations are masked too, or its honest author would be named in a pair.
        return (analyse_suspect if self.peer else analyse_source)(self.document)


@dataclass(frozen=True, eq=False)
class Evidence:
    """All that was found for one suspect. Several counterparts may explain the same sentence."""

    document: Document
    counterparts: tuple[Counterpart, ...]  # known sources first; each has a run
    scored_sentences: int = 0  # by a published method
    overlap: float = 0.0  # the greatest of any document, with or without a run
    own_work: "Evidence | None" = None  # what it shares with its author's earlier work

    @cached_property
    def text(self) -> Text:
        return analyse_suspect(self.document)


@dataclass(frozen=True, slots=True)
class Alignment:
    runs: tuple[tuple[Run, ...], ...]  # for each counterpart
    scored_sentences: int = 0


class Method(Protocol):
    def align(self, suspect: Text, counterparts: Sequence[Counterpart]) -> Alignment: ...
