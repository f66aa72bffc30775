"""How an index grows, as a Markdown table: python -m benchmarks.scale FOLDER [MILLIONS...]

FOLDER holds English .txt files at any depth, such as the PAN 2013 sources. The archives (2.5 and
25 million words by default) are seeded random walks over its word pairs, so they have its
vocabulary and are copies neither of it nor of each other. Every figure is of a whole process.
"""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import print_table, semscan
from benchmarks.prose import DOCUMENT_WORDS, Writer, save


def write_archive(writer: Writer, millions: float, folder: Path) -> int:
    """The sources, and an essay that copies from the one whose number is returned."""
    documents = round(millions * 1e6 / DOCUMENT_WORDS)
    for number in range(documents):
        save(folder / f"src/{number}.txt", writer.document(number))
    copied = documents // 2
    save(folder / "essay.txt", writer.document("essay")[:7] + writer.document(copied)[:3])
    return copied


def measure(writer: Writer, millions: float, folder: Path) -> dict[str, str]:
    copied = write_archive(writer, millions, folder)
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
    head = ["", *(f"{millions:g} million words" for millions in sizes)]
    print_table(head, ([row, *(column[row] for column in columns)] for row in columns[0]))


if __name__ == "__main__":
    main()
