"""Sharing a file's pictures among the workers, and remembering what each one held."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from functools import cache
from importlib import metadata
from itertools import groupby
from pathlib import Path

from msgspec import msgpack

from semscan.cache import Cache, key
from semscan.config import Config
from semscan.ingest import limits
from semscan.ingest.causes import NEEDS_OCR
from semscan.ingest.pages import Picture, Recognised
from semscan.runtime.subprocesses import Subprocesses

_BYTES_PER_PAGE = 2 * limits.MEGABYTE  # a task carries the whole PDF, so a large one takes several
_LEAST_BATCHES = 16  # so that a large PDF of few pages still keeps every worker busy
_LIBRARIES = "rapidocr", "pi_heif", "pypdfium2"
_TOO_MANY = (
    f"it has more than the limit of {limits.OCR_PICTURES:,} scanned pages and pictures; split it"
)
_GAVE_UP = f"OCR failed, or took more than {limits.OCR_SECONDS:g} s for a page; scan it again"


def recognise(
    pictures: Sequence[Picture],
    workers: Subprocesses,
    config: Config,
    on_start: Callable[[tuple[Future[list[Recognised]], int]], None],
) -> list[Recognised]:
    """`on_start` is given each task, with its number of pictures."""
    if len(pictures) > limits.OCR_PICTURES:
        return [picture.failed(_TOO_MANY) for picture in pictures]
    store = Cache.of_user(config.cache_megabytes) if config.cache else Cache(None)
    keys = [key(_version(), *picture.key) for picture in pictures]
    stored = store.read(keys)
    found = {k: msgpack.decode(data, type=Recognised) for k, data in stored.items()}
    tasks = []
    for batch in _batches(pictures, [at for at, k in enumerate(keys) if k not in stored]):
        chosen, seconds = [pictures[at] for at in batch], limits.OCR_SECONDS * len(batch)
        tasks.append((workers.submit(_in_worker, chosen, seconds=seconds), batch))
        on_start((tasks[-1][0], len(batch)))
    for task, batch in tasks:
        own = [keys[at] for at in batch]
        try:
            found |= zip(own, _kept(store, own, task.result()), strict=True)
        except Exception as error:  # not remembered, since another try may go better
            cause = NEEDS_OCR if isinstance(error, ImportError) else _GAVE_UP
            found |= {keys[at]: pictures[at].failed(cause) for at in batch}
    return [found[k] for k in keys]


def _kept(store: Cache, keys: list[bytes], values: list[Recognised]) -> list[Recognised]:
    """Stored task by task, so that a scan that is interrupted need not start again."""
    return store.fetch(keys, Recognised, lambda missing: [values[at] for at in missing])


def _in_worker(pictures: list[Picture]) -> list[Recognised]:
    from semscan.ingest.ocr import recognition  # only a worker loads the libraries

    return list(map(recognition.recognise, pictures))


def _batches(pictures: Sequence[Picture], wanted: list[int]) -> Iterator[list[int]]:
    for _, same_file in groupby(wanted, lambda at: pictures[at].digest):
        places = list(same_file)
        size = len(pictures[places[0]].data) // _BYTES_PER_PAGE + 1
        size = min(size, -(-len(places) // _LEAST_BATCHES))
        yield from (places[start : start + size] for start in range(0, len(places), size))


@cache
def _version() -> bytes:
    """Of all that a result depends on: the libraries that are installed, and our own code."""
    libraries = [[one.version for one in metadata.distributions(name=n)] for n in _LIBRARIES]
    code = sorted(Path(__file__).parents[1].rglob("*.py"))
    return key(libraries, [file.read_bytes() for file in code])
