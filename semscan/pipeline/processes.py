"""Starting worker processes so that Ctrl-C, or our death, ends them at once and quietly."""

import gc
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

_ORPHAN_SECONDS = 0.5  # how soon a worker notices that we were killed


def start_trackers() -> None:
    """Starting either of loky's helpers lets Ctrl-C through, so not while that is held."""
    from multiprocessing import resource_tracker

    from joblib.externals.loky.backend import resource_tracker as loky_tracker

    if os.name == "posix":
        resource_tracker.ensure_running()
        loky_tracker.ensure_running()


@contextmanager
def holding_ctrl_c() -> Iterator[None]:
    """Processes started in the block inherit the hold, or Ctrl-C amid their imports would print
    a traceback from each. Here it arrives when the block ends."""
    with ExitStack() as stack:
        if os.name == "posix":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def worker_setup() -> dict[str, Any]:
    """The arguments that make an executor's processes follow this one."""
    return {"initializer": _follow, "initargs": (os.getpid(), gc.get_threshold()[0])}


def _follow(parent: int, gc_threshold: int) -> None:
    """Leave Ctrl-C to the parent, which ends every worker, and never outlive it."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(_ORPHAN_SECONDS)
        os._exit(1)

    gc.set_threshold(gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":  # elsewhere an orphan keeps its parent's number
        threading.Thread(target=watch, daemon=True).start()
