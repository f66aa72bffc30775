"""A scan, as the list of its stages."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace

from semscan.config import Config
from semscan.errors import UsageError
from semscan.evidence import Evidence
from semscan.explain.explainer import Explainer
from semscan.gathering.aligning import align_all, require_models
from semscan.gathering.attribution import attribute
from semscan.gathering.authors import Authors
from semscan.gathering.choosing import choose
from semscan.gathering.clean_partners import note_clean_partners
from semscan.gathering.discounting import discount_common_text
from semscan.gathering.intake import Intake
from semscan.gathering.own_work import with_own_work
from semscan.gathering.preparing import Suspect, prepare_all
from semscan.judge import Dismissal, Judgements, Policy, judge
from semscan.records import Progress, no_progress
from semscan.report import Dismissed, Report
from semscan.retrieval.library import Library
from semscan.review.decisions import NO_REVIEW, PlacedReview
from semscan.review.reviewer import Reviewer
from semscan.runtime.scheduling import Runtime


@dataclass(frozen=True, slots=True)
class Scan:
    """A report, and what it was made from."""

    report: Report
    config: Config
    suspects: Sequence[str]  # the paths as given
    sources: Library  # all of them, where the report has only those that matched
    evidence: Sequence[Evidence]
    authors: Authors
    reviewer: Reviewer
    conclude: Callable[[Sequence[Dismissed]], Report]  # the report under other decisions


@contextmanager
def scanning(
    sources: Sequence[str],
    suspects: Sequence[str],
    config: Config,
    progress: Progress = no_progress,
    *,
    explain: bool = False,
    review: PlacedReview = NO_REVIEW,
) -> Iterator[Scan]:
    """Judge each suspect. Indexes stay open within the block. `explain` adds the published scores
    and the swapped words to reworded matches, which only some reports show."""
    if not suspects or not (sources or config.among):
        raise UsageError("there is nothing to compare; name both sources and suspects")
    runtime = Runtime(config, progress)
    with closing(Intake(runtime)) as intake, closing(Explainer(runtime, explain)) as explainer:
        library = intake.sources(sources)
        template = intake.template()
        documents = intake.suspects(suspects)
        require_models(runtime)
        explainer.get_ready(documents)

        ready: list[Suspect] = intake.usable(prepare_all(documents, template, runtime))
        documents = [suspect.document for suspect in ready]
        authors = Authors(
            documents,
            library,
            config,
            typed=suspects,
            handed_in=intake.handed_in,
            students=intake.receipts.students,
        )
        discounted, common_text = discount_common_text(ready, authors, library, runtime)
        ready = intake.usable(discounted)
        evidence = align_all(choose(ready, authors, library, runtime), runtime, explainer.expect)
        evidence = with_own_work(evidence, ready, authors, library, runtime)
        policy, judgements = Policy.of(config), Judgements()

        def conclude(dismissed: Sequence[Dismissed] = ()) -> Report:
            report = judge(evidence, policy, _dismissals(dismissed), judgements)
            report = replace(report, common_text=common_text, dismissed=tuple(dismissed))
            report = intake.account(explainer.explain(report), library)
            report = attribute(report, authors, intake.receipts.students, library, config)
            return note_clean_partners(report)

        by_path = {path: one.author for path, one in authors.of_suspects.items()}
        reviewer = Reviewer(evidence, by_path, policy, review.folder, are_uploads=review.of_uploads)
        report = conclude(reviewer.apply(review.review))
        explainer.close()  # its process would have gone idle and ended before the next decision
        yield Scan(report, config, suspects, library, evidence, authors, reviewer, conclude)


def _dismissals(dismissed: Sequence[Dismissed]) -> list[Dismissal]:
    texts = (text for one in dismissed for text in one.texts)
    return [
        Dismissal(t.source, t.document.path, t.span, t.with_peers, t.except_peers) for t in texts
    ]
