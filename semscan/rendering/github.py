"""Workflow commands, which GitHub Actions shows beside the lines of a pull request."""

from semscan.rendering import dismissals, notices
from semscan.rendering.findings import findings, lines, repository_path, repository_root
from semscan.rendering.wording import (
    COMMON_TEXT,
    common_stretch,
    level_name,
    printable,
    source_only,
    summary,
)
from semscan.report import Report

_MESSAGE_ESCAPES = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | {ord(":"): "%3A", ord(","): "%2C"}


def render(report: Report) -> str:
    root = repository_root()

    def annotation(severity: str, title: str, message: str, path: str, **more: int) -> str:
        properties = {"file": repository_path(path, root), **more, "title": f"semscan: {title}"}
        listed = ",".join(f"{k}={_escaped(v, _PROPERTY_ESCAPES)}" for k, v in properties.items())
        return f"::{severity} {listed}::{_escaped(message, _MESSAGE_ESCAPES)}"

    commands = [annotation("error", "not checked", e.message, e.path) for e in report.errors]
    for found in findings(report):
        extent = lines(found.result.document, found.span)
        where = {"line": extent[0], "endLine": extent[1]} if extent else {}
        title, message = level_name(found.passage.level), found.message(found.source_place)
        commands.append(annotation(found.severity, title, message, found.result.path, **where))
    total = len(report.documents)
    for notice, paths in notices.grouped(report.documents).items():
        if notices.is_widespread(len(paths), total):  # it would crowd out every other notice
            message = f"{notices.holders(paths, total)}: {notice.message}"
            escaped = _escaped(message, _MESSAGE_ESCAPES)
            title = _escaped(f"semscan: {notice.kind}", _PROPERTY_ESCAPES)
            commands.append(f"::notice title={title}::{escaped}")
        else:
            commands += [annotation("notice", notice.kind, notice.message, p) for p in paths]
    commands += [
        annotation("notice", "skipped", skip.reason, skip.path)
        for skip in report.skipped
        if skip.may_hide_work
    ]
    if report.common_text:  # in one notice, since a step shows only ten
        message = "\n".join([f"{COMMON_TEXT}:", *map(common_stretch, report.common_text)])
        escaped = _escaped(message, _MESSAGE_ESCAPES)
        commands.append(f"::notice title=semscan%3A common text::{escaped}")
    for heading, decisions in dismissals.lines(report).items():
        if decisions:
            escaped = _escaped("\n".join([f"{heading}:", *decisions]), _MESSAGE_ESCAPES)
            commands.append(f"::notice title=semscan%3A review::{escaped}")
    for entry in report.stale:
        message = f"The baseline accepts text that is no longer found in {entry.path}"
        commands.append(f"::notice title=semscan%3A stale::{_escaped(message, _MESSAGE_ESCAPES)}")
    commands += [f"semscan: {source_only(report)}", f"semscan: {summary(report)}"]
    return "".join(f"{line}\n" for line in commands)


def _escaped(value: object, escapes: dict[int, str]) -> str:
    return printable(str(value).translate(escapes))
