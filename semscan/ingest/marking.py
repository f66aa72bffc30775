"""What is left out of a suspect, though not of a source: quotations and reference lists."""

from dataclasses import replace

from semscan.config import Config
from semscan.ingest.evasion import evasion_notices
from semscan.ingest.quotations import block_quotations, quoted_spans
from semscan.ingest.spans import count_words, countable_text, with_exclusions
from semscan.records import Document, Exclusion, Notice, Reason

_QUOTATION_WORDS = 3  # a term or two in marks is part of the writer's own sentence
_MOST = 0.5  # of a document: beyond this, quoting is a way of handing in someone else's text


def mark(document: Document, config: Config) -> Document:
    """Add quotations and reference lists to the exclusions, and notices of evasion."""
    document = replace(document, notices=(*document.notices, *evasion_notices(document.text)))
    if config.exclude.references:
        from semscan.ingest.references import reference_lists  # its patterns compile slowly

        lists = reference_lists(countable_text(document))
        document = with_exclusions(document, (Exclusion(s, Reason.REFERENCES) for s in lists))
    return _with_quotations(document) if config.exclude.quotations else document


def _with_quotations(document: Document) -> Document:
    text = countable_text(document)
    spans = [s for s in quoted_spans(text) if count_words(s.of(text)) >= _QUOTATION_WORDS]
    spans += block_quotations(text)
    if not spans and not document.exclusions:
        return document
    quoted = with_exclusions(document, (Exclusion(span, Reason.QUOTATION) for span in spans))
    others = tuple(e for e in document.exclusions if e.reason is not Reason.QUOTATION)
    unquoted = replace(document, exclusions=others)
    own, everything = (count_words(countable_text(d)) for d in (quoted, unquoted))
    if everything - own <= _MOST * everything:
        return quoted
    notice = Notice("mostly-quoted", "Most of the text is in quotations, so they were counted.")
    return replace(unquoted, notices=(*document.notices, notice))
