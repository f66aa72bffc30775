"""Reading pictures of text. Nothing here is imported until a file holds a picture."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when RapidOCR imports ONNX Runtime
