"""From what a person points at to a stored decision, and from stored decisions to dismissals."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from semscan.errors import UsageError
from semscan.evidence import Counterpart, Evidence
from semscan.judge import Policy
from semscan.judge.rivals import Claims
from semscan.parameters import MIN_SHARED_CHANGE_SHARE, MIN_SHARED_CHANGES
from semscan.recognition.fingerprints import codes_of, decode_codes, encode_codes
from semscan.records import Author, Document, Span
from semscan.report import MAX_REASON_LENGTH, DecisionKind, Dismissed, DismissedText, Match, Passage
from semscan.review.decisions import Decision, RecordedFile, RecordedPassage, Review
from semscan.review.seen import Seen
from semscan.review.tracking import Tracker
from semscan.text.analysis import analyse


class Objection(NamedTuple):
    """What a person wants dismissed. The paths are those of the report."""

    kind: DecisionKind
    reason: str
    source: str
    document: str | None = None
    span: Span | None = None  # of a passage


class Reviewer:
    """For the evidence of one scan. It remembers its answers, so one more decision costs little."""

    def __init__(
        self,
        evidence: Sequence[Evidence],
        authors: Mapping[str, Author],
        policy: Policy,
        folder: Path,
        *,
        are_uploads: bool = False,
    ) -> None:
        self._evidence, self._policy = {one.document.path: one for one in evidence}, policy
        suspects = (one.document for one in evidence)
        sources = (c.document for one in evidence for c in one.counterparts if not c.peer)
        self._submissions = Tracker(
            suspects, authors, folder, are_submissions=True, are_uploads=are_uploads
        )
        self._sources = Tracker(sources, {}, folder, are_submissions=False, are_uploads=False)
        self._applied: dict[Decision, Dismissed] = {}
        self._passages: dict[tuple[str, str, bool], list[Passage]] = {}

    def get_ready(self) -> None:
        """Do beforehand the slow part of dismissing a source that a whole class has."""
        for evidence in self._evidence.values():
            for source in evidence.counterparts:
                if not source.peer:
                    self._passages_with(evidence, source)

    def decide(self, objection: Objection) -> Review:
        """A review with this one decision."""
        kind, reason, source, document, span = objection
        if not 0 < len(reason.strip()) <= MAX_REASON_LENGTH:
            raise UsageError(f"give a reason, of up to {MAX_REASON_LENGTH:,} characters")
        is_peer = source in self._submissions.documents and kind is not DecisionKind.SOURCE_FOR_ALL
        sides = [(self._submissions if is_peer else self._sources, source)]
        if kind is not DecisionKind.SOURCE_FOR_ALL:
            sides.append((self._submissions, document or ""))
        if kind is DecisionKind.PAIR:
            sides = [(self._submissions, path) for path in sorted(p for _, p in sides)[::-1]]
        nothing = UsageError("this scan has no such match to dismiss; reload the page")
        if any(path not in tracker.documents for tracker, path in sides):
            raise nothing
        files = [tracker.record(path) for tracker, path in sides]
        texts = [tracker.documents[path].text for tracker, path in sides]
        passage = _excerpt(texts[-1], span) if kind is DecisionKind.PASSAGE and span else None
        if kind is DecisionKind.PASSAGE and not passage:
            raise nothing
        decision = Decision(
            dismiss=kind,
            reason=reason.strip(),
            date=date.today().isoformat(),
            document=files[1] if files[1:] else None,
            source=files[0],
            passage=passage,
        )
        codes = (encode_codes(codes_of(analyse(text).words)) for text in texts)
        fingerprints = dict(zip((file.content for file in files), codes, strict=True))
        review = Review(decisions=(decision,), fingerprints=fingerprints)
        if not self.apply(review)[0].texts:
            raise nothing
        return review

    def apply(self, review: Review) -> list[Dismissed]:
        """What each decision dismisses in this scan, which may be nothing."""
        for decision in review.decisions:
            if decision not in self._applied:
                self._applied[decision] = self._apply(decision, review)
        return [self._applied[decision] for decision in review.decisions]

    def _apply(self, decision: Decision, review: Review) -> Dismissed:
        sources = self._found(decision.source, review)
        documents: Mapping[str, Seen | None] = dict.fromkeys(self._evidence)
        if decision.document:
            documents = self._found(decision.document, review, decision.passage)
        texts = list(self._texts(documents, sources))
        if decision.dismiss is DecisionKind.PAIR:
            texts += self._texts(sources, documents)
        unmatched = None
        if not texts:
            sides = (decision.document, documents), (decision.source, sources)
            lost = next((file.path for file, found in sides if file and not found), None)
            unmatched = f"{lost} was not recognised in this scan" if lost else "the match is gone"
        return Dismissed(
            decision.id,
            decision.dismiss,
            decision.reason,
            decision.date,
            decision.document.path if decision.document else None,
            decision.source.path,
            tuple(texts),
            unmatched,
        )

    def _found(
        self, file: RecordedFile, review: Review, passage: RecordedPassage | None = None
    ) -> dict[str, Seen]:
        old, seen = decode_codes(review.fingerprints[file.content]), dict[str, Seen]()

        def seen_in(document: Document) -> Seen:
            if document.path not in seen:
                seen[document.path] = Seen.of(document.text, old, passage)
            return seen[document.path]

        tracker = self._submissions if file.submission else self._sources
        found = tracker.find(file, lambda document: seen_in(document).is_same_work)
        return {document.path: seen_in(document) for document in found}

    def _texts(
        self, documents: Mapping[str, Seen | None], sources: Mapping[str, Seen | None]
    ) -> Iterator[DismissedText]:
        """The matches whose two sides the reviewer saw. None stands for any text."""
        for path, ours in documents.items():
            evidence = self._evidence[path]
            for other in evidence.counterparts:
                if (source := other.document.path) in sources:
                    for passage in self._passages_with(evidence, other):
                        for matches in _covered(passage, ours, sources[source]):
                            closer = self._closer_peers(evidence, matches) if not other.peer else ()
                            span = Span.hull(match.span for match in matches)
                            words = sum(match.words for match in matches)
                            yield DismissedText(
                                evidence.document, source, span, words, not other.peer, closer
                            )

    def _closer_peers(self, evidence: Evidence, matches: Sequence[Match]) -> tuple[str, ...]:
        """Two who used one known source are alike for that reason, unless they have made the same
        changes to it. Only the same sentences can be compared, since most texts are uneven."""
        if sum(m.words * (1 - m.scores["closeness"]) for m in matches) < MIN_SHARED_CHANGES:
            return ()
        return tuple(
            peer.document.path
            for peer in evidence.counterparts
            if peer.peer and _has_same_changes(matches, self._passages_with(evidence, peer))
        )

    def _passages_with(self, evidence: Evidence, other: Counterpart) -> list[Passage]:
        """As if it had no rival, or what a rival hides today would show once that is dismissed."""
        key = evidence.document.path, other.document.path, other.peer
        if key not in self._passages:
            alone = replace(evidence, counterparts=(other,), own_work=None)
            self._passages[key] = Claims.of(alone, self._policy).passages
        return self._passages[key]


def _has_same_changes(with_source: Sequence[Match], with_peer: Sequence[Passage]) -> bool:
    gains = [
        (match.words, match.scores["closeness"] - known.scores["closeness"])
        for passage in with_peer
        for match in passage.matches
        for known in with_source
        if known.span.overlaps(match.span)
    ]
    shared = sum(words * gain for words, gain in gains)
    return shared >= max(MIN_SHARED_CHANGES, MIN_SHARED_CHANGE_SHARE * sum(w for w, _ in gains))


def _covered(passage: Passage, ours: Seen | None, theirs: Seen | None) -> list[list[Match]]:
    """Each unbroken stretch of the matches that the reviewer saw."""
    stretches = groupby(
        passage.matches,
        lambda match: (
            (not ours or ours.covers(match.span))
            and (not theirs or theirs.covers(match.source_span))
        ),
    )
    return [list(matches) for is_covered, matches in stretches if is_covered]


def _excerpt(content: str, span: Span) -> RecordedPassage | None:
    words = analyse(content).words_within(span)
    return (
        RecordedPassage(words.start, len(words), " ".join(span.of(content).split()))
        if words
        else None
    )
