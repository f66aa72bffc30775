"""Aligning each suspect with the counterparts that were chosen for it, or recalling the result."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from semscan import cache, methods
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


@dataclass(frozen=True, eq=False)
class _Task:
    suspect: Document
    counterparts: Sequence[Counterpart]

    @property
    def distinct(self) -> dict[object, Counterpart]:
        """A source that is stored twice is aligned once."""
        distinct: dict[object, Counterpart] = {}
        for one in self.counterparts:
            distinct.setdefault(_content(one), one)
        return distinct

    @property
    def inputs(self) -> object:
        """All of it that the result depends on, which no path is."""
        distinct = self.distinct.values()
        others = [
            (c.document.text, c.document.exclusions, c.places, c.peer, c.overlap, c.in_crowd)
            for c in distinct
        ]
        authors = [one.author for one in distinct]
        voices = [authors.index(author) if author else None for author in authors]
        return self.suspect.text, self.suspect.exclusions, others, voices

    @cached_property
    def key(self) -> bytes:
        return cache.key(self.inputs)

    def evidence(self, found: _Aligned) -> Evidence:
        runs = dict(zip(self.distinct, found.alignment.runs, strict=True))
        matched = ((one, runs[_content(one)]) for one in self.counterparts)
        return Evidence(
            _counting(self.suspect, found.counted_quotations),
            tuple(replace(one, places=(), runs=its_runs) for one, its_runs in matched if its_runs),
            found.alignment.scored_sentences,
            max((one.overlap for one in self.counterparts), default=0.0),
        )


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
    """`on_new` sees the evidence that the cache did not hold, as soon as it is found. Identical
    suspects wait for the first of them, whose result is theirs if their counterparts are alike."""
    documents, config = chosen.documents, runtime.config
    twins = Counter(document.text for document in documents)
    found: dict[int, Evidence] = {}
    shared: dict[bytes, _Aligned] = {}
    waiting: list[tuple[int, _Task]] = []

    def firsts() -> Iterator[tuple[int, _Task]]:
        seen = set[str]()
        for at, task in enumerate(map(_Task, documents, chosen.counterparts)):
            if task.suspect.text not in seen:
                seen.add(task.suspect.text)
                yield at, task
            elif task.key in shared:  # at once, so that its crowd need not be kept
                found[at] = task.evidence(shared[task.key])
            else:
                waiting.append((at, task))

    def run(suspects: Sequence[Document], tasks: Iterable[tuple[int, _Task]]) -> None:
        sent: deque[tuple[int, _Task]] = deque()

        def send() -> Iterator[tuple[_Task, Config, bool]]:
            for at, task in tasks:
                sent.append((at, task))
                yield task, config, chosen.is_multilingual

        def receive(result: tuple[_Aligned, bool]) -> None:
            (at, task), (aligned, is_new) = sent.popleft(), result
            found[at] = task.evidence(aligned)
            if twins[task.suspect.text] > 1:
                shared[task.key] = aligned
            if is_new:
                on_new(found[at])

        runtime.map(aligning_stage(suspects, config), _align, send(), receive)

    run(list({document.text: document for document in documents}.values()), firsts())
    if rest := {task.key: (at, task) for at, task in waiting if task.key not in shared}:
        run([task.suspect for _, task in rest.values()], rest.values())
    found |= {at: task.evidence(shared[task.key]) for at, task in waiting}
    return [found[at] for at in range(len(documents))]


def _align(task: _Task, config: Config, is_multilingual: bool) -> tuple[_Aligned, bool]:
    """The result, and whether it is new."""
    is_new = False
    more = [Model.MULTILINGUAL] if is_multilingual else []
    models = LoadedModels([*methods.needs(config.method), *more], config)

    def aligned(quotations: tuple[Exclusion, ...] = ()) -> _Aligned:
        text, others = analyse_suspect(_counting(task.suspect, quotations)), task.distinct.values()
        return _Aligned(methods.build(config, models).align(text, [*others]), quotations)

    def through_quotations() -> _Aligned:
        nonlocal is_new
        found, is_new = aligned(), True
        copied = _copied_quotations(task.evidence(found), config)
        return aligned(copied) if copied else found

    inputs = models.fingerprint, methods.alignment_settings(config), task.inputs
    return models.cache.get(inputs, _Aligned, through_quotations), is_new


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
