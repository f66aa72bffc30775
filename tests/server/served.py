"""A server that a test starts, in a process of its own, and talks to as the page does."""

import http.client
import json
import subprocess
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import psutil

from tests.cli.running import COMMAND, environment

PATIENCE = 120  # seconds, before a test gives up


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: http.client.HTTPMessage

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


class Served:
    def __init__(self, folder: Path, *arguments, command=COMMAND, browser=None):
        self.folder, self.temporary = folder, folder / "temporary"
        self.temporary.mkdir(exist_ok=True)
        opening = {"BROWSER": browser} if browser else {}
        self.process = subprocess.Popen(
            [*command, "serve", *map(str, arguments), *([] if browser else ["--no-browser"])],
            cwd=folder,
            env=environment(TMPDIR=str(self.temporary), **opening),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.communicate()[1]
        self.port, self.root = urlsplit(self.address).port, urlsplit(self.address).path

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        errors = self.process.communicate(timeout=PATIENCE)[1]
        assert "Traceback" not in errors and "Warning" not in errors, errors

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def ask(self, method, path="", body=None, headers=(), **query) -> Answer:
        """`path` follows the token, unless it starts with a slash."""
        path = ("" if path.startswith("/") else self.root) + path
        body = json.dumps(body) if isinstance(body, dict) else body
        connection = self.connect()
        connection.request(method, path + f"?{urlencode(query)}" * bool(query), body, dict(headers))
        response = connection.getresponse()
        answer = Answer(response.status, response.read(), response.headers)
        connection.close()
        return answer

    def upload(self, role, name, text="Some words.", **query):
        return self.ask("PUT", f"uploads/{role}", text.encode(), name=name, **query)

    @property
    def state(self):
        return self.ask("GET", "state").json

    def finished(self):
        return until(lambda: (state := self.state)["state"] != "scanning" and state)

    def scan(self, **choices):
        assert self.ask("POST", "scan", choices).status == 202
        return self.finished()

    def get(self, path):
        return self.ask("GET", path, scan=self.state["scan"])

    def dismiss(self, kind, source, document=None, reason="Allowed"):
        objection = {"kind": kind, "source": source, "document": document, "reason": reason}
        return self.ask("POST", "decisions", objection, scan=self.state["scan"])

    def verdicts(self):
        return {d["path"]: d["verdict"] for d in self.get("report.json").json["documents"]}

    def stored(self):
        return sorted(path.name for path in self.temporary.rglob("*") if path.is_file())

    def family(self):
        return psutil.Process(self.process.pid).children(recursive=True)


def have_ended(processes):
    def has_ended(process):
        try:
            return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(has_ended, processes))
