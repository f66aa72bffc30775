"""The `semscan: ignore-start` and `semscan: ignore-end` comments."""

import re
from collections.abc import Iterable, Iterator

from semscan.records import Exclusion, Reason, Span

_MARKER = re.compile(r"semscan:\s*ignore-(start|end)\b", re.IGNORECASE)


def markers(text: str) -> list[tuple[str, Span]]:
    return [(match[1].lower(), Span(*match.span())) for match in _MARKER.finditer(text)]


def ignored_between(found: Iterable[tuple[str, Span]]) -> Iterator[Exclusion]:
    """An end closes the nearest start, so a start that was never closed hides nothing."""
    starts: list[int] = []
    for marker, span in found:
        if marker == "start":
            starts.append(span.start)
        elif starts:
            yield Exclusion(Span(starts.pop(), span.end), Reason.IGNORED)
