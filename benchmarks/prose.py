"""Any amount of new text: seeded random walks over the word pairs of a folder of English."""

import random
import re
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

DOCUMENT_WORDS = 1000
PARAGRAPH_WORDS = 100
PLAIN_WORD = re.compile(r"[A-Za-z0-9][A-Za-z0-9',.;!?-]*")  # is markup in no format
NEW_WORD_SHARE = 0.005  # names and misspellings keep a real archive's vocabulary growing


class Writer:
    def __init__(self, folder: Path) -> None:
        files = sorted(folder.rglob("*.txt"))
        words = (w for file in files for w in file.read_text("utf-8-sig", "replace").split())
        self._words = list(filter(PLAIN_WORD.fullmatch, words))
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

    def document(self, seed: object, words: int = DOCUMENT_WORDS) -> list[str]:
        draw = random.Random(str(seed))
        return [self.paragraph(draw) for _ in range(words // PARAGRAPH_WORDS)]


def revised(paragraphs: list[str], seed: object, share: float = 0.15) -> list[str]:
    """A share of the words replaced by others of the same text."""
    draw, stock = random.Random(str(seed)), " ".join(paragraphs).replace(".", "").split()
    return [
        " ".join(draw.choice(stock) if draw.random() < share else w for w in paragraph.split())
        for paragraph in paragraphs
    ]


def save(path: Path, paragraphs: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n\n".join(paragraphs), encoding="utf-8")
