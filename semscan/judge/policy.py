"""What a judgement depends on besides the evidence."""

from dataclasses import dataclass

from semscan import methods
from semscan.config import Config, Thresholds
from semscan.records import Span


@dataclass(frozen=True, slots=True)
class Policy:
    """The settings that can change without aligning anything again."""

    method: str
    thresholds: Thresholds
    min_coverage: float
    min_reused_words: int
    long_passage_words: int
    min_passage_words: int

    @staticmethod
    def of(config: Config) -> "Policy":
        return Policy(
            config.method,
            methods.thresholds(config),
            config.min_coverage,
            config.min_reused_words,
            config.long_passage_words,
            config.min_passage_words,
        )

    @property
    def is_by_vote(self) -> bool:
        """`dhagat` has its paper's rule: the best source alone decides, by a vote of sentences."""
        return self.method == "dhagat"


@dataclass(frozen=True, slots=True)
class Dismissal:
    """A person's decision that matches with a source are fine. Both are paths in the report.
    It works one way: a peer that is dismissed for a document still matches that document."""

    source: str
    document: str | None = None  # None for every document
    span: Span | None = None  # of the document; None for all of it
    with_peers: bool = False  # no peer may take the source's place there
    except_peers: tuple[str, ...] = ()
