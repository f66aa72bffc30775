"""Holding a scan against a baseline, and accepting a scan into one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from semscan.atomic import replacing
from semscan.errors import StoreError
from semscan.gate import baseline
from semscan.gate.additions import Addition, mark_additions
from semscan.gate.baseline import Snapshot
from semscan.gate.history import History
from semscan.gate.pastes import find_pastes
from semscan.gate.scope import Scope
from semscan.judge import Policy
from semscan.records import Document
from semscan.report import Report
from semscan.scanner import Scan
from semscan.text.analysis import analyse
from semscan.text.bags import Flags


def compare(
    scan: Scan, snapshots: Sequence[Snapshot], file: Path
) -> tuple[Report, dict[str, list[Addition]]]:
    """The report with what the baseline accepts marked, and what each document has added."""
    history = History(snapshots, Scope(scan, file.parent))
    documents = [result.document for result in scan.report.documents]
    pages = [
        (page, history.new_words(page) & ~_dismissed_words(page, scan.report))
        for page in documents
        if history.is_complete(page)
    ]
    peers = documents if scan.config.among else []
    pastes = find_pastes(pages, _sources(scan), peers, scan.authors)
    report, additions = mark_additions(scan.report, history, pastes, Policy.of(scan.config))
    # Without all its files, a scan cannot tell that text is gone.
    return replace(report, stale=() if report.errors else tuple(history.stale())), additions


def update(scan: Scan, file: Path) -> list[Snapshot]:
    """Write a baseline that accepts all of a scan without errors, and give its snapshots."""
    ours = baseline.snapshot_of(scan.report.documents, _sources(scan), file.parent)
    scope = Scope(scan, file.parent)
    try:
        with replacing(file) as new_file:
            # Read again, since another run may have updated it during the scan.
            snapshots = History(baseline.load(file, may_be_new=True), scope).updated(ours)
            new_file.write(baseline.encode(snapshots))
    except OSError as error:
        raise StoreError(f"{file}: cannot write the baseline: {error.strerror}") from None
    return [snapshot for snapshot in snapshots if snapshot.pages]


def _dismissed_words(page: Document, report: Report) -> Flags:
    """The search for pastes is apart from the judge, and would find these again."""
    text = analyse(page.text)
    flags = np.zeros(len(text.words), bool)
    for dismissed in report.dismissed_in(page.path):
        for part in dismissed.texts:
            flags[text.words_within(part.span)] = True
    return flags


def _sources(scan: Scan) -> Iterable[Document]:
    return map(scan.sources.document, range(len(scan.sources)))
