"""Making a suspect ready: what must not count is masked, and the rest becomes a query."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from semscan import methods
from semscan.config import Config
from semscan.exclusions.marking import mark
from semscan.exclusions.spans import with_exclusions
from semscan.exclusions.templates import Template
from semscan.gathering.languages import NOT_ENGLISH
from semscan.records import Document, Skipped, Unreadable
from semscan.retrieval.search import Query
from semscan.retrieval.windows import window_middles
from semscan.runtime.scheduling import Runtime, Stage
from semscan.text.analysis import analyse_suspect

CHARACTERS_PER_SECOND = 1.5e6


@dataclass(frozen=True, slots=True)
class Suspect:
    document: Document
    query: Query
    window_middles: list[int]
    languages: frozenset[str]  # of its prose

    @staticmethod
    def of(document: Document) -> "Suspect":
        text = analyse_suspect(document)
        return Suspect(document, Query.of(text), window_middles(text).tolist(), text.languages)


def prepare_all(
    documents: Sequence[Document], template: Template, runtime: Runtime
) -> list[Suspect | Unreadable | Skipped]:
    seconds = sum(len(document.text) for document in documents) / CHARACTERS_PER_SECOND
    tasks = ((document, template, runtime.config) for document in documents)
    return runtime.map(Stage("Preparing", len(documents), seconds), prepare, tasks)


def prepare(
    document: Document, template: Template, config: Config
) -> Suspect | Unreadable | Skipped:
    # The template goes first: a question in quotation marks is still the question.
    document = mark(with_exclusions(document, template.exclusions(document)), config)
    text = analyse_suspect(document)
    if not len(text.words):
        reasons = ", ".join(sorted({exclusion.reason for exclusion in document.exclusions}))
        cause = f"all of its text is excluded ({reasons})" if reasons else "it has no words"
        if config.allow_empty:
            return Skipped(document.path, cause)
        return Unreadable(
            document.path, f"nothing to count: {cause}; check that it is the right file"
        )
    if not text.is_english:
        if methods.compares_everything(config.method):
            return Unreadable(
                document.path,
                f"not English prose, which is all that {config.method} reads; use --method hybrid",
            )
        if config.method == "lexical" or not text.languages:
            document = replace(document, notices=(*document.notices, NOT_ENGLISH))
    return Suspect.of(document)
