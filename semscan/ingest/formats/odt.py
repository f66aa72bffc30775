"""OpenDocument text and slides: what is shown once tracked changes are accepted."""

from base64 import b64decode

from semscan.errors import InputError
from semscan.ingest.builder import Flow, TextBuilder, is_white_hex
from semscan.ingest.causes import PROTECTED
from semscan.ingest.formats.figures import add_figure
from semscan.ingest.formats.package import Element, Package, attributes, points, resolved, tag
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

_UNREAD = {"tracked-changes", "deletion", "note-citation", "desc", "ruby-text"}
_FURNITURE = ("header", "footer", "date-time", "page-number")  # of a slide
_FAMILIES = {
    **dict.fromkeys(("p", "h"), "paragraph"),
    **dict.fromkeys(("span", "a"), "text"),
    **{name: name for name in ("section", "table", "table-row", "table-cell")},
}
_CONTAINERS: dict[str, Formatting] = {
    "table-of-content": {"reason": Reason.NAVIGATION},
    "list": {"hanging": True},
}


def read(package: Package) -> TextBuilder:
    if package.xml("META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
        raise InputError(PROTECTED)
    content, shared = package.xml("content.xml"), package.xml("styles.xml")
    is_slides = content.find("{*}body/{*}presentation") is not None
    defaults = shared.iter("{*}default-style")
    reader = _OdtReader(package, [*defaults, *shared.iter("{*}style"), *content.iter("{*}style")])
    reader.builder.paged = is_slides
    pages = list(shared.iter("{*}page-layout-properties", "{*}drawing-page-properties"))
    is_shaded = any(_is_shaded(attributes(page)) for page in pages) or _has_backdrop(content)
    for body in content.iterfind("{*}body"):
        reader.walk(body, reader.builder.body, {"shaded": is_shaded or is_slides})
    for page in () if is_slides else shared.iter("{*}master-page"):
        reader.walk(page, reader.builder.aside(), RUNNING)
    return reader.builder


def _has_backdrop(content: Element) -> bool:
    shapes = map(attributes, content.iter("{*}graphic-properties"))
    return any(shape.get("run-through") == "background" for shape in shapes)


def _is_shaded(values: dict[str, str]) -> bool:
    fill = values.get("fill-color", "") if values.get("fill") == "solid" else "transparent"
    colour = values.get("background-color", fill)
    return colour != "transparent" and not is_white_hex(colour)


def _style(style: Element) -> tuple[object, Formatting]:
    names = attributes(style)
    values = {key: value for part in style for key, value in attributes(part).items()}
    look = style_look(names.get("name", "").replace("_20_", " "))
    if "color" in values:
        look["white"] = is_white_hex(values["color"])
    if values.get("use-window-font-color") == "true":  # whichever shows on the background
        look["white"] = False
    if size := points(values.get("font-size")):
        look["points"] = size
    if values.get("display") in ("none", "true"):
        look["hidden"] = values["display"] == "none"
    if _is_shaded(values):
        look["shaded"] = True
    if names.get("family") == "paragraph" and "margin-left" in values:
        look["indent"] = points(values["margin-left"]) or 0
    if values.get("text-indent", "").startswith("-"):
        look["hanging"] = True
    return (names.get("family"), names.get("parent-style-name")), look


class _OdtReader:
    def __init__(self, package: Package, styles: list[Element]) -> None:
        self.builder, self._package = TextBuilder(), package
        # A name is unique only within its family, and the family's default style has none.
        keys = [(values.get("family"), values.get("name")) for values in map(attributes, styles)]
        self._styles = inherit(dict(zip(keys, map(_style, styles), strict=True)))
        self._slide: int | None = None

    def walk(self, parent: Element, flow: Flow, look: Formatting) -> None:
        write(self.builder, flow, _spaced(parent.text), look, self._slide)
        for element in parent:
            self._element(element, flow, look)
            write(self.builder, flow, _spaced(element.tail), look, self._slide)

    def _element(self, element: Element, flow: Flow, look: Formatting) -> None:
        name, values = tag(element), attributes(element)
        if name in ("s", "tab"):
            flow.add(" ")
        elif name == "line-break":
            flow.line_break()
        elif name == "annotation":
            flow.comment("".join(element.itertext()))
        elif name in ("note-body", "notes"):
            self.walk(element, self.builder.aside(), {"shaded": look.get("shaded", False)})
        elif name in ("frame", "custom-shape"):
            self._frame(element, flow, look)
        elif name in ("image", "object"):
            self._inset(element, resolved("", values.get("href", "")), look)
        elif name not in _UNREAD:
            key = _FAMILIES.get(name), values.get("style-name")
            look = look | self._styles.get(key, {}) | _CONTAINERS.get(name, {})
            if name in ("p", "h"):
                flow.end_paragraph(indent_next=is_set_off(look) and not self._slide)
            elif name == "section" and values.get("display") == "none":
                look["hidden"] = True
            elif name == "page" and self.builder.paged:
                self._slide = (self._slide or 0) + 1
            self.walk(element, flow, look)

    def _frame(self, frame: Element, flow: Flow, look: Formatting) -> None:
        if frame.find("{*}object") is not None or frame.find("{*}table") is not None:
            for preview in frame.findall("{*}image"):  # of a chart, a formula or a table
                frame.remove(preview)
        if attributes(frame).get("class") in _FURNITURE:
            self.walk(frame, self.builder.aside(), RUNNING)
        else:
            self.walk(frame, flow if self._slide else self.builder.aside(), boxed(look))

    def _inset(self, element: Element, target: str, look: Formatting) -> None:
        if look.get("hidden") or look.get("reason") is Reason.HEADER_OR_FOOTER:
            return
        if self._package.is_new(inner := f"{target}/content.xml"):
            for text in self._package.xml(inner).iterfind("{*}body/{*}text"):
                self.walk(text, self.builder.aside(), boxed(look))
        elif self._package.is_new(target):
            add_figure(self.builder, self._package.binary(target), self._slide)
        elif inline := element.findtext("{*}binary-data"):
            add_figure(self.builder, b64decode(inline), self._slide)
        for paragraph in element.iterfind("{*}p"):
            self._element(paragraph, self.builder.aside(), look)


def _spaced(text: str | None) -> str:
    return (text or "").replace("\n", " ")
