"""Opening zips and taking members out, for archives and for DOCX and ODT files alike."""

import io
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from semscan.errors import InputError
from semscan.ingest import limits
from semscan.ingest.causes import DAMAGED

_ENCRYPTED_FLAG = 0x1
_FAULTS = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


def open_zip(source: Path | bytes) -> ZipFile:
    try:
        return ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    except _FAULTS as error:
        raise InputError(DAMAGED) from error


def unpack(archive: ZipFile, member: ZipInfo, limit: int) -> bytes:
    if member.flag_bits & _ENCRYPTED_FLAG:
        raise InputError("in a password-protected zip; unpack it and scan the folder")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the rest unpack without a bound
        raise InputError("packed by an unusual method; unpack the zip and scan the folder")
    limits.check_size(member.file_size, limit)
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)  # bounded, even if the stated size is false
    except _FAULTS as error:
        raise InputError(DAMAGED) from error
