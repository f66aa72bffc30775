"""Reading the files that were found, in order, with each failure kept to its own file."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from semscan.config import Config
from semscan.errors import InputError
from semscan.ingest import formats
from semscan.ingest.causes import DAMAGED, ODD_PICTURE
from semscan.ingest.decoding import BinaryError, check_encoding, decode
from semscan.ingest.finding import cannot_open
from semscan.ingest.inputs import Found, Input, extension, no_document
from semscan.records import Document, Progress, Skipped, Unreadable, no_progress

if TYPE_CHECKING:
    from semscan.ingest.workers import Workers

Outcome = Document | Unreadable | Skipped

_MOST_WORKERS = 8  # more take longer to start than they save
_AHEAD_PER_WORKER = 3  # files held in memory so that no worker waits
_SAMPLE_BYTES = 8000


def read(
    found: Iterable[Found],
    config: Config,
    jobs: int,
    *,
    skip_empty: bool = False,
    progress: Progress = no_progress,
) -> Iterator[Outcome]:
    """One outcome for each item, in order. A file without text is an error, unless `skip_empty`."""
    check_encoding(config.files.encoding)
    reader = _FileReader(config, min(max(jobs, 1), _MOST_WORKERS), skip_empty, progress)
    pending: deque[Callable[[], Outcome]] = deque()
    try:
        for item in _with_illustrations(iter(found)):
            pending.append(reader.start(item))
            if len(pending) > reader.ahead:
                yield pending.popleft()()
        while pending:
            yield pending.popleft()()
    finally:
        reader.close()


def _with_illustrations(found: Iterator[Found]) -> Iterator[Found]:
    """What a picture is depends on the other files, so from the first on they are all listed."""
    earlier: list[Found] = []
    for item in found:
        if formats.BY_EXTENSION.get(extension(item.path)) == formats.PICTURE:
            from semscan.ingest.illustrations import marked

            yield from marked([item, *found], earlier)
        else:
            earlier.append(item)
            yield item


class _FileReader:
    def __init__(self, config: Config, jobs: int, skip_empty: bool, progress: Progress) -> None:
        self._config, self._jobs, self._skip_empty = config, jobs, skip_empty
        self._progress = progress
        self._workers: Workers | None = None  # plain text never pays for them

    @property
    def ahead(self) -> int:
        return self._jobs * _AHEAD_PER_WORKER if self._workers else 0

    def start(self, item: Found) -> Callable[[], Outcome]:
        """Begin reading; the function returned waits for the outcome."""
        if not isinstance(item, Input):
            return lambda: item
        try:
            return partial(_outcome, item, self._skip_empty, self._begin(item))
        except (InputError, OSError, MemoryError) as error:
            if item.unlikely:
                return partial(no_document, item.path)
            return partial(_failure, item, self._skip_empty, error)

    def close(self) -> None:
        if self._workers:
            self._workers.close()
        if archives := sys.modules.get("semscan.ingest.archives"):  # loaded only for a zip
            archives.close_archives()

    def _begin(self, item: Input) -> Callable[[], Document]:
        data = item.load()
        name = formats.identify(data, extension(item.path))
        if item.unlikely and not _may_be_work(name, data, self._config):
            raise BinaryError
        if name == formats.PLAIN:
            return partial(formats.extract_plain, data, self._config)
        if self._workers is None:
            from semscan.ingest.workers import Workers

            files = self._jobs * _AHEAD_PER_WORKER + 1
            self._workers = Workers(self._config, self._jobs, files, self._progress)
        is_shown = item.illustrates and name == formats.PICTURE
        return self._workers.start(formats.ILLUSTRATION if is_shown else name, data)


def _may_be_work(name: str, data: bytes, config: Config) -> bool:
    from semscan.exclusions.disguises import reads_as_prose

    start = data[:_SAMPLE_BYTES]
    return name in formats.BINARY or reads_as_prose(decode(start, config.files.encoding))


def _outcome(item: Input, skip_empty: bool, result: Callable[[], Document]) -> Outcome:
    try:
        return replace(result(), path=item.path, identity=item.identity)
    except (InputError, MemoryError) as error:
        return _failure(item, skip_empty, error)


def _failure(item: Input, skip_empty: bool, error: Exception) -> Unreadable | Skipped:
    if isinstance(error, OSError):
        return cannot_open(item.path, error)
    if isinstance(error, MemoryError):
        return Unreadable(item.path, "there was not enough memory to read it; split it")
    if isinstance(error, formats.StubError):
        return Skipped(item.path, str(error))
    if item.illustrates:  # a manual's own pages are what must be read
        return Skipped(item.path, str(error))
    if skip_empty and isinstance(error, formats.EmptyError):
        return Skipped(item.path, "holds no text")
    if item.unlikely and (isinstance(error, BinaryError) or str(error) in (DAMAGED, ODD_PICTURE)):
        return no_document(item.path)
    if item.doubtful and isinstance(error, BinaryError | formats.EmptyError):
        return Skipped(item.path, "not a document")
    return Unreadable(item.path, str(error))
