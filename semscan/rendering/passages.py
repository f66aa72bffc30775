"""The passage view of the table report: each passage above its source."""

import re
from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.text import Text

from semscan.explain.marks import Change, Mark, marked_passage
from semscan.records import Document, Reason, Span
from semscan.rendering.terminal import indented, level, plain
from semscan.rendering.wording import closeness, count, excerpt, place, translation
from semscan.report import DismissedText, Passage, Report, Result

# The brackets carry the meaning; the style only repeats it.
MARKS = {
    Change.KEPT: ("[", "]", "bold"),
    Change.SWAPPED: ("{", "}", "cyan"),
    Change.MOVED: ("<", ">", "magenta"),
}
_WORD = re.compile(r"\w")


def blocks(report: Report) -> Iterator[list[RenderableType]]:
    if any(not passage.accepted for result in report.documents for passage in result.passages):
        key = Text(" ").join(_bracketed(change.value, change) for change in MARKS)
        yield [Text.assemble("Words are marked as ", key)]
    for result in report.worst_first():
        for passage in result.passages:
            yield _passage(passage, result.document, report.sources[passage.source])
        yield _details(result)
        yield _exclusions(result)
    for dismissed in report.dismissed:
        yield from (_dismissed(text, dismissed.reason) for text in dismissed.texts)


def _passage(passage: Passage, document: Document, source: Document) -> list[RenderableType]:
    facts = [count(passage.words, "word"), f"closeness {closeness(passage.closeness)}"]
    facts += [translation(passage)] if passage.translated else []
    if passage.accepted:
        return [_heading(passage, document, [*facts, "accepted by the baseline"])]
    facts += [f"new from {place(document, span.start)}" for span in passage.new]
    marks = marked_passage(passage, document.text, source.text)
    ours = (mark for of_match in marks for mark in of_match.words)
    theirs = (mark for of_match in marks for mark in of_match.source_words)
    relation = "also in" if passage.peer else "source"
    return [
        _heading(passage, document, facts),
        indented(_prose(passage.span, document.text, ours), 4),
        indented(plain(f"{relation} {place(source, passage.source_span.start)}", "bold")),
        indented(_prose(passage.source_span, source.text, theirs), 4),
    ]


def _dismissed(text: DismissedText, reason: str) -> list[RenderableType]:
    where = plain(place(text.document, text.span.start), "bold")
    facts = f"dismissed, {count(text.words, 'word')} that match {text.source}: {reason}"
    words = _flowed(text.span.of(text.document.text), "dim")
    return [Text.assemble(where, "  ", _flowed(facts)), indented(words, 4)]


def _heading(passage: Passage, document: Document, facts: list[str]) -> Text:
    where = plain(place(document, passage.span.start), "bold")
    return Text.assemble(where, "  ", level(passage.level), plain(f", {', '.join(facts)}"))


def _prose(span: Span, text: str, marks: Iterable[Mark]) -> Text:
    prose, at = Text(), span.start
    for run, change in _runs(marks, text):
        if run.start >= at and run.end <= span.end:
            prose.append_text(_flowed(text[at : run.start]))
            prose.append_text(_bracketed(run.of(text), change))
            at = run.end
    return prose.append_text(_flowed(text[at : span.end]))


def _runs(marks: Iterable[Mark], text: str) -> list[tuple[Span, Change]]:
    """Neighbouring words that were changed alike."""
    changes: dict[Span, Change] = {}
    for mark in marks:  # two matches may share a source word, and only one of them pair it
        if changes.get(mark.span) not in MARKS:
            changes[mark.span] = mark.change
    runs: list[tuple[Span, Change]] = []
    for word, change in sorted(changes.items()):
        # Unmatched words between two matches have no mark, and must stay outside the brackets.
        if runs and runs[-1][1] is change and not _WORD.search(text, runs[-1][0].end, word.start):
            word = Span(runs.pop()[0].start, word.end)
        runs.append((word, change))
    return [(span, change) for span, change in runs if change in MARKS]


def _bracketed(words: str, change: Change) -> Text:
    opening, closing, style = MARKS[change]
    return _flowed(f"{opening}{words}{closing}", style)


def _flowed(text: str, style: str = "") -> Text:
    return plain(re.sub(r"\s+", " ", text), style)


def _details(result: Result) -> list[RenderableType]:
    return [
        plain(
            f"Details that only {result.path} and {source.path} share: "
            + ", ".join(map(excerpt, source.details))
        )
        for source in result.sources
        if source.details
    ]


def _exclusions(result: Result) -> list[RenderableType]:
    document = result.document
    return [
        plain(
            f"Not counted ({exclusion.reason}) at {place(document, exclusion.span.start)}: "
            f"{excerpt(exclusion.span.of(document.text))}",
            "dim",
        )
        for exclusion in document.exclusions
        if exclusion.reason is not Reason.COMMON  # shown once, for all documents
    ]
