"""semscan serve"""

import os
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from semscan.cli import console, options, output
from semscan.cli.check import split_paths
from semscan.errors import UsageError

if TYPE_CHECKING:
    from semscan.server.guards import Guard

REVIEW_FILE = Path("semscan-review.json")


def serve(
    paths: Annotated[list[str] | None, Argument(metavar="[SOURCES SUSPECTS]", hidden=True)] = None,
    more_sources: options.MoreSources = None,
    among: options.Among = False,
    group_by_folder: options.GroupByFolder = False,
    author_pattern: options.AuthorPattern = None,
    count_own_work: options.CountOwnWork = False,
    no_translation: options.NoTranslation = False,
    templates: options.Templates = None,
    include: options.Include = None,
    exclude: options.Exclude = None,
    encoding: options.Encoding = None,
    by_author: Annotated[bool, Option("--by-author", help="List one row for each author.")] = False,
    review_file: Annotated[
        Path | None,
        Option(
            "--review", metavar="FILE", help=f"Where decisions are kept. Default: {REVIEW_FILE}"
        ),
    ] = None,
    port: Annotated[
        int, Option(metavar="N", min=0, max=65535, show_default=False, help="Default: a free one.")
    ] = 0,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    config_file: options.ConfigFile = None,
    method: options.Method = None,
    jobs: options.Jobs = None,
    no_cache: options.NoCache = False,
) -> None:
    """Scan and review in a browser, on this machine alone.

    Without paths, the page takes files that are dropped on it. With paths, which are those of
    `semscan check`, it opens on their result. Ctrl-C stops it.

    \b
      semscan serve
      semscan serve readings/ download.zip --among
    """
    from semscan.server import running
    from semscan.server.messages import Job

    paths = paths or []
    config = options.configure(
        config_file,
        suspects=paths[1:] or paths,
        method=method,
        templates=templates,
        among=among or None,
        group_by_folder=group_by_folder or None,
        author_pattern=author_pattern,
        count_own_work=count_own_work or None,
        translation=False if no_translation else None,
        files={"include": include, "exclude": exclude, "encoding": encoding},
        jobs=jobs,
        cache=False if no_cache else None,
    )
    sources, suspects = more_sources or [], list[str]()
    if paths or sources:
        sources, suspects = split_paths(paths, sources, [], config)
    for path in (*sources, *suspects, *config.templates):
        if not (os.path.isfile(path) or os.path.isdir(path)):  # noqa: PTH112, PTH113 (never raise)
            raise UsageError(f"{path}: no such file or folder; check the path")
    file = _review_file(review_file, suspects)

    def announce(guard: "Guard") -> None:
        console.emit(f"{guard.address(guard.token)}\n")
        console.note(f"decisions are saved in {file}; Ctrl-C stops, and deletes the uploads")
        if not no_browser:
            import webbrowser

            # It returns only when some browsers close.
            Thread(target=webbrowser.open, args=[guard.address(guard.ticket)], daemon=True).start()

    running.serve(Job(sources, suspects, config, by_author, file), port, announce)


def _review_file(named: Path | None, suspects: list[str]) -> Path:
    """Checked now, so that a bad one costs no scan and loses no decision."""
    from semscan.cli.found_config import lies_among
    from semscan.review import decisions

    if not named and REVIEW_FILE.exists() and lies_among(suspects):
        raise UsageError(
            f"{REVIEW_FILE} lies among the suspects and may have come with them; "
            f"if the file is yours, pass --review {REVIEW_FILE}, and otherwise remove it"
        )
    file = named or REVIEW_FILE
    try:
        output.require_writable(file)
        if file.exists() and not file.is_file():
            raise UsageError(f"{file} is a device or a pipe, which would lose the decisions")
    except UsageError as error:
        raise UsageError(f"{error} (--review FILE says where decisions are saved)") from None
    decisions.load(file, may_be_new=True)
    return file.absolute()
