"""semscan setup"""

from typing import Annotated

from typer import Option

from semscan.cli import console, options


def setup(
    everything: Annotated[
        bool, Option("--all", help="Also the multilingual model (480 MB), for other languages.")
    ] = False,
    config_file: options.ConfigFile = None,
    quiet: options.Quiet = False,
) -> None:
    """Fetch the models now, so that no scan needs the network. Repairs damaged ones."""
    from semscan.models import ENGLISH_MODELS, Model, ensure, is_at_hand

    config = options.configure(config_file, quiet=quiet)
    everything = everything or is_at_hand(Model.MULTILINGUAL, config.models)
    with console.progress(quiet) as progress:
        ensure(tuple(Model) if everything else ENGLISH_MODELS, config.models, progress, repair=True)
    if not quiet:
        console.note("the models are ready")
