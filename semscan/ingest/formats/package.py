"""The zip of XML parts that Office, OpenDocument and EPUB files all are."""

import posixpath
import re
from typing import Any
from urllib.parse import unquote
from zipfile import ZipInfo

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
        self._room, self._room_for_pictures = limits.XML_BYTES, limits.EMBEDDED_BYTES
        self.names = set(self._zip.namelist())
        self._spellings = {unquote(name).lower(): name for name in self.names}
        self._relationships: dict[str, dict[str, tuple[str, str]]] = {}
        self._taken: set[tuple[str, object]] = set()

    def xml(self, name: str, *, required: bool = False) -> Element:
        """The part's root, which is empty if there is no such part."""
        if name not in self.names and not required:
            return etree.Element("absent")
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        try:
            return etree.fromstring(self.markup(name), parser)
        except etree.XMLSyntaxError as error:
            raise InputError(DAMAGED) from error

    def markup(self, name: str) -> bytes:
        self._room -= self._member(name).file_size
        if self._room < 0:
            megabytes = limits.XML_BYTES // limits.MEGABYTE
            raise InputError(f"its text unpacks to more than the limit of {megabytes} MB; split it")
        return unpack(self._zip, self._member(name), limits.XML_BYTES)

    def binary(self, name: str) -> bytes:
        """A picture or an embedded file."""
        self._room_for_pictures -= self._member(name).file_size
        limits.check_size(limits.EMBEDDED_BYTES - self._room_for_pictures, limits.EMBEDDED_BYTES)
        return unpack(self._zip, self._member(name), limits.FILE_BYTES)

    def is_new(self, name: str, use: object = None) -> bool:
        """Whether the part exists and has not been asked about for this use."""
        is_new = name in self.names and (name, use) not in self._taken
        self._taken.add((name, use))
        return is_new

    def relationships(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the target of each, by its id. The package's own are those of ""."""
        if part not in self._relationships:
            folder, name = posixpath.split(part)
            listed = self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
            self._relationships[part] = {
                one.get("Id"): (one.get("Type", "").rpartition("/")[2], self._target(part, one))
                for one in listed
            }
        return self._relationships[part]

    def related(self, part: str, kind: str, usual_name: str | None = None) -> list[str]:
        """`usual_name` is a pattern for files that were written without any relationships."""
        if usual_name and not self.relationships(part):
            return sorted(filter(re.compile(usual_name).fullmatch, self.names))
        targets = (target for found, target in self.relationships(part).values() if found == kind)
        return list(dict.fromkeys(targets))

    def _target(self, part: str, relationship: Element) -> str:
        """Part names ignore case (ECMA-376, part 2)."""
        name = resolved(part, relationship.get("Target", ""))
        return name if name in self.names else self._spellings.get(name.lower(), name)

    def _member(self, name: str) -> ZipInfo:
        if name not in self.names:
            raise InputError(DAMAGED)
        return self._zip.getinfo(name)


def resolved(part: str, address: str) -> str:
    """The name of the part that `address` points to from `part`."""
    path = posixpath.join("/", posixpath.dirname(part), unquote(address.partition("#")[0]))
    return posixpath.normpath(path).lstrip("/")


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
