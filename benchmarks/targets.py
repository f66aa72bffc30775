"""The speed targets as one Markdown table, beside the peers and perhaps an older checkout.

    python -m benchmarks.targets --help

Every run is a whole process without the cache, except for the two rows that time a call of the API.
"""

import argparse
import json
import lzma
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

from benchmarks.breadth import write_hard_cases
from benchmarks.languages import FIXTURES
from benchmarks.measuring import Cost, print_table, run
from benchmarks.peers import ARCHIVE_SUSPECTS
from benchmarks.prose import Writer, save
from benchmarks.scale import write_archive
from tests.paths import ROOT

SHORT_RUNS = 3
ESSAY_WORDS = 1000
JSON = "-f", "json"
HEAD = "Work", "Wall s", "CPU s", "Older, wall s", "Older, CPU s", "Peer, wall s", "Times as fast"
# The first essay loads the models, and the second is timed.
SECOND_CALL = """
import sys, time, semscan
for essay in sys.argv[2:]:
    wall, cpu = time.perf_counter(), time.process_time()
    semscan.check(sys.argv[1], essay, {"cache": False}).to_dict()
print(time.perf_counter() - wall, time.process_time() - cpu)
"""

Rows = Iterator[list[str]]


@dataclass(frozen=True)
class Checkout:
    name: str
    folder: Path  # in which it runs
    variables: dict[str, str]

    def python(self, *arguments: object) -> Cost:
        return run(self.folder, sys.executable, *arguments, variables=self.variables)

    def semscan(self, *arguments: object) -> Cost:
        return self.python("-m", "semscan", *arguments)

    def check(self, *arguments: object, runs: int = 1) -> Cost:
        return median(lambda: self.semscan("check", *arguments, "--no-cache"), runs)

    def second_call(self, *paths: str) -> Cost:
        cost = self.python("-c", SECOND_CALL, *paths)
        return Cost(*map(float, cost.output.split()), *cost[2:])


def median(job: Callable[[], Cost], runs: int) -> Cost:
    return sorted(job() for _ in range(runs))[runs // 2]


def row(name: str, costs: list[Cost], peer: Cost | None = None) -> list[str]:
    """The last column compares with the peer if there is one, else with the older checkout."""
    now, *older = costs
    times = [f"{time:.2f}" for cost in costs for time in (cost.seconds, cost.cpu_seconds)]
    ratios = [f"{other.seconds / now.seconds:.1f}" for other in ([peer] if peer else older)]
    padding = [] if older else ["", ""]
    return [name, *times, *padding, f"{peer.seconds:.2f}" if peer else "", "".join(ratios)]


@dataclass(frozen=True)
class Table:
    options: argparse.Namespace
    folder: Path
    checkouts: list[Checkout]  # this one first

    @cached_property
    def writer(self) -> Writer:
        return Writer(self.options.pan / "src")

    def checks(self, *arguments: object, runs: int = 1) -> list[Cost]:
        return [checkout.check(*arguments, runs=runs) for checkout in self.checkouts]

    def peer(self, runner: str, *paths: object, runs: int = 1) -> Cost:
        command = self.options.peers_python, self.options.peers / runner, *paths
        return median(lambda: run(self.folder, *command), runs)

    def clough(self) -> Rows:
        paths = self.options.clough / "sources", self.options.clough / "answers"
        script = self.peer("sbert.py", *paths, runs=SHORT_RUNS)
        for name, report in {"table": (), "JSON": JSON}.items():
            costs = self.checks(*paths, *report, runs=SHORT_RUNS)
            yield row(f"Clough, {name}, against the embedding script", costs, script)

    def trial(self) -> Rows:
        _, *texts = map(json.loads, lzma.decompress(self.options.trial.read_bytes()).splitlines())
        for text in texts:
            save(self.folder / f"trial/{text['role']}s/{text['id']}.txt", [text["text"]])
        paths = "trial/sources", "trial/answers"
        script = self.peer("sbert.py", *paths)
        yield row("A trial of an archive, against the script", self.checks(*paths), script)

    def pan(self) -> Rows:
        paths = self.options.pan / "src", self.folder / "suspects"
        paths[1].mkdir()
        for file in sorted((self.options.pan / "susp").iterdir())[:ARCHIVE_SUSPECTS]:
            shutil.copyfile(file, paths[1] / file.name)
        peer = self.peer("copydetect_scan.py", *paths)
        yield row("The PAN archive, JSON, against copydetect", self.checks(*paths, *JSON), peer)

    def generated(self) -> Rows:
        write_hard_cases(self.writer, self.folder)
        yield row("A book and its revision", self.checks("book.txt", "revised-book.txt", *JSON))
        yield row("`--among`, 500 identical files", self.checks("--among", "same", *JSON))
        yield row("A 5 MB line", self.checks("book.txt", "line.txt", *JSON))

    def manual(self) -> Rows:
        yield row("`--among`, a manual", self.checks("--among", self.options.manual))

    def index(self) -> Rows:
        now = self.checkouts[0]
        now.semscan("setup", "--all", "-q")
        write_archive(self.writer, self.options.millions, self.folder)
        save(self.folder / "first.txt", self.writer.document("first")[:7] + self.writer.document(0))
        for one in self.checkouts:
            one.semscan("index", "build", "src", "-o", f"{one.name}.idx", "-q")
        name = f"One essay against {self.options.millions:g} million words"
        costs = [c.check(f"{c.name}.idx", "essay.txt", runs=SHORT_RUNS) for c in self.checkouts]
        yield row(name, costs)
        # A few generated sources have foreign prose, for which the multilingual model is loaded.
        plain = now.check(f"{now.name}.idx", "essay.txt", "--no-translation", runs=SHORT_RUNS)
        yield row("The same, with `--no-translation`", [plain, *costs[1:]])
        essays = "first.txt", "essay.txt"
        costs = [one.second_call(f"{one.name}.idx", *essays) for one in self.checkouts]
        yield row("One essay, by the API with the models loaded", costs)
        essays = write_foreign_essays(self.folder)
        now.semscan("index", "refresh", f"{now.name}.idx", "-q")
        yield row("The same, across languages", [now.second_call(f"{now.name}.idx", *essays)])


def write_foreign_essays(folder: Path) -> list[str]:
    """Two, each of answers in one language."""
    files = sorted(FIXTURES.glob("tuning-*.yaml"))
    answers = [a for f in files for q in yaml.safe_load(f.read_bytes()) for a in q["answers"]]
    for language in ("fr", "pl"):
        words = " ".join(a["text"] for a in answers if a["language"] == language).split()
        save(folder / f"{language}.txt", [" ".join(words[:ESSAY_WORDS])])
    return ["fr.txt", "pl.txt"]


PARTS = Table.clough, Table.trial, Table.pan, Table.generated, Table.manual, Table.index


def parse_options() -> argparse.Namespace:
    def path(name: str) -> Path:
        return Path(name).absolute()

    parser = argparse.ArgumentParser(description=__doc__)
    for name, meaning in {
        "peers-python": "an interpreter that has sentence-transformers and copydetect",
        "peers": "the folder of their runners",
        "clough": "the folder of Clough and Stevenson's sources and answers",
        "trial": "a trial of answers against an archive, as .jsonl.xz",
        "pan": "the PAN 2013 training corpus",
        "manual": "a folder of pages, such as the sources of Python's manual",
    }.items():
        parser.add_argument(f"--{name}", type=path, required=True, help=meaning)
    parser.add_argument("--older", type=path, help="a checkout to run side by side")
    parser.add_argument("--older-models", type=path, help="its model folder, if it needs its own")
    parser.add_argument("--millions", type=float, default=25, help="of words in the index")
    parser.add_argument("--only", nargs="+", choices=[part.__name__ for part in PARTS])
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        checkouts = [Checkout("now", folder, {"PYTHONPATH": str(ROOT)})]
        if options.older:
            variables = {"PYTHONPATH": options.older, "SEMSCAN_MODEL_DIR": options.older_models}
            variables = {key: str(value) for key, value in variables.items() if value}
            checkouts.append(Checkout("older", folder, variables))
        for checkout in checkouts:
            checkout.semscan("setup", "-q")
        table = Table(options, folder, checkouts)
        parts = (part for part in PARTS if not options.only or part.__name__ in options.only)
        print_table(HEAD, (line for part in parts for line in part(table)))


if __name__ == "__main__":
    main()
