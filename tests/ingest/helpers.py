"""Reading bytes as a file, for the tests of ingest."""

from semscan import ingest
from semscan.config import Config
from semscan.exclusions.marking import mark
from semscan.ingest import formats
from semscan.ingest.inputs import extension
from semscan.ingest.ocr.recognition import recognise
from semscan.records import Document
from tests.paths import FIXTURES

DEFAULTS = Config()
ESSAY = [
    " ".join(paragraph.split())
    for name in ("tides", "vaccines")
    for paragraph in (FIXTURES / "src" / f"{name}.txt").read_text(encoding="utf-8").split("\n\n")
    if paragraph.strip()
]
PROSE = " ".join(ESSAY)
OWN = (
    "My grandmother kept the harbour's records for thirty years. She wrote every figure in pencil "
    "and checked it against the almanac on Sundays. I have borrowed her notebooks for this essay."
)


def extract(name, content, config=DEFAULTS):
    """In this process, so that a failure shows its traceback."""
    data = content.encode() if isinstance(content, str) else content
    draft = formats.extract(formats.identify(data, extension(name)), data, config)
    if isinstance(draft, Document):
        return draft
    return formats.complete(draft, list(map(recognise, draft.pictures)), config)


def scan(*paths, config=DEFAULTS, jobs=1):
    return list(ingest.read(ingest.find([str(path) for path in paths], config), config, jobs))


def marked(text, config=DEFAULTS):
    return mark(Document("essay.txt", text), config)


def counted(document):
    """The text outside every exclusion, on one line."""
    characters = list(document.text)
    for exclusion in document.exclusions:
        span = exclusion.span
        characters[span.start : span.end] = " " * (span.end - span.start)
    return " ".join("".join(characters).split())


def excluded(document):
    return [
        (e.reason.value, " ".join(e.span.of(document.text).split())) for e in document.exclusions
    ]


def notices(document):
    return [notice.kind for notice in document.notices]


def line_of(document, words):
    return document.lines.at(document.text.index(words))
