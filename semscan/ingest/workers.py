"""Reading a file in worker processes: its own text first, and then its pictures side by side."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, TypeVar

from semscan.config import Config
from semscan.errors import InputError
from semscan.ingest import formats, limits
from semscan.records import Document, Progress
from semscan.runtime.subprocesses import ProcessDied, Subprocesses, TimedOut

T = TypeVar("T")

_PROGRESS_SECONDS = 0.25


class Workers:
    """`jobs` processes for up to `files` files at a time, each of which a thread sees through."""

    def __init__(self, config: Config, jobs: int, files: int, progress: Progress) -> None:
        self._config, self._progress = config, progress
        self._processes = Subprocesses("reading", jobs)
        self._threads = ThreadPoolExecutor(files)
        self._pictures: list[tuple[Future[Any], int]] = []  # each task, and how many it holds

    def start(self, name: str, data: bytes) -> Callable[[], Document]:
        """Begin reading; the function returned waits for the document."""
        extracting = self._submit(formats.extract, name, data)
        return partial(self._wait, self._threads.submit(self._finish, extracting))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._processes.close()

    def _submit(self, task: Callable[..., T], *arguments: object) -> Future[T]:
        return self._processes.submit(task, *arguments, self._config, seconds=limits.READER_SECONDS)

    def _finish(self, extracting: Future[Document | formats.Draft]) -> Document:
        draft = extracting.result()
        if isinstance(draft, Document):
            return draft
        from semscan.ingest.ocr.batches import recognise

        found = recognise(draft.pictures, self._processes, self._config, self._pictures.append)
        return self._submit(formats.complete, draft, found).result()

    def _wait(self, reading: Future[Document]) -> Document:
        """Progress is shown from here, so that it is reported in the caller's thread."""
        while not wait([reading], _PROGRESS_SECONDS).done:
            if tasks := list(self._pictures):
                done = sum(size for task, size in tasks if task.done())
                self._progress("Reading pictures", done, sum(size for _, size in tasks))
        try:
            return reading.result()
        except TimedOut:
            cause = f"reading took longer than the limit of {limits.READER_SECONDS:g} s"
        except ProcessDied:
            cause = "the reader crashed on it"
        raise InputError(f"{cause}; save it again, or in another format")
