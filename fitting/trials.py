"""Trials: whole scans of real writing with known answers, as xz-compressed JSON Lines.

The first line is {"args": [...]}. Each other has a `role` (source, template or answer), `id` and
`text`; an answer has a `kind`, and `from` if it derives from that document.
"""

import json
import lzma
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from semscan import scanner
from semscan.config import Config
from semscan.evidence import Evidence

HONEST = "honest"


@dataclass(frozen=True)
class Row:
    role: str
    id: str
    text: str
    kind: str = ""
    origins: tuple[str, ...] = ()

    @property
    def is_scored(self) -> bool:
        return self.kind == HONEST or bool(self.origins)


@dataclass(frozen=True)
class Trial:
    group: str
    name: str  # its prompt or corpus
    among: bool
    rows: Sequence[Row]

    def having(self, role: str) -> list[Row]:
        return [row for row in self.rows if row.role == role]


@dataclass(frozen=True)
class Answer:
    group: str
    trial: str
    kind: str
    origins: tuple[str, ...]
    evidence: Evidence

    @property
    def fold(self) -> str:
        """Its prompt or corpus. The `crowd` trials are mostly one prompt's essays."""
        return "ellipse-distance-learning" if self.group == "crowd" else self.trial

    def derives_from(self, path: str) -> bool:
        """A mirror has its original's name, and a number."""
        name = Path(path).stem
        return name in self.origins or name.split("-")[0] in self.origins


def read_trial(path: Path) -> Trial:
    header, *lines = map(json.loads, lzma.decompress(path.read_bytes()).splitlines())
    rows = [
        Row(r["role"], r["id"], r["text"], r.get("kind", ""), (r["from"],) if "from" in r else ())
        for r in lines
    ]
    name = path.name.removesuffix(".jsonl.xz")
    return Trial(path.parent.name, name, "--among" in header["args"], rows)


def scan(trial: Trial) -> list[Answer]:
    """The evidence for each answer that is honest or has a known origin."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = {role: Path(scratch, role) for role in {row.role for row in trial.rows}}
        for row in trial.rows:
            folders[row.role].mkdir(exist_ok=True)
            (folders[row.role] / f"{row.id}.txt").write_text(row.text, encoding="utf-8")
        sources, templates = (
            [str(folders[role])] if role in folders else [] for role in ("source", "template")
        )
        config = Config(among=trial.among, templates=tuple(templates), cache=False, jobs=1)
        with scanner.scanning(sources, [str(folders["answer"])], config) as scanning:
            found = {Path(one.document.path).stem: one for one in scanning.evidence}
    return [
        Answer(trial.group, trial.name, row.kind, row.origins, found[row.id])
        for row in trial.having("answer")
        if row.id in found and row.is_scored
    ]
