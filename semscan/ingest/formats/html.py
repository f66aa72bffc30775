"""HTML. The standard library's parser is used because it tells the line of each piece of text."""

import binascii
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from html.parser import HTMLParser

from semscan.ingest.builder import TINY_POINTS, TextBuilder, is_white, is_white_hex
from semscan.ingest.decoding import decode
from semscan.ingest.formats.figures import add_figure
from semscan.records import Reason


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_VOID = _names("area base br col embed hr img input link meta source track wbr")
_UNSHOWN = _names("script style title template math rt noscript iframe")
_BLOCKS = _names(
    "address article aside blockquote body caption center dd details div dl dt fieldset "
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section "
    "summary table td th tr ul"
)
_CLOSED_BY_NEXT = _names("p li dd dt td th tr rt")
_TAG_REASONS = {
    "blockquote": Reason.QUOTATION,
    **dict.fromkeys(("pre", "svg"), Reason.CODE),
    **dict.fromkeys(("button", "select"), Reason.NAVIGATION),
}
_ENTRIES = _names("li dt dd td th")
_CODE = _names("code kbd samp tt")
_CONTENT = _names("main article")
_NAVIGATION = _names(
    "nav navigation navbar menu sidebar sphinxsidebar breadcrumb breadcrumbs toc toctree-wrapper "
    "pagination search skip-link site-nav cookie-banner headerlink navheader navfooter"
)
_FURNITURE = _names("footer banner contentinfo site-header site-footer page-footer masthead")
_UNAMBIGUOUS = _names("nav toc toctree-wrapper headerlink skip-link footer")
_POINTS = {"pt": 1.0, "px": 0.75, "em": 12.0, "rem": 12.0, "%": 0.12, "": 0.75}
_SIZE = re.compile(r"(\d*\.?\d+)(pt|px|r?em|%|)")
_RELATIVE_SIZE = re.compile(r"[\d.]+(em|ex|ch|%)|larger|smaller|inherit|unset")
_DECLARED = re.compile(
    rb"""<(?:meta\s[^>]*?charset|\?xml\s[^>]*?encoding)\s*=\s*["']?\s*([\w.:-]+)""", re.IGNORECASE
)
_DECLARED_WITHIN = 4096  # bytes; the standard says 1,024, and browsers look further
_TAG = re.compile(r"<[^<>\n]*>")
_LETTER = re.compile(r"[^\W\d_]")
_OPTION = re.compile(r"\s*--?\w")
_PERMALINKS = ("#", "¶", "§")
_MAY_BE_DARK = re.compile(r"background|bgcolor|stylesheet", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class _Element:
    tag: str = ""
    reason: Reason | None = None
    shown: bool = True
    in_content: bool = False
    in_entry: bool = False  # of a list or a table
    in_link: bool = False
    in_code: bool = False
    white: bool = False
    tiny: bool = False
    hidden: bool = False


def decoded(data: bytes, encoding: str | None) -> str:
    declared = _DECLARED.search(re.sub(rb"(?s)<!--.*?-->", b"", data[:_DECLARED_WITHIN]))
    text = decode(data, encoding, declared[1].decode() if declared else None)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read(source: str) -> TextBuilder:
    builder = TextBuilder()
    add_page(builder, source)
    return builder


def add_page(
    builder: TextBuilder, source: str, on_picture: Callable[[str], None] | None = None
) -> None:
    """`on_picture` gets the address of each picture that is not in the page itself."""
    html = Html(builder, source, on_picture)
    html.add_markup(source, 1)
    html.end_paragraph()


class Html(HTMLParser):
    """Writes markup to a builder. Open elements carry over from one fragment to the next."""

    def __init__(
        self, builder: TextBuilder, source: str, on_picture: Callable[[str], None] | None = None
    ) -> None:
        super().__init__()
        self._builder, self._on_picture = builder, on_picture
        self._on_white = not _MAY_BE_DARK.search(source)
        self._open = [_Element()]
        self._counts: Counter[str] = Counter()
        self._first_line = 1
        self._paragraph_start = len(builder.body.pieces)
        self._roles: set[Reason | None] = set()  # of the words in the paragraph being read

    def end_paragraph(self) -> None:
        """Links and inline code are part of a sentence, but alone they are a menu or a name."""
        if self._roles and None not in self._roles:
            reason = Reason.CODE if Reason.CODE in self._roles else Reason.NAVIGATION
            self._builder.body.exclude_from(self._paragraph_start, reason)
        self._builder.body.end_paragraph()
        self._paragraph_start, self._roles = len(self._builder.body.pieces), set()

    def add_markup(self, markup: str, line: int) -> None:
        self._first_line = line
        self.feed(markup)
        if self.rawdata.startswith("<"):  # left unclosed; close() would take quadratic time
            self.handle_data(_TAG.sub("", self.rawdata))
        else:
            self.close()
        self.reset()

    def add_text(self, text: str, line: int) -> None:
        element = self._open[-1]
        vanishing = element.tiny or element.hidden
        if element.in_link and text in _PERMALINKS:
            return
        if element.shown and not (vanishing and element.reason):
            if _LETTER.search(text):
                self._roles.add(_role(element, text))
            self._builder.add_styled(
                self._builder.body,
                text,
                element.reason,
                white=element.white,
                vanishing=vanishing,
                place=line,
            )

    def add_picture(self, address: str) -> None:
        element = self._open[-1]
        if element.hidden or element.reason in (Reason.NAVIGATION, Reason.HEADER_OR_FOOTER):
            return
        if address.startswith("data:"):
            with suppress(ValueError):  # a browser would show nothing either
                add_figure(self._builder, binascii.a2b_base64(address.partition(";base64,")[2]))
        elif self._on_picture:
            self._on_picture(address)

    def handle_data(self, data: str) -> None:
        self.add_text(data, self._first_line + self.getpos()[0] - 1)

    def handle_comment(self, data: str) -> None:
        self._builder.body.comment(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _CLOSED_BY_NEXT and self._open[-1].tag == tag:
            self.handle_endtag(tag)
        if tag in _BLOCKS:
            self.end_paragraph()
        elif tag == "br":
            self._builder.body.line_break()
        elif tag in ("img", "image"):
            self.add_picture(next((v for k, v in attrs if v and k.endswith(("href", "src"))), ""))
        if tag not in _VOID:
            self._open.append(self._element(tag, {k: (v or "").lower() for k, v in attrs}))
            self._counts[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.end_paragraph()
        while self._counts[tag]:
            closed = self._open.pop().tag
            self._counts[closed] -= 1
            if closed == tag:
                break

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """As browsers do. The inherited method raises on "<![" followed by an unknown word."""
        return self.parse_bogus_comment(i)

    def _element(self, tag: str, attributes: dict[str, str]) -> _Element:
        parent = self._open[-1]
        labels = {tag, *" ".join(attributes.get(k, "") for k in ("role", "id", "class")).split()}
        element = replace(
            parent,
            tag=tag,
            reason=_reason(tag, labels, parent),
            shown=parent.shown and tag not in _UNSHOWN,
            in_content=parent.in_content or not labels.isdisjoint(_CONTENT),
            in_entry=parent.in_entry or tag in _ENTRIES,
            in_link=parent.in_link or (tag == "a" and "href" in attributes),
            in_code=parent.in_code or tag in _CODE or (tag == "dt" and "sig" in labels),  # Sphinx
        )
        if "tabpanel" in labels or not attributes.keys() & {"style", "color", "hidden"}:
            return element  # a closed tab is one click away
        return self._styled(element, attributes)

    def _styled(self, element: _Element, attributes: dict[str, str]) -> _Element:
        rules = "".join(attributes.get("style", "").replace("!important", "").split()).split(";")
        style = dict(rule.partition(":")[::2] for rule in rules)
        if colour := style.get("color", attributes.get("color")):
            element = replace(element, white=self._on_white and _is_white(colour))
        if stated := style.get("font-size", style.get("font", ""))[:20]:
            size = _SIZE.fullmatch(stated)
            is_tiny = bool(size and float(size[1]) * _POINTS[size[2]] < TINY_POINTS)
            is_inherited = element.tiny and bool(_RELATIVE_SIZE.fullmatch(stated))
            element = replace(element, tiny=is_tiny or is_inherited)
        if "hidden" in attributes or {"display:none", "visibility:hidden"} & set(rules):
            element = replace(element, hidden=True)
        return element


def _role(element: _Element, text: str) -> Reason | None:
    """What a paragraph is if it holds only text like this."""
    if element.in_link and element.in_entry:
        return Reason.NAVIGATION
    is_option = element.tag == "dt" and _OPTION.match(text)
    return Reason.CODE if element.in_code or is_option else None


def _reason(tag: str, labels: set[str], parent: _Element) -> Reason | None:
    if tag in ("html", "body") or "main" in labels:  # their classes describe the layout
        return None
    if parent.reason:
        return parent.reason
    if tag in _TAG_REASONS:
        return _TAG_REASONS[tag]
    if "versionmodified" in labels:  # Sphinx's "Changed in version 2:", which no author wrote
        return Reason.FRONT_MATTER
    if parent.in_content or tag not in _BLOCKS or tag == "section" or tag[1:].isdigit():
        # Here an id such as "search" or "menu" names the subject, not the purpose.
        labels = labels & _UNAMBIGUOUS
    if labels & _NAVIGATION:
        return Reason.NAVIGATION
    return Reason.HEADER_OR_FOOTER if labels & _FURNITURE or "header" in labels else None


def _is_white(colour: str) -> bool:
    if channels := re.match(r"rgba?\((\d{1,3}),(\d{1,3}),(\d{1,3})", colour):
        return is_white(*map(int, channels.groups()))
    return colour in ("white", "#fff", "transparent") or is_white_hex(colour)
