"""Starting the server, and leaving nothing behind when it stops."""

import asyncio
import logging
import os
import signal
import socket
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from semscan.errors import UsageError
from semscan.server.guards import HOST, Guard
from semscan.server.messages import Job
from semscan.server.routes import Site
from semscan.server.uploads import UploadLimits, Uploads

STOP_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"  # no system has them all
SHUTDOWN_SECONDS = 0.2  # for requests that are under way
LIMITS = UploadLimits()


def serve(job: Job, port: int, announce: Callable[[Guard], None]) -> None:
    """Serve until a signal comes. `announce` is called once the address answers."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        raise UsageError(f"cannot listen on port {port}: {cause}; choose another --port") from None
    if not os.environ.get("SEMSCAN_DEBUG"):  # a malformed request would print a traceback
        logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
    with listener:
        asyncio.run(_serve(job, listener, announce))


async def _serve(job: Job, listener: socket.socket, announce: Callable[[Guard], None]) -> None:
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()

    def stop(*_: object) -> None:  # a second Ctrl-C must not cut the deleting short
        if not stopping.is_set():
            loop.call_soon_threadsafe(stopping.set)

    for number in (getattr(signal, name) for name in STOP_SIGNALS if hasattr(signal, name)):
        if number == signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN:  # as by nohup
            signal.signal(number, stop)
    with TemporaryDirectory(prefix="semscan-uploads-") as folder:
        guard = Guard(listener.getsockname()[1])
        site = Site(job, Uploads(Path(folder).resolve(), LIMITS))
        runner = web.AppRunner(
            site.application(guard), access_log=None, shutdown_timeout=SHUTDOWN_SECONDS
        )
        await runner.setup()
        try:
            await site.replace_scan(job if job.suspects else None)
            await web.SockSite(runner, listener).start()
            announce(guard)
            await stopping.wait()
        finally:
            await runner.cleanup()
            await site.replace_scan(None)
