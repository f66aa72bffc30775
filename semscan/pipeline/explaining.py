"""Adding the evidence to a report's reworded matches."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from semscan.cache import key
from semscan.ingest.normalise import undo_lookalikes
from semscan.language.models import Models
from semscan.pipeline.evidence import NEEDS, Explanation, explain
from semscan.pipeline.matching import Matched
from semscan.pipeline.parser_process import ParserProcess
from semscan.pipeline.preparing import NOT_ENGLISH
from semscan.pipeline.workers import Stage, Workers
from semscan.records import Document, Level
from semscan.report import Match, Passage, Result
from semscan.resources import Model

PAIRS_PER_TASK = 64
PAIRS_PER_SECOND = 250

Texts = tuple[str, str]


@dataclass
class Explainer:
    workers: Workers
    _parser: ParserProcess | None = None
    _has_used_process: ClassVar[bool] = False  # a program that scans again is best off with its own

    def start_early(self, suspects: Sequence[Document]) -> bool:
        """Begin loading the parser on another core, unless it is loaded or will not be needed."""
        config = self.workers.config
        if Explainer._has_used_process or "spacy" in sys.modules or not self.workers.has_spare_core:
            return False
        models = Models(NEEDS, config)

        def start(_: object) -> list[bool]:
            Explainer._has_used_process = True
            self._parser = ParserProcess(models.folder(Model.SPACY))
            return [True]

        # If these files were scanned before, the cache holds nearly all that there is to parse.
        models.cache.fetch(
            [key(models.fingerprint, ascii([d.path for d in suspects]))], bool, start
        )
        return self._parser is not None

    def expect(self, matched: Matched) -> None:
        if self._parser:
            self._parser.expect(text for texts in _reworded(matched) for text in texts)

    def close(self) -> None:
        if self._parser:
            self._parser.close()

    def explained(self, everyone: Sequence[Matched]) -> list[Matched]:
        pairs = list(dict.fromkeys(texts for matched in everyone for texts in _reworded(matched)))
        found = dict(zip(pairs, self._explanations(pairs), strict=True))
        return [replace(matched, result=_with_evidence(matched, found)) for matched in everyone]

    def _explanations(self, pairs: list[Texts]) -> Iterable[Explanation]:
        parse = self._parser.parse if self._parser else None
        starts = range(0, len(pairs), PAIRS_PER_TASK)
        tasks = [(pairs[at : at + PAIRS_PER_TASK], self.workers.config, parse) for at in starts]
        stage = Stage("Explaining", len(tasks), 0 if parse else len(pairs) / PAIRS_PER_SECOND)
        return (one for batch in self.workers.map(stage, explain, tasks) for one in batch)


def _texts(matched: Matched, passage: Passage, match: Match) -> Texts | None:
    document = matched.result.document
    if match.level is Level.NEAR_COPY or NOT_ENGLISH in document.notices:
        return None
    theirs = match.source_span.of(matched.sources[passage.source].text)
    return undo_lookalikes(match.span.of(document.text)), undo_lookalikes(theirs)


def _reworded(matched: Matched) -> Iterator[Texts]:
    passages = matched.result.passages
    return filter(None, (_texts(matched, p, match) for p in passages for match in p.matches))


def _with_evidence(matched: Matched, found: Mapping[Texts, Explanation]) -> Result:
    def explained(passage: Passage) -> Passage:
        matches = [
            found[texts].added_to(match) if (texts := _texts(matched, passage, match)) else match
            for match in passage.matches
        ]
        return replace(passage, matches=tuple(matches))

    return replace(matched.result, passages=tuple(map(explained, matched.result.passages)))
