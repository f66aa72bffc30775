"""Writing fitted odds into the module that holds them."""

import re
import textwrap
from collections.abc import Mapping
from pathlib import Path

PARAMETERS = Path(__file__).parents[1] / "semscan/parameters.py"


def write_odds(name: str, odds: Mapping[str, float], module: Path = PARAMETERS) -> None:
    entries = " ".join(f'"{key}": {value},'.replace(" ", "~") for key, value in odds.items())
    lines = textwrap.indent(textwrap.fill(entries, 92), "    ").replace("~", " ")
    code = module.read_text(encoding="utf-8")
    code, count = re.subn(rf"(?ms)^{name} = \{{$.*?^\}}", f"{name} = {{\n{lines}\n}}", code)
    if count != 1:
        raise SystemExit(f"{name} is not in {module}")
    module.write_text(code, encoding="utf-8")
