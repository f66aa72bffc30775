"""Damage that changes neither a file's size nor its modification time."""

import base64
import hashlib
import json
import os
import shutil
from collections import Counter
from unittest import mock

import pytest

import semscan
from semscan import config
from semscan.errors import ModelError
from semscan.models import ENGLISH_MODELS, Model, ensure, fingerprint
from semscan.models.catalogue import FOLDER_NAMES, SPACY_PACKAGE, SPACY_PIPELINE
from semscan.models.integrity import MANIFEST
from semscan.models.loaded import LoadedModels
from semscan.records import no_progress
from semscan.runtime.scheduling import Runtime, Stage
from tests.models.installed import damage, folder_of
from tests.paths import FIXTURES


@pytest.fixture
def copies(tmp_path, monkeypatch):
    root = tmp_path / "models"
    folders = {m: shutil.copytree(folder_of(m), root / FOLDER_NAMES[m]) for m in ENGLISH_MODELS}
    monkeypatch.setenv("SEMSCAN_MODEL_DIR", str(root))
    monkeypatch.setattr("semscan.models.install.packaged_parser", lambda: None)
    return folders


def largest(folder):
    return max(folder.rglob("*"), key=lambda path: path.stat().st_size)


def sealed(folder):
    return json.loads((folder / MANIFEST).read_bytes())


def keep_only_sha256(folder):
    manifest = sealed(folder)
    for file in manifest["files"].values():
        file.pop("xxh3", None)
    (folder / MANIFEST).write_text(json.dumps(manifest))


@pytest.mark.parametrize("model", ENGLISH_MODELS)
def test_a_scan_stops_though_the_model_was_sound_a_moment_ago(copies, model):
    ensure(ENGLISH_MODELS, config.Models())
    damage(largest(copies[model]))
    with pytest.raises(ModelError, match=rf"{FOLDER_NAMES[model]} is damaged.*semscan setup"):
        semscan.check(FIXTURES / "src", FIXTURES / "answers")


def verifications(settings):
    """The process that a task ran in, and how many folders the task verified."""
    with mock.patch("semscan.models.install.find_damage", return_value=None) as find_damage:
        LoadedModels([Model.WORDNET], settings)
    return os.getpid(), find_damage.call_count


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_scan_verifies_a_model_once_in_each_process(jobs):
    folder_of(Model.WORDNET)
    settings, stage = config.Config(jobs=jobs), Stage("Testing", 6, seconds=100)
    for _scan in range(2):
        runtime, counts = Runtime(settings, no_progress), Counter()
        for _stage in range(2):
            for process, count in runtime.map(stage, verifications, [(settings,)] * stage.tasks):
                counts[process] += count
        assert set(counts.values()) == {1}


def test_a_folder_with_only_sha256_sums_is_verified_and_not_written_to(copies):
    folder = copies[Model.WORDNET]
    keep_only_sha256(folder)
    before = sealed(folder)
    assert ensure([Model.WORDNET], config.Models()) == {Model.WORDNET: folder}
    assert sealed(folder) == before
    damage(largest(folder))
    with pytest.raises(ModelError, match="is damaged"):
        ensure([Model.WORDNET], config.Models())


def test_setup_adds_the_quick_checksums_and_keeps_the_others(copies):
    folder = copies[Model.WORDNET]
    keep_only_sha256(folder)
    before = sealed(folder)
    ensure([Model.WORDNET], config.Models(), repair=True)
    after = sealed(folder)
    assert all(file.pop("xxh3") for file in after["files"].values())
    assert after == before


def test_a_named_folder_with_a_manifest_is_verified(copies):
    damage(largest(copies[Model.WORDNET]))
    with pytest.raises(ModelError, match="is damaged"):
        ensure([Model.WORDNET], config.Models(wordnet=str(copies[Model.WORDNET])))


def test_a_repair_changes_the_key_of_cached_results(copies):
    folder = copies[Model.WORD_VECTORS]
    file = largest(folder)
    good = shutil.copy2(file, folder.parent)
    damage(file)
    before = fingerprint(folder)
    shutil.copy2(good, file)
    assert fingerprint(folder) != before


def test_a_running_program_lets_go_of_the_damaged_files_after_a_repair(copies):
    def vectors():
        ensure([Model.WORD_VECTORS], config.Models())
        return LoadedModels([Model.WORD_VECTORS], config.Config()).word_vectors.vectors.tobytes()

    folder = copies[Model.WORD_VECTORS]
    good, before = shutil.copytree(folder, folder.with_name("good")), vectors()
    damage(largest(folder))
    folder.rename(folder.with_name("damaged"))
    good.rename(folder)
    assert hashlib.sha256(vectors()).digest() == hashlib.sha256(before).digest()


def test_a_damaged_parser_package_is_passed_over(copies, tmp_path, monkeypatch):
    weights = tmp_path / SPACY_PACKAGE / SPACY_PIPELINE / "model"
    weights.parent.mkdir(parents=True)
    weights.write_bytes(b"weights")
    record = tmp_path / f"{SPACY_PIPELINE}.dist-info" / "RECORD"
    record.parent.mkdir()
    checksum = base64.urlsafe_b64encode(hashlib.sha256(b"weights").digest()).decode().rstrip("=")
    record.write_text(f"{weights.relative_to(tmp_path).as_posix()},sha256={checksum},7\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("semscan.models.install.packaged_parser", lambda: weights.parent)

    assert ensure([Model.SPACY], config.Models())[Model.SPACY] == weights.parent
    damage(weights)
    assert ensure([Model.SPACY], config.Models())[Model.SPACY] == copies[Model.SPACY]
