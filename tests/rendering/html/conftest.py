import pytest

import semscan
from semscan.records import Level, Skipped, Unreadable
from semscan.rendering import PLAIN
from semscan.rendering.html import render
from semscan.rendering.wording import encoded
from tests.browsers import BROWSERS, WIDE, launch
from tests.rendering.building import report, result
from tests.rendering.html.secrets import confided_files
from tests.students.downloads import moodle
from tests.texts import OWN_TIDES, OWN_VACCINES, TIDES, fixture, save


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session", params=BROWSERS)
def browser(request, downloads):
    """One of the two prefers a dark page, so that both schemes are tried."""
    opened = launch(request.param, dark=request.param == "firefox", downloads=downloads)
    yield opened
    opened.driver.quit()


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report, or some HTML. Any error or breach of the policy fails the test."""
    paths = []

    def show(report, document=None, size=WIDE, look=PLAIN):
        assert not paths or browser.trouble == []
        paths.append(tmp_path / f"report-{len(paths)}.html")
        paths[-1].write_bytes(encoded(report if isinstance(report, str) else render(report, look)))
        address = f"#document-{document}" if document else ""
        return browser.open(paths[-1].as_uri() + address, size)

    yield show
    assert browser.trouble == []


@pytest.fixture(scope="session")
def small_class():
    return report(
        result("class/essay-10.txt", "«one two» own «three four» own «five six»"),
        result("class/essay-2.txt", "«one two three» x", Level.HEAVY_REVISION, source="atlas.txt"),
        result("class/essay-1.txt", "all my own"),
        errors=(Unreadable("class/scan.pdf", "no text layer"),),
        skipped=(Skipped("class/photo.png", "a picture"),),
    )


@pytest.fixture(scope="session")
def ring(tmp_path_factory):
    """Students One to Three have the same text, and Four has reworded it. It is numbered 1 to 5."""
    folder = tmp_path_factory.mktemp("hiddenprefix")
    texts = [TIDES, TIDES, f"{TIDES}\n\n{OWN_VACCINES}", fixture("tides-2"), OWN_TIDES]
    names = zip(["One", "Two", "Three", "Four", "Five"], texts, strict=True)
    files = {f"{n}/{moodle(name, 2000 + n)}": text for n, (name, text) in enumerate(names, 1)}
    return semscan.check([], save(folder, files), {"among": True, "cache": False})


@pytest.fixture(scope="session")
def confided(tmp_path_factory):
    """Student One copied a classmate and an archived essay, whose sentences hold private words."""
    folder = tmp_path_factory.mktemp("teachers-desk")
    save(folder, confided_files())
    return semscan.check(folder / "archive", folder / "class", {"among": True, "cache": False})
