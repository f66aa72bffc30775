"""What the pages may ask for. There is one scan at a time, and each has a number."""

import asyncio
import json
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Meta, Struct, structs

from semscan.config import Models
from semscan.errors import SemscanError, UsageError
from semscan.records import Span
from semscan.rendering import Format
from semscan.rendering.html.served import start_page
from semscan.rendering.wording import encoded, printable
from semscan.report import DecisionKind
from semscan.review.reviewer import Objection
from semscan.server.guards import Guard, add_headers
from semscan.server.messages import Job
from semscan.server.process import ScanProcess
from semscan.server.uploads import TooMuch, UploadRole, Uploads

T = TypeVar("T")

MAX_REQUEST_BYTES = 64_000  # of anything but an upload


class _UploadRequest(Struct):
    name: str
    modified: Annotated[int, Meta(ge=0, lt=2**33)] | None = None


class _ScanRequest(Struct, forbid_unknown_fields=True):
    typed: bool = False  # the paths of the command line, and not the uploads
    among: bool = False
    group_by_folder: bool = False
    by_author: bool = False


class _DismissRequest(Struct, forbid_unknown_fields=True):
    kind: DecisionKind
    reason: str
    source: str
    document: str | None = None
    span: tuple[int, int] | None = None


class Site:
    def __init__(self, typed: Job, uploads: Uploads) -> None:
        """`typed` has the command line's settings, and its paths if it gave any."""
        self._typed, self._uploads = typed, uploads
        self._process: ScanProcess | None = None
        self._number, self._changing = 0, asyncio.Lock()

    def application(self, guard: Guard) -> web.Application:
        app = web.Application(
            middlewares=[guard.admit, _plain_errors], client_max_size=MAX_REQUEST_BYTES
        )
        app.on_response_prepare.append(add_headers)
        root, uploads = f"/{guard.token}", f"uploads/{{role:{'|'.join(UploadRole)}}}"
        app.add_routes(
            web.route(method, f"{root}{path}", handler)
            for method, path, handler in (
                ("GET", "", _to_folder),
                ("GET", "/", self._page),
                ("GET", "/start", self._start_page),
                ("GET", "/state", self._state),
                ("PUT", f"/{uploads}", self._upload),
                ("DELETE", f"/{uploads}", self._remove),
                ("POST", "/scan", self._scan),
                ("DELETE", "/scan", self._cancel),
                ("GET", "/overview", self._overview),
                ("GET", "/data/{name}", self._piece),
                ("GET", "/evidence.zip", self._evidence),
                ("POST", "/decisions", self._dismiss),
                ("DELETE", "/decisions/{id}", self._take_back),
                ("GET", "/report.{format:csv|html|json}", self._export),
            )
        )
        return app

    async def replace_scan(self, job: Job | None) -> None:
        async with self._changing:
            if old := self._process:
                self._process = None
                await old.stop()
            if job:
                self._process, self._number = await ScanProcess.start(job), self._number + 1

    async def _page(self, request: web.Request) -> web.Response:
        if not (self._process and self._process.state == "ready"):
            return await self._start_page(request)
        return _html(await self._process.ask("page", self._number))

    async def _start_page(self, _: web.Request) -> web.Response:
        job = self._typed
        page = start_page(
            [*job.sources, *job.suspects],
            str(self._uploads.limits),
            job.review_file,
            group_by_folder=job.config.group_by_folder,
            by_author=job.by_author,
        )
        return _html(encoded(page))

    async def _overview(self, request: web.Request) -> web.Response:
        return _html(await self._finished(request).ask("overview"))

    async def _piece(self, request: web.Request) -> web.Response:
        piece = await self._finished(request).ask("piece", request.match_info["name"])
        return web.Response(body=piece, content_type="application/json")

    async def _evidence(self, request: web.Request) -> web.Response:
        return _download(await self._finished(request).ask("evidence"), "evidence.zip")

    async def _state(self, _: web.Request) -> web.Response:
        process = self._process
        return web.json_response(
            {
                "scan": self._number,
                "state": process.state if process else "idle",
                "progress": process.advance._asdict() if process else None,
                "failure": printable(process.failure) if process and process.failure else None,
                "uploads": {role: list(self._uploads.listing(role).items()) for role in UploadRole},
            }
        )

    async def _upload(self, request: web.Request) -> web.Response:
        self._require_no_scan()
        asked = msgspec.convert(dict(request.query), _UploadRequest, strict=False)
        role, content = UploadRole(request.match_info["role"]), request.content.iter_any()
        size = request.content_length or 0
        await self._uploads.add(role, asked.name, content, size, asked.modified)
        return web.Response(status=204)

    async def _remove(self, request: web.Request) -> web.Response:
        self._require_no_scan()
        self._require_whole_uploads()
        self._uploads.remove(UploadRole(request.match_info["role"]), request.query.get("name", ""))
        return web.Response(status=204)

    async def _scan(self, request: web.Request) -> web.Response:
        asked = await _body(request, _ScanRequest)
        self._require_whole_uploads()
        await self.replace_scan(self._typed if asked.typed else self._job_of_uploads(asked))
        return web.Response(status=202)

    async def _cancel(self, _: web.Request) -> web.Response:
        await self.replace_scan(None)
        return web.Response(status=204)

    async def _dismiss(self, request: web.Request) -> web.Response:
        asked = await _body(request, _DismissRequest)
        span = Span(*asked.span) if asked.span else None
        objection = Objection(asked.kind, asked.reason, asked.source, asked.document, span)
        return web.Response(text=await self._finished(request).ask("dismiss", objection))

    async def _take_back(self, request: web.Request) -> web.Response:
        await self._finished(request).ask("take_back", request.match_info["id"])
        return web.Response(status=204)

    async def _export(self, request: web.Request) -> web.Response:
        format_ = Format(request.match_info["format"])
        content = await self._finished(request).ask("export", format_)
        return _download(content, f"report.{format_}")

    def _job_of_uploads(self, asked: _ScanRequest) -> Job:
        roles, config = self._uploads.roles(), self._typed.config
        if UploadRole.SUBMISSIONS not in roles:
            raise UsageError("there is nothing to scan; add the students' work")
        if not (UploadRole.SOURCES in roles or asked.among):
            raise UsageError("add some sources, or compare the students with each other")
        sources, handout = (
            [r.value] if r in roles else [] for r in (UploadRole.SOURCES, UploadRole.HANDOUT)
        )
        # The scan runs in the uploads' folder, so that the report shows short paths.
        config = structs.replace(
            config,
            among=asked.among,
            group_by_folder=asked.group_by_folder,
            templates=(*map(_absolute, config.templates), *handout),
            models=Models(*(path and _absolute(path) for path in structs.astuple(config.models))),
        )
        suspects, review_file = [UploadRole.SUBMISSIONS.value], self._typed.review_file
        return Job(sources, suspects, config, asked.by_author, review_file, self._uploads.folder)

    def _finished(self, request: web.Request) -> ScanProcess:
        """In another scan, the same paths may hold text that the reader has not seen."""
        if request.query.get("scan", str(self._number)) != str(self._number):
            raise web.HTTPConflict(text="this page shows an earlier scan; reload it")
        if not (self._process and self._process.state == "ready"):
            raise web.HTTPConflict(text="there is no finished scan; reload the page")
        return self._process

    def _require_no_scan(self) -> None:
        if self._changing.locked() or (self._process and self._process.state == "scanning"):
            raise web.HTTPConflict(text="a scan is running; wait for it, or cancel it")

    def _require_whole_uploads(self) -> None:
        if self._uploads.arriving:
            raise web.HTTPConflict(text="files are still arriving; wait for them")


@web.middleware
async def _plain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except SemscanError as error:
        status = 413 if isinstance(error, TooMuch) else 400
        return web.Response(status=status, text=printable(str(error)))
    except (msgspec.DecodeError, UnicodeError) as error:
        return web.Response(status=400, text=printable(f"not a request of semscan's page: {error}"))


async def _to_folder(request: web.Request) -> web.Response:
    raise web.HTTPSeeOther(f"{request.path}/")


async def _body(request: web.Request, kind: type[T]) -> T:
    # msgspec's own parser refuses the stand-ins for a file name's undecodable bytes.
    try:
        return msgspec.convert(json.loads(await request.read()), kind)
    except (ValueError, RecursionError) as error:
        raise msgspec.DecodeError(str(error)) from None


def _html(page: bytes) -> web.Response:
    return web.Response(body=page, content_type="text/html", charset="utf-8")


def _download(content: bytes, name: str) -> web.Response:
    disposition = f'attachment; filename="semscan-{name}"'
    return web.Response(body=content, headers={"Content-Disposition": disposition})


def _absolute(path: str) -> str:
    return Path(path).absolute().as_posix()
