"""The stage that finds the text that a class has in common, and masks it in every suspect."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, pairwise

import numpy as np
from numpy.typing import NDArray

from semscan import parameters
from semscan.exclusions.common_text import common_repeats
from semscan.exclusions.repeats import Repeat
from semscan.exclusions.spans import with_exclusions
from semscan.exclusions.stretches import stretches, wording
from semscan.exclusions.templates import Template
from semscan.gathering.authors import Authors
from semscan.gathering.preparing import CHARACTERS_PER_SECOND, Suspect
from semscan.records import Document, Exclusion, Reason, Skipped, Unreadable
from semscan.report import CommonText
from semscan.retrieval.library import Library
from semscan.retrieval.search import Query
from semscan.runtime.scheduling import Runtime, Stage
from semscan.text.analysis import Text, analyse, analyse_source, analyse_suspect
from semscan.text.bags import Flags, in_shared_triples, runs_of, triple_keys

LITTLE_ELSE = "nearly all of its text is common to the class"


@dataclass(frozen=True, slots=True)
class _Class:
    """Each different text once, in an order that no file's name or place has a part in."""

    texts: list[Text]
    voices: list[int]
    copies: list[int]

    @staticmethod
    def of(texts: Sequence[Text], authors: Sequence[str]) -> "_Class":
        contents = [text.words.terms.tobytes() for text in texts]
        first: dict[bytes, int] = {}
        for at in sorted(range(len(texts)), key=lambda n: (contents[n], texts[n].content)):
            first.setdefault(contents[at], at)
        numbers: dict[str, int] = {}
        copies = Counter(contents)
        return _Class(
            [texts[at] for at in first.values()],
            [numbers.setdefault(authors[at], len(numbers)) for at in first.values()],
            [copies[content] for content in first],
        )

    def terms(self, repeat: Repeat) -> NDArray[np.uint32]:
        place = repeat.usual
        return self.texts[place.document].words.terms[place.start : place.stop]

    def template(self, repeats: Sequence[Repeat]) -> Template:
        triples = [triple_keys(self.terms(repeat)) for repeat in repeats]
        return Template(np.concatenate([np.empty(0, np.uint32), *triples]), frozenset())


def discount_common_text(
    suspects: Sequence[Suspect], authors: Authors, sources: Library, runtime: Runtime
) -> tuple[Sequence[Suspect | Unreadable | Skipped], tuple[CommonText, ...]]:
    """The suspects without their common text, and that text."""
    config = runtime.config
    if not (config.among and config.discount_common_text):
        return suspects, ()
    documents = [suspect.document for suspect in suspects]
    texts = [analyse_suspect(document) for document in documents]
    class_ = _Class.of(texts, list(map(authors.owner_among_peers, documents)))
    repeats = common_repeats(class_.texts, class_.voices)
    repeats = _not_from_sources(repeats, class_, documents, sources, runtime)
    if not repeats:
        return suspects, ()
    masks = list(map(class_.template(repeats).given, texts))
    # A page without a verdict would slip past the baseline, or keep it from being updated.
    while config.gate.baseline and (bare := _bare(masks)):
        kept = _outside(repeats, class_, (texts[at] for at in bare))
        repeats = kept if len(kept) < len(repeats) else []
        masks = list(map(class_.template(repeats).given, texts))
    return _masked(suspects, texts, masks, runtime), stretches(repeats, class_.texts, class_.copies)


def _not_from_sources(
    repeats: list[Repeat],
    class_: _Class,
    suspects: Sequence[Document],
    sources: Library,
    runtime: Runtime,
) -> list[Repeat]:
    """Text of a known source is reuse, however many pasted it, unless the sources are answers
    that have it beside their own work too."""
    if not repeats or not len(sources):
        return repeats
    # Both ways: a sentence among others is crowded out, and a short one alone is too weak.
    wordings = [wording(repeat, class_.texts) for repeat in repeats]
    wordings += [common.text for common in stretches(repeats, class_.texts, class_.copies)]
    queries = [Query.of(analyse(one)) for one in dict.fromkeys(wordings)]
    judged = {document.identity for document in suspects} - {None}
    owners = ["class" if identity in judged else None for identity in sources.identities]
    most = parameters.SOURCES_PER_WINDOW
    leads = sources.leads(queries, ["class"] * len(queries), owners, most, runtime).leads
    numbers = sorted({lead.document for found in leads for lead in found})
    known = [analyse_source(sources.document(number)) for number in numbers]
    kept = set(_outside(repeats, class_, known))
    least = parameters.MIN_CLASS_WIDE_SHARE * len(set(class_.voices))
    widespread = [r for r in repeats if len({class_.voices[at] for at in r.places}) >= least]
    if doubtful := [repeat for repeat in widespread if repeat not in kept]:
        kept |= set(doubtful) - set(_outside(doubtful, class_, _common_among(known)))
    return [repeat for repeat in repeats if repeat in kept]


def _common_among(texts: Sequence[Text]) -> list[Text]:
    earlier = _Class.of(texts, [str(at) for at in range(len(texts))])
    repeats = common_repeats(earlier.texts, earlier.voices)
    return [analyse(common.text) for common in stretches(repeats, earlier.texts, earlier.copies)]


def _outside(repeats: list[Repeat], class_: _Class, others: Iterable[Text]) -> list[Repeat]:
    """The repeats that are in none of the other texts."""
    terms = [class_.terms(repeat) for repeat in repeats]
    joined, sizes = np.concatenate(terms), np.array(list(map(len, terms)))
    is_outside = np.ones(len(repeats), bool)
    for other in others:
        shared = in_shared_triples(joined, triple_keys(other.words.terms))
        words = np.add.reduceat(shared, sizes.cumsum() - sizes, dtype=int)
        is_outside &= words <= parameters.MIN_SAME_SENTENCE_SHARE * sizes
    return list(compress(repeats, is_outside))


def _bare(masks: Sequence[Flags]) -> set[int]:
    """The documents that are little but common text, and not just as short as the task asks."""
    left = [int((~mask).sum()) for mask in masks]
    usual = parameters.MIN_OWN_RATIO * float(np.median(left))
    return {
        at
        for at, (words, mask) in enumerate(zip(left, masks, strict=True))
        if not words or words < min(usual, parameters.MIN_REMAINING_SHARE * len(mask))
    }


def _masked(
    suspects: Sequence[Suspect], texts: Sequence[Text], masks: Sequence[Flags], runtime: Runtime
) -> list[Suspect | Unreadable | Skipped]:
    bare = _bare(masks)
    changed = {
        at: with_exclusions(suspects[at].document, _exclusions(texts[at], mask))
        for at, mask in enumerate(masks)
        if mask.any() and at not in bare
    }
    seconds = sum(len(document.text) for document in changed.values()) / CHARACTERS_PER_SECOND
    stage = Stage("Discounting common text", len(changed), seconds)
    ready = runtime.map(stage, Suspect.of, ((document,) for document in changed.values()))
    outcomes: list[Suspect | Unreadable | Skipped] = list(suspects)
    for at, suspect in zip(changed, ready, strict=True):
        outcomes[at] = suspect
    for at in bare:
        # Not clean, but no copy either: a blank task sheet was taken from nobody.
        path = suspects[at].document.path
        outcomes[at] = (
            Skipped(path, LITTLE_ELSE)
            if runtime.config.allow_empty
            else Unreadable(path, f"too little to count: {LITTLE_ELSE}; read it yourself")
        )
    return outcomes


def _exclusions(text: Text, mask: Flags) -> Iterator[Exclusion]:
    """None reaches across what is excluded already, which keeps its own reason."""
    for start, stop in pairwise(text.seams):
        for run in runs_of(mask[start:stop]):
            yield Exclusion(text.span(range(start + run.start, start + run.stop)), Reason.COMMON)
