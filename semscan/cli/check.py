"""semscan check"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from semscan.cli import console, evidence_folder, options, output
from semscan.errors import UsageError
from semscan.records import Level
from semscan.rendering import Format

if TYPE_CHECKING:
    from semscan.config import Config


def _share(text: str) -> float:
    try:
        share = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        if 0 <= share <= 1:
            return share
    except ValueError:
        pass
    raise UsageError(f"--max-coverage must be a share like 0.25 or 30%, not {text!r}")


def check(
    paths: Annotated[
        list[str] | None,
        Argument(metavar="SOURCES SUSPECTS", hidden=True),
    ] = None,
    more_sources: options.MoreSources = None,
    more_suspects: Annotated[
        list[str] | None, Option("--suspect", metavar="PATH", help="More suspects. Repeatable.")
    ] = None,
    among: options.Among = False,
    group_by_folder: options.GroupByFolder = False,
    author_pattern: options.AuthorPattern = None,
    count_own_work: options.CountOwnWork = False,
    no_translation: options.NoTranslation = False,
    templates: options.Templates = None,
    include: options.Include = None,
    exclude: options.Exclude = None,
    follow_links: options.FollowLinks = False,
    encoding: options.Encoding = None,
    format_: Annotated[
        Format | None,
        Option(
            "--format",
            "-f",
            metavar="FORMAT",
            case_sensitive=False,
            help="table (default), json, csv, html, sarif or github.",
        ),
    ] = None,
    outputs: Annotated[
        list[str] | None,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Also write a report to this .html (side by side), .json, .csv, .sarif or .txt. "
            "Repeatable.",
        ),
    ] = None,
    evidence: Annotated[
        str | None,
        Option(
            metavar="FOLDER",
            help="Write a page for each author who is not clean, fit to be sent to that author.",
        ),
    ] = None,
    by_author: Annotated[
        bool, Option("--by-author", help="List one row for each author in the table, CSV and HTML.")
    ] = False,
    passages: Annotated[
        bool, Option("--passages", "-p", help="Show each passage and its source after the table.")
    ] = False,
    fail_on: Annotated[
        str | None,
        Option(
            metavar="LEVEL",
            autocompletion=lambda: [level.value for level in Level if level is not Level.CLEAN],
            help="Exit 1 at this level or closer: near-copy, light-revision or heavy-revision.",
        ),
    ] = None,
    max_coverage: Annotated[
        float | None,
        Option(
            metavar="SHARE",
            parser=_share,
            help="Exit 1 when more of a document than this is reused: 0.3 or 30%.",
        ),
    ] = None,
    baseline_file: Annotated[
        str | None,
        Option("--baseline", metavar="FILE", help="Fail only on reuse that is not in this file."),
    ] = None,
    update_baseline: Annotated[
        bool, Option("--update-baseline", help="Accept today's findings into the baseline.")
    ] = False,
    review_file: Annotated[
        Path | None,
        Option("--review", metavar="FILE", help="Apply the dismissals made in `semscan serve`."),
    ] = None,
    allow_empty: Annotated[
        bool, Option("--allow-empty", help="Pass if the suspects hold no prose, as a hook must.")
    ] = False,
    config_file: options.ConfigFile = None,
    method: options.Method = None,
    measure: options.Measure = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    no_cache: options.NoCache = False,
    quiet: options.Quiet = False,
    color: options.Color = None,
) -> None:
    """Find passages in SUSPECTS that follow SOURCES.

    The first path holds the sources and the others the documents to check. Each is a file, a
    folder or a zip. SOURCES may also be an index, and a suspect named - is standard input. With
    --among, every path of a glob such as answers/*.txt is a suspect.

    \b
      semscan check readings/ answers.zip --template sheet.docx -o report.html
      semscan check --among answers/

    Exit status: 0 if the scan is complete, 1 if it fails a limit such as --fail-on, and
    2 on wrong usage or if a file could not be read.
    """
    from semscan import scanner
    from semscan.cli.gating import Gating
    from semscan.review.decisions import PlacedReview

    paths, more_suspects = paths or [], more_suspects or []
    config = options.configure(
        config_file,
        quiet=quiet,
        suspects=paths[1:] + more_suspects or paths,
        method=method,
        measure=measure,
        templates=templates,
        among=among or None,
        group_by_folder=group_by_folder or None,
        author_pattern=author_pattern,
        count_own_work=count_own_work or None,
        translation=False if no_translation else None,
        follow_links=follow_links or None,
        allow_empty=allow_empty or None,
        files={"include": include, "exclude": exclude, "encoding": encoding},
        gate={"fail_on": fail_on, "max_coverage": max_coverage, "baseline": baseline_file},
        jobs=jobs,
        cluster=cluster,
        cache=False if no_cache else None,
    )
    sources, suspects = split_paths(paths, more_sources or [], more_suspects, config)
    gating = Gating.prepare(config.gate, config_file, update_baseline)
    review = PlacedReview.read(review_file)
    settings_file = options.config_path(config_file)
    folder = None if evidence is None else evidence_folder.prepare(evidence)
    files = output.plan(outputs or [], format_, own=(settings_file, gating.file, review_file))
    explain = passages or not {Format.JSON, Format.HTML}.isdisjoint({format_, *files.values()})
    explain |= folder is not None
    with (
        console.progress(quiet) as progress,
        scanner.scanning(
            sources, suspects, config, progress, explain=explain, review=review
        ) as scan,
    ):
        report = gating.apply(scan)
    for index in () if quiet else sorted(scan.sources.slow_indexes):
        console.note(f"{index}: `semscan index refresh` would make scans like this one quicker")
    if settings_file and not config_file:
        from semscan.cli.found_config import list_left_out
        from semscan.config import Files

        typed = Files(tuple(include or ()), tuple(exclude or ()))
        report = list_left_out(report, settings_file, sources, suspects, config, typed)
    output.deliver(
        report, format_, files, passages=passages, by_author=by_author, color=color, quiet=quiet
    )
    if folder:
        evidence_folder.fill(folder, report, quiet)
    raise Exit(gating.conclude(report, quiet))


def split_paths(
    paths: list[str], sources: list[str], suspects: list[str], config: "Config"
) -> tuple[list[str], list[str]]:
    """The sources and the suspects. The first path is a source, unless it is the only suspect
    or, with --among, one of a set such as answers/*.txt."""
    from semscan.index.store import is_index
    from semscan.ingest.siblings import first_is_like_the_rest

    first = 1 if len(paths) > 1 or suspects else 0
    if config.among and len(paths) > 1 and not is_index(paths[0]):
        first = 0 if first_is_like_the_rest(paths, by_folder=config.group_by_folder) else 1
    sources, suspects = paths[:first] + sources, paths[first:] + suspects
    if not suspects:
        raise UsageError("there is nothing to scan; try: semscan check SOURCES SUSPECTS")
    if not (sources or config.among):
        raise UsageError(
            f"there is nothing to compare {suspects[0]} with; name the sources and then the "
            "suspects, or add --among to compare its documents with each other"
        )
    return sources, suspects
