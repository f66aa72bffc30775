"""The pages of `semscan serve`. The live report is the one from disk, with controls and without
embedded data, which it asks the server for."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from semscan.rendering import Look, html
from semscan.rendering.html.templating import asset, filled, policy, scripts
from semscan.report import MAX_REASON_LENGTH, Report


def start_page(
    typed: Sequence[str], limits: str, review_file: Path, *, group_by_folder: bool, by_author: bool
) -> str:
    return _filled(
        "start.html",
        ["elements", "server", "start"],
        typed=typed,
        limits=limits,
        review_file=str(review_file),
        group_by_folder=group_by_folder,
        by_author=by_author,
    )


def live_page(report: Report, look: Look, scan: int, review_file: Path) -> str:
    return _filled(
        "live.html",
        [*html.SCRIPTS, "server", "live"],
        method=report.method,
        overview=Markup(html.overview(report, look)),
        data={},
        scan=scan,
        review_file=str(review_file),
        max_reason=MAX_REASON_LENGTH,
    )


def _filled(template: str, script_names: Sequence[str], **values: object) -> str:
    style, script = asset("report.css") + asset("live.css"), scripts(script_names)
    # An empty icon keeps a browser from asking for one outside the token's folder.
    allowed = f"{policy(style, script)}; connect-src 'self'; img-src data:"
    return filled(template, style=style, script=script, policy=allowed, **values)
