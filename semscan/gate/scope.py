"""Which of a repository's pages a scan has seen. A hook's sees only the staged ones."""

import os
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from semscan import ingest
from semscan.ingest.finding import EXCLUDED, spelled_out
from semscan.ingest.inputs import Input
from semscan.recognition.fingerprints import Codes, codes_of
from semscan.recognition.paths import stored_path
from semscan.records import Document, Skipped
from semscan.report import relative_path
from semscan.scanner import Scan
from semscan.text.analysis import analyse

Pages = dict[str, Codes]  # by their paths in the baseline


class Scope:
    def __init__(self, scan: Scan, folder: Path) -> None:
        self._scan, self.folder = scan, folder
        self.pages = self._pages(
            [*scan.report.skipped, *(r.document for r in scan.report.documents)]
        )
        self._opened = {parent for path in self.pages for parent in self._file(path).parents}
        self._roots = [self._file(stored_path(path, folder)).resolve() for path in scan.suspects]

    def exists(self, path: str) -> bool:
        """As a file, or inside a zip that the scan did not open."""
        file = self._file(path)
        return any(p not in self._opened and os.path.isfile(p) for p in (file, *file.parents))  # noqa: PTH113

    def was_searched(self, path: str) -> bool:
        """Whether it lies in a folder that was named as a suspect."""
        return not {(file := self._file(path).resolve()), *file.parents}.isdisjoint(self._roots)

    def is_compared_with(self, page: Document) -> bool:
        """Whether the scan looks for the text of this page in the others."""
        return self._scan.config.among or stored_path(page.path, self.folder) in self._sources

    @cached_property
    def _sources(self) -> set[str]:
        return {stored_path(path, self.folder) for path in self._scan.sources.paths}

    def read(self, paths: Iterable[str]) -> Pages:
        """Pages that the scan left out. One that cannot be read is left out again."""
        config = self._scan.config
        config = replace(config, files=replace(config.files, include=(), exclude=()))
        files = [str(file) for path in paths if os.path.isfile(file := self._file(path))]  # noqa: PTH113
        found = ingest.find(files, config, submissions=True)
        read = ingest.read(found, config, config.jobs or os.cpu_count() or 1, skip_empty=True)
        return self._pages(one for one in read if isinstance(one, Document | Skipped))

    def neighbours(self, recorded: Iterable[str]) -> set[str]:
        """Files of the pages' kinds in and below the pages' folders, to which text may have moved.
        Below the working folder lies a whole repository, so only its own files count."""
        pages = [*recorded, *(path for path, codes in self.pages.items() if len(codes))]
        files = [self._file(path) for path in pages if not self.was_searched(f"{path}/..")]
        folders = {_as_typed(file.parent) for file in files}
        above = {folder for folder in folders if Path.cwd().is_relative_to(folder.resolve())}
        folders, suffixes = folders - above, {file.suffix for file in files}
        places = [f for f in folders if folders.isdisjoint(f.parents) and os.path.isdir(f)]  # noqa: PTH112
        places += [file for folder in above for file in folder.glob("[!.]*") if file.is_file()]
        config = replace(self._scan.config, allow_empty=True)
        found = {
            stored_path(one.path, self.folder)
            for one in ingest.find(sorted(map(str, places)), config, submissions=True)
            if isinstance(one, Input) and Path(one.path).suffix in suffixes
        }
        return {p for p in found - self.pages.keys() - self._sources if not self.was_searched(p)}

    def _file(self, path: str) -> Path:
        """A baseline has one Unicode spelling of a name, and the disk may have another."""
        file = self.folder
        for name in Path(path).parts:
            folder, file = file, file / name
            if (not name.isascii() or "\\" in name) and not os.path.lexists(file):
                with suppress(OSError):
                    file = next((f for f in folder.iterdir() if _spelling(f) == name), file)
        return file

    def _pages(self, found: Iterable[Document | Skipped]) -> Pages:
        """A page that has become a contents page or a link has none of its words left."""
        return {
            stored_path(one.path, self.folder): (
                codes_of(analyse(one.text).words)
                if isinstance(one, Document)
                else np.empty(0, np.int16)
            )
            for one in found
            if isinstance(one, Document) or one.reason != EXCLUDED
        }


def _as_typed(folder: Path) -> Path:
    """From the working folder, where the include and exclude patterns start."""
    return Path(relative_path(str(folder.resolve()), Path()))


def _spelling(file: Path) -> str:
    return unicodedata.normalize("NFC", spelled_out(file.name))
