"""Adding the published scores and the swapped words to a report's reworded matches."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from semscan.evidence import Evidence
from semscan.explain.parser_process import ParserProcess
from semscan.explain.scores import NEEDS, Explanation, explain, explanation_key
from semscan.gathering.aligning import aligning_stage
from semscan.judge import Policy, judge
from semscan.models import Model
from semscan.models.loaded import LoadedModels
from semscan.records import Document, Level
from semscan.report import Match, Passage, Report
from semscan.runtime.scheduling import Runtime, Stage
from semscan.text.analysis import analyse_source, analyse_suspect
from semscan.text.language import ENGLISH
from semscan.text.normalise import undo_lookalikes

PAIRS_PER_TASK = 64
PAIRS_PER_SECOND = 250

Texts = tuple[str, str]
Changed = dict[int, tuple[Passage, Passage]]  # before and after, by the first one's id()


class Explainer:
    """In a short scan, sentences are parsed on a spare core while the rest are being aligned."""

    def __init__(self, runtime: Runtime, is_wanted: bool) -> None:
        self._runtime, self._config = runtime, runtime.config
        self._is_wanted = is_wanted and runtime.config.method != "lexical"
        self._parser: ParserProcess | None = None
        # A review asks again after each decision, which leaves most passages as they were.
        self._found: dict[Texts, Explanation] = {}
        self._done: Changed = {}

    def get_ready(self, suspects: Sequence[Document]) -> None:
        stage = aligning_stage(suspects, self._config)
        would_help = stage.releases_gil and not stage.is_long and "spacy" not in sys.modules
        if self._is_wanted and would_help and self._runtime.lend_core():
            self._parser = ParserProcess(LoadedModels(NEEDS, self._config).folder(Model.SPACY))

    def expect(self, evidence: Evidence) -> None:
        if self._parser and (pairs := _reworded(judge([evidence], Policy.of(self._config)), {})):
            models = LoadedModels(NEEDS, self._config)
            keys = {explanation_key(pair, self._config, models): pair for pair in pairs}
            known = models.cache.read(list(keys))
            self._parser.expect(text for k, pair in keys.items() if k not in known for text in pair)

    def explain(self, report: Report) -> Report:
        if not self._is_wanted:
            return report
        found, parse = self._found, self._parser.parse if self._parser else None
        pairs = [pair for pair in _reworded(report, self._done) if pair not in found]
        starts = range(0, len(pairs), PAIRS_PER_TASK)
        tasks = [(pairs[at : at + PAIRS_PER_TASK], self._config, parse) for at in starts]
        stage = Stage("Explaining", len(tasks), 0 if parse else len(pairs) / PAIRS_PER_SECOND)
        explanations = (one for batch in self._runtime.map(stage, explain, tasks) for one in batch)
        found.update(zip(pairs, explanations, strict=True))
        return _with_matches(report, lambda texts, match: found[texts].added_to(match), self._done)

    def close(self) -> None:
        if self._parser:
            self._parser.close()
            self._parser = None


def _texts(document: Document, source: Document, match: Match) -> Texts | None:
    if match.level is Level.NEAR_COPY or not _is_english(document, source, match):
        return None
    ours, theirs = match.span.of(document.text), match.source_span.of(source.text)
    return undo_lookalikes(ours), undo_lookalikes(theirs)


def _is_english(document: Document, source: Document, match: Match) -> bool:
    """The published scores know no other language."""
    ours, theirs = analyse_suspect(document), analyse_source(source)
    languages = ours.language_at(match.span.start), theirs.language_at(match.source_span.start)
    return ENGLISH in ours.languages and languages == (ENGLISH, ENGLISH)


def _reworded(report: Report, done: Changed) -> list[Texts]:
    found: dict[Texts, Match] = {}
    _with_matches(report, found.setdefault, dict(done))
    return list(found)


def _with_matches(report: Report, change: Callable[[Texts, Match], Match], done: Changed) -> Report:
    """`report` with each reworded match changed, those of its pairs included."""
    documents = {result.path: result.document for result in report.documents}

    def changed(
        path: str, passages: tuple[Passage, ...], sources: Mapping[str, Document]
    ) -> tuple[Passage, ...]:
        def one(passage: Passage) -> Passage:
            if id(passage) not in done:
                sides = documents[path], sources[passage.source]
                matches = (change(t, m) if (t := _texts(*sides, m)) else m for m in passage.matches)
                done[id(passage)] = passage, replace(passage, matches=tuple(matches))
            return done[id(passage)][1]

        return tuple(one(p) if p.source in sources else p for p in passages)

    results = (
        replace(result, passages=changed(result.path, result.passages, report.sources))
        for result in report.documents
    )
    pairs = (
        replace(
            pair,
            first_passages=changed(pair.first, pair.first_passages, documents),
            second_passages=changed(pair.second, pair.second_passages, documents),
        )
        for pair in report.pairs
    )
    return replace(report, documents=tuple(results), pairs=tuple(pairs))
