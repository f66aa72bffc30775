import shutil

import msgspec
import onnx.parser
import pytest
import spacy
from hypothesis import example, given
from hypothesis import strategies as st

from semscan.errors import ModelError
from semscan.models import Model, maxout
from semscan.models.parser import Parse, load_parser, parse
from tests.models.installed import folder_of, parsed
from tests.paths import FIXTURES


def test_words_are_classed_and_related():
    [sentence] = parsed("The inheritance concept was invented in 1967 for Simula.")
    assert [word.text for word in sentence.nouns] == ["inheritance", "concept", "simula"]
    assert [word.text for word in sentence.verbs] == ["invented"]
    assert [word.kind for word in sentence.content] == list("nnvvan")
    assert len(sentence.dependents) == 8
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(sentence), type=Parse) == sentence


@given(st.text(max_size=60))
@example("  Don't 🙂 wrap\r\n\r\nİstanbul's\u00a0cafés\t")
@example("")
def test_offsets_slice_back_to_the_words(text):
    [sentence] = parsed(text)
    pieces = [text[word.start : word.end] for word in sentence.words]
    assert [piece.lower() for piece in pieces] == [word.text for word in sentence.words]
    assert "".join(pieces) == "".join(text.split())


def test_an_undecodable_byte_from_the_command_line_is_parsed():
    [sentence] = parsed("The caf\udce9 sells bread.")
    assert (sentence.nouns[-1].start, sentence.nouns[-1].end) == (15, 20)


def answer_sentences():
    texts = [path.read_text(encoding="utf-8") for path in sorted(FIXTURES.glob("answers/*.txt"))]
    sentences = [" ".join(sentence.split()) for text in texts for sentence in text.split(". ")]
    assert len(sentences) > 30
    return [*sentences, "Tides", "There is nothing but that, as they had to do"]


def test_a_parse_does_not_depend_on_its_batch():
    sentences = answer_sentences()
    assert parsed(*sentences) == [parsed(sentence)[0] for sentence in sentences]


def test_the_quickened_pipeline_agrees_with_spacy_as_it_comes():
    sentences, folder = answer_sentences(), folder_of(Model.SPACY)
    (quick, parts_of), plain = load_parser(folder), spacy.load(folder, exclude=["ner"])
    for ours, theirs in zip(quick.pipe(sentences), plain.pipe(sentences), strict=True):
        assert abs(ours.tensor - theirs.tensor).max() < 1e-4
        assert list(parts_of(ours)) == [token.pos_ for token in theirs]
        assert [(t.dep_, t.head.i) for t in ours] == [(t.dep_, t.head.i) for t in theirs]


def test_the_saved_graph_is_the_one_in_the_source():
    assert onnx.load(maxout.GRAPH_FILE).graph == onnx.parser.parse_model(maxout.GRAPH).graph


def test_a_damaged_parser_is_reported(tmp_path):
    folder = shutil.copytree(folder_of(Model.SPACY), tmp_path / "parser")
    (folder / "tagger" / "model").write_bytes(b"not a model")
    with pytest.raises(ModelError, match=r"damaged.*semscan setup"):
        parse(["Tides rise."], folder)
