"""What a baseline knows of the documents in a scan: which of their words are old."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from semscan.gate.baseline import RecordedPage, Snapshot
from semscan.gate.known_sources import KnownSources
from semscan.gate.scope import Pages, Scope
from semscan.recognition.fingerprints import Codes, codes_of, decode_codes, encode_codes
from semscan.recognition.paths import stored_path
from semscan.recognition.tracing import LEAST_TILE, NOWHERE, trace
from semscan.records import Document, Span
from semscan.report import Stale
from semscan.text.analysis import analyse
from semscan.text.bags import run_keys, runs_of

STALE_WORDS = 5  # in a row


class History:
    def __init__(self, snapshots: Sequence[Snapshot], scope: Scope) -> None:
        self._snapshots, self._scope = snapshots, scope
        self._recorded = {page.path: page for one in snapshots for page in one.pages}
        self._numbers = {page.path: at for at, one in enumerate(snapshots) for page in one.pages}
        self._known = [None if s.sources is None else KnownSources(s.sources) for s in snapshots]
        self._codes = {path: decode_codes(page.words) for path, page in self._recorded.items()}
        self._unseen = {p for p in self._recorded if p not in scope.pages and scope.exists(p)}
        self._trace({})
        # Text may have moved here, in an earlier commit, from a page that the scan leaves out.
        if donors := self._unseen_pages_like_new_text():
            self._trace(scope.read(donors))
        # Text that has left its page may have gone to such a page, which makes ours the copy.
        if self._has_moved_text or any(self.stale()):
            self._trace_all_pages()

    def new_words(self, document: Document) -> NDArray[np.bool_]:
        """For each word of the text, excluded ones too."""
        return np.asarray(self._origins[self._path(document)] == NOWHERE)

    def is_complete(self, document: Document) -> bool:
        """False if a word may only seem new, as version 1 recorded no text but findings."""
        own = self._numbers.get(self._path(document))
        return all(self._known) if own is None else self._known[own] is not None

    def is_new_source(self, document: Document, words: range, source: Document, span: Span) -> bool:
        """Whether the old text among some words was never checked against this part of a source.
        Between two pages, the one whose text is new is the copy."""
        path = self._path(source)
        if len(self._scope.pages.get(path, ())):  # it can fail only if it is compared with ours
            if self._scope.is_compared_with(document):
                return False
        elif path in self._recorded:
            return False
        origins = set(self._origins[self._path(document)][words].tolist()) - {NOWHERE}
        known = [self._known[origin] for origin in origins]
        return not any(one is None or one.hold(source, span) for one in known)

    def stale(self) -> Iterator[Stale]:
        """Accepted text that is no longer on any page."""
        for path in filter(self._speaks_for, self._recorded):
            lost, at = self._heirs[path] == NOWHERE, 0
            for accepted in self._recorded[path].accepted if lost.any() else ():
                text = analyse(" ".join(accepted.text))
                found = _as_text(self._codes[path]).find(_as_text(codes_of(text.words)), at)
                at = max(at, found)
                for run in runs_of(lost[at : at + len(text.words)]) if found >= 0 else ():
                    if len(run) >= min(STALE_WORDS, len(text.words)):
                        yield Stale(path, text.span(run).of(text.content))

    def updated(self, ours: Snapshot) -> list[Snapshot]:
        """The baseline with `ours`, the snapshot of this scan, in place of what it supersedes."""
        if self._recorded:
            self._trace_all_pages()
        kept, pages, sources = [], list(ours.pages), dict(ours.sources or {})
        for old, left in zip(self._snapshots, self._pages_left(), strict=True):
            if old.sources is None:  # or an excluded page would keep version 1 alive for ever
                pages += [page for page in left if self._scope.was_searched(page.path)]
                left = [page for page in left if not self._scope.was_searched(page.path)]
            elif any(self._speaks_for(page.path) for page in old.pages):
                # Another hook may check these pages against them.
                sources = {p: s for p, s in old.sources.items() if self._scope.exists(p)} | sources
            kept.append(Snapshot(tuple(left), old.sources))
        return [*kept, Snapshot(tuple(pages), dict(sorted(sources.items())))]

    def _trace_all_pages(self) -> None:
        if others := self._unseen | self._scope.neighbours(self._recorded):
            self._trace(self._scope.read(sorted(others)))

    def _trace(self, others: Pages) -> None:
        pages = others | self._scope.pages
        old = {p: codes for p, codes in self._codes.items() if p in pages or p not in self._unseen}
        traced = trace(list(pages.items()), list(old.items()), settled=len(others))
        origins, old_paths = dict(zip(pages, traced.origins, strict=True)), [*old, None]
        snapshots = np.array([*(self._numbers[path] for path in old), NOWHERE])
        self._origins = {path: snapshots[origins[path]] for path in self._scope.pages}
        self._heirs, self._others = dict(zip(old, traced.heirs, strict=True)), list(others)
        self._has_moved_text = any(
            old_paths[origin] not in (path, None)
            for path in self._scope.pages
            for origin in np.unique(origins[path])
        )

    def _unseen_pages_like_new_text(self) -> list[str]:
        new = [codes[self._origins[path] == NOWHERE] for path, codes in self._scope.pages.items()]
        keys = run_keys(np.concatenate([np.empty(0, np.int16), *new]), LEAST_TILE)
        unseen = sorted(self._unseen) if len(keys) else []
        return [p for p in unseen if np.isin(run_keys(self._codes[p], LEAST_TILE), keys).any()]

    def _speaks_for(self, path: str) -> bool:
        """A page that is gone may have been renamed to a file that a partial scan does not see."""
        if path in self._scope.pages or path in self._unseen:
            return path in self._scope.pages
        is_here_now = 2 * (self._heirs[path] >= len(self._others)).sum() > len(self._heirs[path])
        return bool(is_here_now) or not self._unseen or self._scope.was_searched(path)

    def _pages_left(self) -> list[list[RecordedPage]]:
        """The pages of each snapshot that the scan does not supersede. They lose the words that
        moved to its pages, and gain those that came from them, so that each is accepted once."""
        words = {p: [codes] for p, codes in self._codes.items() if not self._speaks_for(p)}
        numbers = dict(self._numbers)
        for path, heirs in self._heirs.items():
            if not self._speaks_for(path):
                words[path][0] = self._codes[path][heirs < len(self._others)]
                continue
            for heir in np.unique(heirs[(heirs != NOWHERE) & (heirs < len(self._others))]):
                numbers.setdefault(self._others[heir], numbers[path])
                words.setdefault(self._others[heir], []).append(self._codes[path][heirs == heir])
        left: list[list[RecordedPage]] = [[] for _ in self._snapshots]
        for path, parts in words.items():
            accepted = self._recorded[path].accepted if path in self._recorded else ()
            page = RecordedPage(path, accepted, encode_codes(np.concatenate(parts)))
            left[numbers[path]].append(page)
        return left

    def _path(self, document: Document) -> str:
        return stored_path(document.path, self._scope.folder)


def _as_text(codes: Codes) -> str:
    return codes.astype("<u2").tobytes().decode("utf-16-le")
