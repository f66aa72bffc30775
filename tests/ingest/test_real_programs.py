"""Files as pandoc and LibreOffice write them."""

import shutil
import subprocess

import pytest

from semscan.exclusions.marking import mark
from semscan.text.normalise import plain
from tests.ingest.helpers import DEFAULTS, ESSAY, OWN, counted, extract

SOURCE = f"""{ESSAY[0]} A *café* [wrote](http://example.org/a%20b):

> {OWN}

{ESSAY[1]}

# References

Corvane, L. (2021). Digital by default. *Review of Local Administration*, 48(1), 12-37.
"""
EXPECTED = plain(f"{ESSAY[0]} A café wrote: {ESSAY[1]}")


def run(program, *arguments, folder):
    if not shutil.which(program):
        pytest.skip(f"needs {program}")
    subprocess.run([program, *arguments], cwd=folder, check=True, capture_output=True)


def with_pandoc(kind, folder):
    (folder / "source.md").write_text(SOURCE, encoding="utf-8")
    run("pandoc", "--standalone", "source.md", "-o", f"essay.{kind}", folder=folder)
    return folder / f"essay.{kind}"


def counted_in(file):
    return plain(counted(mark(extract(file.name, file.read_bytes()), DEFAULTS)))


@pytest.mark.parametrize("kind", ["docx", "odt", "rtf", "html", "rst", "tex", "ipynb"])
def test_pandoc(tmp_path, kind):
    assert counted_in(with_pandoc(kind, tmp_path)) == EXPECTED


@pytest.mark.parametrize("kind", ["epub", "pptx"])
def test_pandocs_books_and_slides(tmp_path, kind):
    text = counted_in(with_pandoc(kind, tmp_path))
    assert all(text.count(plain(paragraph)) == 1 for paragraph in ESSAY[:2])


@pytest.mark.parametrize("kind", ["pdf", "odt", "rtf"])
def test_libreoffice(tmp_path, kind):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    original = with_pandoc("docx", tmp_path)
    run("soffice", profile, "--headless", "--convert-to", kind, original, folder=tmp_path)
    assert counted_in(tmp_path / f"essay.{kind}") == EXPECTED
