"""A published sentence scorer as a method: every sentence against every source sentence."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

import numpy as np

from semscan.config import Thresholds
from semscan.language.models import Models
from semscan.language.parser import Parse
from semscan.language.text import Text
from semscan.records import Level
from semscan.scoring.dhagat import is_scored
from semscan.scoring.method import Alignment, Link, Run, Source
from semscan.scoring.scorer import Scorer


@dataclass(frozen=True, slots=True)
class AllPairs:
    """Each sentence is linked with its best partner in each source, if that reaches a level."""

    scorer: Scorer
    models: Models
    thresholds: Thresholds

    def align(self, suspect: Text, sources: Sequence[Source], taken: Set[int]) -> Alignment:
        ours = self.scored_sentences(suspect, taken)
        runs = []
        for position, source in enumerate(sources):
            links, _ = self.best_links(ours, source.text, self.thresholds.heavy_revision)
            runs += [Run(position, [link], link.closeness or 0.0) for link in links]
        return Alignment(runs)

    def scored_sentences(self, text: Text, taken: Set[int] = frozenset()) -> dict[int, Parse]:
        parses = self.models.parse([text.sentence(i) for i in range(text.sentence_count)])
        return {
            at: parse for at, parse in enumerate(parses) if is_scored(parse) and at not in taken
        }

    def best_links(
        self, ours: dict[int, Parse], source: Text, floor: float
    ) -> tuple[list[Link], float]:
        """The links that reach a level, and the sum of every sentence's best score."""
        theirs = self.scored_sentences(source)
        if not ours or not theirs:
            return [], 0.0
        scores = self.scorer.matrix(list(ours.values()), list(theirs.values()), floor)
        columns = np.array(list(theirs))[scores.argmax(axis=1)].tolist()
        best = scores.max(axis=1).tolist()
        links = [
            Link(row, column, self.scorer.evidence(ours[row], theirs[column]), score)
            for row, column, score in zip(ours, columns, best, strict=True)
            if score and self.thresholds.level(score) is not Level.CLEAN
        ]
        return links, sum(best)


class HalfTheSentences(AllPairs):
    """The rule of `dhagat`: the best source alone decides, by a vote of its links."""

    def align(self, suspect: Text, sources: Sequence[Source], taken: Set[int]) -> Alignment:
        ours = self.scored_sentences(suspect, taken)
        found = [self.best_links(ours, source.text, 0.0) for source in sources]
        if not found:
            return Alignment([], Level.CLEAN)
        runs = [Run(position, *one) for position, one in enumerate(found)]
        best = max(runs, key=lambda run: run.strength)
        scores = [link.closeness or 0.0 for link in best.links]
        verdict = vote(scores, len(self.scored_sentences(suspect)), self.thresholds)
        return Alignment(runs if sources[0].peer else [best], verdict)  # each peer may be a pair


def vote(scores: Sequence[float], sentences: int, thresholds: Thresholds) -> Level:
    """The commonest level, the graver on a tie, if at least half the sentences have one."""
    votes: list[Level] = [v for v in map(thresholds.level, scores) if v is not Level.CLEAN]
    return max(Level, key=votes.count) if votes and 2 * len(votes) >= sentences else Level.CLEAN
