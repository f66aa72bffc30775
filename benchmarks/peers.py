"""semscan beside its peers, in one run, as Markdown tables.

    python -m benchmarks.peers PEERS_PYTHON CLOUGH_FOLDER PEERS_FOLDER [PAN13_TRAIN_FOLDER]

PEERS_PYTHON is an interpreter that has sentence-transformers and copydetect, and PEERS_FOLDER
holds their runners. sim_text must be on PATH. Without PAN only the class is timed.
"""

import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import semscan as api
from benchmarks.measuring import Cost, print_table, run, semscan
from semscan.evaluation.corpora import read_pan
from semscan.records import Span

CLASS_RUNS = 5
ARCHIVE_SUSPECTS = 200
API_PAIRS = 500
HEAD = "Run", "Wall s", "CPU s", "MB, largest process"
JSON, FRESH, LEXICAL = ("-f", "json"), "--no-cache", ("--method", "lexical")

Peer = Callable[..., Cost]


def row(name: str, cost: Cost) -> list[str]:
    memory = f"{cost.largest_megabytes:,.0f}" if cost.largest_megabytes else ""
    return [name, f"{cost.seconds:.2f}", f"{cost.cpu_seconds:.2f}", memory]


def median(job: Callable[[], Cost]) -> Cost:
    job()  # to warm the disk cache, and semscan's if it is on
    return sorted(job() for _ in range(CLASS_RUNS))[CLASS_RUNS // 2]


def class_rows(folder: Path, clough: Path, peer: Peer) -> Iterator[list[str]]:
    paths = (
        clough / "sources",
        shutil.copytree(clough / "answers", folder / "answers", copy_function=shutil.copyfile),
    )
    edited = paths[1] / "g0pC_taska.txt"  # a heavy revision, so the encoder and parser must run

    def check(*options: str) -> Cost:
        return semscan(folder, "check", *paths, *options)

    def check_edited() -> Cost:
        edited.write_bytes(edited.read_bytes().replace(b" is ", b" is so ", 1))
        return check(*JSON)

    yield row("sentence-transformers script", median(lambda: peer("sbert.py", *paths)))
    yield row("semscan, table, no cache", median(lambda: check(FRESH)))
    yield row("semscan, JSON, no cache", median(lambda: check(*JSON, FRESH)))
    yield row("semscan, JSON, cached", median(lambda: check(*JSON)))
    yield row("semscan, JSON, cached, one answer changed", median(check_edited))
    yield row("copydetect", median(lambda: peer("copydetect_scan.py", *paths)))
    yield row("semscan `lexical`, JSON, no cache", median(lambda: check(*JSON, FRESH, *LEXICAL)))
    yield row("sim_text", median(lambda: peer("sim_text_scan.py", *paths)))
    yield row("semscan `dhagat`, no cache", check(FRESH, "--method", "dhagat"))
    paths[1].chmod(0o700)


def archive_rows(folder: Path, pan: Path, peer: Peer) -> Iterator[list[str]]:
    def sample(name: str, files: list[Path]) -> Path:
        (folder / name).mkdir()
        for file in files:
            shutil.copyfile(file, folder / name / file.name)
        return folder / name

    def check(name: str, *options: str) -> list[str]:
        cost = semscan(folder, "check", *paths, FRESH, *options)
        found = f", finding {share_found(cost.output, pan):.1%}" if "json" in options else ""
        return row(name + found, cost)

    suspects = sorted((pan / "susp").iterdir())[:ARCHIVE_SUSPECTS]
    paths = pan / "src", sample("suspects", suspects)
    yield row("copydetect", peer("copydetect_scan.py", *paths))
    tenth = sample("a", sorted(paths[0].iterdir())[::10]), sample("b", suspects[::10])
    yield row("sentence-transformers script, on a tenth of both", peer("sbert.py", *tenth))
    yield check("semscan, table")
    yield check("semscan, JSON", *JSON)
    yield check("semscan, JSON, one worker", *JSON, "-j", "1")
    yield check("semscan `lexical`, JSON", *JSON, *LEXICAL)
    yield row("sim_text", peer("sim_text_scan.py", *paths))


def share_found(report: str, pan: Path) -> float:
    """Of the labelled cases, those that a passage overlaps and gives the right source."""
    passages = {Path(d["path"]).name: d["passages"] for d in json.loads(report)["documents"]}
    found = [
        any(
            Path(p["source"]).name == pair.source.name
            and case.span.overlaps(Span(p["start"], p["end"]))
            for p in passages[pair.suspect.name]
        )
        for pair in read_pan(pan)
        if pair.suspect.name in passages
        for case in pair.cases
    ]
    return sum(found) / len(found)


def cpu_seconds_per_pair(pan: Path) -> float:
    """In a process that starts without its models."""
    pairs, start = read_pan(pan, "all", API_PAIRS), time.process_time()
    for pair in pairs:
        api.check(pair.source, pair.suspect, {"cache": False, "jobs": 1}).to_dict()
    return (time.process_time() - start) / len(pairs)


def main(python: str, *folders: str) -> None:
    clough, runners, *pan = (Path(folder).absolute() for folder in folders)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def peer(runner: str, *paths: Path) -> Cost:
            return run(folder, python, runners / runner, *paths)

        print_table(HEAD, class_rows(folder, clough, peer))
        if pan:
            print()
            print_table(HEAD, archive_rows(folder, pan[0], peer))
            print(f"\nOne PAN pair by the Python API: {cpu_seconds_per_pair(pan[0]):.3f} CPU s")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 3 else sys.exit(__doc__)
