"""Markdown, with the extensions that documentation sites use."""

import re
from collections.abc import Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.footnote import footnote_plugin

from semscan.ingest.builder import TextBuilder
from semscan.ingest.formats.html import Html
from semscan.records import Reason

_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*\n(?=(?:#.*\n|\n)*[\w\"'-]+ ?[:=])(?s:.*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|\Z)"
)
_ALERT = re.compile(r"\[!\w+\]")  # GitHub writes a note as a block quote
_PROSE_FENCE = re.compile(
    r"\{(note|tip|hint|important|warning|caution|danger|admonition|seealso)\}"
)
# Template tags, MDX comments, heading ids, types like {string|URL}, and the fences of containers.
_TEMPLATING = re.compile(
    r"\{(?:\{[^{}]*\}|%[^{}]*%|/\*[^{}]*\*/|#[\w-]+|[\w.]+(?:\|[\w.]+)+)\}|^:::.*", re.MULTILINE
)
_PHRASE = re.compile(r"(?: [^\W\d_]+,?){7}")
_MDX_COMMENT = re.compile(r"\{/\*((?:(?!\*/|\{/\*).)*)\*/\}", re.DOTALL)
_MDX_MODULE = re.compile(r"import\s.*['\"]|import\s+\{|export\s+(const|default|function|let|\{)")
_REWRITTEN = ("text_special", "code_inline", "image")  # their content is not as it was typed
_MIRRORED = ("blockquote", "li", "td", "th", "a")  # they mean what they do in HTML
_NESTING = 50  # the parser drops whatever lies deeper


def read(source: str) -> TextBuilder:
    builder = TextBuilder()
    add_markdown(builder, source)
    return builder


def add_markdown(builder: TextBuilder, source: str, *, mdx: bool = False) -> None:
    line = 1
    if front := _FRONT_MATTER.match(source):
        builder.body.add(front[0], line, Reason.FRONT_MATTER)
        line += front[0].count("\n")
        source = source[front.end() :]
    _Markdown(builder, source, mdx).add(source, line)


@cache
def _parser(mdx: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": _NESTING}).enable(["table", "strikethrough"])
    parser.use(admon_plugin).use(footnote_plugin, inline=False, move_to_end=False)
    # Unjoined pieces of text stand in the source as they are, so their lines can be found.
    return parser.disable(["text_join", "code"] if mdx else ["text_join"])


class _Markdown:
    def __init__(self, builder: TextBuilder, source: str, mdx: bool) -> None:
        self._body = builder.body
        self._html = Html(builder, source)
        self._mdx = mdx

    def add(self, source: str, first_line: int) -> None:
        tokens = _parser(self._mdx).parse(source)
        line = first_line
        for index, token in enumerate(tokens):
            if token.level >= _NESTING - 1:
                raise RecursionError
            line = first_line + token.map[0] if token.map else line
            self._html.end_paragraph()
            if token.type == "blockquote_open":
                opening = "".join(inner.content for inner in tokens[index : index + 3])
                if not _ALERT.match(opening):
                    self._html.handle_starttag("blockquote", [])
            elif token.tag in _MIRRORED:
                self._mirror(token)
            else:
                self._block(token, line)
        self._html.end_paragraph()

    def _mirror(self, token: Token) -> None:
        if token.nesting > 0:
            self._html.handle_starttag(token.tag, [(name, "") for name in token.attrs])
        else:
            self._html.handle_endtag(token.tag)

    def _block(self, token: Token, line: int) -> None:
        if token.type == "fence" and _PROSE_FENCE.match(token.info):
            self.add(token.content, line + 1)
        elif token.type in ("fence", "code_block"):
            self._body.add(token.content, line + (token.type == "fence"), Reason.CODE)
        elif token.type == "html_block":
            self._html.add_markup(self._html_comments(token.content), line)
        elif token.type == "inline" and self._mdx and _MDX_MODULE.match(token.content):
            self._body.add(token.content, line, Reason.CODE)
        elif token.type == "inline":
            source, children = self._html_comments(token.content), token.children or []
            if source != token.content:
                children = _parser(self._mdx).parseInline(source)[0].children or []
            self._inline(children, source, line)

    def _html_comments(self, source: str) -> str:
        return _MDX_COMMENT.sub(r"<!--\1-->", source) if self._mdx else source

    def _inline(self, children: Sequence[Token], source: str, line: int) -> None:
        # Prose that mentions <title> or <nav> must not lose the rest of the page to it.
        self._html.handle_starttag("markdown-paragraph", [])
        reached = 0
        for child in children:
            written = "\n" if child.type.endswith("break") else child.content
            at = source.find(written, reached) if child.type not in _REWRITTEN else -1
            if at >= 0:
                line += source.count("\n", reached, at)
                reached = at + len(written)
            self._child(child, line)
            line += written.count("\n") if at >= 0 else 0
        self._html.handle_endtag("markdown-paragraph")

    def _child(self, child: Token, line: int) -> None:
        if child.type == "html_inline":
            self._html.add_markup(child.content, line)
        elif child.type.endswith("break"):
            self._body.add("\n")
        elif child.tag in _MIRRORED:
            self._mirror(child)
        elif child.type == "code_inline":
            self._html.handle_starttag("code", [])
            self._html.add_text(_TEMPLATING.sub(_if_prose, child.content), line)
            self._html.handle_endtag("code")
        elif child.type == "image":
            self._html.add_picture(str(child.attrs.get("src", "")))
        else:
            self._html.add_text(_TEMPLATING.sub(_if_prose, child.content), line)


def _if_prose(tag: re.Match[str]) -> str:
    """Any viewer of Markdown shows a sentence that stands in braces."""
    return tag[0] if "=" not in tag[0] and _PHRASE.search(tag[0]) else ""
