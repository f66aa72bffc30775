"""Telling the formats that are zips of XML apart, by what is in them."""

from semscan.errors import InputError
from semscan.ingest.builder import TextBuilder
from semscan.ingest.causes import PROTECTED
from semscan.ingest.decoding import BinaryError
from semscan.ingest.formats import docx, odt
from semscan.ingest.formats.package import Package, tag

_USUAL_MAIN_PART = r"word/document\d*\.xml"


def read(data: bytes) -> TextBuilder:
    package = Package(data)
    for main in package.related("", "officeDocument", _USUAL_MAIN_PART)[:1]:
        root = package.xml(main)
        if tag(root) == "document":
            return docx.read(package, main, root)
        if tag(root) == "presentation":
            from semscan.ingest.formats import pptx

            return pptx.read(package, main, root)
    if "META-INF/container.xml" in package.names:
        from semscan.ingest.formats import epub

        return epub.read(package)
    if "content.xml" in package.names:
        return odt.read(package)
    if "encrypted-package" in package.names:
        raise InputError(PROTECTED)
    raise BinaryError
