"""The HTML report: one file that makes no request.

The overview is plain HTML. The passages are embedded as JSON, and the scripts draw a document or
a pair when it is opened.
"""

from collections import Counter

from markupsafe import Markup

from semscan.records import RECEIPT, Level
from semscan.rendering import PLAIN, Look, dismissals, wording
from semscan.rendering.html import decisions, drawings
from semscan.rendering.html.data import PageData
from semscan.rendering.html.listing import Listing
from semscan.rendering.html.templating import asset, filled, policy, scripts
from semscan.rendering.overview import author_rows
from semscan.report import Report

# They share one scope, and the last starts the page.
SCRIPTS = "elements", "text", "scores", "thread", "comparison", "view", "overview", "place", "page"


def render(report: Report, look: Look = PLAIN) -> str:
    style, script = asset("report.css"), scripts(SCRIPTS)
    return filled(
        "report.html",
        method=report.method,
        overview=Markup(overview(report, look)),
        data={name: Markup(json) for name, json in PageData(report).embedded()},
        style=style,
        script=script,
        policy=policy(style, script),
    )


def overview(report: Report, look: Look = PLAIN) -> str:
    """The page's element `#overview`."""
    listing = Listing(report)
    skipped = [skip for skip in report.skipped if skip.reason != RECEIPT]
    return filled(
        "overview.html",
        report=report,
        listing=listing,
        decisions=[decisions.listed(one, listing) for one in report.dismissed],
        headings=dismissals,
        reviewed={text.document.path for one in report.dismissed for text in one.texts},
        author_rows=author_rows(report) if look.by_author else [],
        skipped=sorted(skipped, key=lambda skip: not skip.may_hide_work),
        receipts=wording.receipts(report),
        levels=list(Level),
        tally=Counter(result.verdict for result in report.documents),
        summary=wording.summary(report),
        source_only=wording.source_only(report),
        clusters=drawings.clusters(report),
    )
