"""Who is let in, and what an upload may do."""

import signal
import socket
import stat
import sys
from urllib.parse import urlsplit

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.cli.running import program, semscan
from tests.server.served import Served, until

SMALL_LIMITS = [
    sys.executable,
    "-c",
    "from semscan import cli; from semscan.server import running, uploads;"
    "running.LIMITS = uploads.UploadLimits(files=3, size=1_000_000); cli.main()",
]
ROUTES = [
    ("GET", ""),
    ("GET", "state"),
    ("GET", "data/names"),
    ("GET", "report.csv"),
    ("PUT", "uploads/sources?name=a.txt"),
    ("POST", "scan"),
    ("POST", "decisions"),
    ("DELETE", "decisions/1"),
]


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("served"), command=SMALL_LIMITS) as server:
        yield server


@pytest.fixture
def server(shared_server):
    yield shared_server
    empty(shared_server)


def empty(server):
    for role, names in server.state["uploads"].items():
        for name, _ in names:
            assert server.ask("DELETE", f"uploads/{role}", name=name).status == 204
    assert server.stored() == []


def test_it_listens_on_the_loopback_address_alone(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [s.laddr for s in sockets if s.status == "LISTEN"] == [("127.0.0.1", server.port)]


@pytest.mark.parametrize("method, path", ROUTES)
def test_every_request_needs_the_token_our_host_and_our_origin(server, method, path):
    token, port = server.root.strip("/"), server.port
    answers = [
        server.ask(method, f"{root}{path}") for root in ("/", f"/{token[:-1]}/", "/%C3%A9/", "//")
    ]
    strangers = [("Host", host) for host in (f"example.org:{port}", "127.0.0.1", "")]
    strangers += [
        ("Origin", origin) for origin in ("http://example.org", "null", "http://127.0.0.1:1")
    ]
    answers += [server.ask(method, path, headers=[header]) for header in strangers]
    assert {answer.status for answer in answers} == {403}
    assert not any(token in answer.text for answer in answers) and server.stored() == []


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_is_let_in_and_is_neither_cached_nor_framed(server, name):
    host = f"{name}:{server.port}"
    answer = server.ask("GET", headers={"Host": host, "Origin": f"http://{host}"})
    assert answer.status == 200 and "3 files and 1 MB" in answer.text
    assert answer.headers["Cache-Control"] == "no-store"
    assert answer.headers["Content-Security-Policy"] == "frame-ancestors 'none'"
    assert answer.headers["Referrer-Policy"] == "same-origin"


def test_the_browser_is_given_an_address_that_works_once(server, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    browser.chmod(0o700)
    with Served(tmp_path, browser=str(browser)) as own:
        ticket = urlsplit(until(lambda: opened.exists() and opened.read_text())).path
        assert len({ticket, own.root, server.root}) == 3 and len(own.root) > 32
        assert own.ask("GET", ticket).headers["Location"] == own.root
        assert own.ask("GET", ticket).status == 403


@pytest.mark.parametrize(
    "name",
    ["../a", "a/../../b", "{}/a", "..\\a", "a//b", ".", "", "a\0", "a/" * 40 + "b", "a" * 300],
)
def test_a_name_that_is_no_plain_file_is_refused(server, name):
    answer = server.upload("sources", name.format(server.folder))
    assert answer.status == 400 and "name" in answer.text
    assert not any(path.is_file() for path in server.folder.rglob("*"))


@given(st.lists(st.sampled_from(["..", ".", "a", "/", "/", "\\", "%2f", "é", " "]), max_size=5))
def test_no_name_leads_out_of_its_private_folder(shared_server, parts):
    answer = shared_server.upload("sources", "a" + "".join(parts))
    [private] = shared_server.temporary.iterdir()
    files = [path for path in shared_server.folder.rglob("*") if path.is_file()]
    assert stat.S_IMODE(private.stat().st_mode) == 0o700
    assert (answer.status, len(files)) in ((204, 1), (400, 0))
    assert all(file.is_relative_to(private / "sources") for file in files)
    empty(shared_server)


def test_only_what_was_added_can_be_removed_and_nothing_is_replaced(server):
    server.upload("sources", "a.txt", "First")
    assert server.upload("..", "a.txt").status == 404
    assert "is there already" in server.upload("sources", "a.txt", "Second").text
    for name in ("../", "../sources/", ""):
        server.ask("DELETE", "uploads/handout", name=name)
    assert [path.read_text() for path in server.temporary.rglob("a.txt")] == ["First"]


def test_uploads_are_limited_in_number(server):
    answers = [server.upload("sources", f"{number}.txt") for number in range(4)]
    assert [answer.status for answer in answers] == [204, 204, 204, 413]
    assert "3.txt: the page takes up to 3 files and 1 MB" in answers[-1].text


@pytest.mark.parametrize("is_declared", [True, False])
def test_uploads_are_limited_in_size_whatever_they_declare(server, is_declared):
    body = b"x" * 600_000
    assert server.ask("PUT", "uploads/sources", body, name="a.txt").status == 204
    second = body if is_declared else iter([body])
    assert server.ask("PUT", "uploads/handout", second, name="b.txt").status == 413
    assert server.stored() == ["a.txt"]
    assert server.ask("PUT", "uploads/handout", body[:400_000], name="c.txt").status == 204


def test_half_an_upload_is_never_scanned(server):
    server.upload("submissions", "whole.txt")
    connection = server.connect()
    path = f"{server.root}uploads/submissions?name=half.txt"
    connection.request("PUT", path, b"Half", {"Content-Length": "100"})
    until(lambda: "half.txt" in server.stored())
    assert server.ask("POST", "scan", {"among": True}).status == 409
    connection.close()
    until(lambda: server.stored() == ["whole.txt"])


@pytest.mark.parametrize(
    "body, status",
    [(b"", 400), (b"\xff", 400), (b"[" * 5000, 400), ({"paths": ["/"]}, 400), (b" " * 70_000, 413)],
    ids=range(5),
)
def test_a_malformed_request_is_refused(server, body, status):
    assert server.ask("POST", "scan", body).status == status


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_stopping_deletes_the_uploads_and_ends_the_scan(tmp_path, stop):
    with Served(tmp_path) as server:
        server.upload("submissions", "a.txt")
        server.ask("POST", "scan", {"among": True})
        family = server.family()
        assert family and server.stored()
        server.process.send_signal(stop)
        assert server.process.wait() == 0
        assert not any(member.is_running() for member in family)
    assert list(server.temporary.iterdir()) == []


def test_a_port_that_is_taken_gets_a_clear_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = semscan("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert run.status == 2 and "already in use; choose another --port" in run.err


@pytest.mark.parametrize(
    "arguments, complaint",
    [
        (["--among", "missing"], "missing: no such file"),
        (["--among", "-"], "-: no such file"),
        (["."], "nothing to compare"),
        (["--review", "missing/review.json"], "there is no folder missing"),
        ([], "semscan-review.json: not a review file"),
        (["--among", "."], "may have come with them"),
    ],
)
def test_it_does_not_start_on_what_could_not_work(tmp_path, monkeypatch, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "semscan-review.json").write_text("[]")
    run = semscan("serve", "--no-browser", *arguments)
    assert (run.status, run.out) == (2, "") and complaint in run.err


def test_other_commands_do_not_import_the_server():
    run = program(sys.executable, "-X", "importtime", "-m", "semscan", "check", "--help")
    assert "semscan.cli.serve" in run.err
    assert "aiohttp" not in run.err and "semscan.server" not in run.err
