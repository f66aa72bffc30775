"""The zip of XML parts that DOCX and ODT files both are."""

import re
from typing import Any

from lxml import etree

from semscan.errors import InputError
from semscan.ingest import limits
from semscan.ingest.causes import DAMAGED
from semscan.ingest.zips import open_zip, unpack

Element = Any  # lxml ships no types

_LENGTH = re.compile(r"(-?\d*\.?\d+)(pt|in|cm|mm|pc|)")
_POINTS = {"pt": 1.0, "in": 72.0, "cm": 28.35, "mm": 2.835, "pc": 12.0}


class Package:
    def __init__(self, data: bytes) -> None:
        self._zip = open_zip(data)
        self._room = limits.XML_BYTES
        self.names = set(self._zip.namelist())

    def xml(self, name: str) -> Element:
        """The part's root, which is empty if there is no such part."""
        if name not in self.names:
            return etree.Element("absent")
        member = self._zip.getinfo(name)
        self._room -= member.file_size
        if self._room < 0:
            megabytes = limits.XML_BYTES // limits.MEGABYTE
            raise InputError(f"its text unpacks to more than the limit of {megabytes} MB; split it")
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        try:
            return etree.fromstring(unpack(self._zip, member, limits.XML_BYTES), parser)
        except etree.XMLSyntaxError as error:
            raise InputError(DAMAGED) from error


def tag(element: Element) -> str:
    """Without its namespace, which differs between editions of one standard."""
    return str(element.tag).rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def points(length: str | None, bare_unit: float | None = None) -> float | None:
    """A length in points. `bare_unit` is the worth of a number that names no unit."""
    match = _LENGTH.fullmatch((length or "")[:20])
    unit = match and _POINTS.get(match[2], bare_unit)
    return float(match[1]) * unit if match and unit else None
