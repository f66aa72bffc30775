"""Parts of speech and dependencies of single sentences, by spaCy."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from semscan.models import damaged
from semscan.models.catalogue import SPACY_PIPELINE
from semscan.models.maxout import speed_up
from semscan.models.parts_of_speech import PartsOfSpeech

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

NOUN, VERB, MODIFIER = KINDS = "n", "v", "a"
_KIND_OF_PART = {
    **dict.fromkeys(["NOUN", "PROPN"], NOUN),
    **dict.fromkeys(["VERB", "AUX"], VERB),
    **dict.fromkeys(["ADJ", "ADV", "NUM"], MODIFIER),
}
_UNRELATED_PARTS = frozenset({"DET", "PUNCT", "SPACE"})
_RELATIVE_DETERMINER = "WDT"
_UNUSED_COMPONENTS = ["ner", "lemmatizer", "senter"]
_BLANK = "semscan.blank_tokenizer.v1"
_REMEMBERED_WORDS = 100_000  # spaCy's 10,000 are soon filled, and it then adds no more
_BATCH_SIZE = 64  # the quickest of 1 to 256; a parse is the same in any batch


class Word(Struct, frozen=True, array_like=True, gc=False):
    text: str  # the lower-cased surface form
    kind: str  # NOUN, VERB, MODIFIER (adjective, adverb or number), or "" for a closed class
    auxiliary: bool
    relation: str  # to its head; "" for determiners and punctuation, which form no triple
    head: int  # an index into the sentence's words; the root is its own head
    start: int  # half-open offsets into the string that was parsed
    end: int


class Parse(Struct, frozen=True, array_like=True):
    """One sentence: every token, in order."""

    words: tuple[Word, ...]

    @property
    def nouns(self) -> list[Word]:
        return [word for word in self.words if word.kind == NOUN]

    @property
    def verbs(self) -> list[Word]:
        """Without the auxiliaries."""
        return [word for word in self.words if word.kind == VERB and not word.auxiliary]

    @property
    def content(self) -> list[Word]:
        """The open-class words, auxiliaries included."""
        return [word for word in self.words if word.kind]

    @property
    def dependents(self) -> list[Word]:
        """The last word of each (head, relation, dependent) triple."""
        return [word for word in self.words if word.relation]


def parse(sentences: Sequence[str], folder: Path) -> list[Parse]:
    """Parse each sentence on its own, reading any run of white space as one space."""
    if not sentences:
        return []
    distinct = list(dict.fromkeys(sentences))
    # spaCy cannot hash a lone surrogate; a question mark in its place keeps the offsets.
    texts = (" ".join(text.split()).encode(errors="replace").decode() for text in distinct)
    pipeline, parts_of = load_parser(folder)
    docs = zip(distinct, pipeline.pipe(texts, batch_size=_BATCH_SIZE), strict=True)
    parses = {text: _record(doc, parts_of(doc), text) for text, doc in docs}
    return [parses[sentence] for sentence in sentences]


@cache
def load_parser(folder: Path) -> tuple["Language", Callable[["Doc"], Iterable[str]]]:
    """The pipeline, loaded once per process, and what gives its tokens' parts of speech."""
    import spacy
    from spacy.tokenizer import Tokenizer

    # By default spaCy builds the English rules, and then replaces them with those in the folder.
    spacy.util.registry.tokenizers.register(_BLANK, func=lambda: lambda nlp: Tokenizer(nlp.vocab))
    overrides = {"nlp": {"tokenizer": {"@tokenizers": _BLANK}}}
    try:
        pipeline = spacy.load(folder, exclude=_UNUSED_COMPONENTS, config=overrides)
    except Exception as error:  # each of the pipeline's file formats fails in its own way
        raise damaged(folder, error) from error
    if "{lang}_{name}-{version}".format_map(pipeline.meta) != SPACY_PIPELINE:  # the user's own
        return pipeline, lambda doc: (token.pos_ for token in doc)
    pipeline.tokenizer.max_cache_size = _REMEMBERED_WORDS  # type: ignore[union-attr]
    speed_up(pipeline.get_pipe("tok2vec").model)  # type: ignore[attr-defined]
    return pipeline, PartsOfSpeech(pipeline.remove_pipe("attribute_ruler")[1]).of


def _record(doc: "Doc", parts: Iterable[str], sentence: str) -> Parse:
    chunks = list(re.finditer(r"\S+", sentence))
    collapsed_starts = [0, *accumulate(len(chunk[0]) + 1 for chunk in chunks)]
    words = []
    for token, part in zip(doc, parts, strict=True):
        chunk = bisect_right(collapsed_starts, token.idx) - 1
        start = chunks[chunk].start() + token.idx - collapsed_starts[chunk]
        related = part not in _UNRELATED_PARTS and token.tag_ != _RELATIVE_DETERMINER
        words.append(
            Word(
                text=token.lower_,
                kind=_KIND_OF_PART.get(part, ""),
                auxiliary=part == "AUX",
                relation=token.dep_ if related else "",
                head=token.head.i,
                start=start,
                end=start + len(token),
            )
        )
    return Parse(tuple(words))
