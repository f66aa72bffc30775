import io
import os
import shutil
import subprocess
import sys
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from filelock import FileLock

from semscan.config import Models
from semscan.errors import ModelError
from semscan.models import ENGLISH_MODELS, Model, encoder_files, ensure, fingerprint
from semscan.models.catalogue import FOLDER_NAMES
from semscan.models.download import SPACY_SHA256
from semscan.models.integrity import MANIFEST, sha256
from tests.models.installed import folder_of
from tests.models.mirror import Mirror

ENCODER_FILES = ["model_quantized.onnx", "tokenizer.json"]


@pytest.fixture(scope="module")
def real():
    return {model: folder_of(model) for model in ENGLISH_MODELS}


@pytest.fixture
def root(tmp_path):
    return tmp_path / "my models"


@pytest.fixture
def mirror(real, root, monkeypatch):
    """An empty model folder, with every download pointed at a local server."""
    with Mirror() as server:
        server.files = {file.name: file.read_bytes() for file in encoder_files(real[Model.ENCODER])}
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("SEMSCAN_MODEL_DIR", str(root))
        monkeypatch.setenv("SEMSCAN_CONDA_CHANNEL", f"{server.url}/channel")
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("HF_HOME", str(root.with_name("hub")))
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        monkeypatch.setattr("semscan.models.install.packaged_parser", lambda: None)
        yield server
        server.flowing.set()
        server.shutdown()


def contents(root):
    return sorted(path.name for path in root.iterdir() if path.name != ".lock")


def encoder(**options):
    return ensure([Model.ENCODER], Models(), **options)[Model.ENCODER]


def test_a_model_is_fetched_once_with_progress(mirror):
    shown = []
    folder = encoder(progress=lambda stage, done, total: shown.append((done, total)))
    assert [file.read_bytes() for file in encoder_files(folder)] == list(mirror.files.values())
    assert (shown[0], shown[-1]) == ((0, 1), (1, 1))

    mirror.requests.clear()
    assert encoder() == folder
    assert mirror.requests == []


def test_a_download_carries_no_token_or_telemetry(mirror, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    encoder()
    assert {name for _, name, _ in mirror.requests} == set(ENCODER_FILES)
    for _, _, headers in mirror.requests:
        assert "Authorization" not in headers
        sent = {part.partition("/")[0] for part in headers["User-Agent"].split("; ")}
        assert sent <= {"unknown", "hf_hub", "python"}


def test_two_first_runs_at_once_download_once(mirror, root):
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: encoder(), range(2))
    assert first == second
    assert mirror.downloads() == ENCODER_FILES
    assert contents(root) == [first.name]


def test_a_run_killed_in_mid_download_leaves_nothing_broken(mirror, root):
    program = (
        "from semscan import config, models as r; r.ensure([r.Model.ENCODER], config.Models())"
    )
    mirror.flowing.clear()
    with subprocess.Popen([sys.executable, "-c", program]) as run:
        stalled = mirror.stalled.wait(60)
        run.kill()
    assert stalled
    assert FOLDER_NAMES[Model.ENCODER] not in contents(root)

    mirror.flowing.set()
    folder = encoder()
    assert [file.read_bytes() for file in encoder_files(folder)] == list(mirror.files.values())


def test_abandoned_temporary_folders_are_cleared(mirror, root):
    (root / ".draft-old" / "model").mkdir(parents=True)
    assert [encoder().name] == contents(root)


def test_temporary_folders_are_cleared_with_nothing_to_install_unless_in_use(mirror, root):
    folder = encoder()
    (root / ".draft-old" / "model").mkdir(parents=True)
    with FileLock(root / ".lock"):
        assert [".draft-old", encoder().name] == contents(root)
    assert encoder() == folder
    assert contents(root) == [folder.name]


@pytest.mark.parametrize("status", [429, 503])
def test_the_encoder_arrives_from_a_busy_server(mirror, status):
    mirror.refusals = {("HEAD", "tokenizer.json"): status, ("GET", ENCODER_FILES[0]): status}
    assert [file.read_bytes() for file in encoder_files(encoder())] == list(mirror.files.values())
    assert mirror.refusals == {}


@pytest.mark.parametrize("status", [429, 503])
def test_the_parser_arrives_from_a_busy_server(mirror, status):
    mirror.offer_parser(b"a stand-in, which gets as far as the checksum", SPACY_SHA256)
    mirror.refusals = {("GET", name): status for name in mirror.files.keys() - ENCODER_FILES}
    with pytest.raises(ModelError, match="arrived with the wrong checksum"):
        ensure([Model.SPACY], Models())
    assert mirror.refusals == {}


def test_a_server_cannot_make_a_download_wait_for_ever(mirror, root, monkeypatch):
    monkeypatch.setattr("semscan.models.install.BUILD_SECONDS", 3)
    mirror.refusals, mirror.retry_after = {("GET", "tokenizer.json"): 429}, 86_400
    with pytest.raises(ModelError, match="not finished after"):
        encoder()
    assert contents(root) == []


def test_a_wrong_encoder_is_refused(mirror, root):
    mirror.files["model_quantized.onnx"] = b"<html>Sign in to the guest network</html>"
    with pytest.raises(ModelError, match="wrong checksum"):
        encoder()
    assert contents(root) == []


@pytest.mark.parametrize("claimed", [SPACY_SHA256, "0" * 64])
def test_a_wrong_parser_is_refused(mirror, root, claimed):
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:bz2") as tar:
        tar.addfile(tarfile.TarInfo("site-packages/en_core_web_sm/en_core_web_sm-3.8.0/meta.json"))
    mirror.offer_parser(archive.getvalue(), claimed)
    with pytest.raises(ModelError, match="checksum"):
        ensure([Model.SPACY], Models())
    assert contents(root) == []


@pytest.mark.parametrize("model", [Model.SPACY, Model.ENCODER])
def test_offline_the_message_says_what_is_missing_and_what_to_do(mirror, root, model):
    mirror.shutdown()
    mirror.server_close()
    with pytest.raises(ModelError, match=rf"is missing.*semscan setup.*models\.{model}.*lexical"):
        ensure([model], Models())
    assert contents(root) == []


def test_a_filled_folder_is_only_read(mirror, real, root):
    for model, folder in real.items():
        shutil.copytree(folder, root / FOLDER_NAMES[model])
    before = sorted(root.rglob("*"))
    root.chmod(0o555)
    try:
        assert ensure(ENGLISH_MODELS, Models()) == {
            model: root / FOLDER_NAMES[model] for model in ENGLISH_MODELS
        }
    finally:
        root.chmod(0o755)
    assert sorted(root.rglob("*")) == before
    assert mirror.requests == []


def test_a_model_folder_that_cannot_be_made_is_named(mirror, root):
    root.write_text("a file is in the way")
    with pytest.raises(ModelError, match="set SEMSCAN_MODEL_DIR"):
        encoder()


@pytest.mark.parametrize("name", ["tokenizer.json", "semscan-model.json"])
@pytest.mark.parametrize("harm", [os.remove, lambda path: os.truncate(path, 10)])
def test_damage_is_reported_with_the_fix(mirror, real, root, name, harm):
    harm(shutil.copytree(real[Model.ENCODER], root / FOLDER_NAMES[Model.ENCODER]) / name)
    with pytest.raises(ModelError, match=f"damaged.*{name}.*semscan setup"):
        encoder()


def test_repair_finds_damage_that_keeps_the_size(mirror, real, root):
    folder = shutil.copytree(real[Model.ENCODER], root / FOLDER_NAMES[Model.ENCODER])
    (folder / "tokenizer.json").write_bytes(bytes(len(mirror.files["tokenizer.json"])))
    encoder(repair=True)
    assert (folder / "tokenizer.json").read_bytes() == mirror.files["tokenizer.json"]
    assert contents(root) == [folder.name]


def test_named_folders_are_used_without_installing(mirror, real, root):
    assert (
        ensure(ENGLISH_MODELS, Models(**{model: str(real[model]) for model in ENGLISH_MODELS}))
        == real
    )
    assert not root.exists()


COPYING_BUILDER = """
import shutil, sys
_, model, target, scratch, encoder = sys.argv
shutil.copytree(encoder, target)
"""


@pytest.mark.parametrize("order", [("default", "custom"), ("custom", "default")])
@pytest.mark.parametrize("changed", ENCODER_FILES)
def test_each_encoder_has_its_own_word_vectors(mirror, real, tmp_path, monkeypatch, order, changed):
    encoders = {"default": encoder(), "custom": tmp_path / "custom"}
    shutil.copytree(real[Model.ENCODER], encoders["custom"], ignore=lambda *_: [MANIFEST])
    (tmp_path / "copying_builder.py").write_text(COPYING_BUILDER)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("semscan.models.install.BUILDER", "copying_builder")
    settings = {"default": Models(), "custom": Models(encoder=str(encoders["custom"]))}

    for content in (b"one encoder", b"another in the same folder"):
        (encoders["custom"] / changed).write_bytes(content)
        for name in order:
            vectors = ensure([Model.WORD_VECTORS], settings[name])[Model.WORD_VECTORS]
            assert sha256(vectors / changed) == sha256(encoders[name] / changed)


def test_a_named_copy_of_the_default_encoder_shares_its_word_vectors(mirror, real, root):
    vectors = shutil.copytree(real[Model.WORD_VECTORS], root / FOLDER_NAMES[Model.WORD_VECTORS])
    named = Models(encoder=str(real[Model.ENCODER]))
    assert ensure([Model.WORD_VECTORS], named)[Model.WORD_VECTORS] == vectors


def test_a_named_encoder_may_have_the_layout_of_the_hub(tmp_path):
    files = (tmp_path / "onnx" / "model_quantized.onnx", tmp_path / "tokenizer.json")
    files[0].parent.mkdir()
    for file in files:
        file.touch()
    folder = ensure([Model.ENCODER], Models(encoder=str(tmp_path)))[Model.ENCODER]
    assert encoder_files(folder) == files


@pytest.mark.parametrize("model", ENGLISH_MODELS)
@pytest.mark.parametrize(("name", "cause"), [(".", "has no"), ("absent", "is not a folder")])
def test_a_named_folder_without_the_model_is_an_error(tmp_path, model, name, cause):
    with pytest.raises(ModelError, match=rf"models\.{model}: .* {cause}"):
        ensure([model], Models(**{model: str(tmp_path / name)}))


def test_the_fingerprint_changes_only_with_the_model(tmp_path):
    (tmp_path / "parser").mkdir()
    (tmp_path / "parser" / "model").write_bytes(b"one")
    before = fingerprint(tmp_path)
    assert fingerprint(tmp_path) == before
    (tmp_path / "parser" / "model").write_bytes(b"other")
    assert fingerprint(tmp_path) != before
