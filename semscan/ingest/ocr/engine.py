"""RapidOCR's two models: one finds lines of text, and one reads a line."""

from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnxruntime
import rapidocr
from numpy.typing import NDArray
from PIL import Image
from rapidocr.utils.process_img import get_rotate_crop_image

from semscan.ingest.ocr.pixels import shrunk

Corners = NDArray[np.float32]  # for each line, four corners clockwise from the top left

_FINDING_PIXELS = 1_200_000  # enough for 7-point type on A4; finding takes time by the pixel
_LEAST_SIDE = 32  # the model's stride
_INK = 40  # grey levels below the paper
_STAVE_LINES = 4  # of five, since a note may join two; squared paper gives a line of writing three


@cache
def _engine() -> Any:
    """Given the paths of the models in its wheel, RapidOCR never downloads one."""
    models = Path(rapidocr.__file__).with_name("models")
    cv2.setNumThreads(1)
    onnxruntime.disable_telemetry_events()  # in case it was imported before the variable was set
    return rapidocr.RapidOCR(
        params={
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Det.limit_type": "max",
            "Det.limit_side_len": 100_000,
            "Det.max_candidates": 3000,
            "Global.use_cls": False,
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Global.log_level": "critical",
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,  # pages run in parallel
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
        }
    )


def find_lines(image: Image.Image) -> Corners:
    small = shrunk(image, _FINDING_PIXELS)
    is_thin = min(small.size) < _LEAST_SIDE
    boxes = None if is_thin else _engine()(np.asarray(small), use_det=True, use_rec=False).boxes
    corners = np.array([] if boxes is None else boxes, np.float32).reshape(-1, 4, 2)
    page = np.asarray(small)
    is_text = np.array([not _is_stave(page, one) for one in corners], bool)
    return np.asarray(corners[is_text] * np.float32(image.width / small.width))


def _is_stave(pixels: NDArray[np.uint8], corners: Corners) -> bool:
    """The model takes music for text, but lines run unbroken along all of it."""
    strip = get_rotate_crop_image(pixels, corners.copy())
    is_ink = strip < np.percentile(strip, 90) - _INK
    crossings = (is_ink[1:] & ~is_ink[:-1]).sum(axis=0)
    return bool(np.percentile(crossings, 30) >= _STAVE_LINES)


def read_line(pixels: NDArray[np.uint8], corners: Corners) -> tuple[str, float]:
    """The text, and the model's confidence from 0 to 1."""
    strip = get_rotate_crop_image(pixels, corners.copy())
    result = _engine()(strip, use_det=False, use_rec=True)
    return (result.txts[0].strip(), float(result.scores[0])) if result.txts else ("", 0.0)
