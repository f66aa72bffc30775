"""Who wrote each file, and so which documents must not accuse each other."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from semscan.config import Config
from semscan.gathering.folders import folders_of
from semscan.ingest.platforms import GROUP_NAME, Naming, Platform, recognise
from semscan.ingest.receipts import Students
from semscan.records import Author, Document
from semscan.retrieval.library import Library

# Another assignment gives these names to other people.
_IMPERSONAL = re.compile(f"participant$|{GROUP_NAME.pattern}", re.IGNORECASE)
_SOURCE = "\0/"  # an index may hold last term's download under the same path as this term's


class Authorship(NamedTuple):
    author: Author
    # Equal for one person's work in any download, where Moodle's `author.key` is not.
    person: str
    moodle_name: str | None = None
    download: str | None = None


class Authors:
    """The authors of a scan. A document is never aligned with another of the same *owner*, which
    is its author or else the file itself."""

    def __init__(
        self,
        suspects: Sequence[Document],
        sources: Library,
        config: Config,
        *,
        typed: Sequence[str] = (),
        handed_in: Collection[str] = (),
        students: Students | None = None,
    ) -> None:
        """`handed_in` also has the suspects that gave no document. `typed` names them all."""
        self._counts_own_work = config.count_own_work
        readable = {document.path for document in suspects}
        paths, stored = sorted({*readable, *handed_in}), [_SOURCE + path for path in sources.paths]
        folders = folders_of(paths, readable, typed) if config.group_by_folder else {}
        found = {path: _by_folder(folder) for path, folder in folders.items()}
        if config.author_pattern:
            found |= _by_pattern(paths, stored, re.compile(config.author_pattern))
        users = {path: user for path, (_, user) in (students or {}).items() if user}
        users |= {_SOURCE + path: user for path, user in users.items()}
        found |= _by_platforms(recognise([*paths, *stored], users), folders)
        self.of_suspects = {path: found[path] for path in paths if path in found}
        self._of_files: dict[str | None, Authorship | None] = {}  # one under every spelling
        for document in suspects:
            self._of_files.setdefault(document.key, found.get(document.path))
        identities = sources.identities
        self.of_sources = [
            self._of_files.get(identity, found.get(path))
            for path, identity in zip(stored, identities, strict=True)
        ]
        self.source_owners = [
            one.person if one and not self._counts_own_work else identity
            for one, identity in zip(self.of_sources, identities, strict=True)
        ]

    def of(self, suspect: Document) -> Authorship | None:
        return self._of_files.get(suspect.key)

    def owner_among_sources(self, suspect: Document) -> str:
        return suspect.key if self._counts_own_work else self.owner_among_peers(suspect)

    def owner_among_peers(self, suspect: Document) -> str:
        if not (one := self.of(suspect)):
            return suspect.key
        return one.author.key if self._counts_own_work else one.person


def _by_folder(folder: str) -> Authorship:
    key = f"folder/{folder}"
    return Authorship(Author(folder.rpartition("/")[2].removesuffix(".zip"), None, key), key)


def _by_pattern(
    suspects: Sequence[str], sources: Sequence[str], pattern: re.Pattern[str]
) -> dict[str, Authorship]:
    found = {path: author for path in suspects if (author := _matched(path, pattern))}
    known = {author.key for author in found.values()}
    for path in sources:
        # A pattern for folders would otherwise make one voice of all the texts in "readings".
        author = _matched(path.removeprefix(_SOURCE), pattern)
        if author and (author.id or author.key in known):
            found[path] = author
    return {path: Authorship(author, author.key) for path, author in found.items()}


def _matched(path: str, pattern: re.Pattern[str]) -> Author | None:
    path = unicodedata.normalize("NFC", path)
    match = pattern.search(path) or pattern.search(path.rpartition("/")[2])
    if not (match and (name := (match["author"] or "").strip())):
        return None
    number = match.groupdict().get("id") or None
    return Author(name, number, f"id/{number}" if number else f"name/{name.casefold()}")


def _by_platforms(
    namings: Mapping[str, Naming], folders: Mapping[str, str]
) -> dict[str, Authorship]:
    students, found = set(namings.values()), {}
    sizes = Counter(naming.download for naming in students)
    holders = Counter((naming.download, naming.name) for naming in students)
    shared_names = {name for (_, name), number in holders.items() if number > 1}
    for path, naming in namings.items():
        # Inside their own folder, a student could give a file a classmate's name.
        is_inside = path in folders and PurePosixPath(naming.download).is_relative_to(folders[path])
        if not is_inside or sizes[naming.download] > 1:
            found[path] = _by_platform(naming, naming.name in shared_names)
    return found


def _by_platform(naming: Naming, has_namesake: bool) -> Authorship:
    """Moodle numbers its students anew for each assignment, so only the name can link two."""
    platform, name, number, download = naming
    is_personal = number and not _IMPERSONAL.match(name)
    if platform is not Platform.MOODLE:
        key = f"{platform}/{number}" + ("" if is_personal else f"/{download}")
        return Authorship(Author(name, number, key), key)
    key = f"{platform}/{name}/{number or download}"
    person = f"{platform}/{name}" if is_personal and not has_namesake else key
    return Authorship(Author(name, number, key), person, name if is_personal else None, download)
