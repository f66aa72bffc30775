"""Telling whether a model's folder is still as it was installed."""

import hashlib
from pathlib import Path

import msgspec

from semscan.errors import ModelError
from semscan.files import write_atomically

MANIFEST = "semscan-model.json"
MANIFEST_VERSION = 1


class _File(msgspec.Struct, frozen=True):
    size: int
    sha256: str


class _Manifest(msgspec.Struct, frozen=True):
    version: int
    files: dict[str, _File]


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def seal(folder: Path) -> None:
    """Record the size and checksum of every file in a folder."""
    files = {name: _File(path.stat().st_size, sha256(path)) for name, path in _files(folder)}
    write_atomically(folder / MANIFEST, msgspec.json.encode(_Manifest(MANIFEST_VERSION, files)))


def find_damage(folder: Path, *, thorough: bool) -> str | None:
    """What is wrong with a sealed folder, if anything. Only `thorough` reads the content."""
    try:
        manifest = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=_Manifest)
        for name, sealed in manifest.files.items():
            path = folder / name
            if path.stat().st_size != sealed.size or (thorough and sha256(path) != sealed.sha256):
                return f"{name} has changed"
    except msgspec.DecodeError:
        return f"{MANIFEST} has changed"
    except OSError as error:
        return f"{error.filename}: {error.strerror}"
    return None


def damaged(folder: Path, cause: object) -> ModelError:
    """The error to raise for a model that is there but cannot be loaded."""
    summary = str(cause).strip().partition("\n")[0]
    return ModelError(
        f"the model in {folder} is damaged ({summary}); run `semscan setup` to install it again, "
        "or, if you named that folder under `models`, put a good copy there"
    )


def fingerprint(folder: Path) -> str:
    """A cache key that changes when any file of a model does. It reads no content."""
    stats = [(name, path.stat()) for name, path in _files(folder)]
    listing = [(name, stat.st_size, stat.st_mtime_ns) for name, stat in stats]
    return hashlib.sha256(repr(listing).encode()).hexdigest()[:16]


def _files(folder: Path) -> list[tuple[str, Path]]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return sorted((path.relative_to(folder).as_posix(), path) for path in paths)
