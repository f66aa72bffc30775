"""Who may use the server: a browser on this machine that was given the printed address."""

import secrets
from dataclasses import dataclass, field

from aiohttp import web
from aiohttp.typedefs import Handler

HOST = "127.0.0.1"
HEADERS = {
    "Cache-Control": "no-store",  # or the browser would keep the students' work on disk
    "Content-Security-Policy": "frame-ancestors 'none'",  # each page carries the rest of its policy
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _secret() -> str:
    return secrets.token_urlsafe(24)


@dataclass
class Guard:
    """The token is the first part of each path. A cookie would go to every port of the machine."""

    port: int
    token: str = field(default_factory=_secret)
    # Other users can read a browser's command line, so what is put there works only once.
    ticket: str | None = field(default_factory=_secret)

    def address(self, secret: str | None) -> str:
        return f"http://{HOST}:{self.port}/{secret}/"

    @web.middleware
    async def admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        ports = (":80", "") if self.port == 80 else (f":{self.port}",)
        # Another name is a web site that has pointed itself at this machine.
        if host not in [name + port for name in (HOST, "localhost") for port in ports]:
            raise web.HTTPForbidden(text=f"semscan answers only at {HOST}:{self.port}.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden(text="semscan answers only its own page.")
        secret = request.path.removeprefix("/").partition("/")[0]
        if self.ticket and _is_same(secret, self.ticket):
            self.ticket = None
            raise web.HTTPSeeOther(f"/{self.token}/")
        if not _is_same(secret, self.token):
            raise web.HTTPForbidden(
                text="Open the whole address that `semscan serve` printed. It is new at each start."
            )
        return await handler(request)


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def _is_same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
