"""Broken markup gives a sound document or a message, and never a parser's own failure."""

from io import BytesIO
from itertools import pairwise
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semscan.errors import InputError
from semscan.exclusions.marking import mark
from tests import documents
from tests.ingest.helpers import DEFAULTS, OWN, counted, extract

MARKUP = {
    "txt": ['"', "'", "“", "’", "«", "\r", "> ", "    ", "Corvane, L. (2019). ", "References\n"],
    "md": ["---\n", "a: b\n", "`", "```\n", "[", "](", "<a ", "<!--", ">", "|", "&#xD800;", "    "],
    "html": ["<", "<a ", "</p>", "<!--", "<![", "&#", '<p style="', "<pre>", "<nav>", "<script>"],
    "rst": ["`", ":a:", "*", ".. ", ".. a:: ", "::\n\n", "  ", "===", "- ", ">>>", "\\"],
    "tex": ["$", r"\[", "{", "}", "\\", "%", r"\begin{quote}", r"\verb|", r"\footnote{", r"\'"],
    "rtf": ["{", "}", "\\", r"\u55357?", r"\'e9", r"\bin9 ", r"\par ", r"\cf9 ", r"{\footnote"],
}


@pytest.mark.parametrize("kind", MARKUP)
@given(data=st.data())
def test_any_jumble_of_markup(kind, data):
    source = "".join(data.draw(st.lists(st.sampled_from([*MARKUP[kind], "word ", "\n"]))))
    try:
        document = extract(f"a.{kind}", rf"{{\rtf1 {source}}}" if kind == "rtf" else source)
    except InputError as error:
        assert error.__cause__ is None
        return
    spans = [exclusion.span for exclusion in mark(document, DEFAULTS).exclusions]
    assert document.text.encode().decode() == document.text
    assert all(0 <= span.start < span.end <= len(document.text) for span in spans)
    assert all(a.end <= b.start for a, b in pairwise(spans))


@pytest.mark.parametrize("unclosed", ["<a ", "<!--", '<p style="'])
def test_html_that_is_never_closed_loses_no_text(unclosed):
    assert counted(extract("a.html", f"<p>First {unclosed * 50_000}{OWN}")).endswith(OWN)


@pytest.mark.parametrize("kind", ["docx", "pptx", "odp", "epub"])
@given(data=st.data())
def test_a_package_with_a_part_missing_or_cut_gives_text_or_a_message(kind, data):
    with ZipFile(BytesIO(documents.BUILDERS[kind]([OWN, OWN]))) as whole:
        parts = {name: whole.read(name) for name in whole.namelist()}
    name = data.draw(st.sampled_from(sorted(parts)))
    start = data.draw(st.integers(0, len(parts[name])))
    parts[name] = parts[name][:start] + parts[name][start + data.draw(st.integers(1, 900)) :]
    try:
        document = extract(f"a.{kind}", documents.zipped({n: p for n, p in parts.items() if p}))
    except InputError as error:
        assert ";" in str(error)  # the cause, and then the fix
    else:
        assert counted(document)
