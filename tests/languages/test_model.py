import json
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

from semscan.config import Config
from semscan.models import ENGLISH_MODELS, Model
from semscan.models.catalogue import FOLDER_NAMES
from semscan.models.loaded import multilingual_of
from tests.cli.running import semscan
from tests.languages.test_telling_apart import REFERENCES
from tests.languages.texts import WELSH, answer, derived
from tests.models.installed import damage, folder_of
from tests.models.mirror import Mirror
from tests.paths import FIXTURES
from tests.texts import TIDES, save

SOURCE, TRANSLATION = derived("translation", "vi")


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Only the English models are installed, and the hub has no others."""
    root = tmp_path / "models"
    root.mkdir()
    for model in ENGLISH_MODELS:
        (root / FOLDER_NAMES[model]).symlink_to(folder_of(model))
    multilingual = folder_of(Model.MULTILINGUAL)
    with Mirror() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("SEMSCAN_MODEL_DIR", str(root))
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        server.real, server.home = multilingual, root / multilingual.name
        yield server
        server.shutdown()


def check(folder, sources, suspects, *options):
    run = semscan(
        "check", save(folder / "s", sources), save(folder / "a", suspects), "-f", "json", *options
    )
    assert run.status == 0, run.err
    return run


def notes(run):
    return [" ".join(n["message"] for n in one["notices"]) for one in run.json["documents"]]


def test_the_encoder_agrees_with_sentence_transformers():
    """The reference holds that library's vectors for the same model, in thousandths."""
    model = multilingual_of(Config())
    for line in Path(__file__).with_name("reference-vectors.jsonl").read_bytes().splitlines():
        sentence, expected = json.loads(line)
        assert model.embed(sentence) @ np.divide(expected, 1000) > 0.98, sentence


def test_an_english_scan_asks_for_nothing(hub, tmp_path):
    essay = f"{TIDES} C'est la vie, n'est-ce pas?\n\n{REFERENCES}"
    assert notes(check(tmp_path, {"a.txt": essay}, {"b.txt": essay})) == [""]
    assert hub.requests == []


def test_an_english_scan_does_not_load_an_installed_model():
    folder_of(Model.MULTILINGUAL)
    program = (
        "import sys, semscan; from semscan.models.multilingual import load_multilingual as load;"
        "semscan.check(*sys.argv[1:], {'jobs': 1}); sys.exit(load.cache_info().misses)"
    )
    paths = FIXTURES / "src", FIXTURES / "answers"
    subprocess.run([sys.executable, "-c", program, *paths], check=True)


def test_without_the_model_the_scan_goes_on_and_says_what_it_left_out(hub, tmp_path):
    sources = {"en.txt": SOURCE, "de.txt": answer("de")}
    run = check(tmp_path, sources, {"1.txt": answer("de"), "2.txt": TRANSLATION, "3.txt": TIDES})
    assert [one["verdict"] for one in run.json["documents"]] == ["near-copy", "clean", "clean"]
    assert [note.partition(";")[0] for note in notes(run)] == [
        "not looked for: paraphrase in German and translation from English",
        "not looked for: paraphrase in Vietnamese and translation from English, German",
        "not looked for: translation from German",
    ]
    assert all("semscan setup --all" in note for note in notes(run))
    assert "480 MB" in run.err
    assert not hub.home.exists()


def test_with_translation_off_english_suspects_need_no_model(hub, tmp_path):
    run = check(tmp_path, {"vi.txt": TRANSLATION}, {"en.txt": SOURCE}, "--no-translation")
    assert (notes(run), hub.requests) == ([""], [])


def test_a_language_that_the_model_does_not_know_is_named_and_fetches_nothing(hub, tmp_path):
    run = check(tmp_path, {"cy.txt": WELSH, "en.txt": TIDES}, {"1.txt": WELSH, "2.txt": SOURCE})
    assert run.json["documents"][0]["verdict"] == "near-copy"
    assert notes(run) == [
        "not looked for: paraphrase in Welsh and translation from English; "
        "the multilingual model does not know Welsh",
        "not looked for: translation from Welsh; the multilingual model does not know Welsh",
    ]
    assert hub.requests == []


def test_only_setup_all_fetches_it_and_a_wrong_file_is_refused(hub):
    assert (semscan("setup").status, hub.requests) == (0, [])
    hub.files = {"tokenizer.json": b"{}"}
    run = semscan("setup", "--all")
    assert (run.status, hub.home.exists()) == (2, False)
    assert "wrong checksum" in run.err


def test_a_damaged_model_is_not_used(hub, tmp_path):
    damage(shutil.copytree(hub.real, hub.home) / "vectors.npy")
    [note] = notes(check(tmp_path, {"en.txt": SOURCE}, {"vi.txt": TRANSLATION}))
    assert "damaged (vectors.npy has changed)" in note
