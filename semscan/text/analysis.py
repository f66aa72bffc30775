"""A document as the matchers see it: countable words, grouped into sentences."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace
from functools import cached_property
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from semscan import language_parameters, parameters
from semscan.records import Document, Reason, Span
from semscan.text.bags import Bags, bag, pair_keys
from semscan.text.identify import identify, is_english_marker
from semscan.text.language import ENGLISH
from semscan.text.mixture import Mixture
from semscan.text.normalise import plain, undo_lookalikes
from semscan.text.notation import matching_keys
from semscan.text.sentences import Break, breaks_after, has_stop, sentence_bounds
from semscan.text.tables import table_words
from semscan.text.words import Words, in_languages, split_words

_REMEMBERED_CHARACTERS = 20_000_000  # one source is compared with many suspects
_CLOSING = re.compile(r"[^\w\s]{0,4}")


@dataclass(frozen=True, eq=False)
class Text:
    content: str  # the document's text with look-alike letters undone; offsets are the same
    words: Words
    bounds: list[int]  # sentence i is words bounds[i] to bounds[i + 1]
    breaks: NDArray[np.uint8]  # what ends after each word
    seams: list[int]  # the words that follow masked ones, after 0 and before the number of words
    mixture: Mixture
    tables: tuple[range, ...] = ()  # their words, once their cells are joined into sentences

    @property
    def sentence_count(self) -> int:
        return len(self.bounds) - 1

    @cached_property
    def sentence_of_word(self) -> NDArray[np.int64]:
        return np.repeat(np.arange(self.sentence_count), np.diff(self.bounds))

    @cached_property
    def sentence_weights(self) -> NDArray[np.float64]:
        """The information of each sentence's distinct terms."""
        return self.terms.totals(self.terms.mean_weights)

    @cached_property
    def keys(self) -> NDArray[np.uint32]:
        """What each word must share with another to match it. In prose, that is its stem."""
        return matching_keys(self.words, self.content)

    @cached_property
    def terms(self) -> Bags:
        return bag(self.keys, self.words.weights, self.sentence_of_word, self.sentence_count)

    @cached_property
    def phrases(self) -> Bags:
        """Pairs of neighbouring terms."""
        sentences, weights = self.sentence_of_word, self.words.weights
        inside = sentences[:-1] == sentences[1:]
        return bag(
            pair_keys(self.keys)[inside],
            (weights[:-1] + weights[1:])[inside] / 2,
            sentences[1:][inside],
            self.sentence_count,
        )

    @cached_property
    def ends_paragraph(self) -> NDArray[np.bool_]:
        """For each sentence."""
        return np.append(self.breaks[np.array(self.bounds[1:-1], int) - 1] == Break.PARAGRAPH, True)

    @cached_property
    def in_table(self) -> NDArray[np.bool_]:
        """For each sentence, whether its middle word is."""
        edges = [edge for table in self.tables for edge in (table.start, table.stop)]
        middles = np.add(self.bounds[:-1], self.bounds[1:]) // 2
        return np.asarray(np.searchsorted(edges, middles, side="right") % 2 == 1)

    @cached_property
    def with_cells_joined(self) -> "Text | None":
        """The text with each table read straight through, or None if it has no table.

        Most formats make each cell a paragraph, which is too short to be linked with anything.
        """
        tables = table_words(self.words, self.breaks, self.content)
        if not tables:
            return None
        breaks, seams = self.breaks.copy(), set(self.seams)
        for table in tables:
            inner = breaks[table.start : table.stop - 1]
            for word in (np.flatnonzero(inner == Break.PARAGRAPH) + table.start).tolist():
                gap = self.content[self.words.ends[word] : self.words.starts[word + 1]]
                if word + 1 not in seams and not has_stop(gap):
                    breaks[word] = Break.NONE
        bounds = sentence_bounds(breaks, self.language)
        return replace(self, bounds=bounds, breaks=breaks, tables=tuple(tables))

    @cached_property
    def language(self) -> str | None:
        """That of most of the words. Text too short for CLD2 is English if it has the markers."""
        return self.mixture.main(self.words) or (ENGLISH if self._has_markers else None)

    @cached_property
    def languages(self) -> frozenset[str]:
        """Those in which it has prose: not just a phrase, code or a list of references."""
        foreign = self.mixture.foreign_prose(self.words, self.content)
        return foreign | {ENGLISH} if self._has_markers else foreign

    @cached_property
    def sentence_languages(self) -> NDArray[np.str_]:
        return self.mixture.at(self.words.starts[self.bounds[:-1]])

    def language_at(self, offset: int) -> str:
        return str(self.mixture.at(np.array(offset)))

    @property
    def is_english(self) -> bool:
        """Whether it is English prose for the most part."""
        return self.language == ENGLISH and self._has_markers

    @cached_property
    def _has_markers(self) -> bool:
        forms = self.words.forms
        if self.mixture.is_foreign:
            forms = forms[self.mixture.at(self.words.starts) == ENGLISH]
            if len(forms) < min(language_parameters.PROSE_WORDS, len(self.words) / 2):
                return False
        least = parameters.MIN_ENGLISH_SHARE * max(len(forms), 1)
        return bool(is_english_marker(forms).sum() >= least)

    def words_of(self, sentences: range) -> range:
        return range(self.bounds[sentences.start], self.bounds[sentences.stop])

    def words_in(self, sentence: int) -> range:
        return range(self.bounds[sentence], self.bounds[sentence + 1])

    def words_within(self, span: Span) -> range:
        return range(*self.words.starts.searchsorted((span.start, span.end)).tolist())

    def unbroken(self, words: range) -> range:
        """As far as some words could grow without crossing a mask."""
        first, last = bisect_right(self.seams, words.start) - 1, bisect_left(self.seams, words.stop)
        return range(self.seams[first], self.seams[last])

    def span(self, words: range) -> Span:
        """Where some words lie, with the punctuation that closes the last."""
        closing = _CLOSING.match(self.content, int(self.words.ends[words[-1]]))
        assert closing
        return Span(int(self.words.starts[words.start]), closing.end())

    def sentence_span(self, sentence: int) -> Span:
        return self.span(self.words_in(sentence))

    def sentence(self, sentence: int) -> str:
        """One sentence, made fit for the models."""
        return plain(self.sentence_span(sentence).of(self.content))


def _size(text: Text) -> int:
    return min(len(text.content) + 1000, _REMEMBERED_CHARACTERS // 4)  # the longest are kept too


@cached(LRUCache(_REMEMBERED_CHARACTERS, _size), lock=Lock())
def analyse(text: str, masked: tuple[Span, ...] = ()) -> Text:
    """Split a text. Words in `masked`, which is sorted and disjoint, are left out."""
    content = undo_lookalikes(text)
    words = split_words(content)
    found = identify(content, words)
    breaks = breaks_after(words, content, found.main)
    mixture = Mixture.of(found, content, words, breaks)
    if mixture.is_foreign:
        words = in_languages(words, content, mixture.stretches(words))
    seams = []
    if masked:
        edges = [edge for span in masked for edge in (span.start, span.end)]
        counted = np.searchsorted(edges, words.starts, side="right") % 2 == 0
        before_mask = np.flatnonzero(~counted[1:])
        breaks[before_mask] = np.maximum(breaks[before_mask], Break.SENTENCE)
        seams = counted.cumsum()[before_mask[counted[before_mask]]].tolist()
        words, breaks = words[counted], breaks[counted]
    bounds = sentence_bounds(breaks, found.main)
    return Text(content, words, bounds, breaks, [0, *seams, len(words)], mixture)


def analyse_suspect(document: Document) -> Text:
    text = analyse(document.text, tuple(exclusion.span for exclusion in document.exclusions))
    return text.with_cells_joined or text


def analyse_source(document: Document) -> Text:
    """Only a format's furniture is masked: prose that a source quotes can still be copied."""
    furniture = Reason.HEADER_OR_FOOTER, Reason.NAVIGATION, Reason.CODE, Reason.FRONT_MATTER
    masked = [e.span for e in document.exclusions if e.reason in (*furniture, Reason.HIDDEN)]
    text = analyse(document.text, tuple(masked))
    return text.with_cells_joined or text
