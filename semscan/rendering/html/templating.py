"""What the report and the evidence are made with: templates, the style and the scripts."""

import base64
import hashlib
from collections.abc import Iterable
from functools import cache
from importlib import resources

import jinja2
from markupsafe import Markup

from semscan.rendering import wording
from semscan.rendering.html import drawings
from semscan.rendering.html.direction import direction
from semscan.rendering.html.listing import file_name


def filled(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def asset(name: str) -> Markup:
    return Markup(resources.files(__package__).joinpath(name).read_text("utf-8"))


def scripts(names: Iterable[str]) -> Markup:
    return Markup("\n").join(asset(f"scripts/{name}.js") for name in names)


def policy(style: str, script: str | None = None) -> str:
    """Only our own style and script may run, and nothing may be fetched or parsed as markup."""
    scripts = _digest(script) if script else "'none'"
    return (
        f"default-src 'none'; style-src {_digest(style)}; script-src {scripts}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        closeness=wording.closeness,
        count=wording.count,
        direction=direction,
        excerpt=wording.excerpt,
        file_name=file_name,
        level_name=wording.level_name,
        percent=wording.percent,
        printable=wording.printable,
    )
    environment.globals.update(bars=drawings.strip, version=wording.version())
    return environment
