"""What word processors' formatting means for a scan, whichever format it was saved in."""

import re
from collections.abc import Mapping
from typing import Any, TypedDict

from semscan.ingest.builder import TINY_POINTS, Flow, TextBuilder
from semscan.records import Reason

_QUOTATION_INDENT_POINTS = 20  # style guides ask for half an inch, which is 36
_STYLE_NAMES = {
    Reason.QUOTATION: re.compile(r"(intense |block ?)?quot(e|ations?)|block text"),
    Reason.CODE: re.compile(r"(source )?code( block)?|(html )?preformatted( text)?"),
    Reason.NAVIGATION: re.compile(r"(toc|contents) \d+"),
}


class Formatting(TypedDict, total=False):
    """How text looks. A key that is absent is inherited."""

    white: bool
    shaded: bool  # something other than blank paper may lie behind the text
    points: float
    hidden: bool
    indent: float  # points
    hanging: bool  # a list item or a reference, whose indent does not mark a quotation
    reason: Reason


RUNNING: Formatting = {"reason": Reason.HEADER_OR_FOOTER, "shaded": True}


def boxed(anchor: Formatting) -> Formatting:
    """A text box has its own fill, and takes from its anchor only whether it counts."""
    look: Formatting = {"shaded": True, "hidden": anchor.get("hidden", False)}
    return look | {"reason": anchor["reason"]} if "reason" in anchor else look


def style_look(name: str) -> Formatting:
    reasons = [r for r, pattern in _STYLE_NAMES.items() if pattern.fullmatch(name.lower())]
    return {"reason": reasons[0]} if reasons else {}


def inherit(styles: Mapping[Any, tuple[Any, Formatting]]) -> dict[Any, Formatting]:
    """Resolve styles, each given as its parent's key and its own formatting."""
    resolved: dict[Any, Formatting] = {}
    for key in styles:
        chain: dict[Any, Formatting] = {}
        while key in styles and key not in resolved and key not in chain:
            parent, chain[key] = styles[key]
            key = parent
        look = resolved.get(key, {})
        for key in reversed(chain):
            look = resolved[key] = look | chain[key]
    return resolved


def is_set_off(look: Formatting) -> bool:
    return look.get("indent", 0) >= _QUOTATION_INDENT_POINTS and not look.get("hanging")


def write(
    builder: TextBuilder, flow: Flow, text: str | None, look: Formatting, page: int | None = None
) -> None:
    if text:
        white = look.get("white", False) and not look.get("shaded")
        vanishing = look.get("hidden", False) or look.get("points", TINY_POINTS) < TINY_POINTS
        builder.add_styled(
            flow, text, look.get("reason"), white=white, vanishing=vanishing, place=page
        )
