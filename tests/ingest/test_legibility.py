"""Text that is words in no language is mended or refused, and all other text is left alone."""

import base64
import random
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semscan.errors import InputError
from semscan.ingest.mending import mend
from semscan.records import Document
from semscan.text.normalise import plain
from tests import documents
from tests.ingest.helpers import ESSAY, OWN, PROSE, counted, extract, marked, notices
from tests.paths import ROOT

RUSSIAN = (
    "Вечная мерзлота занимает больше половины территории страны, и дома там строят на сваях. Летом "
    "верхний слой почвы оттаивает, а зимой снова промерзает до самого основания. Инженеры следят "
    "за температурой грунта круглый год, потому что даже небольшое потепление грозит трещинами. "
)
DRAW = random.Random(0)


def shifted(text, steps):
    return "".join(c if c == " " else chr(ord(c) + steps) for c in text)


def in_glyph_order(text, first):
    """As a font subset without a map numbers its letters."""
    return text.translate({ord(c): first + n for n, c in enumerate(dict.fromkeys(text))})


def drawn(alphabet, length):
    return "".join(DRAW.choices(alphabet, k=length))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(shifted(PROSE, 1), id="next letter"),
        pytest.param(shifted(PROSE, -29), id="glyph numbers"),
        pytest.param(shifted(PROSE, 0xF000) + " one", id="private use"),
        pytest.param(in_glyph_order(PROSE, 0x30), id="subset"),
        pytest.param(in_glyph_order(PROSE, 0x900), id="subset in Devanagari"),
        pytest.param(PROSE.replace(" ", ""), id="glued"),
        pytest.param(PROSE.replace(" ", "x"), id="filler"),
        pytest.param(" ".join(PROSE.replace(" ", "")), id="spaced out"),
        pytest.param(RUSSIAN.replace(" ", ""), id="glued Russian"),
        pytest.param(RUSSIAN.encode("cp1251").decode("cp1252"), id="Russian as Western"),
        pytest.param(RUSSIAN.encode().decode("latin-1"), id="encoded twice"),
        pytest.param(
            PROSE[:800].encode("ascii", "ignore").decode("utf-16-le", "ignore"), id="as Chinese"
        ),
    ],
)
def test_text_in_no_language_is_refused(text):
    with pytest.raises(InputError, match="words in no language"):
        extract("a.txt", text)


def test_a_garbled_part_keeps_the_rest_from_being_clean():
    assert (
        "no language" in extract("a.docx", documents.docx([*ESSAY, PROSE.replace(" ", "")])).unread
    )


HONEST = {
    "Russian": RUSSIAN * 3,
    "Czech": "Strč prst skrz krk, řekl vlk a zmrzl. Čtvrt hrsti zrn vzkvétá v brzkém dni, když "
    "chřipka zchvátí všechny děti. Přes břeh k mlýnu běží pstruh a z vrchu hledí starý jestřáb. "
    * 4,
    "Welsh": "Mae'r llanw'n codi ddwywaith y dydd, ac mae'r pysgotwyr yn gwybod pryd y bydd y dŵr "
    "yn ddwfn. Byddwn yn mynd â'r cwch bach i'r bae gyda'r wawr pwy bynnag fydd yn cwyno. " * 4,
    "Swahili": "Wavuvi huondoka mapema asubuhi kwa sababu bahari huwa tulivu wakati huo. Watoto "
    "wanawasubiri ufukweni hadi jua linapozama, kisha wanabeba samaki kwenda sokoni. " * 4,
    "Vietnamese": "Những người đánh cá rời bến từ rất sớm để thả lưới, vì biển thường lặng. " * 9,
    "Chinese": "茶的历史可以追溯到几千年以前。人们最初把茶叶当作药物使用。" * 20,
    "Thai": "ชาวประมงออกจากฝั่งตั้งแต่เช้ามืดเพราะทะเลสงบ รอจนพระอาทิตย์ตก " * 9,
    "Arabic": "يخرج الصيادون في الصباح الباكر لأن البحر يكون هادئا في ذلك الوقت من اليوم. " * 9,
    "Hindi": "मछुआरे सुबह जल्दी निकल जाते हैं क्योंकि उस समय समुद्र शांत रहता है। " * 12,
    "phonetics": "ðə ɡɹeɪ ɡuːs ɡɒt ɪnto ðə ɡɑːdən ɑːftə dɑːk. " * 12,
    "figures": "\n".join(
        " ".join(f"{DRAW.random() * 900:.2f}" for _ in range(8)) for _ in range(40)
    ),
    "quiz": " ".join(drawn("ABCD", 400)),
    "alphabet": f"{' '.join(string.ascii_lowercase)}\n" * 12,
    "DNA": drawn("acgt", 2000),
    "protein": drawn("ACDEFGHIKLMNPQRSTVWY", 2000),
    "key": base64.encodebytes(DRAW.randbytes(1500)).decode(),
    "hashes": "\n".join(f"{DRAW.randbytes(20).hex()}  file{n}.txt" for n in range(40)),
    "genes": " ".join(
        drawn(string.ascii_uppercase, DRAW.randint(3, 5)) + drawn("123", 1) for _ in range(200)
    ),
    "formulas": "\n".join(
        f"{a}_{n}({b}) = ({c}^2 + {a}[{n}])/({b}-{c}) * exp(-{b}{c})"
        for n in range(40)
        for a, b, c in [drawn("fghkmpqxyz", 3)]
    ),
    "code": (ROOT / "semscan/ingest/formats/rtf.py").read_text(encoding="utf-8"),
    "word list": "\n\n".join(sorted(set(PROSE.lower().replace(".", "").split()))),
}


@pytest.mark.parametrize("kind", HONEST)
def test_any_language_table_code_or_formula_is_read_as_it_is(kind):
    document = extract("a.txt", HONEST[kind])
    assert (document.text, notices(document)) == (HONEST[kind], [])


DISGUISES = {
    "hair spaces": " ".join(
        f"{word[:2]}\u200a{word[2:]}" if word[3:] and word.isalpha() else word
        for word in OWN.split()
    ),
    "blank letters": OWN.replace(" ", "\u3164"),
    "reversed": "\n".join(f"\u202e{line[::-1]}\u202c" for line in documents.wrapped(OWN)),
    "phonetic letters": OWN.replace("a", "ɑ").replace("g", "ɡ").replace("i", "ı\u0307"),
    "spaced out": "   ".join(" ".join(word) for word in OWN.split()),
    "a paragraph for each word": "\n\n".join(OWN.split()),
}


@pytest.mark.parametrize("kind", DISGUISES)
def test_disguised_text_is_read_as_it_looks_and_offsets_hold(kind):
    document = extract("a.txt", DISGUISES[kind])
    assert (plain(document.text), len(document.text)) == (OWN, len(DISGUISES[kind]))
    assert "\n\n" not in document.text[:-20]
    assert notices(document) == ["mended-text"]


@pytest.mark.parametrize("kind", ["hair spaces", "blank letters", "phonetic letters"])
def test_the_same_holds_in_a_word_processor(kind):
    assert plain(counted(extract("a.docx", documents.docx([DISGUISES[kind]])))) == OWN


@given(
    st.lists(st.sampled_from([*"a ɑ\n\u200a\u3164\u202e\u202c.", "ı\u0307", *DISGUISES.values()]))
)
def test_mending_never_changes_the_length(pieces):
    assert len(mend(Document("", "".join(pieces))).text) == len("".join(pieces))


def test_greek_letters_in_formulas_are_no_disguise():
    formulas = "Let Pλ and Qλ be given, with errors εi, δi and σi, so that Δt, μmol and Kπνx hold."
    assert notices(marked(f"{OWN} {formulas}")) == []
    assert notices(marked(OWN.replace("o", "ο"))) == ["look-alike-letters"]


@pytest.mark.parametrize("seed", range(12))
def test_english_with_its_letters_swapped_at_random_is_refused(seed):
    swapped = "".join(random.Random(seed).sample(string.ascii_lowercase, 26))
    key = str.maketrans(string.ascii_letters, swapped + swapped.upper())
    with pytest.raises(InputError, match="words in no language"):
        extract("a.txt", PROSE[:1600].translate(key))
