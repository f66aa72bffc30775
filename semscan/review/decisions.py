"""The review file. The decisions come first, for people to read, and the fingerprints last."""

import hashlib
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct, structs

from semscan.atomic import replacing
from semscan.errors import StoreError
from semscan.recognition.fingerprints import CodeLine
from semscan.report import DecisionKind

VERSION = 1
_MEND = "undo the last edit to it, or name another file"


class _Strict(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A mistyped key must not be passed over: the decision might excuse more than was meant."""


class _Versioned(Struct):
    semscan_review: int


class RecordedFile(_Strict, frozen=True):
    """A document or a source, as it was when the decision was made."""

    path: str  # from the review file's folder, unless it was uploaded
    content: str  # a digest, and its key among the fingerprints
    author: str | None = None
    author_id: str | None = None
    twins: tuple[str, ...] = ()  # the other files that had the same content
    submission: bool = False
    modified: int | None = None  # only of an upload, in seconds


class RecordedPassage(_Strict, frozen=True):
    first_word: Annotated[int, Meta(ge=0)]
    words: Annotated[int, Meta(ge=1)]
    text: str  # only for the reader


class Decision(_Strict, frozen=True, kw_only=True):
    dismiss: DecisionKind
    reason: str
    date: str
    document: RecordedFile | None = None
    source: RecordedFile
    passage: RecordedPassage | None = None

    def __post_init__(self) -> None:
        if (self.document is None) != (self.dismiss is DecisionKind.SOURCE_FOR_ALL):
            raise ValueError(f"`document` does not go with `{self.dismiss}`, or is missing")
        if (self.passage is None) == (self.dismiss is DecisionKind.PASSAGE):
            raise ValueError(f"`passage` does not go with `{self.dismiss}`, or is missing")

    @property
    def id(self) -> str:
        """Equal for two decisions about the same thing."""
        subject = msgspec.to_builtins(structs.replace(self, reason="", date=""))
        return hashlib.sha256(json.dumps(subject).encode()).hexdigest()[:12]

    @property
    def files(self) -> Iterator[RecordedFile]:
        return filter(None, (self.document, self.source))


class Review(_Strict, frozen=True, omit_defaults=False):
    semscan_review: int = VERSION
    decisions: tuple[Decision, ...] = ()
    fingerprints: dict[str, tuple[CodeLine, ...]] = {}

    def __post_init__(self) -> None:
        for number, one in enumerate(self.decisions, 1):
            for file in one.files:
                if file.content not in self.fingerprints:
                    raise ValueError(f"decision {number} has no fingerprint for {file.path}")
            if one.document and one.passage:
                words = sum(map(len, self.fingerprints[one.document.content])) // 2
                if one.passage.first_word + one.passage.words > words:
                    raise ValueError(f"the passage of decision {number} lies outside its document")

    def joined(self, other: "Review") -> "Review":
        """Where both decide the same thing, the `other` has the last word."""
        decisions = {one.id: one for one in (*self.decisions, *other.decisions)}
        return Review(VERSION, tuple(decisions.values()), self.fingerprints | other.fingerprints)

    def without(self, decision: str) -> "Review":
        kept = tuple(one for one in self.decisions if one.id != decision)
        used = (file.content for one in kept for file in one.files)
        return Review(VERSION, kept, {content: self.fingerprints[content] for content in used})


class PlacedReview(NamedTuple):
    """A review, and the folder that its paths start from."""

    review: Review
    folder: Path
    of_uploads: bool = False  # the scan's files are copies, which lie in that folder

    @staticmethod
    def read(file: Path | None) -> "PlacedReview":
        return PlacedReview(load(file), file.parent) if file else NO_REVIEW


NO_REVIEW = PlacedReview(Review(), Path())


def load(file: Path, *, may_be_new: bool = False) -> Review:
    try:
        if may_be_new and not (file.exists() and file.stat().st_size):
            return Review()
        data = json.loads(file.read_bytes())
        if not (isinstance(data, dict) and "semscan_review" in data):
            raise StoreError(f"{file}: not a review file; name one that `semscan serve` wrote")
        if (version := msgspec.convert(data, _Versioned).semscan_review) != VERSION:
            raise StoreError(
                f"{file}: this review has version {version}, but this semscan reads only "
                f"version {VERSION}; upgrade semscan"
            )
        return msgspec.convert(data, Review)
    except FileNotFoundError:
        raise StoreError(
            f"{file}: no such review file; check the path, or make one with `semscan serve`"
        ) from None
    except OSError as error:
        raise StoreError(f"{file}: cannot read it: {error.strerror}; check the path") from None
    except UnicodeError:
        raise StoreError(f"{file}: the review file is not UTF-8; save it as UTF-8") from None
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        raise StoreError(f"{file}: the review file is damaged ({error}); {_MEND}") from None


def change(file: Path, edit: Callable[[Review], Review]) -> Review:
    """Edit the file as it is now, since a person or another run may have changed it."""
    try:
        with replacing(file) as new_file:
            review = edit(load(file, may_be_new=True))
            text = json.dumps(msgspec.to_builtins(review), ensure_ascii=False, indent=1)
            new_file.write(f"{text}\n".encode(errors="backslashreplace"))
    except OSError as error:
        raise StoreError(
            f"{file}: cannot save the decision: {error.strerror}; mend that and try again"
        ) from None
    return review
