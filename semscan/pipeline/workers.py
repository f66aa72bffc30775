"""Running a stage's tasks here, in threads or in processes. The results never differ."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from semscan.config import Config
from semscan.records import Progress

T = TypeVar("T")

PROCESS_START_SECONDS = 1.0  # each worker imports the libraries and loads the models again


@dataclass(frozen=True, slots=True)
class Stage:
    name: str
    tasks: int
    seconds: float  # a rough estimate for one core, which decides whether workers would pay
    releases_gil: bool = False


@dataclass(frozen=True, slots=True)
class Workers:
    config: Config
    progress: Progress

    @property
    def jobs(self) -> int:
        return self.config.jobs or _cores()

    def map(
        self, stage: Stage, function: Callable[..., T], tasks: Iterable[tuple[Any, ...]]
    ) -> list[T]:
        """`function(*task)` for each task, in order."""
        results = []
        self.progress(stage.name, 0, stage.tasks)
        for result in self._run(stage, function, tasks):
            results.append(result)
            self.progress(stage.name, len(results), stage.tasks)
        return results

    def _run(
        self, stage: Stage, function: Callable[..., T], tasks: Iterable[tuple[Any, ...]]
    ) -> Iterator[T]:
        is_long = stage.seconds > 2 * PROCESS_START_SECONDS
        if stage.tasks < 2 or not (is_long or stage.releases_gil) or self.jobs == 1:
            return (function(*task) for task in tasks)
        from joblib import Parallel, delayed

        parallel = Parallel(
            min(self.jobs, stage.tasks) if not is_long else self.jobs,
            prefer="processes" if is_long else "threads",
            return_as="generator",
            max_nbytes=None,  # shared memory is often tiny in containers
        )
        results: Iterator[T] = parallel(delayed(function)(*task) for task in tasks)
        return results


def _cores() -> int:
    from joblib import cpu_count

    return int(cpu_count())
