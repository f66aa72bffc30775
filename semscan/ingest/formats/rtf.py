"""Rich Text Format, with its footnotes, text boxes, tracked changes and hidden text.

striprtf drops footnotes, and gives hidden and deleted text as though it stood on the page.
"""

import codecs
import re
from dataclasses import dataclass, field, replace

from semscan.errors import InputError
from semscan.ingest.builder import Flow, TextBuilder, is_white
from semscan.ingest.causes import DAMAGED
from semscan.ingest.formats.figures import add_figure
from semscan.ingest.formats.styles import Formatting, is_set_off, style_look, write
from semscan.records import Reason

_TOKEN = re.compile(
    r"\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?\d{1,10})? ?"
    r"|(?P<text>(?:[^\\{}]++|\\'[0-9a-fA-F]{2}|\\[\\{}])++)|\\(?P<symbol>.)|(?P<brace>[{}])",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\'(..)|\\(.)|[\r\n]")
_UNREAD = re.compile(
    "info|objdata|fldinst|listtext|pntext|sp|shprslt|nonshppict|xe|tc|ftnsepc?|filetbl|revtbl"
)
_TABLES = ("fonttbl", "colortbl", "stylesheet", "annotation", "pict")
_KNOWN_STARRED = ("*", "shpinst", "shppict", "cs")
_RUNNING = re.compile("(header|footer)[lrf]?")
_BREAKS = ("par", "sect", "page", "cell", "nestcell", "row", "\n", "\r")
_CHARACTERS = {
    "tab": " ",
    "~": " ",
    "emspace": " ",
    "enspace": " ",
    "_": "-",
    "bullet": "•",
    "emdash": "—",
    "endash": "–",
    "lquote": "‘",
    "rquote": "’",
    "ldblquote": "“",
    "rdblquote": "”",
}
_SHADING = ("highlight", "cb", "chcbpat")  # of characters; that of a paragraph is \cbpat
_CODE_PAGES = {
    0: 1252,
    77: 10000,
    128: 932,
    129: 949,
    134: 936,
    136: 950,
    161: 1253,
    162: 1254,
    163: 1258,
    177: 1255,
    178: 1256,
    186: 1257,
    204: 1251,
    222: 874,
    238: 1250,
}
_NESTING = 1000


@dataclass(slots=True)
class _RtfGroup:
    flow: Flow
    look: Formatting = field(default_factory=Formatting)
    base: Formatting = field(default_factory=Formatting)  # what no reset of formatting takes away
    table: str = ""  # the table being defined, or "unread"
    starred: bool = False  # unread, unless its first word is known
    is_new: bool = True  # a star means that only at the start of a group
    marked: bool = False  # its characters are shaded, which outlasts the paragraph
    deleted: bool = False
    font: int | None = None  # None is the default font
    fallback: int = 1  # characters that follow each Unicode escape, for older readers


def read(data: bytes) -> TextBuilder:
    if not data.lstrip(codecs.BOM_UTF8 + b" \r\n").startswith(b"{\\rtf"):
        raise InputError("not an RTF file; give it its real extension")
    return _RtfReader(data.decode("latin-1")).run()


def _codec(code_page: int) -> str:
    try:
        return codecs.lookup("mac_roman" if code_page == 10000 else f"cp{code_page}").name
    except LookupError:
        return "cp1252"


def _byte(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else escape[2] or ""


class _RtfReader:
    def __init__(self, source: str) -> None:
        self._source = source
        self._builder = TextBuilder()
        self._groups = [_RtfGroup(self._builder.body)]
        self._encoding = "cp1252"
        self._fonts: dict[int, str] = {}
        self._default_font = 0
        self._picture: list[str] = []  # in hexadecimal
        self._colours: list[list[int]] = [[]]
        self._styles: dict[int, Formatting] = {}
        self._style = 0
        self._may_be_dark = "\\clcbpat" in source or "\\background" in source
        self._to_skip = 0
        self._surrogate = ""
        self._fresh = True  # no text yet in this paragraph

    def run(self) -> TextBuilder:
        at = 0
        while token := _TOKEN.match(self._source, at):
            at = token.end()
            if token["word"] == "bin":
                start, at = at, at + max(int(token["number"] or 0), 0)
                if self._groups[-1].table == "pict":
                    self._picture.append(self._source[start:at].encode("latin-1").hex())
            elif token[0] == "}" and len(self._groups) <= 2:
                return self._builder
            elif token["brace"]:
                self._brace(token[0])
            elif self._groups[-1].table == "unread":
                continue
            elif token["text"]:
                self._text(_ESCAPE.sub(_byte, token[0]))
            else:
                number = int(token["number"]) if token["number"] else None
                self._word(token["word"] or token["symbol"], number)
        raise InputError(DAMAGED)

    def _brace(self, brace: str) -> None:
        self._to_skip = 0
        if brace == "}":
            closed = self._groups.pop()
            if closed.table == "pict" and self._groups[-1].table != "pict":
                self._end_picture(closed)
        elif len(self._groups) > _NESTING:
            raise RecursionError
        else:
            outer = self._groups[-1]
            outer.is_new = False
            self._groups.append(replace(outer, look=outer.look.copy(), is_new=True))

    def _end_picture(self, group: _RtfGroup) -> None:
        digits, self._picture = re.sub("[^0-9a-fA-F]+", "", "".join(self._picture)), []
        if not (group.deleted or group.look.get("hidden") or "reason" in group.base):
            add_figure(self._builder, bytes.fromhex(digits[: len(digits) // 2 * 2]))

    def _text(self, raw: str) -> None:
        group = self._groups[-1]
        raw, self._to_skip = raw[self._to_skip :], max(self._to_skip - len(raw), 0)
        group.is_new &= not raw.strip()
        if group.table == "pict":
            self._picture.append(raw)
        elif group.table == "colortbl":
            self._colours += [[] for _ in range(raw.count(";"))]
        elif group.table == "stylesheet" and raw.strip():
            self._styles.setdefault(self._style, style_look(raw.strip("; ")))
        elif group.table == "annotation":
            group.flow.comment(raw)
        else:
            font = self._default_font if group.font is None else group.font
            encoding = self._fonts.get(font, self._encoding)
            self._write(raw.encode("latin-1").decode(encoding, "replace"))

    def _write(self, text: str) -> None:
        group = self._groups[-1]
        if not text or group.table or group.deleted:
            return
        if self._fresh and group.flow is self._builder.body:
            group.flow.end_paragraph(indent_next=is_set_off(group.look))
            self._fresh = False
        look = group.look | group.base
        write(self._builder, group.flow, text, look | {"shaded": True} if group.marked else look)

    def _word(self, word: str, number: int | None) -> None:
        group = self._groups[-1]
        starred, group.starred = group.starred, word == "*" and group.is_new
        group.is_new = False
        if word in _TABLES:
            group.table = word
        elif word in ("footnote", "shptxt") or _RUNNING.fullmatch(word):
            group.flow, group.look = self._builder.aside(), {}
            group.base = group.base | {"shaded": word != "footnote"}
            if _RUNNING.fullmatch(word):
                group.base["reason"] = Reason.HEADER_OR_FOOTER
        elif _UNREAD.fullmatch(word) or (starred and (group.table or word not in _KNOWN_STARRED)):
            group.table = "unread"
        elif word in _BREAKS and not group.table:
            group.flow.end_paragraph()
            self._fresh |= group.flow is self._builder.body
        elif word == "line":
            group.flow.line_break()
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        else:
            self._setting(group, word, 1 if number is None else number)

    def _setting(self, group: _RtfGroup, word: str, number: int) -> None:
        if word == "u":
            self._unicode(chr(number % 0x10000))
        elif word == "uc":
            group.fallback = max(number, 0)
        elif word == "ansicpg":
            self._encoding = _codec(number)
        elif word == "deff":
            self._default_font = number
        elif word in _SHADING:
            group.marked = bool(number) and not self._is_white(number)
        elif word == "f":
            group.font = number
        elif word == "fcharset" and number in _CODE_PAGES:
            self._fonts[group.font or 0] = _codec(_CODE_PAGES[number])
        elif word in ("red", "green", "blue"):
            self._colours[-1].append(number)
        elif word == "deleted":
            group.deleted = bool(number)
        elif word == "plain":
            group.deleted, group.marked, group.font = False, False, None
            group.look |= {"white": False, "hidden": False, "points": 12}
        elif word == "pard":
            group.look.pop("reason", None)
            group.look |= {"indent": 0, "hanging": False, "shaded": False}
        else:
            group.look |= self._formatting(word, number)

    def _unicode(self, character: str) -> None:
        self._to_skip = self._groups[-1].fallback
        if "\ud800" <= character < "\udc00":
            self._surrogate = character
        else:
            self._write(self._surrogate + character)
            self._surrogate = ""

    def _formatting(self, word: str, number: int) -> Formatting:
        if word == "s":
            self._style = number
            return self._styles.get(number, {})
        if word == "cf":
            return {"white": self._is_white(number) and not self._may_be_dark}
        if word == "cbpat" and number and not self._is_white(number):
            return {"shaded": True}
        looks: dict[str, Formatting] = {
            "fs": {"points": number / 2},
            "v": {"hidden": bool(number)},
            "li": {"indent": number / 20},
            "fi": {"hanging": number < 0},
        }
        return looks.get(word, {})

    def _is_white(self, colour: int) -> bool:
        channels = self._colours[colour] if 0 <= colour < len(self._colours) else []
        return bool(channels) and is_white(*channels)
