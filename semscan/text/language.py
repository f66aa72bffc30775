"""What the splitting and weighing of text must know about each language."""

from functools import cache
from typing import NamedTuple


def _codes(spaced: str) -> frozenset[str]:
    return frozenset(spaced.split())


ENGLISH = "en"
# Common in English and in no other language. They tell its prose from tables, lists and code.
ENGLISH_MARKERS = (
    "the and that with this which from have has are were be been by it its they their you your "
    "not or can would when there these but than she his"
)
# Those on the multilingual encoder's card, and two that differ from one of them in little.
ENCODED = _codes(
    "ar bg ca cs da de el en es et fa fi fr gl gu he hi hr hu hy id it ja ka ko ku lt lv mk mn mr "
    "ms my no nl pl pt ro ru sk sl sq sr sv th tr uk ur vi zh bs nn"
)
NOT_LATIN = _codes("ar bg el fa gu he hi hy ja ka ko mk mn mr my ru th uk ur zh")

_SNOWBALL = _codes(
    "ar hy eu ca cs da nl en eo et fi fr de el hi hu id ga it lt ne no fa pl pt ro ru sr es sv ta "
    "tr yi"
)
TABLES = _codes(
    "ar bg bn ca cs da de el en es fa fi fr he hi hu id is it ja ko lt lv mk nl no pl pt ro ru sk "
    "sl sr sv ta tl tr uk ur vi zh"
)
_TABLE_NAMES = {"no": "nb", "sr": "sh", "tl": "fil"}
# Too alike to be told apart in a paragraph, so they share their stems and weights.
_KIN = {"bs": "sr", "hr": "sr", "ms": "id", "nn": "no", "gl": "pt"}
# Without a Snowball stemmer, a stem is so many first characters.
_PREFIXES = {"ko": 2} | dict.fromkeys(_codes("az be bg bn is kk lv mk sk sl sq uk"), 6)
_DOTTED_ORDINALS = _codes("cs da de et fi hu is lv no pl sk sl sr tr")

_INITIALS = "a b c d e f g h i j k l m n o p q r s t u v w x y z"
_SCHOLARLY = "dr prof st vs cf fig al vol pp"
_CYRILLIC = "а б в г д е ж з и к л м н о п р с т у ф х ц ч ш э ю гг им др см рис стр проф ул тыс"
_ABBREVIATIONS = {
    "en": "mr mrs ms jr sr figs eq eqs ref refs sec inc ltd co corp gen gov sen rep mt approx ca "
    "resp",
    "de": "bzw ca vgl ggf evtl sog nr abs abb bd hrsg ff ebd inkl mio mrd jh dt engl bspw kap",
    "es": "sr sra srta dra ud uds pág págs núm art ej aprox ee",
    "fr": "mm mme mlle éd chap env av apr ex",
    "it": "sig dott ing avv pag cap es art",
    "nl": "bijv bv dhr mevr blz nr ca zgn mr drs",
    "pl": "np tzw tj ul ok tys godz nr św ks hab inż wg",
    "pt": "sr sra dra pág art ex av",
    "cs": "např tzv tj str mj resp ing mgr",
    "sv": "bl ex ca kl resp",
    "tr": "doç sn örn bkz",
} | dict.fromkeys(("ru", "uk", "bg"), _CYRILLIC)


class LanguageProfile(NamedTuple):
    code: str  # equal for languages that are read alike
    stemmer: str | None  # a Snowball algorithm; English if we know nothing of the language
    stem_length: int | None  # if there is none
    frequency_table: str | None  # a file of wordfreq's
    abbreviations: str  # words after which a full stop ends no sentence


@cache
def profile(language: str | None) -> LanguageProfile:
    """Text in no recognised language, such as a table or a few words, is read as English."""
    code = _KIN.get(language or "", language or ENGLISH)
    ordinals = " ".join(map(str, range(1, 32))) if code in _DOTTED_ORDINALS else ""
    return LanguageProfile(
        code,
        code if code in _SNOWBALL else None if code in TABLES or code in _PREFIXES else ENGLISH,
        _PREFIXES.get(code),
        f"small_{_TABLE_NAMES.get(code, code)}.msgpack.gz" if code in TABLES else None,
        f"{_INITIALS} {_SCHOLARLY} {_ABBREVIATIONS.get(code, '')} {ordinals}",
    )
