"""EPUB: the chapters in the order of the spine, each read as a web page."""

from functools import partial

from semscan.errors import InputError
from semscan.ingest.builder import TextBuilder
from semscan.ingest.formats import html
from semscan.ingest.formats.figures import add_figure
from semscan.ingest.formats.package import Package, resolved

_LOCKED = "locked by DRM; use a copy without it"


def read(package: Package) -> TextBuilder:
    container = package.xml("META-INF/container.xml")
    main = resolved("", container.find(".//{*}rootfile").get("full-path"))
    book = package.xml(main, required=True)
    items = {item.get("id"): item for item in book.iterfind("{*}manifest/{*}item")}
    references = package.xml("META-INF/encryption.xml").iter("{*}CipherReference")
    locked = {resolved("", reference.get("URI", "")) for reference in references}  # or just fonts
    builder = TextBuilder()
    for key in dict.fromkeys(entry.get("idref") for entry in book.iterfind("{*}spine/{*}itemref")):
        name = resolved(main, items[key].get("href"))
        if name in locked:
            raise InputError(_LOCKED)
        chapter = TextBuilder()
        if items[key].get("media-type", "").endswith(("html+xml", "html", "svg+xml")):
            source = html.decoded(package.markup(name), None)
            html.add_page(chapter, source, partial(_add_picture, chapter, package, name))
        else:
            add_figure(chapter, package.binary(name))
        builder.parts.append(chapter)
    return builder


def _add_picture(builder: TextBuilder, package: Package, chapter: str, address: str) -> None:
    if package.is_new(name := resolved(chapter, address)):
        add_figure(builder, package.binary(name))
