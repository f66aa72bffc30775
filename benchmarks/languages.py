"""Other languages, as Markdown tables.

    python -m benchmarks.languages answers [tuning|held-out]
    python -m benchmarks.languages archive TRIALS_FOLDER PAN13_TRAIN_FOLDER [PEERS_PYTHON SBERT_PY]

`answers` scans fixtures/languages. `archive` hides translated paragraphs in long original essays
and scans those against PAN's sources, beside a sentence-transformers script with the same model.
"""

import json
import lzma
import random
import shutil
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml

from benchmarks.measuring import print_table, run, semscan
from semscan import scanner
from semscan.config import Config
from semscan.models.catalogue import MULTILINGUAL_NAME
from semscan.records import Level

FIXTURES = Path(__file__).parents[1] / "fixtures/languages"
PARAGRAPH_SENTENCES = 5
ESSAY_ARTICLES = 5
ESSAYS_PER_LANGUAGE = 3


def outcomes(question: dict, folder: Path) -> Iterator[tuple[str, str, str, bool]]:
    """For each text and way of scanning: its kind and language, and whether it is flagged. A
    derived text must be flagged for its origin."""
    for role in ("answers", "derived"):
        (folder / role).mkdir(parents=True)
        for at, text in enumerate(question[role]):
            (folder / role / f"{at}.txt").write_text(text["text"], encoding="utf-8")
    answers, derived = str(folder / "answers"), str(folder / "derived")
    scans = [("sources", [answers], [answers], "answers"), ("peers", [], [answers], "answers")]
    if question["derived"]:
        scans += [("sources", [answers], [derived], "derived")]
        scans += [("peers", [], [answers, derived], "derived")]
    for way, sources, suspects, role in scans:
        with scanner.scanning(sources, suspects, Config(among=not sources, jobs=1)) as scan:
            results = {Path(result.path): result for result in scan.report.documents}
        for at, text in enumerate(question[role]):
            result = results[folder / role / f"{at}.txt"]
            is_flagged = result.verdict is not Level.CLEAN
            if is_flagged and "from" in text:
                is_flagged = Path(result.sources[0].path) == Path(answers, f"{text['from']}.txt")
            yield way, text.get("kind", "honest"), text["language"], is_flagged


def answers(half: str = "tuning") -> None:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    odd: dict[str, list[str]] = defaultdict(list)
    for file in sorted(FIXTURES.glob(f"{half}-*.yaml")):
        for question in yaml.safe_load(file.read_bytes()):
            with tempfile.TemporaryDirectory() as folder:
                for way, kind, language, is_flagged in outcomes(question, Path(folder)):
                    counts[kind, way].update(all=1, flagged=is_flagged)
                    if is_flagged == (kind == "honest"):
                        odd[f"{kind} {way}"].append(language)
    print_table(
        ("Kind", "Against", "Texts", "Flagged", "Wrong in"),
        (
            [*key, str(count["all"]), str(count["flagged"]), " ".join(odd[" ".join(key)])]
            for key, count in sorted(counts.items())
        ),
    )


def lay_out(trials: Path, pan: Path, folder: Path) -> dict[str, str | None]:
    """Each essay is news in one language, and most have five sentences that translate a source.
    Gives the source of each essay."""
    data = lzma.decompress((trials / "translation/from-english.jsonl.xz").read_bytes())
    _, *rows = map(json.loads, data.splitlines())
    english = {row["id"]: row["text"] for row in rows if row["role"] == "source"}
    shutil.copytree(pan / "src", folder / "sources", copy_function=shutil.copyfile)
    (folder / "answers").mkdir()
    by_language = defaultdict(list)
    for row in (row for row in rows if "from" in row):
        by_language[row["kind"]].append(row)
    chance, origins = random.Random(0), {}
    known = set(chance.sample(sorted(english), len(english) // 3))
    for name in known:
        (folder / "sources" / f"{name}.txt").write_text(english[name], encoding="utf-8")
    for kind, articles in sorted(by_language.items()):
        own = [row["text"] for row in articles if row["from"] not in known][:ESSAY_ARTICLES]
        taken = [row for row in articles if row["from"] in known][:ESSAYS_PER_LANGUAGE]
        for at, row in enumerate([None, *taken]):
            parts, lines = chance.sample(own, len(own)), row["text"].splitlines() if row else []
            first = max(len(lines) - PARAGRAPH_SENTENCES, 0) // 2
            parts.insert(len(parts) // 2, " ".join(lines[first : first + PARAGRAPH_SENTENCES]))
            (folder / "answers" / f"{kind}-{at}.txt").write_text(
                "\n\n".join(parts), encoding="utf-8"
            )
            origins[f"{kind}-{at}"] = row and row["from"]
    return origins


def archive(trials: str, pan: str, peers_python: str = "", sbert: str = "") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        origins = lay_out(Path(trials), Path(pan), folder)
        check = "answers", "--no-cache", "-f", "json"
        costs = {"semscan, folder": semscan(folder, "check", "sources", *check)}
        semscan(folder, "index", "build", "sources", "-o", "sources.idx")
        semscan(folder, "index", "refresh", "sources.idx")
        costs["semscan, index"] = semscan(folder, "check", "sources.idx", *check)
        counts, wrong = Counter[str](), []
        for document in json.loads(costs["semscan, folder"].output)["documents"]:
            name = Path(document["path"]).stem
            named = {Path(source["path"]).stem for source in document["sources"]}
            is_flagged, origin = document["verdict"] != "clean", origins[name]
            counts.update(
                {"with a paragraph" if origin else "original": 1, "words": document["words"]}
            )
            counts.update(shown=origin in named, found=is_flagged and origin in named)
            counts.update(
                {
                    "with another source": bool(named - {origin}),
                    "accused": is_flagged and not origin,
                }
            )
            wrong += [name] * (named != {origin} - {None} or is_flagged != bool(origin))
        print(dict(counts), "wrong:", *wrong, end="\n\n", flush=True)
        if sbert:
            script = Path(sbert).read_text(encoding="utf-8")
            script = script.replace("all-MiniLM-L6-v2", MULTILINGUAL_NAME)
            (folder / "sbert.py").write_text(script, encoding="utf-8")
            shutil.copy(Path(sbert).with_name("common.py"), folder)
            costs["sentence-transformers"] = run(
                folder, peers_python, "sbert.py", "sources", "answers"
            )
    print_table(
        ("Run", "Wall s", "CPU s", "MB, largest process"),
        (
            [
                name,
                f"{cost.seconds:.1f}",
                f"{cost.cpu_seconds:.1f}",
                f"{cost.largest_megabytes:,.0f}",
            ]
            for name, cost in costs.items()
        ),
    )


if __name__ == "__main__":
    {"answers": answers, "archive": archive}[sys.argv[1]](*sys.argv[2:])
