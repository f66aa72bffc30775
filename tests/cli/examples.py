"""Executes the examples of a Markdown page, in order, in a folder that holds `fixtures/`.

- A block marked `console` is a shell session. Each `$ ` line is run and must print the lines
  under it, where `...` stands for any text. It must exit 0, unless `$ echo $?` follows.
- A block marked `title="NAME"` after its language is saved as that file.
- Other blocks are not run.
"""

import doctest
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt

from tests.cli.running import environment, require
from tests.paths import FIXTURES

COMMAND = re.compile(r"""(?:'[^']*'|"[^"]*"|\\\n|.)*""")  # quotes and \ continue a line
END = "@@ status "
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def steps(page: Path) -> Iterator[tuple[str, str]]:
    """Each command, with the output that the page shows for it."""
    for block in MarkdownIt().parse(page.read_text(encoding="utf-8")):
        if title := re.search(r'title="(.+)"', block.info):
            name = shlex.quote(title[1])
            content = shlex.quote(block.content)
            yield f'mkdir -p "$(dirname {name})" && printf %s {content} > {name}', ""
        elif block.info == "console":
            for step in re.split(r"^\$ ", block.content, flags=re.MULTILINE)[1:]:
                command = COMMAND.match(step)[0]
                yield command, step[len(command) + 1 :]


def run_page(page: Path, folder: Path) -> None:
    expected = list(steps(page))
    assert expected, f"{page} has no examples"
    commands = [command for command, _ in expected]
    require("bash", *{name for c in commands for name in re.findall(r"\b(?:jq|git)\b", c)})
    shutil.copytree(FIXTURES, folder / "fixtures")
    script = "".join(f'{c}\nlast=$?; echo "{END}$last"; (exit $last)\n' for c in commands)
    session = subprocess.run(
        ["bash", "-o", "pipefail", "-c", f"exec 2>&1\n{script}"],
        cwd=folder,
        env=environment(COLUMNS="80"),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=False,
    )
    results = re.findall(rf"(.*?){END}(\d+)\n", session.stdout, flags=re.DOTALL)
    assert len(results) == len(expected), session.stdout
    for (command, shown), (got, status), following in zip(
        expected, results, [*commands[1:], ""], strict=True
    ):
        problem = f"{page.name}: $ {command}\n{got}exit status {status}"
        assert status == "0" or following == "echo $?", problem
        assert doctest.OutputChecker().check_output(shown, got, FLAGS), problem
