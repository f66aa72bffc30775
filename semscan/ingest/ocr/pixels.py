"""Picture files as grey pixels."""

import io
import math
from functools import cache
from importlib.util import find_spec

import numpy as np
from PIL import Image, ImageOps

from semscan.errors import InputError
from semscan.ingest import limits
from semscan.ingest.causes import NEEDS_OCR, ODD_PICTURE
from semscan.ingest.pages import Box

WORKING_PIXELS = 6_000_000  # an A4 page at 250 dpi; more reads no better
_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "GIF", "BMP", "DIB")
_PAPER_SHAPE = (1.25, 1.45)  # height over width: Letter, A4 and a phone's photograph
_PAPER_WIDTH = 600
_DARKEST_PAPER = 32  # in a darker photograph, brightening would only raise the noise
_CAMERA_MAKE = 0x010F


def opened(data: bytes) -> Image.Image:
    """Only the header is read so far."""
    Image.MAX_IMAGE_PIXELS = None  # our own limit applies, with its own message
    is_heif = data[4:8] == b"ftyp"
    if is_heif and not _heif_formats():
        raise InputError(NEEDS_OCR)
    try:
        return Image.open(io.BytesIO(data), formats=_heif_formats() if is_heif else _FORMATS)
    except Exception as error:  # each decoder has failures of its own
        raise InputError(ODD_PICTURE) from error


@cache
def _heif_formats() -> tuple[str, ...]:
    if not find_spec("pi_heif"):
        return ()
    import pi_heif

    pi_heif.register_heif_opener(decode_threads=1)
    return "HEIF", "AVIF"


def is_paper(image: Image.Image) -> bool:
    """Whether it has the shape of a sheet or came from a camera, as a screenshot seldom does."""
    shape = image.height / image.width
    is_sheet = image.width >= _PAPER_WIDTH and _PAPER_SHAPE[0] <= shape <= _PAPER_SHAPE[1]
    # Asking a PNG for its EXIF would decode all of it.
    return is_sheet or (image.format != "PNG" and _CAMERA_MAKE in image.getexif())


def grey(image: Image.Image, frame: int, box: Box | None = None) -> Image.Image:
    """Upright as the camera held it, on white paper where it is transparent."""
    try:
        if frame:
            image.seek(frame)
        if image.width * image.height > limits.PICTURE_PIXELS:
            millions = limits.PICTURE_PIXELS // 1_000_000
            raise InputError(f"a picture is over the limit of {millions} megapixels; scale it down")
        image.draft("L", image.size if box else _fitted(image, WORKING_PIXELS // 2))
        ImageOps.exif_transpose(image, in_place=True)
        if box:
            left, bottom, right, top = box
            width, height = image.size
            image = image.crop(
                (left * width, (1 - top) * height, right * width, (1 - bottom) * height)
            )
        if image.mode.startswith("I"):  # 16 bits, which converting would clip
            image = image.convert("I").point(lambda value: value / 256)
        if image.has_transparency_data:
            ink = image.convert("RGBA")
            image = Image.new("L", ink.size, 255)
            image.paste(ink.convert("L"), mask=ink.getchannel("A"))
        return _brightened(shrunk(image.convert("L"), WORKING_PIXELS))
    except (InputError, MemoryError):
        raise
    except Exception as error:
        raise InputError(ODD_PICTURE) from error


def _brightened(image: Image.Image) -> Image.Image:
    gain = 255 / max(int(np.asarray(image).max()), _DARKEST_PAPER)
    return image.point(lambda value: value * gain)


def shrunk(image: Image.Image, pixels: int) -> Image.Image:
    return image.resize(_fitted(image, pixels), Image.Resampling.BILINEAR)


def _fitted(image: Image.Image, pixels: int) -> tuple[int, int]:
    scale = min(math.sqrt(pixels / (image.width * image.height)), 1)
    return max(round(image.width * scale), 1), max(round(image.height * scale), 1)
