"""The HTML report: one file that makes no request.

The overview is plain HTML. The evidence is embedded as JSON, and report.js draws a document
when it is opened.
"""

import base64
import hashlib
from collections import Counter
from importlib import resources

import jinja2
from markupsafe import Markup

from semscan.records import RECEIPT, Level
from semscan.rendering import PLAIN, Look, wording
from semscan.rendering.html import drawings
from semscan.rendering.html.data import embedded
from semscan.rendering.overview import author_name, author_rows
from semscan.rendering.wording import common_folder
from semscan.report import Report


def render(report: Report, look: Look = PLAIN) -> str:
    style, script = _asset("report.css"), _asset("report.js")
    results = report.worst_first()
    numbers = {result.path: number for number, result in enumerate(results, 1)}
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(
        closeness=wording.closeness,
        count=wording.count,
        excerpt=wording.excerpt,
        level_name=wording.level_name,
        percent=wording.percent,
        printable=wording.printable,
    )
    return environment.from_string(_asset("report.html")).render(
        report=report,
        results=results,
        numbers=numbers,
        authors={path: author_name(author) for path, author in report.authors.items()},
        author_rows=author_rows(report) if look.by_author else [],
        skipped=[skip for skip in report.skipped if skip.reason != RECEIPT],
        receipts=wording.receipts(report),
        folder=common_folder(list(numbers)),
        source_folder=common_folder([path for path in report.sources if path not in numbers]),
        levels=list(Level),
        tally=Counter(result.verdict for result in results),
        summary=wording.summary(report),
        source_only=wording.source_only(report),
        version=wording.version(),
        strip=drawings.strip,
        clusters=drawings.clusters(report),
        data={name: Markup(json) for name, json in embedded(report, results)},
        style=Markup(style),
        script=Markup(script),
        policy=_policy(style, script),
    )


def _asset(name: str) -> str:
    return resources.files(__name__).joinpath(name).read_text("utf-8")


def _policy(style: str, script: str) -> str:
    """Only our own style and script may run, and nothing may be fetched or parsed as markup."""
    return (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
