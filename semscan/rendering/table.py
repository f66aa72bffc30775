"""The report for a terminal: worst first, then what the reader should know, then a summary."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from statistics import median_low

from rich.cells import cell_len
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from semscan.records import RECEIPT
from semscan.rendering import PLAIN, Look, dismissals, handouts, notices
from semscan.rendering.overview import AuthorRow, author_name, author_rows
from semscan.rendering.terminal import LEVEL_STYLES, draw, indented, level, plain
from semscan.rendering.wording import (
    COMMON_TEXT,
    closeness,
    common_folder,
    common_stretch,
    excerpt,
    level_name,
    percent,
    receipts,
    source_only,
    summary,
)
from semscan.report import Pair, Report, Result

FIXED_WIDTH = 39  # verdict, coverage, closeness and the gaps between columns
TABLE_WIDTH = 64  # in less, the names would be shredded, so each document gets a paragraph
LISTED_SKIPS = 10  # a folder of pictures must not push the verdicts off the screen
LISTED_COMMON_TEXTS = 20
NOTHING = "-"

Block = list[RenderableType]


@dataclass(frozen=True, slots=True)
class Names:
    """Paths without the folders that the captions name."""

    folder: str = ""
    source_folder: str = ""
    documents: frozenset[str] = frozenset()
    authors: Mapping[str, str] = field(default_factory=dict)  # by path
    as_authors: bool = False  # a submission goes by its author
    briefs: Mapping[str, str] = field(default_factory=dict)  # by path

    def of(self, path: str) -> str:
        if self.as_authors and path in self.authors:
            return self.authors[path]
        return path.removeprefix(self.folder if path in self.documents else self.source_folder)

    def brief(self, path: str) -> str:
        """A file's name and its author, where a course platform's path would fill the line."""
        return min(self.of(path), self.briefs.get(path, path), key=cell_len)

    def captions(self) -> Block:
        folders = (("Documents", self.folder), ("Sources", self.source_folder))
        return [plain(f"{what} in {where}", "dim") for what, where in folders if where]


def render(report: Report, look: Look = PLAIN) -> str:
    results = report.worst_first()
    authors = {path: author_name(author) for path, author in report.authors.items()}
    names = replace(_names(report, look.width - _author_width(authors)), authors=authors)
    layout = _table if _suits_a_table(results, names, look.width) else _list
    overview = layout(results, names) if results else []
    if look.by_author:
        overview = [_by_author(author_rows(report), names)]
        names = replace(names, briefs=_briefs(authors))
    blocks = [[*names.captions(), *overview] if overview else []]
    if look.passages:
        from semscan.rendering import passages

        blocks += passages.blocks(report)
    blocks += [
        _section(
            "Documents that share text (this does not say who wrote it)", _pairs(report, names)
        ),
        _section("Groups that shared text connects", _clusters(report, names)),
        _section(handouts.TITLE, handouts.lines(report)),
        _section(COMMON_TEXT, _common_text(report)),
        *(_section(title, lines) for title, lines in dismissals.lines(report).items()),
        _section("Notices", _notices(results, names)),
        _section("Skipped", _skipped(report)),
        _section("Stale in the baseline (--update-baseline removes them)", _stale(report)),
        _section("Over the gate's limits", [f"{r.path}: {r.failure}" for r in report.failures]),
        _section("Not read, so not checked", [f"{e.path}: {e.message}" for e in report.errors]),
        [plain(source_only(report)), plain(summary(report), "bold")],
    ]
    return draw(blocks, look)


def _names(report: Report, width: int) -> Names:
    """Whole paths if they fit."""
    paths = [result.path for result in report.documents]
    cells = [_main_source(result, Names()) for result in report.documents]
    if FIXED_WIDTH + _widest(paths, "Document") + _widest(cells, "Main source") <= width:
        return Names()
    documents = frozenset(paths)
    sources = {result.sources[0].path for result in report.documents if result.sources}
    return Names(common_folder(paths), common_folder(list(sources - documents)), documents)


def _briefs(authors: Mapping[str, str]) -> dict[str, str]:
    """Only those that tell a file from every other."""
    briefs = {path: f"{path.rpartition('/')[2]} by {name}" for path, name in authors.items()}
    uses = Counter(briefs.values())
    return {path: brief for path, brief in briefs.items() if uses[brief] == 1}


def _suits_a_table(results: list[Result], names: Names, width: int) -> bool:
    """Not if most rows would fold, as with the long names that course platforms give files."""
    rows = [cell_len(names.of(r.path) + _main_source(r, names)) for r in results]
    fixed = FIXED_WIDTH + _author_width(names.authors)
    return width >= TABLE_WIDTH and fixed + median_low(rows or [0]) <= width


def _author_width(authors: Mapping[str, str]) -> int:
    return _widest(authors.values(), "Author") + 2 if authors else 0


def _columns(first: str) -> Table:
    return Table(
        Column(first, overflow="fold"),
        Column("Verdict", no_wrap=True),
        Column("Coverage", justify="right", no_wrap=True),
        Column("Closeness", justify="right", no_wrap=True),
        Column("Main source", overflow="fold"),
        box=None,
        pad_edge=False,
    )


def _figures(result: Result, names: Names) -> list[Text]:
    return list(
        map(plain, [percent(result.coverage), _closeness(result), _main_source(result, names)])
    )


def _table(results: list[Result], names: Names) -> Block:
    table = _columns("Document")
    if names.authors:
        table.add_column("Author", overflow="fold")
    for result in results:
        author = [plain(names.authors.get(result.path, NOTHING))] if names.authors else []
        table.add_row(
            plain(names.of(result.path)), level(result.verdict), *_figures(result, names), *author
        )
    return [table]


def _by_author(rows: list[AuthorRow], names: Names) -> Table:
    table, people = _columns("Author"), replace(names, as_authors=True)
    for row in rows:
        style = next((s for value, s in LEVEL_STYLES.items() if value == row.verdict), "bold")
        figures = _figures(row.worst, people) if row.worst else [plain(NOTHING)] * 3
        table.add_row(
            plain(people.of(row.path)), plain(row.verdict.replace("-", " "), style), *figures
        )
    return table


def _list(results: list[Result], names: Names) -> Block:
    block: Block = []
    for result in results:
        figures = f", coverage {percent(result.coverage)}"
        if result.sources:
            figures += f", closeness {_closeness(result)}"
        line = Text.assemble(level(result.verdict), plain(figures))
        block += [plain(names.of(result.path), "bold"), indented(line)]
        if author := names.authors.get(result.path):
            block.append(indented(plain(f"author {author}")))
        if result.sources:
            block.append(indented(plain(f"main source {_main_source(result, names)}")))
    return block


def _widest(names: Iterable[str], heading: str) -> int:
    return max(map(cell_len, [heading, *names]))


def _closeness(result: Result) -> str:
    return closeness(result.closeness) if result.passages else NOTHING


def _main_source(result: Result, names: Names) -> str:
    if not result.sources:
        return NOTHING
    path, others = result.sources[0].path, len(result.sources) - 1
    passages = [passage for passage in result.passages if passage.source == path]
    kinds = {
        "shared": any(passage.peer for passage in passages),
        "translated": any(passage.translated for passage in passages),
    }
    notes = ", ".join(kind for kind, applies in kinds.items() if applies)
    return names.of(path) + (f" ({notes})" if notes else "") + (f" +{others}" if others else "")


def _section(title: str, lines: list[str]) -> Block:
    return [Text(title, "bold"), *(indented(plain(line)) for line in lines)] if lines else []


def _pairs(report: Report, names: Names) -> list[str]:
    pairs = sorted(
        report.pairs, key=lambda p: (p.level.rank, -max(p.first_coverage, p.second_coverage))
    )
    return [f"{level_name(pair.level)}: {_shares(pair, names)}" for pair in pairs]


def _shares(pair: Pair, names: Names) -> str:
    """One side has no share if its text was put down to a source or to a closer document."""
    sides = [(pair.first_coverage, pair.first), (pair.second_coverage, pair.second)]
    shares = [f"{percent(share)} of {names.brief(path)}" for share, path in sides if share]
    others = [names.brief(path) for share, path in sides if not share]
    return " matches ".join([*shares, *others]) if others else " and ".join(shares)


def _notices(results: list[Result], names: Names) -> list[str]:
    return [
        f"{notices.holders(list(map(names.brief, paths)), len(results))}: {notice.message}"
        for notice, paths in notices.grouped(results).items()
    ]


def _clusters(report: Report, names: Names) -> list[str]:
    groups = [cluster for cluster in report.clusters if len(cluster) > 2]  # two are just a pair
    return [f"{len(group)} documents: {', '.join(map(names.brief, group))}" for group in groups]


def _skipped(report: Report) -> list[str]:
    skipped = [skip for skip in report.skipped if skip.reason != RECEIPT]
    listed = [skip for skip in skipped if skip.may_hide_work]
    listed += [skip for skip in skipped if not skip.may_hide_work][:LISTED_SKIPS]
    lines = [f"{skip.path}: {skip.reason}" for skip in listed]
    return [*_with_rest(lines, len(skipped)), *filter(None, [receipts(report)])]


def _common_text(report: Report) -> list[str]:
    lines = [common_stretch(common) for common in report.common_text[:LISTED_COMMON_TEXTS]]
    return _with_rest(lines, len(report.common_text))


def _with_rest(lines: list[str], total: int) -> list[str]:
    rest = total - len(lines)
    return [*lines, f"and {rest:,} more, which --format json lists"] if rest else lines


def _stale(report: Report) -> list[str]:
    return [f"{entry.path}: {excerpt(entry.text)}" for entry in report.stale]
