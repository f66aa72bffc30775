"""How much semscan reads. Each limit is far above a thesis or a year's submissions."""

from typing import IO

from semscan.errors import InputError

MEGABYTE = 1_000_000

FILE_BYTES = 250 * MEGABYTE  # a thesis full of photographs is about 50 MB
XML_BYTES = 100 * MEGABYTE  # one part of a DOCX or ODT; its tree takes ten times as much
TEXT_CHARACTERS = 20_000_000  # 300 pages hold about one million
TEXT_LINES = 2_000_000
READER_SECONDS = 120.0
EMBEDDED_NESTING = 3  # documents inside documents
EMBEDDED_BYTES = 500 * MEGABYTE  # the pictures and documents in one file, unpacked

PICTURE_PIXELS = 120_000_000  # a phone's camera gives 12 to 108 million
OCR_PICTURES = 1000  # pages and pictures in one file
OCR_LINES = 1000  # in one picture; a newspaper page has about 600
OCR_SECONDS = 120.0  # for each page or picture

ZIP_MEMBERS = 200_000
ZIP_NESTING = 5
ZIP_UNPACKED_BYTES = 20_000 * MEGABYTE
ZIP_RATIO = 100  # prose packs to a third of its size; only filler packs to a hundredth
ZIP_RATIO_FROM_BYTES = 100 * MEGABYTE


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(
            f"larger than the limit of {limit // MEGABYTE} MB; split it or remove its pictures"
        )


def check_length(characters: int, lines: int) -> None:
    if characters > TEXT_CHARACTERS or lines > TEXT_LINES:
        raise InputError(
            f"longer than the limit of {TEXT_CHARACTERS:,} characters or {TEXT_LINES:,} lines; "
            "split it"
        )


def read_stream(stream: IO[bytes]) -> bytes:
    """Read a pipe, whose size is not known beforehand."""
    data = bytearray()
    while block := stream.read(MEGABYTE):
        data += block
        check_size(len(data), FILE_BYTES)
    return bytes(data)
