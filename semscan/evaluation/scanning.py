"""Scans made for measuring. They are the scans of `check`, without the explanations."""

from msgspec.structs import replace

from semscan import scanner
from semscan.config import Config, Thresholds
from semscan.errors import InputError
from semscan.evaluation.labels import Labelled
from semscan.evaluation.results import measure_of
from semscan.records import Progress
from semscan.report import Report, Result

QUOTATIONS_NOTE = "This corpus's labels count quoted text, so quotations and references count too."


def counting_quotations(config: Config) -> Config:
    return replace(config, exclude=replace(config.exclude, quotations=False, references=False))


def with_thresholds(config: Config, thresholds: Thresholds) -> Config:
    specific = f"{config.method}/{config.measure}"
    key = specific if measure_of(config) or specific in config.thresholds else config.method
    return replace(config, thresholds=config.thresholds | {key: thresholds})


def scan_labelled(
    corpus: Labelled, config: Config, progress: Progress
) -> tuple[Report, list[Result]]:
    """The report, and the result for each label. A figure must not rest on an unread file."""
    report = scanner.scan(corpus.sources, corpus.suspects, config, progress, explain=False)
    results = {result.path: result for result in report.documents}
    causes = {skip.path: skip.reason for skip in report.skipped}
    causes |= {error.path: error.message for error in report.errors}
    unlabelled = set(corpus.unlabelled)
    unread = [error.path for error in report.errors if error.path not in unlabelled]
    unread += [label.path for label in corpus.labels if label.path not in results]
    if unread:
        raise InputError(f"{unread[0]}: {causes[unread[0]]}; or leave it out of the evaluation")
    return report, [results[label.path] for label in corpus.labels]
