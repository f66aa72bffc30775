"""Words and accents as the eye joins them, where PDFium's own guess from the gaps is wrong."""

import re
import unicodedata
from itertools import pairwise
from statistics import median
from typing import NamedTuple

_COMBINING = dict(
    zip(
        "`´^ˆ~˜¯˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_DOTLESS = {"ı": "i", "ȷ": "j"}
ACCENT = re.compile(f"[{re.escape(''.join(_COMBINING))}]")

_LETTER = "[^\\W\\d_\u0e00-\u109f\u1780-\u17ff\u2e80-\uffff]"  # of a script that has spaces
_SPACED_OUT = re.compile(f" {_LETTER}(?: {_LETTER}){{9}}")
_GLUED = re.compile(f"(?<!{_LETTER}){_LETTER}{{20}}")
_LONG_TOKEN = 20
_WORD_GAP_EMS = 0.08  # beyond the line's usual gap; kerning adds less
_WIDEST_SPACING_EMS = 0.7  # any wider, and the letters are cells of a table


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    is_guessed: bool  # a space that PDFium put in for a gap


def is_misspaced(page: str) -> bool:
    tokens = page.split()
    sizes = list(map(len, tokens))
    if sizes.count(1) >= 10 and sizes.count(1) > len(sizes) / 20 and _SPACED_OUT.search(page):
        return True
    long = (
        " ".join([token for token in tokens if len(token) >= _LONG_TOKEN])
        if max(sizes, default=0) >= _LONG_TOKEN
        else ""
    )
    return len(_GLUED.findall(long)) > 1


def respaced(glyphs: list[Glyph], size: float) -> list[Glyph]:
    """Most gaps in a line lie inside words, so a word ends at one that is wider than most."""
    drawn = [glyph for glyph in glyphs if not glyph.is_guessed]
    pairs = [(a, b) for a, b in pairwise(drawn) if a.text.strip() and b.text.strip()]
    gaps = [b.left - a.right for a, b in pairs if a.left != b.left]  # not within a ligature
    if len(gaps) < 3 or not -size / 4 < median(gaps) < _WIDEST_SPACING_EMS * size:
        return glyphs
    wide = max(median(gaps), 0) + _WORD_GAP_EMS * size
    spaced = drawn[:1]
    for before, glyph in pairwise(drawn):
        if glyph.left - before.right > wide:
            spaced.append(Glyph(" ", before.right, glyph.left, True))
        spaced.append(glyph)
    # Letters at even steps, with no word among them, are symbols.
    is_set_apart = median(gaps) > _WORD_GAP_EMS * size
    return glyphs if is_set_apart and all(glyph.text.strip() for glyph in spaced) else spaced


def with_accents_joined(glyphs: list[Glyph]) -> list[Glyph]:
    """TeX draws an accent as a sign of its own, just before or after the letter under it."""
    joined = list(glyphs)
    for at, accent in enumerate(glyphs):
        if accent.text not in _COMBINING:
            continue
        middle = (accent.left + accent.right) / 2
        near = (n for n in (at + 1, at - 1, at + 2, at - 2) if 0 <= n < len(glyphs))
        for n in near:
            base = joined[n]
            if (
                base.text.isalpha()
                and base.text not in _COMBINING
                and base.left < middle < base.right
            ):
                letter = _DOTLESS.get(base.text, base.text) + _COMBINING[accent.text]
                joined[n] = base._replace(text=unicodedata.normalize("NFC", letter))
                for gone in (
                    (at, (at + n) // 2)
                    if abs(n - at) > 1 and glyphs[(at + n) // 2].is_guessed
                    else (at,)
                ):
                    joined[gone] = accent._replace(text="")
                break
    kept = [glyph for glyph in joined if glyph.text]
    # The step back to an accent may have been taken for a gap.
    return [
        glyph
        for before, glyph, after in zip([kept[0], *kept], kept, [*kept[1:], kept[-1]], strict=False)
        if not (
            glyph.is_guessed and abs(after.left - before.right) < (after.right - after.left) / 8
        )
    ]
