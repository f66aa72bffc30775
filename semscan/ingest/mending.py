"""Putting characters as the eye takes them. The length never changes, so offsets hold."""

import re
from dataclasses import replace

from semscan.records import Document, Notice

HAIR_SPACE = "\u200a"
_JOINER = "\u2060"  # invisible, and it divides no word
_MANY = 3  # fewer are a slip, or came along with a pasted name

_BLANK_LETTERS = "[\u115f\u1160\u3164\uffa0]"  # Hangul fillers, which are as wide as a space
_REVERSED = "\u202e([^\u202a-\u202e\r\n\u0590-\u08ff]+)"  # real right-to-left text needs no mending
_LATIN_TWINS = str.maketrans("ɑɡ", "ag")
_DOTTED = {"ı\u0307": f"i{_JOINER}", "ȷ\u0307": f"j{_JOINER}"}
_ODD = re.compile(f"[{HAIR_SPACE}{_BLANK_LETTERS[1:-1]}\u202eɑɡ\u0307]")
# Phonetic spelling and some African alphabets use these letters, along with others of their kind.
_PHONETIC = "[\u0250\u0252-\u0260\u0262-\u02afˈː]"

_SPACED_OUT = r"(?<!\S)\S(?:(?: {1,3}|\r?\n)\S(?!\S)){60,}"
_ONE_WORD_PARAGRAPHS = r"(?<!\S)(?:\S{1,40}[ \t]*\r?\n\s*\n[ \t]*){30,}"
_SPACED_OUT_SIGN = re.compile(r"  \w \w \w")
_ONE_WORD_SIGN = re.compile(r"\n\r?\n\S{1,40}(?:\r?\n\r?\n\S{1,40}){8}")


def mend(document: Document) -> Document:
    text, done = document.text, []
    is_odd = not text.isascii() and _ODD.search(text)
    for repair, what in (_OF_CHARACTERS if is_odd else ()) + _OF_LAYOUT:
        if (mended := repair(text)) != text:
            text = mended
            done.append(what)
    if not done:
        return document
    notice = Notice("mended-text", f"The text was read as it looks, despite {' and '.join(done)}.")
    return replace(document, text=text, notices=(*document.notices, notice))


def close_hair_spaces(text: str) -> str:
    """Inside a word, one is too thin to see. Where no other space is used, they are the spaces."""
    if text.count(HAIR_SPACE) > _MANY * (text.count(" ") + 1):
        return text
    return re.sub(rf"(?<![\W\d]){HAIR_SPACE}(?![\W\d])", _JOINER, text)


def _blank_letters(text: str) -> str:
    """Between words they are spaces. Inside words that spaces divide already, they are filler."""

    def in_line(line: re.Match[str]) -> str:
        spaced, count = re.subn(_BLANK_LETTERS, " ", line[0])
        return spaced if count > line[0].count(" ") * _MANY else line[0]

    return re.sub(".+", in_line, text)


def _reversed(text: str) -> str:
    return re.sub(_REVERSED, lambda run: _JOINER + run[1][::-1], text)


def _latin_twins(text: str) -> str:
    twins = sum(map(text.count, ("ɑ", "ɡ", *_DOTTED)))
    if twins < _MANY * (len(re.findall(_PHONETIC, text)) + 1):
        return text
    for pair, letter in _DOTTED.items():
        text = text.replace(pair, letter)
    return text.translate(_LATIN_TWINS)


def _spaced_out(text: str) -> str:
    """Only where wider gaps still show the words."""

    def closed(run: re.Match[str]) -> str:
        is_prose = len(set(filter(str.islower, run[0]))) >= 15 and "  " in run[0]
        return re.sub(r"(?<=\S) (?=\S)", _JOINER, run[0]) if is_prose else run[0]

    return re.sub(_SPACED_OUT, closed, text) if _SPACED_OUT_SIGN.search(text) else text


def _one_word_paragraphs(text: str) -> str:
    """Unlike a list or a table, they run on in lower case and end in full stops."""

    def joined(run: re.Match[str]) -> str:
        words = run[0].split()
        stops = sum(word[-1] in ".!?" and word[:-1].isalpha() for word in words)
        is_prose = 2 * sum(map(str.islower, words)) > len(words) and 1 < stops < len(words) / 5
        return re.sub(r"\s", " ", run[0]) if is_prose else run[0]

    return re.sub(_ONE_WORD_PARAGRAPHS, joined, text) if _ONE_WORD_SIGN.search(text) else text


_OF_CHARACTERS = (
    (close_hair_spaces, "hair spaces inside words"),
    (_blank_letters, "blank letters in place of spaces"),
    (_reversed, "letters stored in reverse"),
    (_latin_twins, "phonetic letters in place of plain ones"),
)
_OF_LAYOUT = (
    (_spaced_out, "spaces between letters"),
    (_one_word_paragraphs, "a paragraph for each word"),
)
