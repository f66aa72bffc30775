"""Running a stage's tasks here, in threads, in processes or on a cluster, with the same results."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.util import find_spec
from typing import Any, TypeVar
from uuid import UUID, uuid4

from semscan.config import Config
from semscan.errors import UsageError
from semscan.models import begin_scan
from semscan.records import Progress

T = TypeVar("T")
Tasks = Iterable[tuple[Any, ...]]

PROCESS_START_SECONDS = 1.0  # each worker imports the libraries and loads the models again
MOST_THREADS = 8  # more would only wait for the interpreter lock


@dataclass(frozen=True, slots=True)
class Stage:
    name: str
    tasks: int
    seconds: float  # a rough estimate for one core, which decides whether workers would pay
    releases_gil: bool = False

    @property
    def is_long(self) -> bool:
        return self.seconds > 2 * PROCESS_START_SECONDS


@dataclass(slots=True)
class Runtime:
    """The scheduling of one scan."""

    config: Config
    progress: Progress
    _has_lent_core: bool = False
    _scan: UUID = field(default_factory=uuid4)

    def __post_init__(self) -> None:
        begin_scan(self._scan)

    @property
    def jobs(self) -> int:
        """At most. Only joblib knows a container's quota, and a small scan never imports it."""
        if affinity := getattr(os, "sched_getaffinity", None):
            return self.config.jobs or len(affinity(0))
        return self.config.jobs or os.cpu_count() or 1

    def lend_core(self) -> bool:
        """Set a core aside for a process of the caller's, if there is one to spare. A cluster or a
        backend of the user's rules that out."""
        backend, jobs = _joblib_choice()
        self._has_lent_core = self.jobs > 1 and jobs != 1 and not (backend or self.config.cluster)
        return self._has_lent_core

    def require_cluster(self) -> None:
        """Refuse, before any slow work, a named cluster that could not run the scan."""
        if self.config.cluster:
            with _on_cluster(self.config.cluster, lambda: None, tasks=()):
                pass

    def map(
        self,
        stage: Stage,
        function: Callable[..., T],
        tasks: Tasks,
        on_result: Callable[[T], None] = lambda _: None,
    ) -> list[T]:
        """`function(*task)` for each task, in order. `on_result` sees each as it arrives."""
        self.progress(stage.name, 0, stage.tasks)
        results = []
        with self._running(stage, partial(_in_scan, self._scan, function), tasks) as arriving:
            for result in arriving:
                results.append(result)
                on_result(result)
                self.progress(stage.name, len(results), stage.tasks)
        return results

    def _running(
        self, stage: Stage, function: Callable[..., T], tasks: Tasks
    ) -> AbstractContextManager[Iterable[T]]:
        """Choose where the tasks run. Leaving the block with an error stops them."""
        backend, jobs = _joblib_choice()
        jobs = self.config.jobs or jobs
        is_dask = type(backend).__name__ == "DaskDistributedBackend"
        if stage.tasks and (self.config.cluster or is_dask):
            return _on_cluster(self.config.cluster or backend, function, tasks)
        processes_pay = stage.is_long and _can_start_processes()
        threads_pay = stage.releases_gil and not self._has_lent_core
        if stage.tasks < 2 or jobs == 1 or not (backend or processes_pay or threads_pay):
            return nullcontext(function(*task) for task in tasks)
        if not (backend or processes_pay):
            return _in_threads(jobs or min(self.jobs, MOST_THREADS), function, tasks)
        from semscan.runtime import pool

        return pool.running(not backend, jobs or -1, stage.name, function, tasks)


@contextmanager
def _in_threads(jobs: int, function: Callable[..., T], tasks: Tasks) -> Iterator[Iterable[T]]:
    """Not joblib's, whose import would take a tenth of a class's scan."""
    threads = ThreadPoolExecutor(jobs)
    try:
        yield threads.map(lambda task: function(*task), tasks)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


def _in_scan(scan: UUID, function: Callable[..., T], *arguments: Any) -> T:
    begin_scan(scan)  # a worker learns of a new scan only from its tasks
    return function(*arguments)


def one_blas_thread() -> Any:
    """Our matrices are small, and idle BLAS threads spin: they cost half as much CPU again."""
    return _thread_pools().limit(limits=1, user_api="blas")


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def _joblib_choice() -> tuple[Any, int | None]:
    """The backend and the number of jobs of an enclosing `parallel_config`, where it sets them."""
    if "joblib" not in sys.modules:
        return None, None
    from joblib import ParallelBackendBase, parallel_config

    with parallel_config() as chosen:
        backend, jobs = chosen["backend"], chosen["n_jobs"]
    return (
        backend if isinstance(backend, ParallelBackendBase) else None,
        jobs if isinstance(jobs, int) else None,
    )


def _can_start_processes() -> bool:
    """Not in a worker of multiprocessing or Celery. A daemon may not, and any other would wait
    minutes for the idle pool as it exits."""
    from multiprocessing import current_process, parent_process

    return not (parent_process() or current_process().daemon)


def _on_cluster(
    address_or_backend: Any, function: Callable[..., T], tasks: Tasks
) -> AbstractContextManager[Iterable[T]]:
    if not find_spec("distributed"):
        raise UsageError("a cluster needs Dask; in semscan's folder, run: pip install '.[dask]'")
    from semscan.runtime import cluster

    return cluster.running(address_or_backend, function, tasks)
