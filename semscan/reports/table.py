"""The report for a terminal: worst first, then what the reader should know, then a summary."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from semscan.report import Report, Result
from semscan.reports import PLAIN, Look
from semscan.reports.terminal import draw, indented, level, plain
from semscan.reports.wording import common_folder, excerpt, level_name, percent, summary

FIXED_WIDTH = 39  # verdict, coverage, closeness and the gaps between columns
TABLE_WIDTH = 64  # in less, the names would be shredded, so each document gets a paragraph
LISTED_SKIPS = 10  # a folder of pictures must not push the verdicts off the screen
NOTHING = "-"

Block = list[RenderableType]


def render(report: Report, look: Look = PLAIN) -> str:
    results = report.worst_first()
    blocks = [_table(results, look.width) if look.width >= TABLE_WIDTH else _list(results)]
    if look.passages:
        from semscan.reports import passages

        blocks += passages.blocks(report)
    notices = [f"{r.path}: {notice.message}" for r in results for notice in r.document.notices]
    blocks += [
        _section("Submissions that share text (this does not say who wrote it)", _pairs(report)),
        _section("Groups that shared text connects", _clusters(report)),
        _section("Notices", notices),
        _section("Skipped", _skipped(report)),
        _section("Stale in the baseline (--update-baseline removes them)", _stale(report)),
        _section("Over the gate's limits", [f"{r.path}: {r.failure}" for r in report.failures]),
        _section("Not read, so not checked", [f"{e.path}: {e.message}" for e in report.errors]),
        [plain(summary(report), "bold")],
    ]
    return draw(blocks, look)


def _table(results: list[Result], width: int) -> Block:
    if not results:
        return []
    paths = [result.path for result in results]
    sources = [_main_source(result) for result in results if result.sources]
    too_wide = FIXED_WIDTH + _widest(paths, "Document") + _widest(sources, "Main source") > width
    folder, source_folder = (common_folder(n) if too_wide else "" for n in (paths, sources))
    table = Table(
        Column("Document", overflow="fold"),
        Column("Verdict", no_wrap=True),
        Column("Coverage", justify="right", no_wrap=True),
        Column("Closeness", justify="right", no_wrap=True),
        Column("Main source", overflow="fold"),
        box=None,
        pad_edge=False,
    )
    for result in results:
        table.add_row(
            plain(result.path.removeprefix(folder)),
            level(result.verdict),
            plain(percent(result.coverage)),
            plain(_closeness(result)),
            plain(_main_source(result).removeprefix(source_folder)),
        )
    captions = (("Documents", folder), ("Sources", source_folder))
    return [*(plain(f"{what} in {where}", "dim") for what, where in captions if where), table]


def _list(results: list[Result]) -> Block:
    block: Block = []
    for result in results:
        figures = f", coverage {percent(result.coverage)}"
        if result.sources:
            figures += f", closeness {_closeness(result)}, main source {_main_source(result)}"
        line = Text.assemble(level(result.verdict), plain(figures))
        block += [plain(result.path, "bold"), indented(line)]
    return block


def _widest(names: Iterable[str], heading: str) -> int:
    return max(map(cell_len, [heading, *names]))


def _closeness(result: Result) -> str:
    return f"{result.closeness:.2f}" if result.passages else NOTHING


def _main_source(result: Result) -> str:
    if not result.sources:
        return NOTHING
    path, others = result.sources[0].path, len(result.sources) - 1
    shared = any(passage.peer for passage in result.passages if passage.source == path)
    return path + (" (shared)" if shared else "") + (f" +{others}" if others else "")


def _section(title: str, lines: list[str]) -> Block:
    return [Text(title, "bold"), *(indented(plain(line)) for line in lines)] if lines else []


def _pairs(report: Report) -> list[str]:
    pairs = sorted(
        report.pairs, key=lambda p: (p.level.rank, -max(p.first_coverage, p.second_coverage))
    )
    return [
        f"{level_name(pair.level)}: {percent(pair.first_coverage)} of {pair.first} "
        f"and {percent(pair.second_coverage)} of {pair.second}"
        for pair in pairs
    ]


def _clusters(report: Report) -> list[str]:
    groups = [cluster for cluster in report.clusters if len(cluster) > 2]  # two are just a pair
    return [f"{len(group)} submissions: {', '.join(group)}" for group in groups]


def _skipped(report: Report) -> list[str]:
    lines = [f"{skip.path}: {skip.reason}" for skip in report.skipped[:LISTED_SKIPS]]
    rest = len(report.skipped) - len(lines)
    return [*lines, f"and {rest:,} more, which --format json lists"] if rest else lines


def _stale(report: Report) -> list[str]:
    return [f"{entry.path}: {excerpt(entry.text)}" for entry in report.stale]
