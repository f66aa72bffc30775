"""Choosing the documents that each suspect is compared with."""

from collections.abc import Iterator, Sequence

from semscan import methods, parameters
from semscan.config import Config
from semscan.evidence import Counterpart
from semscan.gathering.authors import authors_of
from semscan.gathering.preparing import Suspect
from semscan.retrieval.batches import in_batches
from semscan.retrieval.leads import Lead
from semscan.retrieval.library import Library
from semscan.runtime.scheduling import Runtime


def choose(
    suspects: Sequence[Suspect], typed: Sequence[str], sources: Library, runtime: Runtime
) -> Iterator[list[Counterpart]]:
    """The counterparts of each suspect, fetched only when asked for. `typed` names the suspects."""
    config = runtime.config

    def leads(
        library: Library, owners: Sequence[str | None], ours: Sequence[str], most: int
    ) -> list[list[Lead]]:
        if not methods.compares_everything(config.method):
            return library.leads([s.query for s in suspects], ours, owners, most, runtime)
        everything = [Lead(number, ()) for number in range(len(library))]
        return [[lead for lead in everything if owners[lead.document] != own] for own in ours]

    documents = [suspect.document for suspect in suspects]
    files = [document.identity or document.path for document in documents]
    known = leads(sources, sources.identities, files, parameters.SOURCES_PER_WINDOW)
    peers = Library(list(in_batches(documents, peers=True)) if config.among else [])
    authors = authors_of(documents, typed, config.group_by_folder)
    shared = leads(peers, authors, authors, parameters.PEERS_PER_WINDOW)
    return (
        [
            *_counterparts(suspect, ours, sources, config),
            *_counterparts(suspect, theirs, peers, config, peer=True),
        ]
        for suspect, ours, theirs in zip(suspects, known, shared, strict=True)
    )


def _counterparts(
    suspect: Suspect, leads: Sequence[Lead], library: Library, config: Config, *, peer: bool = False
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
            yield Counterpart(
                library.document(lead.document), peer, places, (), lead.overlap, in_crowd
            )
