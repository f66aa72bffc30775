"""Every command, method, input format and report, small and large, by CLI and API.

    python -m benchmarks.breadth FOLDER [NAME_PART...]

FOLDER holds English .txt files, from which new texts are generated. No run uses the cache. The
API is timed in a process that has loaded its models, as a program's later calls would be.
"""

import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir
from pathlib import Path
from typing import Any, NamedTuple

import semscan as api
from benchmarks.measuring import print_table, semscan
from benchmarks.prose import Writer, revised, save
from semscan.methods import METHODS
from semscan.rendering import Format
from tests.documents import save_in_every_format
from tests.paths import FIXTURES

BOOK_WORDS = 200_000
ESSAYS, RINGS, RING_SIZE = 1500, 30, 4
SENTENCES = "A cushion is a soft bag for a seat.", "A pillow is a cushion for the head in bed."


class Job(NamedTuple):
    name: str
    arguments: tuple[object, ...]
    call: Callable[[], object] | None = None
    verify: Callable[[Any], bool] | None = None  # of the JSON report


def write_hard_cases(writer: Writer, folder: Path) -> list[str]:
    """A book and its revision, identical files and one long line. Returns the book."""
    book = writer.document("book", BOOK_WORDS)
    save(folder / "book.txt", book)
    save(folder / "revised-book.txt", revised(book, 0))
    for number in range(500):
        save(folder / f"same/{number}.txt", writer.document(0))
    save(folder / "line.txt", [" ".join(writer.document("line", 800_000)).replace(".", "")])
    return book


def write_inputs(writer: Writer, folder: Path) -> None:
    shutil.copytree(FIXTURES, folder, dirs_exist_ok=True)
    for number in range(50):
        save(folder / f"batch/{number}.txt", writer.document(number))
    for number in range(1000):
        copied = writer.document(number % 50)[:3] if number % 5 == 0 else []
        save(
            folder / f"year/{number}.txt",
            writer.document(f"y{number}", 300) + revised(copied, number),
        )
    book = write_hard_cases(writer, folder)
    save(folder / "other-book.txt", writer.document("other", BOOK_WORDS) + book[500:505])
    for number in range(5000):
        save(folder / f"tiny/{number}.txt", [writer.document(f"t{number}", 100)[0][:150]])
    for number in range(ESSAYS):
        ring, is_member = number // RING_SIZE, number < RINGS * RING_SIZE
        shared = revised(writer.document(f"ring{ring}", 400), number, 0.08) if is_member else []
        save(folder / f"essays/{number}.txt", shared + writer.document(f"e{number}")[len(shared) :])
    sentence = (FIXTURES / "src/tides.txt").read_text(encoding="utf-8").split(". ")[0] + ". "
    for name in ("echo-a.txt", "echo-b.txt"):
        save(folder / name, [sentence * 50_000])
    for size, paragraphs in {"page": book[:5], "thesis": book[:1500]}.items():
        (folder / size).mkdir()
        save_in_every_format(paragraphs, folder / size)


def has_every_ring(report: Any) -> bool:
    members = [f"essays/{number}.txt" for number in range(RINGS * RING_SIZE)]
    rings = [sorted(members[at : at + RING_SIZE]) for at in range(0, len(members), RING_SIZE)]
    return report["clusters"] == sorted(rings)


def is_all_reused(report: Any) -> bool:
    return all(document["verdict"] != "clean" for document in report["documents"])


def check(name: str, source: str, suspect: str, method: str = "hybrid", verify: Any = None) -> Job:
    return Job(
        name,
        ("check", source, suspect, "--no-cache", "-f", "json", "--method", method),
        lambda: api.check(source, suspect, {"cache": False, "method": method}).to_dict(),
        verify,
    )


def among(name: str, path: str, verify: Callable[[Any], bool]) -> Job:
    return Job(
        name,
        ("check", "--among", path, "--no-cache", "-f", "json"),
        lambda: api.check([], path, {"cache": False, "among": True}).to_dict(),
        verify,
    )


def jobs(folder: Path) -> Iterator[Job]:
    yield Job("`--help`", ("--help",))
    yield Job("`setup`, installed", ("setup",))
    yield Job("`cache info`", ("cache", "info"))
    yield Job("`compare`", ("compare", *SENTENCES), lambda: api.compare(*SENTENCES))
    yield Job(
        "`eval labels`, 8 answers",
        ("eval", "labels", "labels.csv"),
    )
    yield Job("`calibrate`, 8 answers", ("calibrate", "src", "answers", "labels.csv"))
    yield Job("`index build`, 1,500 essays", ("index", "build", "essays", "-o", "a.idx", "-q"))
    yield Job("`index info`", ("index", "info", "a.idx"))
    for method in METHODS:
        yield check(f"`{method}`, 8 answers", "src", "answers", method)
        yield check(f"`{method}`, 50,000 words against 1,000", "batch", "essays/0.txt", method)
    for report in Format:
        for name, paths in {"8": ("src", "answers"), "1,000": ("batch", "year")}.items():
            yield Job(
                f"{report} report, {name} answers", ("check", *paths, "--no-cache", "-f", report)
            )
    for size, pages in {"page": "1 page", "thesis": "300 pages"}.items():
        for file in sorted((folder / size).iterdir()):
            path = f"{size}/{file.name}"
            yield check(f"{file.suffix}, {pages} of a book", "book.txt", path, verify=is_all_reused)
    yield check("Two books of 200,000 words", "book.txt", "other-book.txt", verify=is_all_reused)
    yield check("A book and its revision", "book.txt", "revised-book.txt", verify=is_all_reused)
    yield check("5,000 tiny files", "batch", "tiny")
    yield check("500 identical files", "batch", "same", verify=is_all_reused)
    yield check(
        "One sentence 50,000 times, in both", "echo-a.txt", "echo-b.txt", verify=is_all_reused
    )
    yield check("A 5 MB line with no full stop", "book.txt", "line.txt")
    yield among("`--among`, 500 identical files", "same", lambda r: len(r["clusters"]) == 1)
    yield among("`--among`, 1,500 essays with 30 rings", "essays", has_every_ring)


def measure(job: Job, folder: Path) -> list[str]:
    cost = semscan(folder, *job.arguments)
    if job.verify and not job.verify(json.loads(cost.output)):
        raise SystemExit(f"{job.name}: the result is wrong")
    by_api = ""
    if job.call:
        start = time.perf_counter()
        job.call()
        by_api = f"{time.perf_counter() - start:.2f}"
    return [
        job.name,
        f"{cost.seconds:.2f}",
        f"{cost.megabytes:,.0f}" if cost.megabytes else "",
        by_api,
    ]


def main(english: str, *name_parts: str) -> None:
    writer = Writer(Path(english))
    with tempfile.TemporaryDirectory() as name, chdir(name):
        folder = Path(name)
        write_inputs(writer, folder)
        api.compare("Load the models.", "Warm them up.", {"cache": False})
        chosen = (j for j in jobs(folder) if any(part in j.name for part in name_parts or [""]))
        print_table(("Job", "CLI s", "CLI MB", "API s"), (measure(job, folder) for job in chosen))


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
