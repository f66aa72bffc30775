"""What the table of guards is made of: cases, their texts, and ways to switch a guard off."""

import re
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from unittest.mock import patch

import yaml

import semscan
from semscan import parameters
from semscan.alignment import aligner, cascade
from semscan.alignment.chains import Weights
from semscan.records import Level
from semscan.text import analysis, words
from tests.paths import FIXTURES, ROOT
from tests.texts import save

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TUNING = [
    yaml.load(path.read_text(encoding="utf-8"), _LOADER)
    for path in sorted(FIXTURES.glob("paraphrase/tuning*.yaml"))
]
_READINGS = yaml.load((ROOT / "fitting/rewrites/readings.yaml").read_text("utf-8"), _LOADER)
PASSAGES = {item["id"]: item for file in _TUNING for item in file.get("passages", ())}
PAPERS = {item["id"]: item for file in _TUNING for item in file.get("papers", ())}


def crowd_texts(name):
    return yaml.load((FIXTURES / f"crowd/{name}.yaml").read_text(encoding="utf-8"), _LOADER)


def summary(reading, student, *which):
    return sentences(_READINGS[reading]["summaries"][student], *which)


class Taken(str):
    """A part of an essay that may be matched. Every other part is the writer's own."""


def sentences(text, first=None, stop=None):
    if first is stop is None:
        return text
    return " ".join(re.split(r"(?<=[.?!])\s+", text.strip())[first:stop])


def source(name, *which):
    return sentences(PASSAGES[name]["source"], *which)


def own(name, *which):
    return sentences(PASSAGES[name]["independent"], *which)


def rewrite(name, *which):
    return sentences(PASSAGES[name]["rewrite"], *which)


def pasted(name, *which):
    return Taken(source(name, *which))


def reworded(name, *which):
    return Taken(rewrite(name, *which))


def paper(name):
    return "\n\n".join(PAPERS[name]["source"])


def other_paper(name, *, honest=False):
    """The paragraphs of a second paper on the subject; if `honest`, without its rewrites."""
    return [
        (Taken if "rewrites" in one else str)(one["text"] + "\n\n")
        for one in PAPERS[name]["suspect"]
        if not (honest and "rewrites" in one)
    ]


@dataclass
class Case:
    """An essay, as its parts, and the texts that it is compared with."""

    others: str | list[str]
    essay: str | list[str]
    peers: bool = False
    book: str = ""  # a known source, if the others are peers
    template: str = ""
    config: dict = field(default_factory=dict)
    crowd: bool = True  # without it chains decide alone, as they do in a long essay

    @property
    def parts(self):
        return _listed(self.essay)

    def check(self, folder):
        forget_weights()
        others = {f"others/{at}.txt": text for at, text in enumerate(_listed(self.others))}
        save(folder, {**others, "essay.txt": " ".join(self.parts), "sheet.txt": self.template})
        config = {"cache": False, "jobs": 1, "among": self.peers, **self.config}
        if self.template:
            config["templates"] = [str(folder / "sheet.txt")]
        sources, suspects = [folder / "others"], [folder / "essay.txt"]
        if self.peers:
            suspects += sources
            sources = [save(folder / "known", {"book.txt": self.book})] if self.book else []
        with nullcontext() if self.crowd else patch.object(cascade, "contrasted", lambda *_: {}):
            report = semscan.check(sources, suspects, config)
        assert not report.errors
        [result] = [one for one in report.documents if one.path.endswith("essay.txt")]
        return result


def forget_weights():
    """They are remembered with each word and text, and some guards change them."""
    words._entry.cache_clear()
    analysis.analyse.cache_clear()


def _listed(texts):
    return [texts] if isinstance(texts, str) else texts


def own_words_shown(case, result):
    """The writer's own words that lie in a passage."""
    shown, start = [], 0
    for part in case.parts:
        for word in () if isinstance(part, Taken) else re.finditer(r"\w+", part):
            if any(p.span.start <= start + word.start() < p.span.end for p in result.passages):
                shown.append(word[0])
        start += len(part) + 1
    return shown


def accused(case, result):
    return result.verdict is not Level.CLEAN


@contextmanager
def numbers(**values):
    """Other values for some parameters. The chains' weights remember some, so are made anew."""
    with patch.multiple(parameters, **values), without_cost():
        yield


def numbers_in(owner, name, **values):
    """The same within one function, for a number that serves several rules."""
    function = getattr(owner, name)

    def changed(*arguments):
        with numbers(**values):
            return function(*arguments)

    return patch.object(owner, name, changed)


def odds(name, kind, value):
    """Another value for one kind of chain in SOURCE_ODDS or PEER_ODDS."""
    return numbers(**{name: aligner.Bars(*getattr(parameters, name))._replace(**{kind: value})})


def without_cost(*names):
    """Some Steps or Signals no longer count against a chain."""

    def weights(kind):
        fitted = getattr(parameters, f"{kind}_ODDS")
        return Weights({k: max(v, 0.0) if k in names else v for k, v in fitted.items()})

    return patch.multiple(
        aligner,
        EDITED=weights("EDITED"),
        CONDENSED=(weights("CONDENSED"), weights("CONDENSED_ENCODED")),
        PARAPHRASED=(weights("PARAPHRASED"), weights("PARAPHRASED_ENCODED")),
    )
