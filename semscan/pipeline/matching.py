"""One suspect against the documents that retrieval chose for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec

from semscan import verdict
from semscan.cache import key
from semscan.config import Config, Gate
from semscan.language.models import Models
from semscan.language.text import Text, analyse_source, analyse_suspect
from semscan.passages import Origin, build_passages
from semscan.passages.grouping import claim
from semscan.pipeline.quotations import copied_quotations
from semscan.pipeline.workers import Stage
from semscan.records import Document, Exclusion, Level
from semscan.report import Passage, Result
from semscan.scoring import registry
from semscan.scoring.method import Run, Source

CHARACTERS_PER_SECOND = 1e5
LEXICAL_CHARACTERS_PER_SECOND = 4e5


@dataclass(frozen=True, slots=True)
class Candidate:
    document: Document
    places: tuple[tuple[int, int], ...] = ()  # where retrieval found the two texts alike
    peer: bool = False

    @property
    def text(self) -> Text:
        # A peer's quotations are masked too, or its honest author would be named in a pair.
        return (analyse_suspect if self.peer else analyse_source)(self.document)


@dataclass(frozen=True, slots=True)
class Overlap:
    """What a suspect shares with one peer, apart from text of the known sources."""

    peer: str
    coverage: float
    level: Level


@dataclass(frozen=True, slots=True)
class Finding:
    """What is cached. It holds no text, and names each candidate by its position."""

    words: int
    passages: tuple[Passage, ...]
    overlaps: tuple[Overlap, ...]
    counted_quotations: tuple[Exclusion, ...] = ()
    verdict: Level | None = None  # from a method that has a rule of its own


@dataclass(frozen=True, slots=True)
class Matched:
    result: Result
    overlaps: list[Overlap]
    sources: dict[str, Document]  # those that its passages name


def matching_stage(suspects: Sequence[Document], config: Config) -> Stage:
    speed = LEXICAL_CHARACTERS_PER_SECOND if config.method == "lexical" else CHARACTERS_PER_SECOND
    seconds = sum(len(suspect.text) for suspect in suspects) / speed
    return Stage("Matching", len(suspects), seconds, releases_gil=config.method == "hybrid")


def match(suspect: Document, candidates: Sequence[Candidate], config: Config) -> Matched:
    finding = _cached_finding(suspect, candidates, config)
    named = {str(position): c.document for position, c in enumerate(candidates)}
    passages = [replace(p, source=named[p.source].path) for p in finding.passages]
    document = _counting(suspect, finding.counted_quotations)
    result = verdict.judge(document, finding.words, passages, config, registry.thresholds(config))
    return Matched(
        replace(result, verdict=finding.verdict or result.verdict),
        [replace(overlap, peer=named[overlap.peer].path) for overlap in finding.overlaps],
        {named[p.source].path: named[p.source] for p in finding.passages},
    )


def _cached_finding(suspect: Document, candidates: Sequence[Candidate], config: Config) -> Finding:
    models = Models(registry.needs(config.method), config)
    texts = [(c.document.text, c.document.exclusions, c.places, c.peer) for c in candidates]
    settings = msgspec.structs.replace(config, jobs=None, cluster=None, gate=Gate())
    return models.cache.fetch(
        [key(models.fingerprint, settings, suspect.text, suspect.exclusions, texts)],
        Finding,
        lambda _: [_find_through_quotations(suspect, candidates, config, models)],
    )[0]


def _find_through_quotations(
    suspect: Document, candidates: Sequence[Candidate], config: Config, models: Models
) -> Finding:
    finding = _find(suspect, candidates, config, models)
    sources = {str(position): c.document for position, c in enumerate(candidates)}
    if copied := tuple(copied_quotations(suspect, finding.passages, sources)):
        finding = _find(_counting(suspect, copied), candidates, config, models)
    return replace(finding, counted_quotations=copied)


def _counting(document: Document, quotations: Sequence[Exclusion]) -> Document:
    return replace(document, exclusions=tuple(sorted(set(document.exclusions) - set(quotations))))


def _find(
    suspect: Document, candidates: Sequence[Candidate], config: Config, models: Models
) -> Finding:
    text, thresholds = analyse_suspect(suspect), registry.thresholds(config)
    origins = [Origin(str(position), c.text, c.peer) for position, c in enumerate(candidates)]
    sources = [Source(o.text, c.places) for o, c in zip(origins, candidates, strict=True)]
    alignment = registry.build(config, models).align(text, sources)

    def passages_of(runs: Sequence[Run]) -> list[Passage]:
        return build_passages(text, origins, claim(runs), thresholds, config.min_passage_words)

    runs = sorted(alignment.runs, key=lambda run: -run.strength)
    known = [run for run in runs if not candidates[run.source].peer]
    shared = [run for run in runs if candidates[run.source].peer]
    overlaps = []
    for peer in sorted({run.source for run in shared}):
        passages = passages_of(known + [run for run in shared if run.source == peer])
        alone = verdict.judge(
            suspect, len(text.words), [p for p in passages if p.peer], config, thresholds
        )
        overlaps.append(Overlap(str(peer), alone.coverage, alone.verdict))
    passages = passages_of(known + shared)
    return Finding(len(text.words), tuple(passages), tuple(overlaps), verdict=alignment.verdict)
