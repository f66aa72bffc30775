"""Making a new index beside its place, so that the old one stands until the new one is whole."""

import glob
import shutil
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from semscan.errors import StoreError
from semscan.index.store import DamagedError, Store, explaining, is_index

_RANDOM_LENGTH = 12


@contextmanager
def drafting(name: str) -> Iterator[Store]:
    """An empty store, which replaces the file `name` if the block succeeds."""
    _require_replaceable(name)
    target = Path(name).resolve()
    sweep(name)
    draft = target.with_name(f".{target.name}.{uuid.uuid4().hex[:_RANDOM_LENGTH]}.draft")
    try:
        with explaining(name):
            draft.touch(mode=0o600, exist_ok=False)
        with closing(Store(draft, name)) as store:
            store.create()
            yield store
            store.commit()
        _require_replaceable(name)
        with explaining(name):
            _replace(draft, target, name)
    finally:
        with suppress(OSError):
            draft.unlink()


def sweep(name: str) -> None:
    """Delete the drafts of killed builds, which hold text. A running build's is locked."""
    target = Path(name).resolve()
    for draft in target.parent.glob(f".{glob.escape(target.name)}.{'?' * _RANDOM_LENGTH}.draft"):
        with suppress(StoreError, OSError):
            with closing(Store(draft, name, wait=False)) as store, suppress(DamagedError):
                store.lock()
            draft.unlink()


def journal(name: str) -> Path:
    """Where SQLite keeps the old pages while it changes an index."""
    return Path(f"{Path(name).resolve()}-journal")


def _require_replaceable(name: str) -> None:
    path = Path(name)
    if path.exists() and not is_index(path) and (path.stat().st_size or not path.is_file()):
        raise StoreError(f"{name} exists and is not an index; choose another name, or delete it")


def _replace(draft: Path, target: Path, name: str) -> None:
    with ExitStack() as stack:
        if is_index(target):
            shutil.copymode(target, draft)
            old = stack.enter_context(closing(Store(target, name)))
            with suppress(DamagedError):
                old.lock()
        journal(name).unlink(missing_ok=True)  # the old file's would be played into the new one
        try:
            draft.replace(target)
        except PermissionError:  # Windows replaces no open file
            stack.close()
            draft.replace(target)
