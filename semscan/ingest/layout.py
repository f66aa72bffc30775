"""Lines on pages become paragraphs, and running heads are set aside."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from semscan.ingest.builder import Flow, TextBuilder
from semscan.ingest.pages import Line, Page
from semscan.records import Reason

ALIGNED_POINTS = 3
_EDGE_SHARE = 0.2  # of the page's height, at top and foot, in which a running head repeats
_MARGIN_SHARE = 0.07  # outside a one-inch margin, where even a single page has no body text
_REPEATS = 3  # or every page of a shorter file
_PARAGRAPH_PITCH = 1.25  # times the usual distance between lines
_SINGLE_SPACING = 1.2  # ems
_SAME_SIZE = 0.1  # headings and footnotes differ from the body by more
_SHORT_LINE = 0.8  # of the usual width: ragged lines that run on are longer
_INDENT_EMS = (0.8, 8)  # any further, and it is another column
_SENTENCE_END = re.compile(r"[.!?:。！？][\"”’')\]]*$")
_PAGE_NUMBER = re.compile(r"\d+|^[ivxlc]+$")


def write_pages(builder: TextBuilder, pages: Sequence[Page]) -> None:
    pitch = _usual_pitch([page.lines for page in pages])
    repeats = Counter(key for page in pages for key in {_key(line) for line in page.lines})
    needed = max(min(_REPEATS, len(pages)), 2)
    repeated = {key for key, count in repeats.items() if count >= needed}
    body: list[Line] = []
    for page in pages:
        running = _running(page.lines, page, repeated, pitch)
        body += [line for line in page.lines if line not in running]
        aside = builder.aside()
        for text in (*(line.text for line in page.lines if line in running), *page.margin):
            aside.add(f"{text}\n", page.number, Reason.HEADER_OR_FOOTER)
    write_lines(builder.body, body, pitch)


def _usual_pitch(lines: list[list[Line]]) -> float:
    """The commonest distance from one line to the next, in ems."""
    pitches = Counter(
        round((above.baseline - below.baseline) / below.size, 1)
        for on_page in lines
        for above, below in pairwise(on_page)
        if above.baseline - below.baseline > below.size / 2 > 0 and not below.ocr_spacing
    )
    return pitches.most_common(1)[0][0] if pitches else _SINGLE_SPACING


def _key(line: Line) -> tuple[str, int]:
    """No two pages lie in a scanner quite alike, so there only the text must repeat."""
    return _PAGE_NUMBER.sub("", line.text).strip(), 0 if line.ocr_spacing else round(line.baseline)


def _running(
    lines: list[Line], page: Page, repeated: set[tuple[str, int]], pitch: float
) -> set[Line]:
    """Lines at the top or foot that repeat or lie in the margin, and stand clear of the body."""
    running: set[Line] = set()
    height = page.top - page.foot
    for edge in (page.foot, page.top):
        inwards = sorted(lines, key=lambda line: abs(line.baseline - edge))
        clear = 0
        for count, (line, inner) in enumerate(zip(inwards, [*inwards[1:], None], strict=False), 1):
            reach = _EDGE_SHARE if _key(line) in repeated else _MARGIN_SHARE
            if abs(line.baseline - edge) > reach * height:
                break
            gap = abs(line.baseline - inner.baseline) if inner else height
            if gap > _PARAGRAPH_PITCH * min(pitch, _SINGLE_SPACING) * line.size and not _runs_on(
                line, inner, pitch
            ):
                clear = count
        running.update(inwards[:clear])
    return running


def _runs_on(line: Line, other: Line | None, pitch: float) -> bool:
    """Whether two lines are of one size and no further apart than lines in a paragraph."""
    if other is None or abs(line.size - other.size) > _SAME_SIZE * line.size:
        return False
    spacing = line.ocr_spacing or pitch * line.size
    return abs(line.baseline - other.baseline) <= _PARAGRAPH_PITCH * spacing


def write_lines(flow: Flow, lines: list[Line], pitch: float = _SINGLE_SPACING) -> None:
    margin = lines[0].left if lines else 0.0
    above, is_quoting = "", False
    for paragraph in _paragraphs(lines, pitch):
        left = min(line.left for line in paragraph)
        indented = _is_indent(left - margin, paragraph[0].size)
        # The later paragraphs of a block quotation line up with its first.
        is_quoting &= abs(left - margin) <= ALIGNED_POINTS
        is_quoting |= indented and above.endswith(":")
        flow.end_paragraph(indent_next=is_quoting or (indented and len(paragraph) > 1))
        margin, above = left, paragraph[-1].text.rstrip()
        for line in paragraph:
            flow.add(f"{line.text}\n", line.page or None, by_ocr=bool(line.ocr_spacing))


def _is_indent(distance: float, size: float) -> bool:
    return _INDENT_EMS[0] * size < distance < _INDENT_EMS[1] * size


def _paragraphs(lines: list[Line], pitch: float) -> Iterator[list[Line]]:
    if not lines:
        return
    width = median(line.right - line.left for line in lines)
    paragraph = [lines[0]]
    for above, below in pairwise(lines):
        if _parts(above, below, pitch, width):
            yield paragraph
            paragraph = []
        paragraph.append(below)
    yield paragraph


def _parts(above: Line, below: Line, pitch: float, width: float) -> bool:
    """Whether a paragraph ends between two lines."""
    same_column = above.page == below.page and below.baseline < above.baseline
    if same_column and not _runs_on(below, above, pitch):
        return True
    if not _SENTENCE_END.search(above.text[-8:]):
        return False
    short = above.right - above.left < _SHORT_LINE * width
    return short or (same_column and _is_indent(below.left - above.left, below.size))
