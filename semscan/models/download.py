"""Fetching the parser and the encoders, each with its publisher's client."""

import asyncio
import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from semscan.errors import ModelError
from semscan.models.catalogue import (
    ENCODER_REVISION,
    ENCODER_SHA256,
    ENCODER_TOKENIZER,
    FETCHING_MULTILINGUAL,
    MULTILINGUAL_MEGABYTES,
    MULTILINGUAL_NAME,
    MULTILINGUAL_REVISION,
    SPACY_PACKAGE,
    SPACY_PIPELINE,
    SPACY_VERSION,
)
from semscan.models.integrity import sha256
from semscan.records import Progress

REQUEST_SECONDS = 600  # room for 13 MB on a slow line, and an end to a stalled one
SILENCE_SECONDS = 30  # from the hub, after which a request is tried again
PART_BYTES = 24_000_000
SPACY_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
ENCODER_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL_WEIGHTS = "model.safetensors"
MULTILINGUAL_SHA256 = {
    ENCODER_TOKENIZER: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    MULTILINGUAL_WEIGHTS: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
}


def download_parser(target: Path, scratch: Path) -> None:
    from rattler.package_streaming import extract

    archive = asyncio.run(_fetch_parser(scratch))
    _verify(archive, SPACY_SHA256)  # rattler's own `expected_sha` can let a wrong one through
    extract(archive, scratch / "package")
    (scratch / "package" / "site-packages" / SPACY_PACKAGE / SPACY_PIPELINE).rename(target)


async def _fetch_parser(scratch: Path) -> Path:
    from rattler import Client, Gateway
    from rattler.networking import RetryMiddleware
    from rattler.package_streaming import download_to_path

    channel = os.environ.get("SEMSCAN_CONDA_CHANNEL") or "conda-forge"
    wanted = f"spacy-model-{SPACY_PACKAGE} =={SPACY_VERSION}"
    checksum = bytes.fromhex(SPACY_SHA256)
    client = Client([RetryMiddleware()], timeout=REQUEST_SECONDS)
    found = await Gateway(scratch / "index", client=client).query(
        [channel], ["noarch"], [wanted], recursive=False
    )
    urls = [record.url for records in found for record in records if record.sha256 == checksum]
    if not urls:
        raise ModelError(f"the channel has no {wanted} with the expected checksum")
    archive = scratch / f"{SPACY_PIPELINE}.conda"
    await download_to_path(client, urls[0], archive)
    return archive


def download_encoder(target: Path, scratch: Path) -> None:
    _download(ENCODER_REPOSITORY, ENCODER_REVISION, ENCODER_SHA256, target, lambda _: None)


def download_multilingual(target: Path, progress: Progress) -> Path:
    """Fetch the tokenizer and the weights, and give the file of the weights."""

    def show(size: int) -> None:
        progress(FETCHING_MULTILINGUAL, size // 1_000_000, MULTILINGUAL_MEGABYTES)

    repository = f"sentence-transformers/{MULTILINGUAL_NAME}"
    _download(repository, MULTILINGUAL_REVISION, MULTILINGUAL_SHA256, target, show)
    return target / MULTILINGUAL_WEIGHTS


def _download(
    repository: str,
    revision: str,
    checksums: Mapping[str, str],
    target: Path,
    show: Callable[[int], None],
) -> None:
    """`show` is told the number of bytes so far."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # read on import
    from huggingface_hub import hf_hub_url
    from huggingface_hub.utils import (  # type: ignore[attr-defined]  # public, but it has no __all__
        build_hf_headers,
        hf_raise_for_status,
        http_backoff,
    )

    # Not hf_hub_download, which gives up on the first 503 from the server that holds the file.
    request, headers = partial(http_backoff, timeout=SILENCE_SECONDS), build_hf_headers(token=False)
    target.mkdir()
    size = 0
    for name, checksum in checksums.items():
        url, file = hf_hub_url(repository, name, revision=revision), target / Path(name).name
        if not size:  # with no network, fail now rather than after every retry
            request("HEAD", url, headers=headers, retry_on_exceptions=())
        with file.open("wb") as stream:
            length = 1
            while stream.tell() < length:  # in parts, so that a broken line costs only one
                part = {"Range": f"bytes={stream.tell()}-{stream.tell() + PART_BYTES - 1}"}
                response = request("GET", url, headers=headers | part)
                hf_raise_for_status(response)
                size += stream.write(response.content)
                # A server that ignores the range has sent it all.
                length = int(response.headers.get("Content-Range", "/0").rpartition("/")[2])
                show(size)
        _verify(file, checksum)


def _verify(file: Path, checksum: str) -> None:
    if sha256(file) != checksum:
        raise ModelError(f"{file.name} arrived with the wrong checksum")
