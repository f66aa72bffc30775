"""Counting prose that is dressed as code, navigation, front matter or a footer."""

import re
from collections.abc import Iterator
from dataclasses import replace

from semscan.exclusions.spans import countable_text
from semscan.records import Document, Exclusion, Notice, Reason, Span
from semscan.text.edges import count_words

_NAMES = {
    Reason.CODE: "code",
    Reason.NAVIGATION: "navigation",
    Reason.FRONT_MATTER: "front matter",
    Reason.HEADER_OR_FOOTER: "a header or footer",
}
_PARAGRAPH_WORDS = 60  # more than a caption, a description or a program's message
_SMALL_PRINT_WORDS = 120  # honest footers do hold a paragraph of legal prose
_SCATTERED_SHARE = 0.2  # of the body: a long manual shows many sentences of program output
_SENTENCE_WORDS = 6
_PHRASE_WORDS = 3
_TITLE_WORDS = 15
_DWARFING = 3  # times the words of the body
_MOSTLY = 0.7
_WORDS_PER_SYMBOL = 15  # prose has the odd bracket or slash; a line of code has one in a few words

_LINE = re.compile(r"[^\n]+")
_COMMENT = re.compile(r"\s*(?:#|//|/?\*|--|;|%|\$|>>>|\.\.\.\s)")
_PROMPT = re.compile(r"\s*(?:\$|>>>|\.\.\.\s)")
_SYMBOL = re.compile(r"[{}=<>$_\\|`@\u2500-\u257f]|\w[(\[]|--\w|;$")
_PARAGRAPH = re.compile(r"[^\n]+(?:\n[^\n]+)*")
_HEADING = re.compile(r"\A(?:\d+|[A-Z]\.)[\d.]*\s|[?？]\Z")
_SENTENCE_END = re.compile(r"[^\W\d]{2}[)\"”’]?[.!?\u2024\uff0e](?!\w)|[。！？।؟]")


def count_disguised_prose(document: Document) -> Document:
    """Lift exclusions from what reads as prose, if there is enough of it to be a copy."""
    reasons = {exclusion.reason for exclusion in document.exclusions}
    for reason in [reason for reason in _NAMES if reason in reasons]:
        prose = {e: _prose(e, document.text) for e in document.exclusions if e.reason is reason}
        if not _is_too_much(document, reason, [span for spans in prose.values() for span in spans]):
            prose = _swallowed_work(document, reason)
        if prose:
            kept = [rest for e in document.exclusions for rest in _without(e, prose.get(e, []))]
            message = f"Text set as {_NAMES[reason]} reads as prose, so it was counted."
            notices = (*document.notices, Notice("prose-counted", message))
            document = replace(document, exclusions=tuple(kept), notices=notices)
    return document


def reads_as_prose(text: str) -> bool:
    whole = Exclusion(Span(0, len(text)), Reason.CODE)
    words = sum(count_words(span.of(text)) for span in _prose(whole, text))
    return words >= max(_MOSTLY * count_words(text), _TITLE_WORDS)


def is_wordy(text: str) -> bool:
    """Whether it has running text, with or without stops, and is not just code or formulas."""
    lines = (span.of(text) for span in _wordy_stretches(Span(0, len(text)), text))
    sizes = (count_words(re.sub(r"\d", "", line)) for part in lines for line in part.split("\n"))
    words = sum(size for size in sizes if size >= _PHRASE_WORDS)
    return words >= min(count_words(text) / 3, _PARAGRAPH_WORDS)


def _swallowed_work(document: Document, reason: Reason) -> dict[Exclusion, list[Span]]:
    """Long lines of words that dwarf the rest are the work, whatever their signs and stops."""
    text, found = document.text, {}
    for exclusion in document.exclusions:
        if exclusion.reason is reason and reason is not Reason.NAVIGATION:
            lines = _LINE.finditer(text, exclusion.span.start, exclusion.span.end)
            spans = [Span(*line.span()) for line in lines if _is_long_and_wordy(line[0])]
            wordy = sum(span.end - span.start for span in spans)
            if wordy >= _MOSTLY * (exclusion.span.end - exclusion.span.start):
                found[exclusion] = [exclusion.span]
    lines_once = {line for e in found for line in re.sub(r"\d", "", e.span.of(text)).split("\n")}
    words = sum(map(count_words, lines_once))
    if words < _PARAGRAPH_WORDS:
        return {}
    body = count_words(countable_text(document))
    is_footer = reason is Reason.HEADER_OR_FOOTER
    return found if body <= (_TITLE_WORDS if is_footer else words / _DWARFING) else {}


def _is_long_and_wordy(line: str) -> bool:
    words = count_words(re.sub(r"\d", "", line))
    is_wordy = len(_SYMBOL.findall(line)) * _WORDS_PER_SYMBOL <= words
    return words > _SENTENCE_WORDS and is_wordy and not _PROMPT.match(line)


def _is_too_much(document: Document, reason: Reason, prose: list[Span]) -> bool:
    if not prose:
        return False
    lines = {
        line for span in prose for line in re.sub(r"\d", "", span.of(document.text)).split("\n")
    }
    words = sum(map(count_words, lines))  # a running head counts once
    body = count_words(countable_text(document))
    if reason is Reason.HEADER_OR_FOOTER:
        return words > max(min(body, 2 * _SMALL_PRINT_WORDS), _SMALL_PRINT_WORDS)
    if any(count_words(span.of(document.text)) >= _PARAGRAPH_WORDS for span in prose):
        return True
    return words > max(min(body, _PARAGRAPH_WORDS), _PARAGRAPH_WORDS / 2, _SCATTERED_SHARE * body)


def _prose(exclusion: Exclusion, text: str) -> list[Span]:
    """All the prose of a block that is mostly prose; otherwise only whole paragraphs of it."""
    block = exclusion.span
    parts = _without(exclusion, _listed_headings(exclusion, text))
    stretches = (span for part in parts for span in _wordy_stretches(part.span, text))
    sized = [(span, count_words(span.of(text))) for span in stretches]
    sized = [(span, words) for span, words in sized if _has_sentences(span.of(text), words)]
    mostly = sum(words for _, words in sized) >= _MOSTLY * count_words(block.of(text))
    return [span for span, words in sized if mostly or words >= _PARAGRAPH_WORDS]


def _listed_headings(exclusion: Exclusion, text: str) -> list[Span]:
    """The labels, numbered headings and questions of a menu or a table of contents."""
    if exclusion.reason is not Reason.NAVIGATION:
        return []
    return [
        Span(*entry.span())
        for entry in _PARAGRAPH.finditer(text, exclusion.span.start, exclusion.span.end)
        if _is_heading(entry[0])
    ]


def _is_heading(entry: str) -> bool:
    words = count_words(entry)
    is_label = words < _SENTENCE_WORDS and not _SENTENCE_END.search(entry)
    return is_label or (words < _PARAGRAPH_WORDS and bool(_HEADING.search(entry)))


def _has_sentences(text: str, words: int) -> bool:
    sentences = len(_SENTENCE_END.findall(text))
    # Where each character is a word, one sentence may well have a paragraph's worth.
    parts = sentences + text.count("，") + text.count("、")
    return words >= _SENTENCE_WORDS and sentences > 0 and words / parts <= _PARAGRAPH_WORDS


def _wordy_stretches(block: Span, text: str) -> Iterator[Span]:
    stretch = None
    for line in _LINE.finditer(text, block.start, block.end):
        symbols = len(_SYMBOL.findall(line[0]))
        if not _COMMENT.match(line[0]) and symbols * _WORDS_PER_SYMBOL <= count_words(line[0]):
            stretch = Span(stretch.start if stretch else line.start(), line.end())
        elif stretch:
            yield stretch
            stretch = None
    if stretch:
        yield stretch


def _without(exclusion: Exclusion, holes: list[Span]) -> list[Exclusion]:
    starts = [exclusion.span.start, *(hole.end for hole in holes)]
    ends = [*(hole.start for hole in holes), exclusion.span.end]
    spans = map(Span, starts, ends)
    return [Exclusion(span, exclusion.reason) for span in spans if span.start < span.end]
