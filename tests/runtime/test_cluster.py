"""Workers: in threads, in processes, and on a real Dask cluster that listens on loopback only."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from operator import length_hint
from pathlib import Path
from threading import current_thread

import pytest
from joblib import parallel_config

import semscan as api
from semscan.config import Config, Models
from semscan.errors import SemscanError
from semscan.models import Model, model_dir
from semscan.records import no_progress
from semscan.runtime.scheduling import Runtime, Stage
from tests.cli.conftest import a_class  # noqa: F401
from tests.cli.running import environment, program, semscan
from tests.languages.texts import derived
from tests.models.installed import damage, folder_of
from tests.paths import FIXTURES, ROOT
from tests.texts import save

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")
LONG = Stage("Testing", 4, seconds=100)
SOURCES, SUSPECTS = str(FIXTURES / "src"), str(FIXTURES / "answers")


def on_workers(function, stage=LONG, **settings):
    return Runtime(Config(**settings), no_progress).map(stage, function, [()] * stage.tasks)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_small_scan_does_not_import_joblib():
    scan = f"semscan.check({SOURCES!r}, {SUSPECTS!r}, {{'method': 'lexical'}})"
    run = program(sys.executable, "-c", f"import semscan, sys; {scan}; print(*sys.modules)")
    assert "semscan.scanner" in run.out.split()
    assert "joblib" not in run.out.split()


def test_worker_processes_run_blas_on_one_thread(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    assert on_workers(lambda: os.environ["OPENBLAS_NUM_THREADS"], jobs=2) == ["1"] * 4


def test_a_dying_worker_is_a_clear_error_and_the_next_scan_works():
    with pytest.raises(SemscanError, match=r"worker process died while testing.*--jobs"):
        on_workers(lambda: os._exit(9), jobs=2)
    assert os.getpid() not in on_workers(os.getpid, jobs=2)


def test_the_users_parallel_config_is_respected():
    with parallel_config("threading", n_jobs=2):
        places = on_workers(lambda: (os.getpid(), current_thread().name))
    assert {pid for pid, _ in places} == {os.getpid()}
    assert current_thread().name not in {name for _, name in places}
    with parallel_config(n_jobs=1):
        assert set(on_workers(os.getpid)) == {os.getpid()}
    with parallel_config("multiprocessing", n_jobs=2):
        assert os.getpid() not in on_workers(os.getpid, Stage("Small", 2, 0))


BUSY = """
import os, sys, time
from semscan.config import Config
from semscan.runtime.scheduling import Stage, Runtime

def work():
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(600)

try:
    Runtime(Config(jobs=2), lambda *_: None).map(Stage("", 9, 100), work, [()] * 9)
except KeyboardInterrupt:
    sys.exit(130)
"""


@posix
@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_no_worker_outlives_the_scan(how):
    pipes = dict.fromkeys(["stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", BUSY], start_new_session=True, **pipes) as scan:
        try:
            assert len({int(scan.stdout.readline()) for _ in range(2)} - {scan.pid}) == 2
            os.killpg(scan.pid, signal.SIGINT) if how == "ctrl-c" else scan.kill()
            output = scan.communicate(timeout=60)  # the pipes close when the last worker has gone
        finally:
            with suppress(ProcessLookupError):
                os.killpg(scan.pid, signal.SIGKILL)
    assert (scan.returncode, output) == (130, (b"", b"")) or how == "kill"


@posix
def test_ctrl_c_cannot_reach_a_worker_that_is_still_starting():
    held = "lambda: signal.SIGINT in signal.pthread_sigmask(signal.SIG_BLOCK, [])"
    script = f"import signal; from tests.runtime.test_cluster import on_workers; held = {held}; "
    script += "print(on_workers(held, jobs=2), held())"
    run = program(sys.executable, "-c", script, PYTHONPATH=str(ROOT))
    assert run.out.strip() == f"{[True] * 4} False"


class Cluster:
    """A scheduler and workers, each a process in a folder that holds none of the client's files."""

    def __init__(self, folder, stack):
        self.folder, self._stack = folder, stack
        file = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file)
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        distributed = pytest.importorskip("distributed")
        client = distributed.Client(scheduler_file=str(file), set_as_default=False)
        self.client = stack.enter_context(client)
        self.address = client.scheduler.address

    def add_workers(self, count, **variables):
        wanted = len(self.client.nthreads()) + count
        options = self.address, "--nthreads", "1", "--no-nanny", "--memory-limit", "0"
        workers = [self._start("worker", *options, **variables) for _ in range(count)]
        self.client.wait_for_workers(wanted, 60)
        return workers

    def tasks_done(self):
        return sum(self.client.run(lambda dask_worker: dask_worker.state.executed_count).values())

    def _start(self, role, *options, **variables):
        loopback = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
        own = {"SEMSCAN_CACHE_DIR": "cache", "DASK_TEMPORARY_DIRECTORY": "scratch"}
        process = subprocess.Popen(
            [sys.executable, "-m", f"distributed.cli.dask_{role}", *loopback, *options],
            cwd=self.folder,
            env=environment(**own, **variables),
            stderr=subprocess.DEVNULL,
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process


@contextmanager
def started(folder):
    pytest.importorskip("distributed", reason="needs the dask extra")
    with ExitStack() as stack:
        yield Cluster(folder, stack)


@pytest.fixture(scope="module")
def shared_cluster(tmp_path_factory):
    with started(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.add_workers(2)
        yield cluster


@pytest.fixture
def empty_cluster(tmp_path_factory):
    with started(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.mark.usefixtures("a_class")
@pytest.mark.parametrize(("sources", "method"), [("src", "hybrid"), ("a.idx", "lexical")])
def test_the_report_is_the_same_and_no_text_stays_on_a_worker(shared_cluster, sources, method):
    semscan("index", "build", "src", "-o", "a.idx")
    command = "check", sources, "answers", "--among", "--method", method, "-f", "json"
    expected, before = semscan(*command), shared_cluster.tasks_done()
    assert semscan(*command, "--cluster", shared_cluster.address) == expected
    assert (expected.status, expected.err) == (0, "")
    assert shared_cluster.tasks_done() > before
    kept = [file for file in shared_cluster.folder.rglob("*") if file.is_file()]
    assert [file.name for file in kept if file.stat().st_size] == ["scheduler.json"]


def test_a_translation_is_found_alike_on_a_cluster(shared_cluster, tmp_path):
    folder_of(Model.MULTILINGUAL)
    save(
        tmp_path, dict(zip(["source.txt", "essay.txt"], derived("translation", "vi"), strict=True))
    )
    paths = tmp_path / "source.txt", tmp_path / "essay.txt"
    report = api.check(*paths, {"cluster": shared_cluster.address})
    assert report.documents[0].passages[0].translated
    assert report.to_dict() == api.check(*paths).to_dict()


def test_the_users_own_dask_backend_is_used(shared_cluster):
    expected = api.check(SOURCES, SUSPECTS, {"method": "lexical"}).to_dict()
    before = shared_cluster.tasks_done()
    with parallel_config("dask", client=shared_cluster.client):
        assert api.check(SOURCES, SUSPECTS, {"method": "lexical"}).to_dict() == expected
    assert shared_cluster.tasks_done() > before
    assert shared_cluster.client.status == "running"


@pytest.mark.usefixtures("a_class")
def test_workers_use_their_own_copy_of_a_model(shared_cluster):
    expected = api.check("src", "answers", {"method": "emm"}).to_dict()
    [lexicon] = model_dir().glob("wordnet-*")
    for name in (lexicon.name, "custom"):
        Path(name).symlink_to(lexicon)
    settings = {"method": "emm", "cluster": shared_cluster.address}
    report = api.check("src", "answers", Config(**settings, models=Models(wordnet=lexicon.name)))
    assert report.to_dict() == expected
    with pytest.raises(SemscanError, match=r"on a worker of the cluster: models\.wordnet: custom"):
        api.check("src", "answers", Config(**settings, models=Models(wordnet="custom")))


def test_a_worker_notices_damage_done_since_its_last_scan(empty_cluster, tmp_path):
    lexicon = shutil.copytree(folder_of(Model.WORDNET), tmp_path / "lexicon")
    empty_cluster.add_workers(1)
    config = Config(
        method="emm", cluster=empty_cluster.address, models=Models(wordnet=str(lexicon))
    )
    assert api.check(SOURCES, SUSPECTS, config).documents
    damage(lexicon / "information.npy")
    with pytest.raises(SemscanError, match=r"on a worker of the cluster: .* is damaged"):
        api.check(SOURCES, SUSPECTS, config)


def test_a_worker_killed_midway_changes_nothing(empty_cluster):
    victim, _ = empty_cluster.add_workers(2)

    def die_amid_matching(pid):
        from semscan.gathering import aligning

        if os.getpid() == pid:
            aligning._align = lambda *_: os.kill(pid, getattr(signal, "SIGKILL", 9))

    empty_cluster.client.run(die_amid_matching, victim.pid)
    command = "check", SOURCES, SUSPECTS, "-f", "csv"
    assert semscan(*command, "--cluster", empty_cluster.address) == semscan(*command)
    assert victim.wait(10) != 0


def test_results_come_in_order_and_only_a_window_of_tasks_is_sent_ahead(shared_cluster):
    from semscan.runtime.cluster import TASKS_PER_THREAD

    numbers, ahead = iter(range(50)), []

    def note(stage, done, total):
        ahead.append(total - length_hint(numbers) - done)

    runtime = Runtime(Config(cluster=shared_cluster.address), note)
    results = runtime.map(Stage("Testing", 50, 0), str, ((number,) for number in numbers))
    assert results == [str(number) for number in range(50)]
    assert 2 <= max(ahead) <= 2 * TASKS_PER_THREAD


def test_ctrl_c_leaves_no_task_on_the_users_own_client(shared_cluster):
    def interrupt(result):
        raise KeyboardInterrupt

    client = shared_cluster.client
    with parallel_config("dask", client=client), pytest.raises(KeyboardInterrupt) as held:
        Runtime(Config(), no_progress).map(LONG, time.sleep, [(0.1,)] * 40, interrupt)
    wait_until(
        lambda: not client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks))
    )
    assert held.traceback  # it still refers to the futures, so they were not merely collected


def test_even_one_small_task_goes_to_a_cluster_of_one(empty_cluster):
    [worker] = empty_cluster.add_workers(1)
    pids = on_workers(os.getpid, Stage("Small", 1, 0), cluster=empty_cluster.address, jobs=1)
    assert pids == [worker.pid]


@pytest.mark.parametrize(
    ("lost", "message"), [("workers", "has no workers"), ("scheduler", "lost the connection")]
)
def test_losing_the_cluster_midway_is_an_error(empty_cluster, monkeypatch, lost, message):
    monkeypatch.setattr("semscan.runtime.cluster.RESTART_SECONDS", 2)
    [worker] = empty_cluster.add_workers(1)

    def kill(stage, done, total):
        if done == 1:
            (worker if lost == "workers" else empty_cluster.scheduler).kill()

    runtime = Runtime(Config(cluster=empty_cluster.address), kill)
    with pytest.raises(SemscanError, match=message):
        runtime.map(LONG, time.sleep, [(0,), (600,), (600,), (600,)])


def test_a_task_that_kills_every_worker_is_an_error(empty_cluster):
    empty_cluster.client.run_on_scheduler(
        lambda dask_scheduler: setattr(dask_scheduler, "allowed_failures", 0)
    )
    empty_cluster.add_workers(1)
    with pytest.raises(SemscanError, match="took down"):
        on_workers(lambda: os._exit(9), cluster=empty_cluster.address)


def test_no_workers_or_another_version_is_refused(empty_cluster, monkeypatch, tmp_path):
    monkeypatch.setattr("semscan.runtime.cluster.NO_WORKER_SECONDS", 0.2)
    command = "check", SOURCES, SUSPECTS, "--cluster", empty_cluster.address
    run = semscan(*command)
    assert (run.status, run.out) == (2, "")
    assert "has no workers" in run.err
    (tmp_path / "semscan-0.0.1.dist-info").mkdir()
    (tmp_path / "semscan-0.0.1.dist-info/METADATA").write_text("Name: semscan\nVersion: 0.0.1\n")
    empty_cluster.add_workers(1, PYTHONPATH=str(tmp_path))
    run = semscan(*command)
    assert run.status == 2
    assert "has semscan 0.0.1, and this machine has" in run.err


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{}", "nonsense://127.0.0.1:{}"])
def test_an_unreachable_scheduler_is_refused(address, monkeypatch):
    pytest.importorskip("distributed", reason="needs the dask extra")
    monkeypatch.setattr("semscan.runtime.cluster.CONNECT_SECONDS", 0.3)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = address.format(reserved.getsockname()[1])
        run = semscan("check", SOURCES, SUSPECTS, "--cluster", address)
    assert run.status == 2
    assert f"cannot reach a Dask scheduler at {address}" in run.err


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    run = semscan("check", SOURCES, SUSPECTS, "--cluster", "nonsense://unused")
    assert run.status == 2
    assert "pip install '.[dask]'" in run.err
