"""Which language a text is in, and each stretch of a mixed one, by CLD2."""

import re
from collections.abc import Sequence, Set
from typing import NamedTuple

import numpy as np
import pycld2
from numpy.typing import NDArray

from semscan import language_parameters, parameters
from semscan.text.bags import Flags, in_sorted
from semscan.text.language import ENGLISH, ENGLISH_MARKERS
from semscan.text.words import Words, forms_of

# CLD2 refuses control characters, surrogates and noncharacters.
_PLANE_ENDS = "".join(chr(plane << 16 | end) for plane in range(17) for end in (0xFFFE, 0xFFFF))
_REFUSED = re.compile(f"[\0-\x08\x0b\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef{_PLANE_ENDS}]")
_MARKERS = np.sort(forms_of(ENGLISH_MARKERS))
_NAMES = {"nn": "Nynorsk"}
_ISO_CODES = {"iw": "he", "jw": "jv", "zh-Hant": "zh", "sco": ENGLISH}


class Identified(NamedTuple):
    main: str | None
    others: frozenset[str]


def identify(text: str, words: Words) -> Identified:
    """ISO 639-1 codes. A few words, or a table of figures, have no language."""
    markers = np.flatnonzero(is_english_marker(words.forms))
    is_sure = len(markers) > language_parameters.SURE_ENGLISH_SHARE * len(words)
    if is_sure and not _has_foreign_stretch(text, words, markers):
        return Identified(ENGLISH, frozenset())
    main, others = _identified(text)
    if len(markers) > parameters.MIN_ENGLISH_SHARE * len(words):  # its terms of science are Latin
        return Identified(ENGLISH if main == "la" else main, others - {"la"})
    return Identified(main, others)


def _has_foreign_stretch(text: str, words: Words, markers: NDArray[np.int64]) -> bool:
    """Most text is plainly English, and only its stretches without a marker are asked about."""
    bounds = np.concatenate([[-1], markers, [len(words)]])
    long = np.flatnonzero(np.diff(bounds) > language_parameters.MAX_UNMARKED_WORDS + 1)
    if not len(long):
        return False
    spans = zip(words.starts[bounds[long] + 1], words.ends[bounds[long + 1] - 1], strict=True)
    doubtful = _identified("\n".join(text[start:end] for start, end in spans))
    return not {ENGLISH, None}.issuperset({doubtful.main, *doubtful.others})


def is_english_marker(forms: NDArray[np.uint32]) -> Flags:
    return in_sorted(forms, _MARKERS)


def _identified(text: str) -> Identified:
    _, _, ranked, stretches = _detect(text, returnVectors=True)
    main = _code(ranked[0][1])
    codes = {_code(stretch[-1]) for stretch in stretches}
    return Identified(main, frozenset(code for code in codes if code and code != main))


def label(sentences: Sequence[str], main: str | None, others: Set[str]) -> list[str | None]:
    """Each sentence is asked about alone, so that its copy in another text gets the same answer.
    One that is too short to tell has its neighbours' language if they agree, else the main one."""
    told = [_code(_detect(sentence)[2][0][1]) for sentence in sentences]
    told = [code if code == main or code in others else None for code in told]
    before, after = _carried(told), _carried(told[::-1])[::-1]
    neighbours = ({a, b} - {None} for a, b in zip(before, after, strict=True))
    return [codes.pop() if len(codes) == 1 else main for codes in neighbours]


def language_name(code: str) -> str:
    names = (name for name, known in pycld2.LANGUAGES if _code(known) == code)
    return _NAMES.get(code) or str(next(names, code)).replace("_", " ").title()


def _carried(codes: Sequence[str | None]) -> list[str | None]:
    last = None
    return [last := code or last for code in codes]


def _detect(text: str, **options: bool) -> tuple:  # type: ignore[type-arg]
    try:
        return tuple(pycld2.detect(text.encode(), isPlainText=True, **options))
    except (pycld2.error, UnicodeError):
        return tuple(pycld2.detect(_REFUSED.sub(" ", text), isPlainText=True, **options))


def _code(found: str) -> str | None:
    code = _ISO_CODES.get(found, found)
    return code if len(code) == 2 and code != "un" else None
