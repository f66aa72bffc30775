"""The process that scans, and then keeps the evidence to judge it again. It is apart from the
server so that a cancelled scan can be ended at any point."""

import gc
import os
import pickle
import sys
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

from semscan.errors import SemscanError
from semscan.server.messages import LENGTH_BYTES, Advance, framed


def main() -> None:
    replies, lock = os.fdopen(os.dup(1), "wb"), Lock()
    os.dup2(2, 1)  # what a library prints must not be taken for a reply
    requests: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(os.dup(0), requests), daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # or our own workers would hold the pipe open

    def send(message: object) -> None:
        with lock:
            replies.write(framed(message))
            replies.flush()

    job, gc_threshold = requests.get()
    gc.set_threshold(gc_threshold)
    try:
        from semscan.server.reviewing import reviewing

        with reviewing(job, lambda *step: send(Advance(*step))) as live:
            send(None)
            while True:
                method, arguments = requests.get()
                try:
                    send(getattr(live, method)(*arguments))
                except Exception as error:
                    send(_explained(error))
    except Exception as error:
        send(_explained(error))


def _listen(descriptor: int, requests: SimpleQueue[Any]) -> None:
    """The pipe closes if the server is killed, and a scan must not outlive it."""
    with os.fdopen(descriptor, "rb") as pipe:
        while length := pipe.read(LENGTH_BYTES):
            requests.put(pickle.loads(pipe.read(int.from_bytes(length))))
    os._exit(1)


def _explained(error: Exception) -> SemscanError:
    if isinstance(error, SemscanError):
        return SemscanError(str(error))
    if isinstance(error, MemoryError):
        return SemscanError("out of memory; scan fewer files at a time, or lower --jobs")
    sys.excepthook(type(error), error, error.__traceback__)  # shown with SEMSCAN_DEBUG
    return SemscanError(
        f"internal error: {type(error).__name__}: {error}. "
        "Please report it; SEMSCAN_DEBUG=1 shows where it happened."
    )
