"""What the page calls each document, and where it links to."""

from collections import Counter, defaultdict
from typing import NamedTuple

from semscan.records import Level
from semscan.rendering.overview import author_name
from semscan.rendering.wording import common_folder, printable
from semscan.report import Pair, Passage, Report, Result


class Partner(NamedTuple):
    """A pair, as one of its two sees it."""

    path: str
    level: Level
    coverage: float
    partner_coverage: float
    passages: tuple[Passage, ...]


class Listing:
    def __init__(self, report: Report) -> None:
        self.submissions = {result.path: result for result in report.documents}
        # By path, and unread files count too, so that no new verdict changes an address.
        paths = {*self.submissions, *(e.path for e in report.errors)}
        paths |= {skip.path for skip in report.skipped}
        self.numbers = {path: number for number, path in enumerate(sorted(paths), 1)}
        self.folder = common_folder(list(self.submissions))
        self._sources = report.sources.keys() - self.submissions.keys()
        self.source_folder = common_folder(sorted(self._sources))
        self.authors = {path: printable(author_name(a)) for path, a in report.authors.items()}
        self._files = Counter(self.authors.get(path) for path in self.submissions)
        self.partners: dict[str, list[Partner]] = defaultdict(list)
        for pair in report.pairs:
            shares = pair.first_coverage, pair.second_coverage
            first = Partner(pair.second, pair.level, *shares, pair.first_passages)
            second = Partner(pair.first, pair.level, *shares[::-1], pair.second_passages)
            self.partners[pair.first].append(first)
            self.partners[pair.second].append(second)

    def short_path(self, path: str) -> str:
        """Without the folder that the page names once."""
        folder = self.source_folder if path in self._sources else self.folder
        return printable(path.removeprefix(folder))

    def name(self, path: str) -> str:
        """The author, with the file if they have several, or else the path."""
        if not (author := self.authors.get(path)):
            return self.short_path(path)
        return f"{author}, {file_name(path)}" if self._files[author] > 1 else author

    def pair_address(self, pair: Pair) -> str:
        """It opens on the one of which more is shared, if that has passages of its own."""
        first, second = self.numbers[pair.first], self.numbers[pair.second]
        is_more = not pair.first_passages or pair.second_coverage > pair.first_coverage
        is_turned = pair.second_passages and is_more
        return f"#pair-{second}-{first}" if is_turned else f"#pair-{first}-{second}"

    def search_text(self, result: Result) -> str:
        """What the filter looks in: the names of a document, its sources and its partners."""
        paths = [result.path, *(source.path for source in result.sources)]
        paths += [partner.path for partner in self.partners[result.path]]
        names = (n for path in paths for n in (self.authors.get(path), self.short_path(path)))
        return "\n".join(dict.fromkeys(filter(None, names)))


def file_name(path: str) -> str:
    return printable(path.rpartition("/")[2])
