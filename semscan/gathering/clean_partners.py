"""Saying why a clean document is one of a pair. Each of the two is checked on its own, and the
pair is listed if either check finds enough."""

from collections import defaultdict
from dataclasses import replace

from semscan.records import Level, Notice
from semscan.report import Report, Result


def note_clean_partners(report: Report) -> Report:
    partners = defaultdict(list)
    for pair in report.pairs:
        partners[pair.first].append(pair.second)
        partners[pair.second].append(pair.first)

    def noted(result: Result) -> Result:
        if result.verdict is not Level.CLEAN or not partners[result.path]:
            return result
        first, *rest = partners[result.path]
        name = report.authors[first].name if first in report.authors else first
        message = (
            f"clean, but in a pair with {name}{f' and {len(rest)} more' if rest else ''}; "
            "each of a pair is checked on its own, and too little of this one counts as a match"
        )
        return result.noted(Notice("clean-in-pair", message))

    return replace(report, documents=tuple(map(noted, report.documents)))
