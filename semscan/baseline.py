"""Reuse that a team has accepted, recognised by its words wherever they now stand.

A baseline is a stock of accepted words. A scan's passages draw on it, and each accepted word can
be drawn once. So text may move, split and merge freely, but a second copy finds the stock empty.
"""

import hashlib
import json
import os
import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path

import msgspec

from semscan.errors import StoreError
from semscan.files import write_atomically
from semscan.ingest.spans import UNSPACED
from semscan.records import Span
from semscan.report import Passage, Report, Result, Stale, relative_path

VERSION = 1
NEW_WORDS = 5  # a shorter run is a corrected typo, or a passage's end falling differently
CONTEXT_CHARACTERS = 200
CONTEXT_WORDS = 4
# (from the same file only, shortest run): long runs draw first, and a file on its own entries,
# so that neither a stock phrase nor a fresh copy takes the words of the text that was accepted.
ROUNDS = ((True, 8), (False, 8), (False, 4))
CANDIDATES = 16  # places compared for one run; bounds the work on boilerplate

# A line may be broken anywhere in scripts without spaces, so there each character is a word.
_WORD = re.compile(f"[{UNSPACED}]|(?:[^\\W_{UNSPACED}][\u0300-\u036f]*)+")
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


class Entry(msgspec.Struct, frozen=True, order=True):
    path: str  # from the baseline's folder
    text: tuple[str, ...]  # a sentence to a line, for the sake of diffs
    source: str = ""  # only for the reader
    context: tuple[str, ...] = ()  # digests of the neighbouring words: tells two copies apart


class _File(msgspec.Struct):
    version: int
    accepted: list[Entry]


class _Header(msgspec.Struct):
    version: int


@dataclass(slots=True)
class _Words:
    """An entry's words, and which of them have been paired with the other side's."""

    entry: Entry
    spans: list[Span]
    keys: tuple[str, ...]
    paired: list[bool]

    @classmethod
    def of(cls, entry: Entry, text: str, within: Span) -> "_Words":
        spans = [Span(*word.span()) for word in _WORD.finditer(text, within.start, within.end)]
        return cls(entry, spans, tuple(_key(span.of(text)) for span in spans), [False] * len(spans))

    def unpaired(self) -> Iterator[range]:
        for paired, run in groupby(range(len(self.keys)), self.paired.__getitem__):
            if not paired:
                places = list(run)
                yield range(places[0], places[-1] + 1)

    def grams(self, size: int) -> Iterator[tuple[int, tuple[str, ...]]]:
        size = min(size, len(self.keys))
        for run in list(self.unpaired()):
            for at in range(run.start, run.stop - size + 1):
                yield at, self.keys[at : at + size]


def load(file: Path) -> list[Entry]:
    try:
        data = json.loads(file.read_bytes())
        if (version := msgspec.convert(data, _Header).version) != VERSION:
            raise StoreError(
                f"{file}: this baseline has version {version}, but this semscan reads version "
                f"{VERSION}; upgrade semscan, or delete the file and run with --update-baseline"
            )
        return msgspec.convert(data, _File).accepted
    except FileNotFoundError:
        raise StoreError(f"{file}: no such baseline; create it with --update-baseline") from None
    except OSError as error:
        raise StoreError(f"{file}: cannot read the baseline: {error.strerror}") from None
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        raise StoreError(
            f"{file}: not a semscan baseline ({error}); "
            "look for an unresolved merge, or name another file"
        ) from None


def update(report: Report, entries: Sequence[Entry], file: Path) -> list[Entry]:
    """Write a baseline that accepts all that a scan without errors found, and give its entries."""
    # A clean document's passages go in too: moved to a shorter file, they would be findings.
    found = [entry for result in report.documents for entry, _ in _entries(result, file.parent)]
    accepted = sorted([*_split_by_scope(entries, report, file.parent)[1], *found])
    data = msgspec.json.format(msgspec.json.encode(_File(VERSION, accepted)), indent=2)
    try:
        write_atomically(file, data + b"\n")
    except OSError as error:
        raise StoreError(f"{file}: cannot write the baseline: {error.strerror}") from None
    return accepted


def apply(report: Report, entries: Sequence[Entry], file: Path) -> Report:
    """`report` with the passages that the baseline holds marked, and its stale entries listed."""
    stock = [_stock(entry) for entry in _split_by_scope(entries, report, file.parent)[0]]
    found = [
        [_Words.of(entry, r.document.text, span) for entry, span in _entries(r, file.parent)]
        for r in report.documents
    ]
    claims = _unmoved_first([words for of_document in found for words in of_document], entries)
    for same_file, size in ROUNDS:
        _draw(claims, stock, same_file, size)
    # Without all its files, a scan cannot tell that an entry is no longer needed.
    stale = () if report.errors else tuple(text for words in stock for text in _stale(words))
    return replace(report, documents=tuple(map(_marked, report.documents, found)), stale=stale)


def _key(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold()


def _stored_path(path: str, folder: Path) -> str:
    """The same name from any working folder, and one that JSON can hold."""
    name = relative_path(path, folder).encode(errors="backslashreplace").decode()
    return unicodedata.normalize("NFC", name)


def _entries(result: Result, folder: Path) -> Iterator[tuple[Entry, Span]]:
    """One entry for each passage. Text that two passages share is entered once."""
    text, path, end = result.document.text, _stored_path(result.path, folder), 0
    for passage in sorted(result.passages, key=lambda passage: passage.span):
        if passage.span.end > end:
            span = Span(max(passage.span.start, end), passage.span.end)
            lines = tuple(_SENTENCE_END.split(" ".join(span.of(text).split())))
            source = _stored_path(passage.source, folder)
            yield Entry(path, lines, source, _context(text, span)), span
            end = span.end


def _context(text: str, span: Span) -> tuple[str, ...]:
    before = _WORD.findall(text, max(span.start - CONTEXT_CHARACTERS, 0), span.start)
    after = _WORD.findall(text, span.end, span.end + CONTEXT_CHARACTERS)
    sides = (["before", *before[-CONTEXT_WORDS:]], ["after", *after[:CONTEXT_WORDS]])
    return tuple(hashlib.sha256(_key(" ".join(side)).encode()).hexdigest()[:8] for side in sides)


def _split_by_scope(
    entries: Iterable[Entry], report: Report, folder: Path
) -> tuple[list[Entry], list[Entry]]:
    """The entries that this scan may draw on, and those of files that it did not read.

    An entry whose file is gone is in scope, since the file may have been renamed.
    """
    scanned = {_stored_path(result.path, folder) for result in report.documents}
    opened = {parent for path in scanned for parent in (folder / path).parents}
    inside: list[Entry] = []
    outside: list[Entry] = []
    for entry in entries:
        path = folder / entry.path  # or, for a member of a zip, one of its parents
        unread = entry.path not in scanned and any(
            place not in opened and os.path.isfile(place)  # noqa: PTH113 (never raises)
            for place in (path, *path.parents)
        )
        (outside if unread else inside).append(entry)
    return inside, outside


def _stock(entry: Entry) -> _Words:
    text = " ".join(entry.text)
    return _Words.of(entry, text, Span(0, len(text)))


def _unmoved_first(claims: list[_Words], entries: Iterable[Entry]) -> list[_Words]:
    """Of two copies, the one that kept its neighbours is the accepted one."""
    known = {side for entry in entries for side in entry.context}
    return sorted(claims, key=lambda c: (-len(known.intersection(c.entry.context)), -len(c.keys)))


def _draw(claims: list[_Words], stock: list[_Words], same_file: bool, size: int) -> None:
    """Pair each run of at least `size` unpaired words with the longest like it in the stock."""
    places: dict[object, list[tuple[_Words, int]]] = defaultdict(list)
    for words in reversed(stock):
        for at, gram in reversed(list(words.grams(size))):
            places[same_file and words.entry.path, gram].append((words, at))
    for claim in claims:
        for start, gram in claim.grams(size):
            candidates = places.get((same_file and claim.entry.path, gram))
            while candidates and candidates[-1][0].paired[candidates[-1][1]]:
                candidates.pop()
            if candidates and not claim.paired[start]:
                nearest = islice(reversed(candidates), CANDIDATES)
                words, at = max(nearest, key=lambda place: _run_length(claim, start, *place))
                if (length := _run_length(claim, start, words, at)) >= len(gram):
                    claim.paired[start : start + length] = [True] * length
                    words.paired[at : at + length] = [True] * length


def _run_length(claim: _Words, start: int, words: _Words, at: int) -> int:
    limit = min(len(claim.keys) - start, len(words.keys) - at)
    for n in range(limit):
        if claim.keys[start + n] != words.keys[at + n]:
            return n
        if claim.paired[start + n] or words.paired[at + n]:
            return n
    return limit


def _marked(result: Result, claims: list[_Words]) -> Result:
    """`result` with each passage marked as accepted, partly new or neither."""
    words = [word for claim in claims for word in zip(claim.spans, claim.paired, strict=True)]
    return replace(result, passages=tuple(_mark(p, words) for p in result.passages))


def _mark(passage: Passage, words: list[tuple[Span, bool]]) -> Passage:
    reused = [word for match in passage.matches for word in _within(words, match.span)]
    if not any(paired for _, paired in reused):
        return passage
    runs = (list(run) for paired, run in groupby(sorted(set(reused)), itemgetter(1)) if not paired)
    new = tuple(Span(run[0][0].start, run[-1][0].end) for run in runs if len(run) >= NEW_WORDS)
    return replace(passage, accepted=not new, new=new)


def _within(words: list[tuple[Span, bool]], span: Span) -> list[tuple[Span, bool]]:
    first, last = (
        bisect_left(words, offset, key=lambda word: word[0].start)
        for offset in (span.start, span.end)
    )
    return words[first:last]


def _stale(words: _Words) -> Iterator[Stale]:
    text = " ".join(words.entry.text)
    for run in words.unpaired():
        if len(run) >= min(NEW_WORDS, len(words.keys)):
            span = Span(words.spans[run[0]].start, words.spans[run[-1]].end)
            yield Stale(words.entry.path, span.of(text))
