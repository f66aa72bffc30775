"""Aligning each suspect with the counterparts that were chosen for it, or recalling the result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from semscan import methods
from semscan.config import Config
from semscan.evidence import Alignment, Counterpart, Evidence
from semscan.exclusions.copied_quotations import copied_quotations
from semscan.gathering.choosing import Chosen
from semscan.judge import Policy
from semscan.judge.rivals import Claims
from semscan.models import Model, ensure
from semscan.models.loaded import LoadedModels
from semscan.records import Document, Exclusion, Reason
from semscan.runtime.scheduling import Runtime, Stage
from semscan.text.analysis import analyse_suspect

CHARACTERS_PER_SECOND = 1e5
LEXICAL_CHARACTERS_PER_SECOND = 4e5


@dataclass(frozen=True, slots=True)
class _Aligned:
    """Evidence as the cache holds it, without its text."""

    alignment: Alignment
    counted_quotations: tuple[Exclusion, ...] = ()


def require_models(runtime: Runtime) -> None:
    """Install or verify them once, before any worker needs them. A cluster has its own."""
    if not runtime.config.cluster:
        ensure(methods.needs(runtime.config.method), runtime.config.models, runtime.progress)


def aligning_stage(suspects: Sequence[Document], config: Config) -> Stage:
    speed = LEXICAL_CHARACTERS_PER_SECOND if config.method == "lexical" else CHARACTERS_PER_SECOND
    seconds = sum(len(suspect.text) for suspect in suspects) / speed
    return Stage("Matching", len(suspects), seconds, releases_gil=config.method == "hybrid")


def align_all(
    chosen: Chosen, runtime: Runtime, on_new: Callable[[Evidence], None]
) -> list[Evidence]:
    """`on_new` sees the evidence that the cache did not hold, as soon as it is found."""
    documents, config = chosen.documents, runtime.config
    pairs = zip(documents, chosen.counterparts, strict=True)
    tasks = ((*pair, config, chosen.is_multilingual) for pair in pairs)
    stage = aligning_stage(documents, config)
    found = runtime.map(stage, _align, tasks, lambda one: on_new(one[0]) if one[1] else None)
    return [evidence for evidence, _ in found]


def _align(
    suspect: Document, counterparts: Sequence[Counterpart], config: Config, is_multilingual: bool
) -> tuple[Evidence, bool]:
    """The evidence, and whether it is new."""
    is_new = False
    more = [Model.MULTILINGUAL] if is_multilingual else []
    models = LoadedModels([*methods.needs(config.method), *more], config)
    distinct: dict[object, Counterpart] = {}  # a source that is stored twice is aligned once
    for one in counterparts:
        distinct.setdefault(_content(one), one)

    def evidence_of(found: _Aligned) -> Evidence:
        runs = dict(zip(distinct, found.alignment.runs, strict=True))
        matched = [replace(one, places=(), runs=runs[_content(one)]) for one in counterparts]
        return Evidence(
            _counting(suspect, found.counted_quotations),
            tuple(one for one in matched if one.runs),
            found.alignment.scored_sentences,
            max((one.overlap for one in counterparts), default=0.0),
        )

    def aligned(quotations: tuple[Exclusion, ...] = ()) -> _Aligned:
        text = analyse_suspect(_counting(suspect, quotations))
        return _Aligned(methods.build(config, models).align(text, [*distinct.values()]), quotations)

    def through_quotations() -> _Aligned:
        nonlocal is_new
        found, is_new = aligned(), True
        copied = _copied_quotations(evidence_of(found), config)
        return aligned(copied) if copied else found

    others = [
        (c.document.text, c.document.exclusions, c.places, c.peer, c.overlap, c.in_crowd)
        for c in distinct.values()
    ]
    authors = [one.author for one in distinct.values()]
    voices = [authors.index(author) if author else None for author in authors]
    inputs = methods.alignment_settings(config), suspect.text, suspect.exclusions, others, voices
    found = models.cache.get((models.fingerprint, inputs), _Aligned, through_quotations)
    return evidence_of(found), is_new


def _content(one: Counterpart) -> object:
    return one.document.path if one.peer else (one.document.text, one.document.exclusions)


def _copied_quotations(evidence: Evidence, config: Config) -> tuple[Exclusion, ...]:
    """By the default policy, so that the evidence does not depend on the user's."""
    if not any(e.reason is Reason.QUOTATION for e in evidence.document.exclusions):
        return ()
    policy = Policy.of(Config(method=config.method, measure=config.measure))
    sources = {one.document.path: one.document for one in evidence.counterparts}
    passages = Claims.of(evidence, policy).passages
    return tuple(copied_quotations(evidence.document, passages, sources))


def _counting(document: Document, quotations: Sequence[Exclusion]) -> Document:
    return replace(document, exclusions=tuple(sorted(set(document.exclusions) - set(quotations))))
