"""The server's side of a scanning process."""

import asyncio
import gc
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from semscan.errors import SemscanError
from semscan.models.catalogue import model_dir
from semscan.server.messages import LENGTH_BYTES, Advance, Job, framed


class ScanProcess:
    def __init__(self, process: Process, job: Job) -> None:
        self._process, self._turn = process, asyncio.Lock()
        self.advance = Advance("Starting", 0, None)
        self.failure: str | None = None
        self._scanning = asyncio.create_task(self._scan(job))

    @staticmethod
    async def start(job: Job) -> "ScanProcess":
        # An uploaded file must never be imported, so no entry of the path is relative.
        variables = {
            "PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path),
            "SEMSCAN_MODEL_DIR": str(model_dir()),
        }
        if job.uploads:  # the cache holds words of the documents, so it is deleted with them
            variables["SEMSCAN_CACHE_DIR"] = str(job.uploads / "cache")
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", "from semscan.server.worker import main; main()"),
            stdin=PIPE,
            stdout=PIPE,
            stderr=None if os.environ.get("SEMSCAN_DEBUG") else DEVNULL,
            cwd=job.uploads,
            env=os.environ | variables,
            start_new_session=True,  # Ctrl-C is for the server to act on
        )
        return ScanProcess(process, job)

    @property
    def state(self) -> str:
        return "failed" if self.failure else "ready" if self._scanning.done() else "scanning"

    async def ask(self, method: str, *arguments: object) -> Any:
        """Call a method of the process's LiveScan."""
        return await self._exchange((method, arguments))

    async def stop(self) -> None:
        """End it and all that it has started. The trackers that tidy up after a pool of workers
        ignore this signal, and exit when they have done so."""
        with suppress(psutil.NoSuchProcess):
            if self._process.returncode is None:
                parent = psutil.Process(self._process.pid)
                parent.suspend()  # so that it starts no more
                for child in parent.children(recursive=True):
                    with suppress(psutil.NoSuchProcess):
                        child.terminate()
                parent.kill()
        await self._process.wait()
        await self._scanning

    async def _scan(self, job: Job) -> None:
        try:
            await self._exchange((job, gc.get_threshold()[0]))
        except SemscanError as error:
            self.failure = str(error)

    async def _exchange(self, request: object) -> Any:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        async with self._turn:
            try:
                requests.write(framed(request))
                await requests.drain()
                while True:
                    length = int.from_bytes(await replies.readexactly(LENGTH_BYTES))
                    reply = pickle.loads(await replies.readexactly(length))
                    if not isinstance(reply, Advance):
                        break
                    self.advance = reply
            except (asyncio.IncompleteReadError, ConnectionError):
                self.failure = "the scan's process ended, most often for lack of memory; scan again"
                raise SemscanError(self.failure) from None
        if isinstance(reply, SemscanError):
            raise reply
        return reply
