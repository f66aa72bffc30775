"""What Word and PowerPoint files share: alternatives, pictures, diagrams and embedded files."""

import re

from semscan.ingest.builder import Embedded, TextBuilder
from semscan.ingest.causes import EMBEDDED
from semscan.ingest.formats.figures import add_figure
from semscan.ingest.formats.package import Element, Package, attributes, tag
from semscan.ingest.pages import PAGE_WORDS, Box, Gap

REFERENCES = {"blip", "imagedata", "relIds", "OLEObject", "oleObj", "altChunk"}

# Office's own extensions, except for ink, whose alternative is a picture of the handwriting.
_UNDERSTOOD = re.compile(
    r"(?!.*(?i:ink))(?:https?://(?:schemas\.(?:microsoft\.com/office|openxmlformats\.org)"
    r"|purl\.oclc\.org)/|urn:schemas-microsoft-com:)"
)
_OF_DOCUMENTS = re.compile(r"word\.|acro|powerpoint\.|opendocument\.writer", re.IGNORECASE)


def alternative(content: Element) -> list[Element]:
    """The first choice whose namespaces are all known, or else the fallback (ECMA-376, part 3)."""
    for choice in content:
        needed = (choice.nsmap.get(prefix, "") for prefix in choice.get("Requires", "").split())
        if all(map(_UNDERSTOOD.match, needed)):
            return [choice]
    return []


def is_document(embedded: Element) -> bool:
    """Whether an embedded object is one, and not a formula or a spreadsheet."""
    return bool(_OF_DOCUMENTS.match(embedded.get("ProgID") or embedded.get("progId") or ""))


def follow(
    builder: TextBuilder, package: Package, part: str, element: Element, page: int | None = None
) -> None:
    """Take in the part that an element of one of the `REFERENCES` points to."""
    name, values = tag(element), attributes(element)
    key = values.get("embed") or values.get("dm") or values.get("id", "")
    target = package.relationships(part).get(key, ("", ""))[1]
    if name == "altChunk" or is_document(element):
        extension = target.rpartition(".")[2].lower()
        if target in package.names and extension != "bin":  # which is an OLE container
            builder.embedded.append(Embedded(package.binary(target), extension))
        else:
            builder.gaps.append(Gap(PAGE_WORDS, EMBEDDED, page))
    elif name == "relIds":  # SmartArt
        flow = builder.aside()
        for paragraph in package.xml(target).iter("{*}p"):
            flow.end_paragraph()
            flow.add("".join(paragraph.itertext("{*}t", with_tail=False)), page)
    elif name in ("blip", "imagedata") and package.is_new(target, shown := _shown(element)):
        add_figure(builder, package.binary(target), page, shown)


def _shown(picture: Element) -> Box | None:
    """A cropped screenshot still holds all that was on the screen, which is not the author's."""
    crop = picture.getparent().find("{*}srcRect")
    if crop is None or not crop.attrib:
        return None
    edges = (crop.get(edge, "0") for edge in "lbrt")
    left, bottom, right, top = (
        min(max(float(e[:-1]) / 100 if e.endswith("%") else float(e) / 100_000, 0), 1)
        for e in edges
    )
    return (left, bottom, 1 - right, 1 - top) if max(left + right, bottom + top) < 1 else None
