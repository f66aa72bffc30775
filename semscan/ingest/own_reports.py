"""Recognising a report that any version of semscan wrote, by its content.

The whole file must have a report's shape, so that an essay which quotes one is still an essay.
"""

import codecs
import re

_START_BYTES = 4096
_COLOUR = r"\x1b\[[\d;]*m"
_TALLY = r"[\d,]+ documents?(?:[:;][\d\sa-z,;]+)?"
_SOURCES = r"(?:[\d,]+ documents?\s+served[\sa-z]+\n)?"
_WRAPPED_PATH = r"(?:.*[^.:\n]\n){1,20}?"
_TABLE = (
    rf"(?:(?:Documents|Sources) in\s{_WRAPPED_PATH})?(?:.* Main\n)?\w* +Verdict +Coverage +Close"
    rf"|{_WRAPPED_PATH}  (?:near copy|\w+ revision|clean),\s+coverage"
    r"|(?:Skipped|Stale in the baseline.*|Not read, so not checked"
    r"|Dismissed in review.*|Decisions that match.*)\n  "
)
# A paragraph of the table report, unlike one of prose, has indented lines or a set phrase.
_PARAGRAPH = (
    r"(?=(?:.+\n)*?  |Words are marked|Not counted|(?:.+\n)*?.*accepted\s+by\s+the)(?:.+\n)++\n"
)
_SHAPES = (  # how each format starts, and the rest of it
    (_TABLE, rf".*\n(?:.+\n)*+\n(?:{_PARAGRAPH})*+{_SOURCES}{_TALLY}"),
    (
        r'<!DOCTYPE html>\n(?:<.*\n){1,9}<meta name="generator" content="semscan ',
        r"(?s:.*)</(?:script|footer)>\n</body>\n</html>",
    ),
    (r'\{\s*"schema_version":\s*\d+,\s*"method":\s*"[\w-]+",\s*"documents":', r"(?s:.*)\}"),
    (
        r'\{\s*"\$schema":[^{]*\{\s*"tool":\s*\{\s*"driver":\s*\{\s*"name":\s*"semscan"',
        r"(?s:.*)\}",
    ),
    (r'"path","verdict","coverage","closeness",', r'(?:"[^"]*"|[-\d.e,\n])*+'),
    (r"(?=::\w+ |semscan: \d)", rf"(?:::\w+ .*\n)*+(?:semscan: {_SOURCES})?semscan: {_TALLY}"),
)


def is_report(data: bytes) -> bool:
    opening = _text(data[:_START_BYTES])
    return any(
        re.match(start, opening) and re.fullmatch(f"(?:{start}){rest}", _text(data))
        for start, rest in _SHAPES
    )


def _text(data: bytes) -> str:
    """A report that a shell redirected may be coloured, and from PowerShell it is UTF-16."""
    encoding = "utf-16" if data.startswith(codecs.BOM_UTF16_LE) else "utf-8-sig"
    return re.sub(_COLOUR, "", data.decode(encoding, "replace")).replace("\r", "").strip()
