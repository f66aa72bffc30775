"""The pipeline: read, prepare, retrieve, match, judge, explain."""

from collections.abc import Sequence
from contextlib import closing

from semscan import resources
from semscan.config import Config
from semscan.errors import UsageError
from semscan.pipeline import collusion
from semscan.pipeline.choosing import choose
from semscan.pipeline.explaining import explained
from semscan.pipeline.matching import match_all
from semscan.pipeline.preparing import prepare_all
from semscan.pipeline.reading import Reading
from semscan.pipeline.templates import Template
from semscan.pipeline.workers import Workers
from semscan.records import Progress, Unreadable, no_progress
from semscan.report import Report
from semscan.scoring import registry

NO_SOURCE = "not compared, since no source could be read; mend the sources and scan again"


def scan(
    sources: Sequence[str],
    suspects: Sequence[str],
    config: Config,
    progress: Progress = no_progress,
    *,
    explain: bool = True,
) -> Report:
    """Judge each suspect. `explain` adds the published scores and the swapped words to reworded
    matches, which moves no verdict, so a report that does not show them can do without."""
    if not suspects or not (sources or config.among):
        raise UsageError("there is nothing to compare; name both sources and suspects")
    workers = Workers(config, progress)
    with closing(Reading(config, workers)) as reading:
        report = _judge(sources, suspects, reading)
    return explained(report, config, workers) if explain and config.method != "lexical" else report


def _judge(sources: Sequence[str], suspects: Sequence[str], reading: Reading) -> Report:
    config, workers = reading.config, reading.workers
    library = reading.library(sources)
    template = Template.of(list(reading.documents(config.templates, "templates")))
    documents = sorted(reading.documents(suspects, "suspects"), key=lambda d: d.path)
    if not len(library) and not config.among:
        reading.errors |= {Unreadable(document.path, NO_SOURCE) for document in documents}
        documents = []
    if not config.cluster:
        resources.ensure(registry.needs(config.method), config.models, workers.progress)

    ready, empty = prepare_all(documents, template, config, workers)
    candidates = choose(ready, library, config, workers)
    matched = match_all([suspect.document for suspect in ready], candidates, config, workers)
    pairs = collusion.pairs({m.result.path: m.overlaps for m in matched})
    return Report(
        config.method,
        tuple(m.result for m in matched),
        {source.path: source for m in matched for source in m.sources},
        tuple(sorted(reading.errors.union(empty))),
        tuple(sorted(reading.skipped)),
        pairs,
        collusion.clusters(pairs),
    )
