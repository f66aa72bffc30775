"""PowerPoint: each slide in the order shown, and then its notes. A slide counts as a page."""

from semscan.ingest.builder import TINY_POINTS, Flow, TextBuilder
from semscan.ingest.formats import ooxml
from semscan.ingest.formats.package import Element, Package, points, tag
from semscan.records import Reason

_FURNITURE = ("dt", "ftr", "hdr", "sldNum")
_UNREAD = ("oMath", "pPr", "rPr", "endParaRPr", "lstStyle", "timing", "extLst")
_HUNDREDTH = 1 / 100


def read(package: Package, main: str, root: Element) -> TextBuilder:
    builder = TextBuilder(paged=True)
    slides = package.relationships(main)
    for number, entry in enumerate(root.iterfind("{*}sldIdLst/{*}sldId"), 1):
        [key] = [value for name, value in entry.items() if name.endswith("}id")]
        slide = slides[key][1]
        _Part(builder, package, slide, number).read(builder.body)
        for notes in package.related(slide, "notesSlide"):
            _Part(builder, package, notes, number).read(builder.aside())
    return builder


class _Part:
    def __init__(self, builder: TextBuilder, package: Package, name: str, page: int) -> None:
        self._builder, self._package, self._name, self._page = builder, package, name, page

    def read(self, flow: Flow) -> None:
        self._walk(self._package.xml(self._name, required=True), flow, None)

    def _walk(self, parent: Element, flow: Flow, reason: Reason | None) -> None:
        for element in parent:
            name = tag(element)
            if name in ("r", "fld"):
                self._run(element, flow, reason)
            elif name == "br":
                flow.line_break()
            elif name == "AlternateContent":
                self._walk(ooxml.alternative(element), flow, reason)
            elif name == "sp" and _is_furniture(element):
                self._walk(element, self._builder.aside(), Reason.HEADER_OR_FOOTER)
            elif name not in _UNREAD:
                if name == "p":
                    flow.end_paragraph()
                elif name in ooxml.REFERENCES:
                    ooxml.follow(self._builder, self._package, self._name, element, self._page)
                if not ooxml.is_document(element):  # whose preview would repeat its text
                    self._walk(element, flow, reason)

    def _run(self, run: Element, flow: Flow, reason: Reason | None) -> None:
        """White type is usual on a slide, so only unpainted and tiny type is taken for hidden."""
        size = points(next((p.get("sz") for p in run.iterfind("{*}rPr")), None), _HUNDREDTH)
        unpainted = ("{*}rPr/{*}noFill", "{*}rPr/{*}solidFill/*/{*}alpha[@val='0']")
        is_outlined = run.find("{*}rPr/{*}ln/{*}solidFill") is not None
        self._builder.add_styled(
            flow,
            run.findtext("{*}t", "").replace("\n", " "),
            reason,
            white=any(run.find(path) is not None for path in unpainted) and not is_outlined,
            vanishing=(size or TINY_POINTS) < TINY_POINTS,
            place=self._page,
        )


def _is_furniture(shape: Element) -> bool:
    return any(ph.get("type") in _FURNITURE for ph in shape.iterfind("{*}nvSpPr/{*}nvPr/{*}ph"))
