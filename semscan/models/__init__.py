"""Models on disk: finding them, and installing the ones that are missing."""

from semscan.models.catalogue import (
    ENGLISH_MODELS,
    Model,
    encoder_files,
    is_at_hand,
    model_dir,
    portable,
)
from semscan.models.install import begin_scan, ensure, ensure_once
from semscan.models.integrity import damaged, fingerprint

__all__ = [
    "ENGLISH_MODELS",
    "Model",
    "begin_scan",
    "damaged",
    "encoder_files",
    "ensure",
    "ensure_once",
    "fingerprint",
    "is_at_hand",
    "model_dir",
    "portable",
]
