"""Word documents: the text that Word shows once tracked changes are accepted."""

import re

from semscan.ingest.builder import Flow, TextBuilder, is_white_hex
from semscan.ingest.formats import ooxml
from semscan.ingest.formats.package import Element, Package, attributes, points, tag
from semscan.ingest.formats.styles import (
    RUNNING,
    Formatting,
    boxed,
    inherit,
    is_set_off,
    style_look,
    write,
)
from semscan.records import Reason

_UNREAD = {"del", "moveFrom", "pPr", "rPr", "sectPr", "tblPr", "tcPr", "sdtPr", "rt", "oMath"}
_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-"}
_HALF_POINT, _TWIP = 1 / 2, 1 / 20
_SYMBOL_FONT = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ",
)
_VML_SHAPES = [
    f"{{urn:schemas-microsoft-com:vml}}{name}"
    for name in ("rect", "roundrect", "oval", "shape", "group")
]
_BEHIND = re.compile(r"z-index:\s*-")


def read(package: Package, main: str, root: Element) -> TextBuilder:
    reader = _DocxReader(package, main)
    page = attributes(root.find("{*}background")) if root.find("{*}background") is not None else {}
    is_shaded = not is_white_hex(page.get("color", "FFFFFF")) or _has_backdrop(root)
    look = reader.defaults | {"shaded": is_shaded}
    reader.read(main, root, reader.builder.body, look)
    for kind in ("footnotes", "endnotes", "footer", "header"):
        for name in _parts(package, main, kind):
            own = look if kind.endswith("notes") else RUNNING
            reader.read(name, package.xml(name), reader.builder.aside(), own)
    return reader.builder


def _parts(package: Package, main: str, kind: str) -> list[str]:
    return package.related(main, kind, rf"word/{kind}\d*\.xml")


def _has_backdrop(root: Element) -> bool:
    """Whether a shape or a picture lies behind the text. Only laying out would show where."""
    return any(
        shape.get("behindDoc") in ("1", "true") or _BEHIND.search(shape.get("style", ""))
        for shape in root.iter("{*}anchor", *_VML_SHAPES)
    )


def _symbol(values: dict[str, str]) -> str:
    """Word may add F000 to the code, to mark it as a place in the font (ECMA-376, 17.3.3.30)."""
    digits, font = values.get("char", ""), values.get("font", "").lower()
    code = int(digits, 16) if re.fullmatch("[0-9a-fA-F]{1,4}", digits) else 0
    character = chr(code - 0xF000 if 0xF000 <= code <= 0xF0FF else code)
    if font == "symbol":
        return character.translate(_SYMBOL_FONT) if character.isascii() else " "
    return character if character.isprintable() and "dings" not in font else " "


def _own_look(properties: Element) -> Formatting:
    look: Formatting = {}
    for setting in properties if properties is not None else ():
        name = tag(setting)
        if name in ("color", "sz", "vanish", "shd", "highlight", "ind", "numPr"):
            look |= _setting(name, attributes(setting))
    return look


def _setting(name: str, values: dict[str, str]) -> Formatting:
    value = values.get("val", "")
    if name == "color":
        return {"white": is_white_hex(value)}
    if name == "sz":
        return {"points": size} if (size := points(value, _HALF_POINT)) else {}
    if name == "vanish":
        return {"hidden": value not in ("0", "false", "off")}
    if name == "ind":
        indent = points(values.get("left", values.get("start")), _TWIP) or 0
        return {"indent": indent, "hanging": True} if "hanging" in values else {"indent": indent}
    if name == "numPr":
        return {"hanging": True}
    fill = values.get("fill", value)
    blank = value != "solid" and (fill in ("auto", "none", "white", "nil") or is_white_hex(fill))
    return {} if blank else {"shaded": True}


def _value(parent: Element, name: str) -> str:
    child = parent.find(f"{{*}}{name}") if parent is not None else None
    return attributes(child).get("val", "") if child is not None else ""


def _style(style: Element) -> tuple[str, Formatting]:
    look = _own_look(style.find("{*}pPr")) | _own_look(style.find("{*}rPr"))
    if attributes(style).get("type") == "paragraph":
        look |= style_look(_value(style, "name"))
    elif style.find("{*}tblStylePr") is not None or style.find("{*}tcPr") is not None:
        look["shaded"] = True
    return _value(style, "basedOn"), look


class _DocxReader:
    def __init__(self, package: Package, main: str) -> None:
        self.builder = TextBuilder()
        self._package, self._part = package, main
        sheet = package.xml(next(iter(_parts(package, main, "styles")), ""))
        styles = [(attributes(style), style) for style in sheet.iterfind("{*}style")]
        self._styles = inherit({values.get("styleId"): _style(style) for values, style in styles})
        self.defaults = _own_look(sheet.find("{*}docDefaults/{*}rPrDefault/{*}rPr"))
        self._plain: Formatting = {}  # of a paragraph that names no style
        for values, _ in styles:
            if values.get("type") == "paragraph" and values.get("default") in ("1", "true", "on"):
                self._plain = self._styles[values.get("styleId")]
        self._comments = {
            attributes(comment).get("id"): "".join(comment.itertext())
            for name in _parts(package, main, "comments")
            for comment in package.xml(name).iterfind("{*}comment")
        }

    def read(self, part: str, root: Element, flow: Flow, look: Formatting) -> None:
        self._part = part
        self.walk(root, flow, look)

    def walk(self, parent: Element, flow: Flow, look: Formatting) -> None:
        for element in parent:
            name = tag(element)
            if name == "t":
                write(self.builder, flow, element.text, look)
            elif name in ("r", "tc", "tbl"):
                self.walk(element, flow, look | self._look(element, name))
            elif name == "p":
                self._paragraph(element, flow, look | self._look(element, name))
            elif name not in _UNREAD:
                self._other(element, name, flow, look)

    def _paragraph(self, element: Element, flow: Flow, look: Formatting) -> None:
        flow.end_paragraph(indent_next=is_set_off(look))
        self.walk(element, flow, look)

    def _other(self, element: Element, name: str, flow: Flow, look: Formatting) -> None:
        if name in _CHARACTERS:
            flow.add(_CHARACTERS[name], None, look.get("reason"))
        elif name in ("br", "cr"):
            flow.line_break()
        elif name == "txbxContent":
            self.walk(element, self.builder.aside(), boxed(look))
        elif name == "AlternateContent":
            self.walk(ooxml.alternative(element), flow, look)
        elif name == "sym":
            write(self.builder, flow, _symbol(attributes(element)), look)
        elif name == "object" and (inner := list(filter(ooxml.is_document, element))):
            self.walk(inner, flow, look)  # without its preview, which would repeat its text
        elif name == "commentReference":
            flow.comment(self._comments.get(attributes(element).get("id"), ""))
        elif name in ooxml.REFERENCES:
            if look.get("reason") is not Reason.HEADER_OR_FOOTER and not look.get("hidden"):
                ooxml.follow(self.builder, self._package, self._part, element)
        else:
            self.walk(element, flow, look)

    def _look(self, element: Element, name: str) -> Formatting:
        properties = element.find(f"{{*}}{name}Pr")
        plain = self._plain if name == "p" else {}
        if properties is None:
            return plain
        return self._styles.get(_value(properties, f"{name}Style"), plain) | _own_look(properties)
