"""How an index grows, as a Markdown table: python -m benchmarks.scale FOLDER [MILLIONS...]

FOLDER holds English .txt files at any depth, such as the PAN 2013 sources. The archives (2.5 and
25 million words by default) are seeded random walks over its word pairs, so they have its
vocabulary and are copies neither of it nor of each other. Every figure is of a whole process.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import psutil

DOCUMENT_WORDS = 1000
PARAGRAPH_WORDS = 100
NEW_WORD_SHARE = 0.005  # names and misspellings keep a real archive's vocabulary growing
SAMPLE_SECONDS = 0.05


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of resident memory, summed over the process and its workers
    output: str


class Writer:
    def __init__(self, folder: Path) -> None:
        files = sorted(folder.rglob("*.txt"))
        self._words = [w for f in files for w in f.read_text("utf-8-sig", "replace").split()]
        if not self._words:
            raise SystemExit(f"{folder} holds no .txt files")
        self._following = defaultdict(list)
        for word, following in pairwise([*self._words, self._words[0]]):
            self._following[word].append(following)

    def paragraph(self, draw: random.Random) -> str:
        word, words = draw.choice(self._words), []
        for _ in range(PARAGRAPH_WORDS):
            word = draw.choice(self._following[word])
            is_new = draw.random() < NEW_WORD_SHARE
            words.append("".join(draw.choices("abdeiklmnoprstu", k=8)) if is_new else word)
        return " ".join(words) + "."

    def document(self, seed: object) -> list[str]:
        draw = random.Random(str(seed))
        return [self.paragraph(draw) for _ in range(DOCUMENT_WORDS // PARAGRAPH_WORDS)]


def semscan(folder: Path, *arguments: str) -> Cost:
    start, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as output:
        command = [sys.executable, "-m", "semscan", *arguments]
        # A cache of its own, since `index remove` would empty the user's.
        variables = os.environ | {"SEMSCAN_CACHE_DIR": str(folder / "cache")}
        process = psutil.Popen(command, cwd=folder, env=variables, stdout=output)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = process, *process.children(recursive=True)
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(SAMPLE_SECONDS)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0)
        return Cost(time.perf_counter() - start, peak / 1e6, output.read().decode())


def save(path: Path, paragraphs: list[str]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n\n".join(paragraphs), encoding="utf-8")


def measure(writer: Writer, millions: float, folder: Path) -> dict[str, str]:
    documents = round(millions * 1e6 / DOCUMENT_WORDS)
    for number in range(documents):
        save(folder / f"src/{number}.txt", writer.document(number))
    copied = documents // 2
    save(folder / "essay.txt", writer.document("essay")[:7] + writer.document(copied)[:3])
    build = semscan(folder, "index", "build", "src", "-o", "a.idx", "-q")
    info = json.loads(semscan(folder, "index", "info", "a.idx", "-f", "json").output)
    check = semscan(folder, "check", "a.idx", "essay.txt", "--no-cache", "-f", "csv")
    if f"src/{copied}.txt" not in check.output:
        raise SystemExit(f"the essay's source was not found:\n{check.output}")
    explained = semscan(folder, "check", "a.idx", "essay.txt", "--no-cache", "-f", "json")
    add = semscan(folder, "index", "add", "a.idx", "essay.txt", "-q")
    remove = semscan(folder, "index", "remove", "a.idx", f"src/{copied}.txt", "-q")
    return {
        "Words, as semscan counts them": f"{info['words']:,}",
        "Build": f"{build.seconds:.1f} s",
        "Build, peak memory": f"{build.megabytes:,.0f} MB",
        "Size": f"{info['bytes'] / 1e6:,.0f} MB",
        "Check one essay": f"{check.seconds:.1f} s",
        "Check one essay, JSON report": f"{explained.seconds:.1f} s",
        "Check, peak memory": f"{max(check.megabytes, explained.megabytes):,.0f} MB",
        "Add one essay": f"{add.seconds:.1f} s",
        "Remove one essay": f"{remove.seconds:.1f} s",
    }


def main() -> None:
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    writer, sizes = Writer(Path(sys.argv[1])), list(map(float, sys.argv[2:])) or [2.5, 25]
    columns = []
    for millions in sizes:
        with tempfile.TemporaryDirectory() as folder:
            columns.append(measure(writer, millions, Path(folder)))
    print("| | " + " | ".join(f"{millions:g} million words" for millions in sizes) + " |")
    print("| --- |" + " ---: |" * len(sizes))
    for row in columns[0]:
        print(f"| {row} | " + " | ".join(column[row] for column in columns) + " |")


if __name__ == "__main__":
    main()
