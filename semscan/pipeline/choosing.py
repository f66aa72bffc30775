"""Choosing the documents that each suspect is compared with."""

from collections.abc import Iterator, Sequence

from semscan.config import Config
from semscan.pipeline import collusion
from semscan.pipeline.library import Library
from semscan.pipeline.matching import Candidate
from semscan.pipeline.preparing import Suspect
from semscan.pipeline.workers import Workers
from semscan.retrieval.leads import Lead
from semscan.retrieval.shelf import shelve
from semscan.scoring import registry

SOURCES_PER_WINDOW = 3  # a report names only one of the sources that hold the same text
PEERS_PER_WINDOW = 12  # every pair of a ring this large is found; a larger one is still a cluster


def choose(
    suspects: Sequence[Suspect], sources: Library, config: Config, workers: Workers
) -> Iterator[list[Candidate]]:
    """The candidates of each suspect, which are fetched only as they are asked for."""

    def leads(
        library: Library, owners: Sequence[str | None], ours: Sequence[str], most: int
    ) -> list[list[Lead]]:
        if not registry.compares_everything(config.method):
            return library.leads([s.query for s in suspects], ours, owners, most, workers)
        everything = [Lead(number, ()) for number in range(len(library))]
        return [[lead for lead in everything if owners[lead.document] != own] for own in ours]

    documents = [suspect.document for suspect in suspects]
    files = [document.identity or document.path for document in documents]
    known = leads(sources, sources.identities, files, SOURCES_PER_WINDOW)
    peers = Library(list(shelve(documents, peers=True)) if config.among else [])
    authors = collusion.authors(documents) if config.group_by_folder else files
    shared = leads(peers, authors, authors, PEERS_PER_WINDOW)
    return (
        [Candidate(sources.document(lead.document), lead.places) for lead in from_sources]
        + [Candidate(peers.document(lead.document), lead.places, peer=True) for lead in from_peers]
        for from_sources, from_peers in zip(known, shared, strict=True)
    )
