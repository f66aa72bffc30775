"""The cost of a whole process, and Markdown tables."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

SAMPLE_SECONDS = 0.2


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of resident memory, summed over the process and its workers
    largest_megabytes: float  # that of any one of them
    output: str


def run(folder: Path, *command: object, variables: Mapping[str, str] | None = None) -> Cost:
    # A cache of its own, since some commands would fill or empty the user's.
    variables = {**os.environ, "SEMSCAN_CACHE_DIR": str(folder / "cache"), **(variables or {})}
    samples, has_ended = [[0]], threading.Event()

    def sample() -> None:
        while not has_ended.wait(SAMPLE_SECONDS):
            with suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                family = parent, *parent.children(recursive=True)
                samples.append([member.memory_info().rss for member in family])

    with tempfile.TemporaryFile() as output:
        start, cpu = time.perf_counter(), _children_cpu()
        process = subprocess.Popen(
            list(map(str, command)), cwd=folder, env=variables, stdout=output
        )
        threading.Thread(target=sample, daemon=True).start()
        status, seconds = process.wait(), time.perf_counter() - start
        has_ended.set()
        if status:
            raise subprocess.CalledProcessError(status, process.args)
        output.seek(0)
        memory = max(map(sum, samples)) / 1e6, max(map(max, samples)) / 1e6
        return Cost(seconds, _children_cpu() - cpu, *memory, output.read().decode())


def semscan(folder: Path, *arguments: object) -> Cost:
    return run(folder, sys.executable, "-m", "semscan", *arguments)


def print_table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Each row as soon as it is measured."""
    print(f"| {' | '.join(head)} |\n| --- |{' ---: |' * (len(head) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def _children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system
