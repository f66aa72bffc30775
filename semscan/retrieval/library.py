"""The documents that suspects are compared with."""

from collections.abc import Sequence, Set
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from semscan.config import Config
from semscan.models.loaded import multilingual_of
from semscan.records import Document
from semscan.retrieval.batches import Batch, Searchable, SearchableByMeaning
from semscan.retrieval.leads import Lead, leads
from semscan.retrieval.meaning_search import MeaningRequest, meaning_leads, search_meanings
from semscan.retrieval.meanings import Meanings
from semscan.retrieval.nearest import NEAR, Nearest, nearest_of
from semscan.retrieval.questions import Questions
from semscan.retrieval.search import HIT, Hits, Query, best_hits
from semscan.runtime.scheduling import Runtime, Stage

INDEXING_CHARACTERS_PER_SECOND = 4e6
WINDOWS_PER_SECOND = 2e4  # of a query, against one shard
MEANING_SECONDS_PER_DOCUMENT = 0.004  # unless its meanings are stored
MEANING_PAIRS_PER_SECOND = 4e6  # of a suspect's window and a document


class Searched(NamedTuple):
    leads: list[list[Lead]]  # of each query
    languages: dict[str, set[int]]  # the documents that have prose in each


class Library:
    """Batches whose documents are numbered by path, so that ties fall alike in any order."""

    def __init__(self, batches: Sequence[Batch]) -> None:
        self._batches = batches
        self.slow_indexes: set[str] = set()  # met by the searches so far
        self._places = sorted(
            (path, at, place)
            for at, batch in enumerate(batches)
            for place, path in enumerate(batch.paths)
        )
        self._numbers = [np.zeros(len(batch.paths), np.int64) for batch in batches]
        for number, (_, at, place) in enumerate(self._places):
            self._numbers[at][place] = number

    def __len__(self) -> int:
        return len(self._places)

    def document(self, number: int) -> Document:
        _, at, place = self._places[number]
        return self._batches[at].document(place)

    @property
    def paths(self) -> list[str]:
        return [path for path, _, _ in self._places]

    @property
    def identities(self) -> list[str | None]:
        by_batch = [batch.identities for batch in self._batches]
        return [by_batch[at][place] for _, at, place in self._places]

    def leads(
        self,
        queries: Sequence[Query],
        query_owners: Sequence[str],
        owners: Sequence[str | None],
        most: int,
        runtime: Runtime,
    ) -> Searched:
        """The leads of each query, with up to `most` documents for any one of its windows.
        They include its crowd. No lead has the same owner as its query."""
        if not queries or not self._batches:
            return Searched([[] for _ in queries], {})
        self._note_slow(self._batches, by_meaning=False)
        ours, owner_of = _numbered(query_owners, owners)
        questions = Questions.of(queries, ours.tolist(), most)
        windows = sum(map(len, questions.queries))
        seconds = sum(
            batch.characters / INDEXING_CHARACTERS_PER_SECOND + windows / WINDOWS_PER_SECOND
            for batch in self._batches
        )
        tasks = (
            (batch.searchable(), numbers, owner_of[numbers], questions)
            for batch, numbers in zip(self._batches, self._numbers, strict=True)
        )
        found = runtime.map(Stage("Searching", len(self._batches), seconds), _search, tasks)
        hits = best_hits(np.concatenate([hits for hits, _, _ in found], dtype=HIT), most)
        near = nearest_of(np.concatenate([near for _, near, _ in found], dtype=NEAR))
        firsts = list(accumulate(map(len, queries), initial=0))
        parts = np.split(hits, np.searchsorted(hits["query"], firsts[1:-1]))
        crowds = np.split(near, np.searchsorted(near["suspect"], np.arange(1, len(queries))))
        languages: dict[str, set[int]] = {}
        for number, code in (pair for _, _, pairs in found for pair in pairs):
            languages.setdefault(code, set()).add(number)
        chosen = [
            _with_crowd(leads(part, range(*own)), crowd)
            for part, own, crowd in zip(parts, pairwise(firsts), crowds, strict=True)
        ]
        return Searched(chosen, languages)

    def leads_by_meaning(
        self,
        windows: Meanings,
        query_owners: Sequence[str],
        owners: Sequence[str | None],
        documents: Set[int],
        runtime: Runtime,
    ) -> list[list[Lead]]:
        """The leads of each suspect among some of the documents."""
        ours, owner_of = _numbered(query_owners, owners)
        wanted = MeaningRequest(windows, ours, runtime.config.translation)
        is_wanted = np.zeros(len(self), bool)
        is_wanted[list(documents)] = True
        parts = [
            (batch, numbers, places)
            for batch, numbers in zip(self._batches, self._numbers, strict=True)
            if (places := np.flatnonzero(is_wanted[numbers]).tolist())
        ]
        self._note_slow([batch for batch, _, _ in parts], by_meaning=True)
        tasks = (
            (
                batch.searchable_by_meaning(places),
                numbers,
                owner_of[numbers],
                wanted,
                runtime.config,
            )
            for batch, numbers, places in parts
        )
        unread = sum(len(places) for batch, _, places in parts if not batch.has_meanings)
        seconds = unread * MEANING_SECONDS_PER_DOCUMENT
        seconds += len(documents) * len(windows) / MEANING_PAIRS_PER_SECOND
        stage = Stage("Searching by meaning", len(parts), seconds)
        hits = np.concatenate([np.empty(0, HIT), *runtime.map(stage, _search_meanings, tasks)])
        return meaning_leads(hits, windows, len(query_owners))

    def _note_slow(self, batches: Sequence[Batch], *, by_meaning: bool) -> None:
        self.slow_indexes.update(
            filter(None, (b.slow_index(by_meaning=by_meaning) for b in batches))
        )


def _numbered(
    query_owners: Sequence[str], owners: Sequence[str | None]
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    codes = {owner: code for code, owner in enumerate(query_owners)}
    theirs = [codes.get(owner or "", -1) for owner in owners]
    return np.array([codes[owner] for owner in query_owners]), np.array(theirs)


def _with_crowd(found: list[Lead], crowd: Nearest) -> list[Lead]:
    places = {lead.document: lead.places for lead in found}
    overlaps = {document: overlap for _, document, overlap in crowd.tolist()}
    return [Lead(d, places.get(d, ()), overlaps.get(d, 0.0)) for d in sorted(places | overlaps)]


def _search(
    searchable: Searchable,
    numbers: NDArray[np.int64],
    owners: NDArray[np.int64],
    questions: Questions,
) -> tuple[Hits, Nearest, list[tuple[int, str]]]:
    shard = searchable.shard()
    speakers, codes = numbers[shard.language_documents], shard.languages.astype(str)
    return (
        *questions.answers(shard, numbers, owners),
        list(zip(speakers.tolist(), codes.tolist(), strict=True)),
    )


def _search_meanings(
    searchable: SearchableByMeaning,
    numbers: NDArray[np.int64],
    owners: NDArray[np.int64],
    wanted: MeaningRequest,
    config: Config,
) -> Hits:
    return search_meanings(searchable.meanings(multilingual_of(config)), numbers, owners, wanted)
