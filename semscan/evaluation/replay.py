"""The verdict that a document would get under other thresholds, without scoring it again."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from msgspec.structs import replace

from semscan.config import Config, Thresholds
from semscan.evaluation.labels import Labelled
from semscan.evaluation.scanning import scan_labelled, with_thresholds
from semscan.language.models import Models
from semscan.language.text import Text, analyse_source, analyse_suspect
from semscan.passages import Origin, build_passages
from semscan.records import Document, Level, Progress, Span
from semscan.report import Report, Result
from semscan.scoring import registry
from semscan.scoring.all_pairs import vote
from semscan.scoring.dhagat import is_scored
from semscan.scoring.method import Link
from semscan.verdict import Reuse

LEAST_SENTENCE_SCORE = 0.2  # unrelated sentences reach it under every published method


class Evidence(Protocol):
    def level(self, config: Config, thresholds: Thresholds) -> Level: ...


@dataclass(frozen=True, slots=True)
class LinkedSentences:
    """Each sentence's best partner. `heavy_revision` decides which of them make passages."""

    document: Document
    origins: Sequence[Origin]
    links: Sequence[tuple[int, Link]]
    _summaries: dict[float, Reuse] = field(default_factory=dict)

    def level(self, config: Config, thresholds: Thresholds) -> Level:
        least = thresholds.heavy_revision
        if least not in self._summaries:
            text = analyse_suspect(self.document)
            kept = [(at, link) for at, link in self.links if (link.closeness or 0) >= least]
            found = build_passages(text, self.origins, kept, thresholds, config.min_passage_words)
            self._summaries[least] = Reuse.of(found, len(text.words))
        return self._summaries[least].level(config, thresholds)


@dataclass(frozen=True, slots=True)
class SentenceVotes:
    """For `dhagat`, whose verdict is the commonest level if half the sentences have one."""

    scores: Sequence[float]
    sentences: int

    def level(self, config: Config, thresholds: Thresholds) -> Level:
        return vote(self.scores, self.sentences, thresholds)


def sentence_evidence(corpus: Labelled, config: Config, progress: Progress) -> list[Evidence]:
    """One scan by a published method that keeps every link which any threshold could want."""
    lenient = with_thresholds(config, Thresholds(1.0, 1.0, LEAST_SENTENCE_SCORE))
    report, results = scan_labelled(corpus, replace(lenient, min_passage_words=1), progress)
    if config.method == "dhagat":
        models = Models(registry.needs(config.method), config)
        return [_votes(result, models) for result in results]
    return [_linked(result, report) for result in results]


def _linked(result: Result, report: Report) -> LinkedSentences:
    paths = [share.path for share in result.sources]
    origins = [Origin(path, analyse_source(report.sources[path])) for path in paths]
    text, links = analyse_suspect(result.document), []
    for passage in result.passages:
        at = paths.index(passage.source)
        for match in passage.matches:
            place = _sentence(text, match.span), _sentence(origins[at].text, match.source_span)
            links.append((at, Link(*place, closeness=match.scores["closeness"])))
    return LinkedSentences(result.document, origins, links)


def _sentence(text: Text, span: Span) -> int:
    return int(text.sentence_of_word[text.words.starts.searchsorted(span.start)])


def _votes(result: Result, models: Models) -> SentenceVotes:
    text = analyse_suspect(result.document)
    parses = models.parse([text.sentence(i) for i in range(text.sentence_count)])
    scores = [m.scores["closeness"] for passage in result.passages for m in passage.matches]
    return SentenceVotes(scores, sum(map(is_scored, parses)))
