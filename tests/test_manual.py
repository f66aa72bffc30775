"""The manual's links lead somewhere, and its list of notices is complete."""

import ast
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

from tests.paths import ROOT

MARKDOWN = MarkdownIt().enable("table")


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    tokens = MARKDOWN.parse(page.read_text(encoding="utf-8"))
    titles = [tokens[i + 1].content for i, t in enumerate(tokens) if t.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def broken_links(page: Path) -> Iterator[str]:
    for block in MARKDOWN.parse(page.read_text(encoding="utf-8")):
        for token in block.children or ():
            link = urlsplit(str(token.attrs.get("href") or token.attrs.get("src") or ""))
            if link.scheme or not link.geturl():
                continue
            target = page.parent / unquote(link.path) if link.path else page
            if not target.exists() or (link.fragment and link.fragment not in anchors(target)):
                yield f"{page.name}: {link.geturl()}"


def notice_kinds() -> Iterator[str]:
    """The first argument of each `Notice(...)` in the source."""
    for file in ROOT.glob("semscan/**/*.py"):
        source = file.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)) if "Notice(" in source else ():
            if not (isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Notice")):
                continue
            match node.args:
                case [ast.Constant(str(kind)), *_]:
                    yield kind
                case [ast.Name(name), *_]:
                    module = ".".join(file.relative_to(ROOT).with_suffix("").parts)
                    yield getattr(import_module(module), name)
                case _:  # only a stored notice, read back from an index
                    assert ast.unparse(node) == "Notice(*notice)", file


def test_every_link_and_anchor_leads_somewhere():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("fi*/**/README.md")]
    assert [link for page in pages for link in broken_links(page)] == []


def test_a_broken_link_is_caught(tmp_path):
    page = tmp_path / "a.md"
    page.write_text("# The `top`\n[ok](#the-top) [no](a.md#end) ![no](b.png)")
    assert list(broken_links(page)) == ["a.md: a.md#end", "a.md: b.png"]


def test_the_readme_links_to_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [p.name for p in ROOT.glob("docs/*.md") if f"(docs/{p.name})" not in readme] == []


def test_the_page_of_notices_lists_exactly_those_that_can_be_given():
    page = (ROOT / "docs/notices.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `(.+?)` \|", page, flags=re.MULTILINE)) == set(notice_kinds())
