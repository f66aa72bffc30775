"""Aligning each suspect with its author's earlier work.

That is done apart from the other sources: as a rival, a draft would hide what it was copied from.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from semscan.evidence import Evidence
from semscan.gathering.aligning import align_all
from semscan.gathering.authors import Authors
from semscan.gathering.choosing import Chosen, choose
from semscan.gathering.preparing import Suspect
from semscan.records import Document, no_progress
from semscan.retrieval.batches import in_batches
from semscan.retrieval.library import Library
from semscan.runtime.scheduling import Runtime


def with_own_work(
    evidence: list[Evidence],
    suspects: Sequence[Suspect],
    authors: Authors,
    sources: Library,
    runtime: Runtime,
) -> list[Evidence]:
    """`evidence`, which is that of the `suspects`, with what each shares with its author's work."""
    if runtime.config.count_own_work or not authors.of_suspects:
        return evidence
    config = structs.replace(runtime.config, among=False, count_own_work=True)
    quiet = replace(runtime, config=config, progress=no_progress)
    work = _Work(suspects if runtime.config.among else (), authors, sources)
    places, counterparts, is_multilingual = [], [], False
    for at, suspect in enumerate(suspects):
        known, peers = work.beside(suspect.document)
        if known or peers:
            library = Library([*in_batches(known), *in_batches(peers, peers=True)])
            chosen = choose([suspect], Authors([suspect.document], library, config), library, quiet)
            places.append(at)
            found = next(chosen.counterparts)
            counterparts.append([replace(one, peer=one.document in peers) for one in found])
            is_multilingual |= chosen.is_multilingual
    if not places:
        return evidence
    chosen = Chosen([suspects[at].document for at in places], iter(counterparts), is_multilingual)
    own = dict(zip(places, align_all(chosen, runtime, lambda _: None), strict=True))
    return [replace(one, own_work=own.get(at)) for at, one in enumerate(evidence)]


class _Work:
    """The sources and the peers of each person."""

    def __init__(self, peers: Sequence[Suspect], authors: Authors, sources: Library) -> None:
        self._authors, self._sources = authors, sources
        self._numbers: dict[str | None, list[int]] = defaultdict(list)
        for number, owner in enumerate(authors.source_owners):
            self._numbers[owner].append(number)
        self._peers: dict[str, list[tuple[str, Document]]] = defaultdict(list)
        for peer in peers:
            if one := authors.of(peer.document):
                self._peers[one.person].append((one.author.key, peer.document))

    def beside(self, suspect: Document) -> tuple[list[Document], list[Document]]:
        """A peer is among them only if it goes by the name alone, which the reader must see."""
        if not (one := self._authors.of(suspect)):
            return [], []
        known = map(self._sources.document, self._numbers[one.person])
        return (
            [source for source in known if source.identity != suspect.key],
            [peer for key, peer in self._peers[one.person] if key != one.author.key],
        )
