"""The list of commands. A command's module imports what is slow inside its function."""

from typing import Annotated

import typer

from semscan.cli import cache, calibrate, check, compare, console, evaluate, index, serve, setup
from semscan.rendering.wording import version

app = typer.Typer(
    rich_markup_mode=None,  # plain help needs no rich, and so appears at once
    no_args_is_help=True,
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
)
app.command()(check.check)
app.command()(serve.serve)
app.command()(compare.compare)
app.command("eval")(evaluate.evaluate)
app.command()(calibrate.calibrate)
app.command()(setup.setup)
app.add_typer(index.app, name="index")
app.add_typer(cache.app, name="cache")


def _show_version(wanted: bool) -> None:
    if wanted:
        console.show(f"semscan {version()}\n")
        raise typer.Exit


@app.callback()
def semscan(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Find copied and reworded text, offline.

    Start with: semscan check SOURCES SUSPECTS
    """
