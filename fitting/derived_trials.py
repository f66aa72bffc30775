"""More trials from each one: with our own rewrites, with few texts, and with reuse in part.

A real class has a few dozen answers and not hundreds, a teacher may have one source, and a pupil
may take one paragraph.
"""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import yaml

from fitting.trials import HONEST, Row, Trial

REWRITES = Path(__file__).parent / "rewrites"
PARAPHRASES = Path(__file__).parents[1] / "fixtures/paraphrase"
PARAGRAPH, PATCHWORK, PASTE = PARTIAL = "paragraph", "patchwork", "paste"
SMALL_SIZES = 9, 12, 20, 25, 34
TINY_SIZES = 1, 1, 2, 3, 4, 6
UNRELATED_SIZES = 0, 0, 3, 15
OTHER_CLASS_SIZES = 4, 10, 15, 40
TINY_PARTS = 30
BESIDE_NEAREST = 150
READING_FOLDS = 3
PASTES, PARAGRAPHS, PATCHWORKS, PATCHES = 12, 40, 10, 4


def derived(trial: Trial, archives: Mapping[str, Trial]) -> Iterator[Trial]:
    """`archives` are the trials with many answers to one question, by name."""
    chance = random.Random(f"{trial.group} {trial.name}")
    written, paragraphs = _written(trial.name) if trial.group != "no-handout" else ([], [])
    if trial.among and written:
        wanted, sources = {r.origins[0] for r in written}, archives[trial.name].having("source")
        written += [replace(row, role="answer") for row in sources if row.id in wanted]
    context = [row if row.role != "answer" else _unscored(row) for row in trial.rows]
    context = [row for row in context if trial.among or row.role != "answer"]
    if written:
        yield replace(trial, group=f"written {trial.group}", rows=[*context, *written])
    whole = replace(trial, rows=[*trial.rows, *written])
    if trial.group in ("archive", "class", "no-handout"):
        yield from _cut(whole, "small", SMALL_SIZES, chance)
        tiny = list(_cut(whole, "tiny", [*islice(cycle(TINY_SIZES), TINY_PARTS)], chance))
        yield from tiny
        if not trial.among:
            yield from (_in_another_class(part, archives, chance) for part in tiny[::2])
    if trial.group in ("related", "rewrite"):
        for _ in range(3 if trial.group == "related" else 1):  # such honest texts are scarce
            yield from _beside_nearest(whole, chance)
        yield from (_in_another_class(p, archives, chance) for p in _beside_nearest(whole, chance))
    if not trial.among and trial.group != "crowd":
        rows = [*context, *_partial(whole, paragraphs, chance)]
        yield (partial := replace(trial, group=f"partial {trial.group}", rows=rows))
        if trial.group != "archive":
            yield from _beside_nearest(partial, chance)


def own_trials(archives: Mapping[str, Trial]) -> Iterator[Trial]:
    """Our own subjects, each with its one source alone, and among sources on other subjects."""
    sets = {
        "subjects": [
            (item["source"], [one["text"] for one in item["rewrites"]], item["honest"])
            for item in _load(REWRITES / "subjects.yaml")
        ]
    }
    for name in ("tuning", "tuning-narrow"):
        items = _load(PARAPHRASES / f"{name}.yaml")["passages"]
        sets[name] = [(i["source"], [i["rewrite"]], [i["independent"]]) for i in items]
    for name, subjects in sets.items():
        parts = [list(_subject(f"s{at}", *subject)) for at, subject in enumerate(subjects)]
        for size in (1, 4, len(parts)):
            for first in range(0, len(parts), size):
                rows = [row for part in parts[first : first + size] for row in part]
                yield (trial := Trial("one source", name, False, rows))
                if size == 1:
                    yield _in_another_class(trial, archives, random.Random(f"{name} {first}"))
        chance = random.Random(name)
        for part in parts:
            yield _with_pastes(Trial("one source", name, False, part), chance)
            others = [other[0] for other in parts if other is not part]
            yield _off_subject(Trial("other source", name, False, part), others, chance)
    for at, item in enumerate(_load(REWRITES / "readings.yaml")):
        yield from _of_one_reading(item["summaries"], item["rewrite"], at, archives)


def _of_one_reading(
    summaries: Sequence[str], rewrite: str, number: int, archives: Mapping[str, Trial]
) -> Iterator[Trial]:
    """As a class, and each text against one, two and three of the others. The rewrite is of the
    first summary."""
    name, chance = f"readings {number % READING_FOLDS}", random.Random(number)
    honest = [Row("answer", f"h{at}", text, HONEST) for at, text in enumerate(summaries)]
    copy = Row("answer", "copy", rewrite, "fluent", (honest[0].id,))
    for size in range(2, len(honest) + 1):
        yield Trial("one reading", name, True, chance.sample(honest, size))
        yield Trial("one reading", name, True, [*map(_unscored, honest[:size]), copy])
    for answer in [*honest, copy]:
        others = [replace(row, role="source") for row in honest if row is not answer]
        others = others if answer.origins else chance.sample(others, len(others))
        for size in (1, 2, 3):
            yield (trial := Trial("one reading", name, False, [answer, *others[:size]]))
            if size == 1:
                yield _in_another_class(trial, archives, chance)


def _with_pastes(trial: Trial, chance: random.Random) -> Trial:
    """Honest answers that end or start with some of the source's sentences."""
    [source] = trial.having("source")
    rows = [
        Row("answer", row.id, "\n\n".join(chance.sample(texts, 2)), PASTE, (source.id,))
        for row in trial.rows
        if row.kind == HONEST
        for texts in [[_piece(row, 5, 12, chance).text, _piece(source, 2, 8, chance).text]]
    ]
    return replace(trial, group="partial one source", rows=[source, *rows])


def _off_subject(trial: Trial, sources: Sequence[Row], chance: random.Random) -> Trial:
    """One subject's texts against the sources of the nearest others. Without such cases the fit
    never sees how little two texts can share, and may take that for thorough rewording."""
    ours = set().union(*map(_long_words, trial.rows))
    ranked = sorted(sources, key=lambda row: -len(ours & _long_words(row)) / len(_long_words(row)))
    answers = [Row("answer", row.id, row.text, HONEST) for row in trial.rows]
    return replace(trial, rows=[*ranked[: chance.choice((1, 1, 2))], *answers])


def _subject(
    name: str, source: str, rewrites: Sequence[str], honest: Sequence[str]
) -> Iterator[Row]:
    yield Row("source", name, source)
    for at, text in enumerate(rewrites):
        yield Row("answer", f"{name}r{at}", text, "fluent", (name,))
    yield from (Row("answer", f"{name}h{at}", text, HONEST) for at, text in enumerate(honest))


def _written(name: str) -> tuple[list[Row], list[Row]]:
    """Our rewrites of whole sources, and of paragraphs."""
    path = REWRITES / f"{name}.yaml"
    rows = [
        Row("answer", f"written{at}", item["text"], item["kind"], (item["from"],))
        for at, item in enumerate(_load(path) if path.exists() else ())
    ]
    return [r for r in rows if r.kind != PARAGRAPH], [r for r in rows if r.kind == PARAGRAPH]


def _cut(trial: Trial, label: str, sizes: Sequence[int], chance: random.Random) -> Iterator[Trial]:
    """Each answer goes to one part, with its origin and some other sources or answers."""
    rewrites = [row for row in trial.rows if row.origins]
    wanted = {row.origins[0] for row in rewrites}
    origins = {row.id: row for row in trial.rows if row.id in wanted}
    sources = [row for row in trial.having("source") if row.id not in origins]
    answers = [r for r in trial.having("answer") if not r.origins and r.id not in origins]
    left = iter(chance.sample(answers, len(answers)))
    for at, size in enumerate(sizes):
        own = rewrites[at :: len(sizes)]
        share = size + 1 if trial.among else len(answers) // len(sizes)
        rows = [
            *trial.having("template"),
            *chance.sample(sources, min(max(size - len(own), 0), len(sources))),
            *islice(left, share),
            *own,
            *(origins[row.origins[0]] for row in own),
        ]
        if sum(row.role != "template" for row in rows) > 1:
            yield replace(trial, group=f"{label} {trial.group}", rows=rows)


def _beside_nearest(trial: Trial, chance: random.Random) -> Iterator[Trial]:
    """Each answer with its origins, the sources most like it, and perhaps unrelated ones."""
    sources = {row: _long_words(row) for row in trial.having("source")}
    answers = trial.having("answer")
    for answer in chance.sample(answers, min(len(answers), BESIDE_NEAREST)):
        ours = _long_words(answer)
        ranked = sorted(
            sources,
            key=lambda r: (r.id in answer.origins, len(ours & sources[r]) / len(ours | sources[r])),
            reverse=True,
        )
        size = PATCHES if "patchwork" in answer.id else chance.choice((1, 1, 2, 3))
        size += trial.group.startswith("partial")  # the essay round the piece has a subject too
        others = chance.sample(ranked[len(ranked) // 4 :], chance.choice(UNRELATED_SIZES))
        yield replace(trial, group=f"tiny {trial.group}", rows=[answer, *ranked[:size], *others])


def _in_another_class(trial: Trial, archives: Mapping[str, Trial], chance: random.Random) -> Trial:
    """With answers to another question among the sources. Any text on the suspect's own subject
    stands out from such a crowd."""
    other = archives[chance.choice(sorted(archives.keys() - {trial.name}))]
    added = chance.sample(other.having("source"), chance.choice(OTHER_CLASS_SIZES))
    rows = [*trial.rows, *(replace(row, id=f"other{row.id}") for row in added)]
    return replace(trial, group=f"misplaced {trial.group.removeprefix('tiny ')}", rows=rows)


def _partial(trial: Trial, paragraphs: Sequence[Row], chance: random.Random) -> Iterator[Row]:
    """A few sentences set in an honest essay, and patchworks of such pieces. Pieces of honest
    texts make honest ones."""
    honest = [row for row in trial.rows if row.kind == HONEST]
    rewrites = [row for row in trial.rows if row.origins]
    rewrites = chance.sample(rewrites, min(len(rewrites), PARAGRAPHS))
    pastes = [replace(r, kind=PASTE, origins=(r.id,)) for r in trial.having("source")]
    reworded = [*paragraphs, *(_piece(row, 3, 6, chance) for row in rewrites)]
    own = [_piece(row, 3, 6, chance) for row in chance.sample(honest, min(len(honest), PARAGRAPHS))]
    pasted = [_piece(row, 1, 3, chance) for row in chance.sample(pastes, PASTES)]
    for at, piece in enumerate([*reworded, *own, *pasted]):
        texts = chance.sample([piece.text, chance.choice(honest).text], 2)
        kind = piece.kind if piece.kind in (HONEST, PASTE) else PARAGRAPH
        yield Row("answer", f"partial{at}", "\n\n".join(texts), kind, piece.origins)
    for kind, pieces in ((PATCHWORK, reworded), (HONEST, own)):
        for at in range(PATCHWORKS if len(pieces) >= PATCHES else 0):
            patches = chance.sample(pieces, PATCHES)
            origins = tuple(origin for patch in patches for origin in patch.origins)
            text = "\n\n".join(patch.text for patch in patches)
            yield Row("answer", f"{kind}patchwork{at}", text, kind, origins)


def _piece(row: Row, fewest: int, most: int, chance: random.Random) -> Row:
    sentences, size = re.split(r"(?<=[.?!])\s+", row.text), chance.randint(fewest, most)
    first = chance.randint(0, max(len(sentences) - size, 0))
    return replace(row, text=" ".join(sentences[first : first + size]))


def _unscored(row: Row) -> Row:
    return replace(row, kind="", origins=())


def _long_words(row: Row) -> set[str]:
    return set(re.findall(r"\w{5,}", row.text.lower()))


def _load(path: Path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))
