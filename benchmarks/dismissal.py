"""How long a dismissal takes to show in `semscan serve`, in a class of 300 under --among.

    python -m benchmarks.dismissal TRIALS_FOLDER/archive/asap-aes-1.jsonl.xz

The class is real answers to one question, with the trial's planted rewrites. Thirty of them, or
--pastes, gain a paste from one source, and twenty are replaced by copies, in rings of five. The
time is from the click in the browser to the frame that shows the new verdict.
"""

import argparse
import json
import lzma
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from benchmarks.measuring import print_table
from tests.browsers import BROWSERS, Browser, launch

CLASS_SIZE, RINGS, RING_SIZE, REPEATS = 300, 4, 5, 4
TIMED_CLICK = """const [control, done] = arguments, start = performance.now();
const shown = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
new MutationObserver(shown).observe(document.getElementById("toast"), { childList: true });
control.click();"""
OVERVIEW = "return document.getElementById('overview').textContent"
REWRITES = """return [...document.querySelectorAll("[data-level=heavy-revision] th > a")]
    .map((link) => link.hash)"""


def write_class(trial: Path, folder: Path, pastes: int) -> list[str]:
    """Gives the arguments of the scan."""
    with lzma.open(trial, "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines][1:]
    origins = {row.get("from") for row in rows}
    others = [row for row in rows if row["role"] == "source"]
    others.sort(key=lambda row: row["id"] not in origins)
    reading = " ".join(others.pop()["text"].split()[:150])
    texts = [row["text"] for row in [*(r for r in rows if r["role"] == "answer"), *others]]
    texts = texts[:CLASS_SIZE][::-1]
    if len(texts) < CLASS_SIZE:
        sys.exit(f"{trial} has too few answers")
    for at in range(pastes):
        texts[at] += f"\n\n{reading}"
    for at in range(RINGS * RING_SIZE):
        texts[pastes + at] = texts[pastes + at - at % RING_SIZE]
    files = {f"answers/{at:03}.txt": text for at, text in enumerate(texts)}
    files["sources/reading.txt"] = reading
    handout = [row["text"] for row in rows if row["role"] == "template"]
    files |= {f"handout/{at}.txt": text for at, text in enumerate(handout)}
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return ["sources", "answers", "--among", *["--template=handout"] * bool(handout)]


def cpu_seconds() -> float:
    """Of the server, its scan and the browser."""
    total = 0.0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += sum(child.cpu_times()[:2])
    return total


def measure(page: Browser, pastes: int) -> Iterator[tuple[str, float, float]]:
    """Each action, with its seconds and CPU seconds. Documents are numbered from 1, by path."""

    def timed(selector: str) -> tuple[float, float]:
        before, control, cpu = page.run(OVERVIEW), page.find(selector), cpu_seconds()
        seconds = page.driver.execute_async_script(TIMED_CLICK, control) / 1000
        cpu = cpu_seconds() - cpu
        assert page.run(OVERVIEW) != before, page.text("#toast")
        return seconds, cpu

    def dismiss(screen: str, control: str, scope: int = 0) -> tuple[float, float]:
        page.run("location.hash = arguments[0]", screen)
        page.settled().click(f"{control} .dismiss").press("Allowed")
        if scope:
            page.click(f"#scopes [value='{scope}']")
        return timed("#dismiss")

    rewrites = page.run(REWRITES)
    for at in range(REPEATS):
        ring = f"#document-{pastes + at * RING_SIZE + 1}"
        yield "A passage", *dismiss(f"#document-{2 * at + 1}", ".passage")
        yield "A source, for one document", *dismiss(f"#document-{2 * at + 2}", ".sources")
        yield "A passage, where a rival takes over", *dismiss(ring, ".passage")
        if rewrites[at:]:
            yield "A reworded source", *dismiss(rewrites[at], ".sources")
        yield "A pair, in the overview", *dismiss("#overview", "#clusters")
        yield f"A source, for all {pastes}", *dismiss(f"#document-{pastes}", ".sources", scope=1)
        yield "Taking that back", *timed("#toast button")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", type=Path)
    parser.add_argument("--browser", choices=BROWSERS, default=BROWSERS[0])
    parser.add_argument("--pastes", type=int, default=30, help="from 10 to 280")
    given, costs = parser.parse_args(), defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        arguments = write_class(given.trial, Path(folder), given.pastes)
        command = [sys.executable, "-m", "semscan", "serve", "--no-browser", *arguments]
        variables = os.environ | {"SEMSCAN_CACHE_DIR": f"{folder}/cache"}
        server = subprocess.Popen(command, cwd=folder, env=variables, stdout=subprocess.PIPE)
        stack.enter_context(server)
        stack.callback(server.terminate)
        address, page = server.stdout.readline().decode().strip(), launch(given.browser)
        stack.callback(page.driver.quit)
        page.open(address)
        while not page.run("return document.getElementById('overview')"):
            time.sleep(1)
        print(page.settled().text("#overview .lead"), end="\n\n")
        for action, *cost in measure(page, given.pastes):
            costs[action].append(cost)
    rows = []
    for action, found in costs.items():
        seconds, cpu = zip(*found, strict=True)
        figures = statistics.median(seconds), max(seconds), statistics.median(cpu)
        rows.append([action, *(f"{figure:.2f}" for figure in figures)])
    print_table(["Dismissing", "Median s", "Slowest s", "Median CPU s"], rows)


if __name__ == "__main__":
    main()
