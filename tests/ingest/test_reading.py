import os
import random
import subprocess
import sys

import pytest

from semscan import ingest
from semscan.config import Config, Files
from semscan.errors import ConfigError, InputError
from semscan.ingest import limits
from semscan.records import Unreadable
from semscan.runtime.subprocesses import Subprocesses
from tests import documents
from tests.ingest.helpers import DEFAULTS, ESSAY, OWN, PROSE, counted, extract, line_of, scan
from tests.paths import ROOT, SHARED

RUSSIAN = "Вечная мерзлота занимает больше половины территории страны, и дома там строят на сваях."
CHINESE = "茶的历史可以追溯到几千年以前。人们最初把茶叶当作药物使用，后来才慢慢成为日常的饮料。"
OLD_OFFICE = b"\xd0\xcf\x11\xe0" + bytes(500)


@pytest.mark.parametrize("jobs", [1, 2])
def test_every_format_gives_the_same_words_in_the_order_found(tmp_path, jobs):
    essay = [*ESSAY, "The café’s takings rose by 5% & more, to $40.", *ESSAY]
    paths = documents.save_in_every_format(essay, tmp_path)

    read = scan(tmp_path, jobs=jobs)

    assert [d.path for d in read] == sorted(path.as_posix() for path in paths.values())
    assert {d.path: counted(d) for d in read} == {d.path: " ".join(essay) for d in read}


@pytest.mark.parametrize("kind", ["txt", "html", "md", "mdx", "rst", "tex", "ipynb"])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_lines_are_those_of_the_file_as_saved(kind, line_end):
    data = documents.BUILDERS[kind]([*ESSAY, OWN])
    document = extract(f"a.{kind}", data.replace(b"\n", line_end))
    for word in ("grandmother", "almanac", "notebooks"):
        assert line_of(document, word) == data[: data.index(word.encode())].count(b"\n") + 1


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((f"One 🙂\r\n\r\n{OWN}", e) for e in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        (OWN, "utf-16-le"),
        ("It’s a small café – and it costs £5.", "cp1252"),
        ("Les élèves sont allés à la bibliothèque. Où est le cœur de la forêt ?", "cp1252"),
        ("Sie wächst im Jahr nur um etwa einen Millimeter, und größer wird sie nie.", "cp1252"),
        ("Wczoraj poszliśmy do księgarni, żeby kupić książkę o łąkach i źródłach.", "cp1250"),
        ("Včera jsme šli do knihovny, protože učitel chtěl, abychom četli o řekách.", "cp1250"),
        ("A hűvös őszi időben a diákok a könyvtárban ültek, és a folyókról olvastak.", "cp1250"),
        ("Vakar mokiniai ėjo į biblioteką, nes norėjo skaityti apie upes ir ežerus.", "cp1257"),
        ("Vakar skolēni gāja uz bibliotēku, jo gribēja lasīt par upēm un ezeriem.", "cp1257"),
        ("Les élèves sont allés à la bibliothèque. Où est le cœur de la forêt ?", "mac_roman"),
        *((RUSSIAN, e) for e in ("cp1251", "koi8-r", "cp866")),
        (CHINESE, "gb18030"),
    ],
)
def test_text_is_decoded_with_its_line_ends_untouched(text, encoding):
    assert extract("a.txt", text.encode(encoding)).text == text


@pytest.mark.shared
def test_the_windows_1252_answers_of_the_clough_corpus():
    saved = [file.read_bytes() for file in (SHARED / "corpora/clough/answers").iterdir()]
    legacy = [data for data in saved if "\ufffd" in data.decode(errors="replace")]
    assert len(legacy) == 17
    assert [extract("a.txt", data).text for data in legacy] == [d.decode("cp1252") for d in legacy]


def test_utf8_that_was_cut_in_a_letter_is_still_utf8():
    assert extract("a.txt", RUSSIAN.encode()[:-2]).text.startswith(RUSSIAN[:-2])


def test_utf8_with_one_stray_byte_is_still_utf8():
    data = RUSSIAN.encode() + b"\x92" + RUSSIAN.encode()
    assert extract("a.txt", data).text == f"{RUSSIAN}\ufffd{RUSSIAN}"


def test_a_named_encoding_outranks_the_guess_but_spares_unicode_files():
    config = Config(files=Files(encoding="cp1254"))
    assert extract("a.txt", "ılık şey".encode("cp1254"), config).text == "ılık şey"
    assert extract("a.txt", RUSSIAN, config).text == RUSSIAN
    with pytest.raises(InputError, match="not cp1254 text"):
        extract("a.txt", b"caf\x81", config)
    with pytest.raises(ConfigError, match="'klingon' is unknown"):
        scan(ROOT / "README.md", config=Config(files=Files(encoding="klingon")))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.txt", b" \r\n\t\xe2\x80\x8b", "no text"),
        ("a.txt", random.Random(0).randbytes(3000), "binary"),
        ("a.txt", bytes(3000), "binary"),
        ("a.md", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "binary"),
        ("a.doc", OLD_OFFICE, "save it as DOCX"),
        ("a.pages", b"PK", "save it as DOCX"),
        ("a.docx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("a.docx", documents.docx(ESSAY)[:-40], "damaged"),
        ("a.docx", documents.docx_from_xml("<w:p>"), "damaged"),
        ("a.docx", documents.docx([]), "no text"),
        ("a.docx", documents.docx_from_xml("<w:altChunk/>"), "is embedded"),
        ("a.odt", documents.zipped({"encrypted-package": "x"}), "password"),
        ("a.pdf", b"%PDF-1.4 and no more", "damaged"),
        ("a.pdf", documents.pdf_from_operators([documents.PDF_SCAN]), "OCR"),
        ("a.rtf", documents.rtf(ESSAY)[:-40], "cut short"),
        ("a.ipynb", b'{"cells": 3}', "damaged"),
        ("a.md", b">" * 500 + b" deep", "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_names_the_cause_and_the_next_is_read(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    (tmp_path / "b.txt").write_text(OWN)

    failed, read = scan(tmp_path)

    assert isinstance(failed, Unreadable)
    assert cause in failed.message
    assert read.text == OWN


@pytest.mark.parametrize(
    ("kind", "name"), [("pdf", "a.docx"), ("rtf", "a.doc"), ("docx", "a.odt"), ("html", "a.doc")]
)
def test_a_renamed_document_is_read_as_what_it_is(kind, name):
    assert counted(extract(name, documents.BUILDERS[kind](ESSAY))) == PROSE


def test_xml_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "XML_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        extract("a.docx", documents.docx(ESSAY))


def test_a_reader_that_crashes_costs_its_file_only(tmp_path, monkeypatch):
    for name in ("a.md", "b.md"):
        (tmp_path / name).write_text(OWN)
    submit, tasks = Subprocesses.submit, iter([(os._exit, 1)])
    monkeypatch.setattr(
        Subprocesses,
        "submit",
        lambda self, *task, **limit: submit(self, *next(tasks, task), **limit),
    )
    crashed, spared = ingest.read(ingest.find([str(tmp_path)], DEFAULTS), DEFAULTS, 2)
    assert "the reader crashed on it" in crashed.message
    assert spared.text.strip() == OWN


def test_a_script_needs_no_main_guard_and_plain_text_loads_no_parser(tmp_path):
    paths = documents.save_in_every_format([OWN], tmp_path)
    script = tmp_path / "script.py"
    script.write_text(
        "import sys\n"
        "from semscan import ingest\n"
        "from semscan.config import Config\n"
        "for path in sys.argv[1:]:\n"
        "    [document] = ingest.read(ingest.find([path], Config()), Config(), 2)\n"
        "    print(document.text[:14], 'chardet' in sys.modules, 'lxml' in sys.modules)\n"
    )
    command = [sys.executable, script, paths["txt"], paths["docx"]]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == ["My grandmother False False"] * 2
    assert run.stderr == ""
