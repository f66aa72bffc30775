"""Making decisions about src/ and answers/ in the working folder, and scanning them again."""

from pathlib import Path

import semscan
from semscan.config import Config
from semscan.records import Level, Span
from semscan.report import DecisionKind
from semscan.review import decisions
from semscan.review.reviewer import Objection
from semscan.scanner import scanning
from tests.texts import save

FILE = Path("review.json")


def write(sources=None, **answers):
    save(Path("src"), sources or {})
    save(Path("answers"), {f"{name}.txt": text for name, text in answers.items()})


def dismiss(kind, source, document=None, passage=None, reason="Allowed", **config):
    """`passage` is some of the document's text."""
    with scanning(_sources(), ["answers"], Config(**config)) as scan:
        span = None
        if passage:
            [text] = [e.document.text for e in scan.evidence if e.document.path == document]
            span = Span(text.index(passage), text.index(passage) + len(passage))
        made = scan.reviewer.decide(Objection(DecisionKind(kind), reason, source, document, span))
    return decisions.change(FILE, lambda review: review.joined(made))


def rescan(suspects="answers", **config):
    return semscan.check(_sources(), suspects, config, review=FILE)


def accused(report):
    """The sources of each document that is not clean, without folders and extensions."""
    return {
        Path(result.path).stem: [Path(share.path).stem for share in result.sources]
        for result in report.documents
        if result.verdict is not Level.CLEAN
    }


def _sources():
    return ["src"] if Path("src").is_dir() else []
