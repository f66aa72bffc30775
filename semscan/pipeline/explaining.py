"""Adding the evidence to a report's reworded matches."""

from dataclasses import replace

from semscan.config import Config
from semscan.ingest.normalise import undo_lookalikes
from semscan.pipeline.evidence import Explanation, explain
from semscan.pipeline.preparing import NOT_ENGLISH
from semscan.pipeline.workers import Stage, Workers
from semscan.records import Level
from semscan.report import Match, Passage, Report, Result

PAIRS_PER_TASK = 128
PAIRS_PER_SECOND = 250


def explained(report: Report, config: Config, workers: Workers) -> Report:
    def texts(result: Result, passage: Passage, match: Match) -> tuple[str, str] | None:
        if match.level is Level.NEAR_COPY or NOT_ENGLISH in result.document.notices:
            return None
        ours = match.span.of(result.document.text)
        theirs = match.source_span.of(report.sources[passage.source].text)
        return undo_lookalikes(ours), undo_lookalikes(theirs)

    def explained_passage(result: Result, passage: Passage) -> Passage:
        matches = [
            found[pair].added_to(match) if (pair := texts(result, passage, match)) else match
            for match in passage.matches
        ]
        return replace(passage, matches=tuple(matches))

    wanted = (texts(r, p, m) for r in report.documents for p in r.passages for m in p.matches)
    found = _explanations([pair for pair in dict.fromkeys(wanted) if pair], config, workers)
    results = [
        replace(result, passages=tuple(explained_passage(result, p) for p in result.passages))
        for result in report.documents
    ]
    return replace(report, documents=tuple(results))


def _explanations(
    pairs: list[tuple[str, str]], config: Config, workers: Workers
) -> dict[tuple[str, str], Explanation]:
    tasks = [
        (pairs[at : at + PAIRS_PER_TASK], config) for at in range(0, len(pairs), PAIRS_PER_TASK)
    ]
    stage = Stage("Explaining", len(tasks), len(pairs) / PAIRS_PER_SECOND)
    explanations = [one for batch in workers.map(stage, explain, tasks) for one in batch]
    return dict(zip(pairs, explanations, strict=True))
