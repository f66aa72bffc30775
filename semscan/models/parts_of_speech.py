"""spaCy's rules for parts of speech, asked once for each kind of token.

The pipeline would try every rule on every token, which takes longer than the tagger does.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.tokens import Doc

_REMEMBERED_KINDS = 50_000
_OTHER_WORD = "word"  # stands for any that no rule names


class PartsOfSpeech:
    """For the rules of en_core_web_sm, which read a token's tag, relation and lower-cased text,
    and the relation of the token before it."""

    def __init__(self, ruler: Any) -> None:
        self._ruler, rules = ruler, [rule for rule in ruler.patterns if "POS" in rule["attrs"]]
        ruler.clear()
        ruler.add_patterns(rules)
        tokens = (t for rule in rules for pattern in rule["patterns"] for t in pattern)
        named = (token["LOWER"] for token in tokens if "LOWER" in token)
        self._words = {w for one in named for w in ([one] if isinstance(one, str) else one["IN"])}
        self._part = lru_cache(_REMEMBERED_KINDS)(self._ask)

    def of(self, doc: "Doc") -> Iterator[str]:
        before = ""
        for token in doc:
            word, relation = token.lower_, token.dep_
            yield self._part(word if word in self._words else "", token.tag_, relation, before)
            before = relation

    def _ask(self, word: str, tag: str, relation: str, before: str) -> str:
        from spacy.tokens import Doc

        doc = Doc(self._ruler.vocab, [_OTHER_WORD, word or _OTHER_WORD])
        doc[0].dep_, doc[1].dep_, doc[1].tag_ = before, relation, tag
        return str(self._ruler(doc)[1].pos_)
