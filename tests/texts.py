"""The fixtures' texts, and a scan of texts given as strings."""

import semscan
from tests.paths import FIXTURES


def fixture(name):
    [path] = FIXTURES.glob(f"*/{name}.txt")
    return path.read_text(encoding="utf-8").strip()


TIDES, VACCINES = fixture("tides"), fixture("vaccines")
OWN_TIDES, OWN_VACCINES = fixture("tides-4"), fixture("vaccines-4")


def save(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def scan(folder, sources, suspect, **config):
    """The result of one suspect. `sources` is a text, or texts by file name."""
    named = {"source.txt": sources} if isinstance(sources, str) else sources
    save(folder, {"essay.txt": suspect})
    report = semscan.check(save(folder / "src", named), folder / "essay.txt", config)
    assert not report.errors
    return report.documents[0]
