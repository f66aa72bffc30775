"""Pairs of texts for fitting the multilingual chains: rewrites, and honest texts on one subject."""

import json
import lzma
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path

import numpy as np
import yaml

from semscan.config import Config
from semscan.evaluation.corpora import read_paraphrases
from semscan.exclusions.marking import mark
from semscan.models.multilingual import Multilingual
from semscan.records import Document, Span
from semscan.text.analysis import Text, analyse, analyse_suspect
from semscan.text.pairing import is_translation

ROOT = Path(__file__).parents[1]
# The English trials lend their honest answers, since the model reads all languages alike.
TRIALS = "translation/*", "language/*", "related/*", "class/asap-aes-[36]*", "class/commonlit*"
MOST_ENGLISH_ANSWERS = 70  # of each
NEAREST_HONEST = 2
LONG_TRIALS = "translation/from-english", "translation/from-zh", "language/german"
LONG_PAIRS = 30  # of each
OWN_ARTICLES, SOURCE_ARTICLES, PARAGRAPH_LINES = 2, 8, 5


@dataclass(frozen=True)
class Pair:
    corpus: str  # the fold in cross-validation
    suspect: Text
    source: Text
    is_reuse: bool
    part: Span | None = None  # of the suspect, if the rest is its own

    @property
    def is_translated(self) -> bool:
        return is_translation(self.suspect.language or "", self.source.language or "")


def pairs(trials: Path, model: Multilingual) -> Iterator[Pair]:
    for pattern in TRIALS:
        for file in sorted(trials.glob(pattern)):
            yield from _of_trial(file, model)
    for name in LONG_TRIALS:
        yield from _long_pairs(trials / f"{name}.jsonl.xz")
    yield from _of_fixtures("tuning")
    for text in read_paraphrases(ROOT / "fixtures" / "paraphrase", "tuning").passages:
        yield Pair("english", analyse(text.rewrite), analyse(text.source), True)
        yield Pair("english", analyse(text.independent), analyse(text.source), False)


def _of_trial(file: Path, model: Multilingual) -> Iterator[Pair]:
    """Each answer with its origin, and with the other texts that are most like it."""
    rows = _rows(file)
    name = file.name.removesuffix(".jsonl.xz")
    is_english = file.parent.name not in ("translation", "language")
    corpus = "ntrex" if name.startswith("from-") else file.parent.name if is_english else name
    sources = [row for row in rows if row["role"] == "source"]
    answers = [row for row in rows if "from" in row or row.get("kind") == "honest"]
    if is_english:
        answers = [row for row in answers if "from" not in row]
        sources, answers = sources or answers, answers[:MOST_ENGLISH_ANSWERS]
    ours, theirs = (model.summed([model.tokens(r["text"]) for r in s]) for s in (answers, sources))
    for answer, likeness in zip(answers, ours @ theirs.T, strict=True):
        ranked = [sources[at] for at in np.argsort(-likeness)]
        origins = [row for row in ranked if row["id"] == answer.get("from")]
        others = [row for row in ranked if row not in (*origins, answer)]
        for source in origins + others[: 1 if origins or is_english else NEAREST_HONEST]:
            suspect = _marked(answer["text"])
            yield Pair(corpus, suspect, analyse(source["text"]), source in origins)


def _long_pairs(file: Path) -> Iterator[Pair]:
    """One rewritten paragraph among articles of a suspect's own, and a source of many articles,
    whose sentences offer many more lucky partners."""
    rows, chance = _rows(file), random.Random(file.name)
    sources = {row["id"]: row["text"] for row in rows if row["role"] == "source"}
    answers = [row for row in rows if "from" in row]
    for answer in chance.sample(answers, LONG_PAIRS):
        alike = [row for row in answers if row["kind"] == answer["kind"] and row is not answer]
        own = chance.sample(alike, OWN_ARTICLES)
        others = sorted(sources.keys() - {row["from"] for row in (answer, *own)})
        names = sorted([answer["from"], *chance.sample(others, SOURCE_ARTICLES)])
        lines = answer["text"].splitlines()
        first = chance.randint(0, max(len(lines) - PARAGRAPH_LINES, 0))
        before, taken = f"{own[0]['text']}\n\n", " ".join(lines[first : first + PARAGRAPH_LINES])
        suspect = _marked(f"{before}{taken}\n\n{own[1]['text']}")
        source = analyse("\n\n".join(sources[name] for name in names))
        corpus = "german" if file.name.startswith("german") else "ntrex"
        yield Pair(corpus, suspect, source, True, Span(len(before), len(before) + len(taken)))


def _rows(file: Path) -> list[dict[str, str]]:
    return list(map(json.loads, lzma.decompress(file.read_bytes()).splitlines()))[1:]


def _marked(text: str) -> Text:
    return analyse_suspect(mark(Document("", text), Config()))


def _of_fixtures(half: str) -> Iterator[Pair]:
    for file in sorted((ROOT / "fixtures" / "languages").glob(f"{half}-*.yaml")):
        for question in yaml.safe_load(file.read_bytes()):
            texts = [analyse(answer["text"]) for answer in question["answers"]]
            for suspect, source in permutations(texts, 2):
                yield Pair(file.stem, suspect, source, False)
            for derived in question["derived"]:
                for at, source in enumerate(texts):
                    yield Pair(file.stem, analyse(derived["text"]), source, at == derived["from"])
