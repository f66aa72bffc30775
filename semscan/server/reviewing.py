"""A finished scan, which is judged again whenever the review file changes."""

import gc
import io
import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from msgspec import structs

from semscan import rendering
from semscan.errors import UsageError
from semscan.explain.scores import explain
from semscan.records import Progress
from semscan.rendering import Format, Look, html
from semscan.rendering.html.data import PageData
from semscan.rendering.html.evidence import evidence_pages
from semscan.rendering.html.served import live_page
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
        self._data = PageData(self._report)

    def dismiss(self, objection: Objection) -> str:
        """Gives the decision's id."""
        made = self._scan.reviewer.decide(objection)
        decisions.change(self._file, lambda review: review.joined(made))
        return made.decisions[0].id

    def take_back(self, decision: str) -> None:
        decisions.change(self._file, lambda review: review.without(decision))

    def page(self, number: int) -> bytes:
        return encoded(live_page(self._current(), self._look, number, self._file))

    def overview(self) -> bytes:
        return encoded(html.overview(self._current(), self._look))

    def piece(self, name: str) -> bytes:
        """Of the report that was last drawn, so that the pieces of one screen fit together."""
        try:
            return json.dumps(self._data.piece(name), separators=(",", ":")).encode()
        except KeyError:
            raise UsageError("the report has changed; reload the page") from None

    def evidence(self) -> bytes:
        if not (pages := evidence_pages(self._current())):
            raise UsageError("there is no evidence to save, since nobody is flagged")
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, page in pages.items():
                archive.writestr(name, encoded(page))
        return packed.getvalue()

    def export(self, format_: Format) -> bytes:
        return encoded(rendering.render_file(self._current(), format_, self._look))

    def _current(self) -> Report:
        """From the file, so that the page never shows a decision that is not saved."""
        dismissed = self._scan.reviewer.apply(decisions.load(self._file, may_be_new=True))
        if tuple(dismissed) != self._report.dismissed:
            self._report = self._scan.conclude(dismissed)
            self._data = PageData(self._report)
        return self._report


@contextmanager
def reviewing(job: Job, progress: Progress) -> Iterator[LiveScan]:
    stored = decisions.load(job.review_file, may_be_new=True)
    review = PlacedReview(stored, job.uploads or job.review_file.parent, bool(job.uploads))
    with scanning(
        job.sources, job.suspects, job.config, progress, explain=True, review=review
    ) as scan:
        Thread(target=_get_ready, args=[scan], daemon=True).start()
        yield LiveScan(scan, job)


def _get_ready(scan: Scan) -> None:
    """Now, while the reader looks at the report, and not at the first decision."""
    if scan.config.method != "lexical":  # loads the models that explain a rival's matches
        explain([("Tides rise.", "Seas swell.")], structs.replace(scan.config, cache=False), None)
    scan.reviewer.get_ready()
    gc.freeze()  # or a full collection would now and then hold up a decision
