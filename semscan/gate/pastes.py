"""Finding every long run of words that new text shares with another document.

The search is exact and complete. So the gate's promise about pastes holds for every method and
every release, whatever a scan's retrieval and alignment make of them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from semscan import parameters
from semscan.gathering.authors import Authors
from semscan.records import Document, Level, Reason
from semscan.report import Match, Passage
from semscan.text.analysis import Text, analyse, analyse_source, analyse_suspect
from semscan.text.bags import Flags, in_sorted, run_keys, runs_of

NEW_WORDS = 10  # in a row; fewer are an edit
_OWNERS_KEPT = 3  # of a run: the page itself, its author, and one other

Paste = tuple[Passage, Document]  # with its source


@dataclass(frozen=True, slots=True, eq=False)
class _Other:
    document: Document
    text: Text
    owner: str
    peer: bool


class _ChangedPage:
    def __init__(self, document: Document, new: Flags) -> None:
        self.document, self.text = document, _with_quotations(document)
        starts = self.text.words.starts
        self.new = np.isin(starts, analyse(document.text).words.starts[new])
        self.new &= np.isin(starts, analyse_suspect(_with_common_text(document)).words.starts)
        totals = np.append(0, self.new.cumsum())
        self.starts = np.flatnonzero(
            totals[parameters.PASTE_WORDS :] - totals[: -parameters.PASTE_WORDS] >= NEW_WORDS
        )
        self.keys = run_keys(self.text.words.forms, parameters.PASTE_WORDS)[self.starts]


def find_pastes(
    pages: Sequence[tuple[Document, Flags]],
    sources: Iterable[Document],
    peers: Iterable[Document],
    authors: Authors,
) -> dict[str, list[Paste]]:
    """The pastes of each page, given which of its words are new."""
    changed = [_ChangedPage(page, new) for page, new in pages if new.sum() >= NEW_WORDS]
    wanted = np.sort(np.concatenate([np.empty(0, np.uint64), *(page.keys for page in changed)]))
    if not len(wanted):
        return {}
    holders: dict[int, dict[str, tuple[_Other, int]]] = defaultdict(dict)
    for other in _others(sources, peers, authors):
        keys = run_keys(other.text.words.forms, parameters.PASTE_WORDS)
        places = np.flatnonzero(in_sorted(keys, wanted))
        for key, place in zip(keys[places].tolist(), places.tolist(), strict=True):
            if len(holders[key]) < _OWNERS_KEPT:
                holders[key].setdefault(other.owner, (other, place))
    by_path = {page.document.path: page for page in changed}
    return {path: list(_pastes(page, holders, authors, by_path)) for path, page in by_path.items()}


def _others(
    sources: Iterable[Document], peers: Iterable[Document], authors: Authors
) -> Iterator[_Other]:
    for source, owner in zip(sources, authors.source_owners, strict=True):
        yield _Other(source, analyse_source(source), owner or source.path, peer=False)
    for peer in peers:
        yield _Other(peer, _with_quotations(peer), authors.owner_among_peers(peer), peer=True)


def _with_quotations(document: Document) -> Text:
    """A paste brings its quotations along, and they must not cut it into short pieces."""
    exclusions = _with_common_text(document).exclusions
    masked = (e.span for e in exclusions if e.reason is not Reason.QUOTATION)
    return analyse(document.text, tuple(masked))


def _with_common_text(document: Document) -> Document:
    """One more paste may be what makes a text common, and it is a paste all the same."""
    others = tuple(e for e in document.exclusions if e.reason is not Reason.COMMON)
    return replace(document, exclusions=others)


def _pastes(
    page: _ChangedPage,
    holders: Mapping[int, Mapping[str, tuple[_Other, int]]],
    authors: Authors,
    changed: Mapping[str, _ChangedPage],
) -> Iterator[Paste]:
    own = authors.owner_among_sources(page.document), authors.owner_among_peers(page.document)
    runs: list[tuple[_Other, int, list[int]]] = []  # with the shift to its words, and our starts
    for start, key in zip(page.starts.tolist(), page.keys.tolist(), strict=True):
        foreign = [held for owner, held in holders.get(key, {}).items() if owner not in own]
        for other, place in foreign[:1]:
            if runs and (*runs[-1][:2], runs[-1][2][-1] + 1) == (other, place - start, start):
                runs[-1][2].append(start)
            else:
                runs.append((other, place - start, [start]))
    unclaimed = page.new.copy()
    for other, shift, starts in sorted(runs, key=lambda run: -len(run[2])):
        first, stop = starts[0], starts[-1] + parameters.PASTE_WORDS
        for new in runs_of(unclaimed[first:stop]):
            words = range(first + new.start, first + new.stop)
            twin = changed.get(other.document.path) if other.peer else None
            # A few words that are added to both copies of a repeat are an edit.
            is_edit = twin and twin.new[words.start + shift : words.stop + shift].mean() > 0.5
            if len(words) >= (parameters.PASTE_WORDS if is_edit else NEW_WORDS):
                unclaimed[words.start : words.stop] = False
                yield _passage(page.text, words, other, shift), other.document


def _passage(text: Text, words: range, other: _Other, shift: int) -> Passage:
    ours, theirs = text.span(words), other.text.span(range(words.start + shift, words.stop + shift))
    match = Match(ours, theirs, Level.NEAR_COPY, {"closeness": 1.0}, words=len(words))
    path = other.document.path
    return Passage(Level.NEAR_COPY, ours, path, theirs, len(words), 1.0, (match,), other.peer)
