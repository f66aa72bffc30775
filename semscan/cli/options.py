"""Options that several commands share, and the settings that they add up to."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

if TYPE_CHECKING:
    from semscan.config import Config

FOUND_CONFIG = Path("semscan.yaml")


def _from_registry(name: str) -> Callable[[], Iterable[str]]:
    def complete() -> Iterable[str]:

        from semscan import methods

        return list(getattr(methods, name))

    return complete


ConfigFile = Annotated[
    Path | None,
    Option(
        "--config",
        "-c",
        metavar="FILE",
        help="YAML settings. Default: semscan.yaml, if it is here.",
    ),
]
Method = Annotated[
    str | None,
    Option(
        "--method",
        metavar="NAME",
        autocompletion=_from_registry("METHODS"),
        help="hybrid (default), lexical (needs no model), dhagat, emm, emm-before or mihalcea.",
    ),
]
Measure = Annotated[
    str | None,
    Option(
        "--measure",
        metavar="NAME",
        autocompletion=_from_registry("MEASURES"),
        help="Word measure of emm, emm-before and mihalcea: "
        "wup (default), path, lch, res, lin, jcn or lesk.",
    ),
]
MoreSources = Annotated[
    list[str] | None,
    Option("--source", metavar="PATH", help="Another source, such as an index. Repeatable."),
]
Among = Annotated[
    bool,
    Option("--among", help="Compare the suspects with each other too. SOURCES is optional."),
]
GroupByFolder = Annotated[
    bool,
    Option("--group-by-folder", help="Each top folder of the suspects is one author's work."),
]
AuthorPattern = Annotated[
    str | None,
    Option(
        metavar="REGEX",
        help="Finds the group `author`, and perhaps `id`, in a path. "
        "Moodle, Canvas and Blackboard need none.",
    ),
]
CountOwnWork = Annotated[
    bool, Option("--count-own-work", help="Count matches with an author's own earlier work.")
]
NoTranslation = Annotated[
    bool, Option("--no-translation", help="Do not look for translated copies.")
]
Templates = Annotated[
    list[str] | None,
    Option(
        "--template",
        metavar="PATH",
        help="Text that everyone was given, such as the questions. It never counts. Repeatable.",
    ),
]
Include = Annotated[
    list[str] | None,
    Option("--include", metavar="GLOB", help="In folders, read only these files. Repeatable."),
]
Exclude = Annotated[
    list[str] | None,
    Option("--exclude", metavar="GLOB", help="In folders, leave out these files. Repeatable."),
]
FollowLinks = Annotated[
    bool, Option("--follow-links", help="Read whatever the links among submissions lead to.")
]
Encoding = Annotated[
    str | None,
    Option("--encoding", metavar="NAME", help="Encoding of plain text. Default: detect it."),
]
Jobs = Annotated[
    int | None,
    Option("--jobs", "-j", metavar="N", help="Workers. Default: the cores that semscan may use."),
]
Cluster = Annotated[
    str | None,
    Option("--cluster", metavar="ADDRESS", help="Scan on a Dask cluster, which is sent the texts."),
]
NoCache = Annotated[bool, Option("--no-cache", help="Neither read nor write cached analyses.")]
Quiet = Annotated[bool, Option("--quiet", "-q", help="Show no progress and no notes.")]
Color = Annotated[
    bool | None,
    Option("--color/--no-color", show_default=False, help="Default: colour on a terminal."),
]


def config_path(named: Path | None) -> Path | None:
    return named or (FOUND_CONFIG if FOUND_CONFIG.is_file() else None)


def configure(
    named: Path | None, *, quiet: bool = False, suspects: Sequence[str] = (), **flags: Any
) -> "Config":
    """The settings of the file, outranked by `flags`: keys of the file, None where not given."""
    from semscan import config_file

    keys = config_file.read(named) if named else {}
    if not named and (file := config_path(None)):
        from semscan.cli import found_config

        keys = found_config.read(file, flags, suspects, quiet)
    return config_file.load(config_file.merge(keys, flags))
