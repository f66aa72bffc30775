"""semscan index"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option, Typer

from semscan.cli import console, options, output
from semscan.errors import UsageError
from semscan.records import OUTWARD_LINK, Document, Progress, Unreadable, no_progress
from semscan.rendering.wording import count, printable

if TYPE_CHECKING:
    from semscan.config import Config
    from semscan.index.editing import Editor
    from semscan.index.postings import Derived

app = Typer(help="Keep sources in one file that is quick to search.", no_args_is_help=True)

Index = Annotated[str, Argument(metavar="INDEX", show_default=False, help="The index file.")]
Sources = Annotated[
    list[str], Argument(metavar="SOURCES", show_default=False, help="Files, folders or zips.")
]


class InfoFormat(StrEnum):
    TABLE = "table"
    JSON = "json"


@app.command()
def build(
    sources: Sources,
    index: Annotated[str, Option("--output", "-o", metavar="INDEX", help="The file to write.")],
    force: Annotated[bool, Option("--replace", help="Erase any index of that name.")] = False,
    include: options.Include = None,
    exclude: options.Exclude = None,
    follow_links: options.FollowLinks = False,
    encoding: options.Encoding = None,
    no_cache: options.NoCache = False,
    config_file: options.ConfigFile = None,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Make a new index of SOURCES."""
    from semscan.index.editing import building

    files = {"include": include, "exclude": exclude, "encoding": encoding}
    config = options.configure(
        config_file,
        quiet=quiet,
        files=files,
        jobs=jobs,
        follow_links=follow_links or None,
        cache=False if no_cache else None,
    )
    output.require_writable(Path(index))
    _store(partial(building, force=force), index, sources, config, quiet)


@app.command()
def add(
    index: Index,
    sources: Sources,
    force: Annotated[
        bool,
        Option("--replace", help="Erase every stored version of the paths that are added."),
    ] = False,
    include: options.Include = None,
    exclude: options.Exclude = None,
    follow_links: options.FollowLinks = False,
    encoding: options.Encoding = None,
    no_cache: options.NoCache = False,
    config_file: options.ConfigFile = None,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Add SOURCES to INDEX. A new text under a stored path is kept beside the old one."""
    from semscan.index.editing import changing

    files = {"include": include, "exclude": exclude, "encoding": encoding}
    config = options.configure(
        config_file,
        quiet=quiet,
        files=files,
        jobs=jobs,
        follow_links=follow_links or None,
        cache=False if no_cache else None,
    )
    _store(changing, index, sources, config, quiet, force)


@app.command()
def remove(
    index: Index,
    names: Annotated[
        list[str] | None,
        Argument(
            metavar="PATHS",
            show_default=False,
            help="Stored paths, folders or globs. PATH@2 names one version.",
        ),
    ] = None,
    unread: Annotated[
        bool, Option("--unread", help="Forget the files that could not be read.")
    ] = False,
    config_file: options.ConfigFile = None,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Erase documents from INDEX. This also empties the cache, which may quote them."""
    from semscan import cache
    from semscan.index.editing import changing, compact

    if not (names or unread):
        raise UsageError("there is nothing to remove; try: semscan index remove INDEX PATHS...")
    config = options.configure(config_file, quiet=quiet, jobs=jobs)
    with _editor(changing, index, config, quiet) as (editor, _):
        editor.remove(names or [])
        if unread:
            editor.forget_unread()
        cache.clear()  # first, so that a failure leaves the whole removal to be run again
    compact(index)
    if not quiet:
        console.note(f"{index}: removed {count(editor.removed, 'file')}; {_holding(editor)}")


@app.command()
def refresh(
    index: Index,
    config_file: options.ConfigFile = None,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Make INDEX quick again after an upgrade, and for other languages. This also compacts it."""
    from semscan.index.editing import changing, compact
    from semscan.models import Model, is_at_hand

    config = options.configure(config_file, quiet=quiet, jobs=jobs)
    with _editor(changing, index, config, quiet) as (editor, _):
        refreshed = editor.refresh(with_meanings=is_at_hand(Model.MULTILINGUAL, config.models))
    compact(index)
    if not quiet:
        console.note(f"{index}: refreshed {count(refreshed, 'shard')}; {_holding(editor)}")


@app.command()
def info(
    index: Index,
    listing: Annotated[bool, Option("--list", "-l", help="List the documents too.")] = False,
    format_: Annotated[
        InfoFormat,
        Option("--format", "-f", metavar="FORMAT", case_sensitive=False, help="table or json."),
    ] = InfoFormat.TABLE,
    config_file: options.ConfigFile = None,
) -> None:
    """Check INDEX for damage and show what it holds."""
    from semscan.index.archive import Archive
    from semscan.rendering.json import dumps

    config = options.configure(config_file)
    with closing(Archive.open(index)) as archive:
        archive.store.verify()
        facts = archive.describe(config.exclude, listing=listing)
    if format_ is InfoFormat.JSON:
        console.emit(dumps(facts))
    else:
        console.show("".join(f"{printable(line)}\n" for line in _table(facts)))


Opener = Callable[..., AbstractContextManager["Editor"]]


@contextmanager
def _editor(
    opener: Opener, index: str, config: "Config", quiet: bool
) -> Iterator[tuple["Editor", Progress]]:
    from msgspec.structs import replace

    from semscan.index import postings
    from semscan.retrieval.library import INDEXING_CHARACTERS_PER_SECOND
    from semscan.runtime.scheduling import Runtime, Stage

    def derive(shards: Sequence[Sequence[Document]], with_meanings: bool) -> list["Derived"]:
        characters = sum(len(document.text) for shard in shards for document in shard)
        stage = Stage("Indexing", len(shards), characters / INDEXING_CHARACTERS_PER_SECOND)
        runtime = Runtime(replace(config, cluster=None), no_progress)
        tasks = ((shard, config, with_meanings) for shard in shards)
        return runtime.map(stage, postings.derive, tasks)

    with (
        console.progress(quiet) as progress,
        opener(index, config.exclude, derive, progress) as editor,
    ):
        yield editor, progress


def _store(
    opener: Opener,
    index: str,
    sources: list[str],
    config: "Config",
    quiet: bool,
    force: bool = False,
) -> None:
    from msgspec.structs import replace

    from semscan import cache
    from semscan.config import Exclude
    from semscan.gathering.intake import Intake
    from semscan.index.editing import compact
    from semscan.index.temporary import journal
    from semscan.runtime.scheduling import Runtime

    with _editor(opener, index, config, quiet) as (editor, progress):
        # Every exclusion is stored, and each scan keeps those that its settings ask for.
        intake = Intake(Runtime(replace(config, exclude=Exclude()), progress))
        documents = intake.documents(sources, "sources", submissions=True)  # often last year's
        editor.add(documents, sources, force=force)
        errors, own = sorted(intake.errors), (Path(index).resolve(), journal(index))
        if not (editor.added or editor.replaced or editor.unchanged):
            _report(errors)
            raise UsageError(f"no source could be read, so {index} was not written")
        skipped = [s for s in sorted(intake.skipped) if Path(s.path).resolve() not in own]
        editor.note([*errors, *skipped], sources)
        if editor.replaced:
            cache.clear()
    _report(errors)
    for link in (skip.path for skip in skipped if skip.reason == OUTWARD_LINK):
        console.note(f"{link}: a link that leads elsewhere was left out; --follow-links reads it")
    if editor.replaced:
        compact(index)
    if not quiet:
        tally = {
            "replaced": editor.replaced,
            "unchanged": editor.unchanged,
            "skipped": len(skipped),
            "not read": len(errors),
        }
        others = "".join(f", {number:,} {what}" for what, number in tally.items() if number)
        console.note(f"{index}: {editor.added:,} added{others}; {_holding(editor)}")
        if editor.new_versions:
            console.note(
                f"the earlier text of {count(editor.new_versions, 'path')} was kept too; "
                "`semscan index info --list` shows the versions"
            )
        if errors:
            console.note(
                "scans will report the files that were not read, until they are added again "
                "or `semscan index remove --unread` forgets them"
            )
    raise Exit(console.Status.TROUBLE if errors else console.Status.OK)


def _report(errors: Sequence[Unreadable]) -> None:
    for error in errors:
        console.error(f"{error.path}: {error.message}")


def _holding(editor: "Editor") -> str:
    return f"it holds {count(len(editor.archive.entries), 'document')}"


def _table(facts: dict[str, Any]) -> Iterator[str]:
    yield f"Index:     {facts['path']}"
    yield f"Documents: {facts['documents']:,}"
    yield f"Words:     {facts['words']:,}"
    yield f"Size:      {facts['bytes'] / 1e6:,.1f} MB"
    yield f"Shards:    {facts['shards']:,}"
    if stale := facts["stale_shards"]:
        yield f"Stale:     {count(stale, 'shard')}; scans are slow until `semscan index refresh`"
    elif lacking := facts["shards_without_meanings"]:
        yield (
            f"Meanings:  not stored for {count(lacking, 'shard')}; for quicker scans in other "
            "languages, run `semscan setup --all` and `semscan index refresh`"
        )
    for error in facts["errors"]:
        yield f"Not read:  {error['path']}: {error['message']}"
    if facts.get("contents"):
        yield from ("", f"{'Words':>9}  Document")
        yield from (f"{item['words']:>9,}  {item['label']}" for item in facts["contents"])
