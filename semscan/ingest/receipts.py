"""The files that a platform writes itself. They are not work, but text typed into them is."""

import re
from dataclasses import replace

from semscan.errors import InputError
from semscan.ingest.decoding import decode
from semscan.ingest.inputs import Found, Input
from semscan.ingest.platforms import BLACKBOARD, CANVAS, MOODLE
from semscan.records import RECEIPT, Skipped, Unreadable
from semscan.text.edges import count_words

ONLY_LINK = "only a link was handed in, and it was not opened; ask for the work itself"
MAX_NOTE_WORDS = 25  # beside a file: "Please find my essay attached"
MAX_COMMENT_WORDS = 60  # an apology or a pledge, which honest students word alike

_HEAD = re.compile(
    r"\s*Name: (?P<name>.+?)(?: \((?P<user>[^()\n]+)\))?\n+"
    r"(?:[^\n:]+:.*\n+){1,6}?Submission Field:\n"
)
_NOTHING_TYPED = "There is no student submission text data for this assignment."
_ATTACHMENT = re.compile(r"^\s*Filename: ", re.MULTILINE)
_FILE_LIST = re.compile(r"\s*(?:Original filename: |Filename: |No files were attached|$)")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_CANVAS_HEADING = re.compile(rb"(<body>\s*)<h1>.{0,600}?</h1>")  # the task's title and the name
_EMPTY_PAGE = re.compile(
    rb"(?:\s|&nbsp;|<(?:!DOCTYPE|/?(?:html|head|meta|body|div|span|p|br))\b[^<>]*>)*+",
    re.IGNORECASE,
)
_REDIRECT = b'<meta http-equiv="Refresh"'

Students = dict[str, tuple[str, str | None]]  # the name and user name in each receipt, by its path


class Receipts:
    def __init__(self, encoding: str | None) -> None:
        self._encoding = encoding
        self.students: Students = {}

    def opened(self, item: Found, *, is_suspect: bool) -> Found:
        """`item`, or for a receipt the work in it. One of an unknown shape is read as it is."""
        if not (isinstance(item, Input) and item.identity):  # a pipe can be read only once
            return item
        name = item.path.rpartition("/")[2]
        try:
            if (match := BLACKBOARD.fullmatch(name)) and match["receipt"]:
                return self._blackboard(item)
            if (match := CANVAS.fullmatch(name)) and match["link"] and _REDIRECT in item.load():
                return (Unreadable if is_suspect else Skipped)(item.path, ONLY_LINK)
            if match and match["text"]:
                data = _CANVAS_HEADING.sub(rb"\1", item.load(), 1)
                return replace(item, load=lambda: data)
            if _is_moodle_text(item.path) and _EMPTY_PAGE.fullmatch(item.load()):
                return Skipped(item.path, RECEIPT)
        except (InputError, OSError, MemoryError):
            pass  # reported when the file is read
        return item

    def _blackboard(self, item: Input) -> Found:
        text = "".join(
            f"{line.rstrip()}\n" for line in decode(item.load(), self._encoding).splitlines()
        )
        if not (head := _HEAD.match(text)):
            return item
        # A student may type these headings too, but Blackboard's own come last.
        fields, _, files = text[head.end() :].rpartition("\nFiles:\n")
        typed, has_comments, comments = fields.rpartition("\nComments:\n")
        if not has_comments or not all(map(_FILE_LIST.match, files.splitlines())):
            return item
        self.students[item.path] = head["name"], head["user"]
        typed = typed.replace(_NOTHING_TYPED, "")
        most = MAX_NOTE_WORDS if _ATTACHMENT.search(files) else 0
        parts = [(typed, _words(typed) > most), (comments, _words(comments) > MAX_COMMENT_WORDS)]
        if not any(is_work for _, is_work in parts):
            return Skipped(item.path, RECEIPT)
        # Blank lines stand in for the rest, so that a report's lines are those of the file.
        work = "\n\n".join(part if is_work else _blank(part) for part, is_work in parts)
        data = f"{'<html>' if _TAG.search(work) else ''}{_blank(head[0])}{work}".encode("utf-8-sig")
        return replace(item, load=lambda: data)


def _is_moodle_text(path: str) -> bool:
    """Moodle may write this page for a student who only attached a file."""
    entries = path.split("/")[-2:]
    return path.endswith("onlinetext.html") and any(map(MOODLE.fullmatch, entries))


def _words(markup: str) -> int:
    return count_words(_TAG.sub(" ", markup))


def _blank(text: str) -> str:
    return "\n" * text.count("\n")
