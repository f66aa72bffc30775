"""A finished scan, which is judged again whenever the review file changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from semscan import rendering
from semscan.records import Progress
from semscan.rendering import Format, Look
from semscan.rendering.wording import encoded
from semscan.report import Report
from semscan.review import decisions
from semscan.review.decisions import PlacedReview
from semscan.review.reviewer import Objection
from semscan.scanner import Scan, scanning
from semscan.server.messages import Job


class LiveScan:
    def __init__(self, scan: Scan, job: Job) -> None:
        self._scan, self._file, self._report = scan, job.review_file, scan.report
        self._look = Look(by_author=job.by_author)

    def dismiss(self, objection: Objection) -> None:
        made = self._scan.reviewer.decide(objection)
        decisions.change(self._file, lambda review: review.joined(made))

    def take_back(self, decision: str) -> None:
        decisions.change(self._file, lambda review: review.without(decision))

    def page(self, number: int) -> bytes:
        return encoded(rendering.render(self._current(), Format.HTML, self._look))

    def export(self, format_: Format) -> bytes:
        return encoded(rendering.render_file(self._current(), format_, self._look))

    def _current(self) -> Report:
        """From the file, so that the page never shows a decision that is not saved."""
        dismissed = self._scan.reviewer.apply(decisions.load(self._file, may_be_new=True))
        if tuple(dismissed) != self._report.dismissed:
            self._report = self._scan.conclude(dismissed)
        return self._report


@contextmanager
def reviewing(job: Job, progress: Progress) -> Iterator[LiveScan]:
    stored = decisions.load(job.review_file, may_be_new=True)
    review = PlacedReview(stored, job.uploads or job.review_file.parent, bool(job.uploads))
    with scanning(
        job.sources, job.suspects, job.config, progress, explain=True, review=review
    ) as scan:
        yield LiveScan(scan, job)
