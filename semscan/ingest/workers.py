"""Running readers in other processes, so that a hang or a crash costs one file.

Each worker is a pool of one: the fault is then known to be that file's, and ending the worker
disturbs no other. Idle workers are kept for the next scan in this process.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from typing import Any, TypeVar

from joblib.externals.loky import ProcessPoolExecutor

from semscan.errors import InputError
from semscan.ingest import limits

T = TypeVar("T")

_IDLE_SECONDS = 60  # after which a worker exits; its pool starts another when next needed
_idle: dict[int, list[ProcessPoolExecutor]] = {}  # by process: a fork cannot use its parent's


class Workers:
    def __init__(self, jobs: int) -> None:
        self._threads = ThreadPoolExecutor(jobs)
        self._busy: set[ProcessPoolExecutor] = set()

    def submit(self, task: Callable[..., T], *arguments: Any) -> Future[T]:
        """The future raises InputError if the task hangs or takes its process down."""
        return self._threads.submit(self._run, task, *arguments)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in list(self._busy):
            worker.shutdown(kill_workers=True)

    def _run(self, task: Callable[..., T], *arguments: Any) -> T:
        if multiprocessing.current_process().daemon:  # it may not have children
            return task(*arguments)
        idle = _idle.setdefault(os.getpid(), [])
        worker = _take(idle)
        self._busy.add(worker)
        try:
            future: Future[T] = worker.submit(task, *arguments)
            error = future.exception(limits.READER_SECONDS)
        except TimeoutError:
            worker.shutdown(kill_workers=True)
            raise InputError(
                f"reading took longer than the limit of {limits.READER_SECONDS:g} s; "
                "save it again, or in another format"
            ) from None
        finally:
            self._busy.discard(worker)
        if isinstance(error, BrokenExecutor):
            raise InputError("the reader crashed on it; save it again, or in another format")
        if error is None or isinstance(error, InputError):
            idle.append(worker)
        return future.result()


def _take(idle: list[ProcessPoolExecutor]) -> ProcessPoolExecutor:
    try:
        worker = idle.pop()
        worker.submit(os.getpid).result()  # one that was killed while idle is not a file's fault
    except (IndexError, BrokenExecutor):
        return ProcessPoolExecutor(1, timeout=_IDLE_SECONDS, initializer=_leave_ctrl_c_to_parent)
    return worker


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
