"""Choosing the documents that each suspect is compared with."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from semscan import methods, parameters
from semscan.config import Config
from semscan.evidence import Counterpart
from semscan.gathering.authors import Authors, Authorship
from semscan.gathering.languages import fetch_multilingual, omissions
from semscan.gathering.preparing import Suspect
from semscan.models.loaded import multilingual_of
from semscan.records import Document
from semscan.retrieval.batches import in_batches
from semscan.retrieval.leads import Lead, merged
from semscan.retrieval.library import Library, Searched
from semscan.retrieval.meanings import Meanings
from semscan.runtime.scheduling import Runtime, Stage
from semscan.text.analysis import analyse_suspect
from semscan.text.pairing import any_compared

MEANING_CHARACTERS_PER_SECOND = 1e6


class Chosen(NamedTuple):
    documents: list[Document]  # the suspects, with notices of what cannot be looked for
    counterparts: Iterator[list[Counterpart]]  # of each, fetched only when asked for
    is_multilingual: bool  # that model is needed, and is there


@dataclass(frozen=True, slots=True)
class _Pool:
    """The sources or the peers. No suspect is compared with a document of the same owner."""

    library: Library
    suspect_owners: Sequence[str]
    owners: Sequence[str | None]
    authors: Sequence[Authorship | None]
    hits_per_window: int

    def by_wording(self, suspects: Sequence[Suspect], runtime: Runtime) -> Searched:
        ours, theirs = self.suspect_owners, self.owners
        if methods.compares_everything(runtime.config.method):
            everything = [Lead(number, ()) for number in range(len(self.library))]
            return Searched(
                [[k for k in everything if theirs[k.document] != own] for own in ours], {}
            )
        queries = [suspect.query for suspect in suspects]
        return self.library.leads(queries, ours, theirs, self.hits_per_window, runtime)

    def by_meaning(self, windows: Meanings, found: Searched, runtime: Runtime) -> Searched:
        ours, translation = set(windows.languages.astype(str)), runtime.config.translation
        documents = {
            number
            for language, numbers in found.languages.items()
            if any_compared(ours, [language], translation)
            for number in numbers
        }
        owners = self.suspect_owners, self.owners
        more = self.library.leads_by_meaning(windows, *owners, documents, runtime)
        return Searched(list(map(merged, found.leads, more)), found.languages)

    def languages(self, found: Searched, suspect: int) -> set[str]:
        """Those of the documents that one suspect is compared with."""
        own = self.suspect_owners[suspect]
        return {
            language
            for language, numbers in found.languages.items()
            if any(self.owners[number] != own for number in numbers)
        }


def choose(
    suspects: Sequence[Suspect], authors: Authors, sources: Library, runtime: Runtime
) -> Chosen:
    config, documents = runtime.config, [suspect.document for suspect in suspects]
    peers = Library(list(in_batches(documents, peers=True)) if config.among else [])
    ours = list(map(authors.owner_among_sources, documents))
    owners, of_peers = (
        list(map(authors.owner_among_peers, documents)),
        list(map(authors.of, documents)),
    )
    sides = (
        _Pool(
            sources, ours, authors.source_owners, authors.of_sources, parameters.SOURCES_PER_WINDOW
        ),
        _Pool(peers, owners, owners, of_peers, parameters.PEERS_PER_WINDOW),
    )
    found = {side.library: side.by_wording(suspects, runtime) for side in sides}
    is_multilingual = False
    if config.method == "hybrid":
        languages = [
            (suspect.languages, {c for s in sides for c in s.languages(found[s.library], at)})
            for at, suspect in enumerate(suspects)
        ]
        is_needed = any(any_compared(*two, config.translation) for two in languages)
        fault = fetch_multilingual(runtime) if is_needed else None
        documents = [
            replace(document, notices=(*document.notices, *omissions(*two, config, fault)))
            for document, two in zip(documents, languages, strict=True)
        ]
        if is_multilingual := is_needed and not fault:
            windows = _meanings(documents, runtime)
            found = {s.library: s.by_meaning(windows, found[s.library], runtime) for s in sides}
    counterparts = (
        [
            *_counterparts(suspect, found[sources].leads[at], sides[0], config),
            *_counterparts(suspect, found[peers].leads[at], sides[1], config, peer=True),
        ]
        for at, suspect in enumerate(suspects)
    )
    return Chosen(documents, counterparts, is_multilingual)


def _meanings(suspects: Sequence[Document], runtime: Runtime) -> Meanings:
    seconds = sum(len(document.text) for document in suspects) / MEANING_CHARACTERS_PER_SECOND
    tasks = ((document, at, runtime.config) for at, document in enumerate(suspects))
    stage = Stage("Preparing to search by meaning", len(suspects), seconds)
    return Meanings.joined(runtime.map(stage, _meanings_of, tasks))


def _meanings_of(suspect: Document, number: int, config: Config) -> Meanings:
    return Meanings.of_suspect(analyse_suspect(suspect), multilingual_of(config), number)


def _counterparts(
    suspect: Suspect, leads: Sequence[Lead], pool: _Pool, config: Config, *, peer: bool = False
) -> Iterator[Counterpart]:
    """Of a crowd that would not be used, only the nearest text is fetched, for its overlap."""
    nearest = max((lead.overlap for lead in leads), default=0.0)
    is_short = len(suspect.query) <= parameters.SHORT_SUSPECT_WINDOWS
    has_crowd = (
        config.method == "hybrid"
        and (is_short or nearest >= parameters.MIN_CROWD_OVERLAP)
        and len(suspect.query) <= parameters.MAX_CROWD_SUSPECT_WINDOWS
    )
    for lead in leads:
        if lead.places or has_crowd or lead.overlap == nearest:
            places = tuple((suspect.window_middles[ours], theirs) for ours, theirs in lead.places)
            in_crowd = has_crowd and lead.overlap > 0
            document, by = pool.library.document(lead.document), pool.authors[lead.document]
            author = by.person if by else None
            yield Counterpart(document, peer, places, (), lead.overlap, in_crowd, author)
