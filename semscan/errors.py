"""Failures that a user can mend. Each message names the cause and the fix."""


class SemscanError(Exception):
    """Base of every expected failure."""


class UsageError(SemscanError):
    """There is nothing to scan, or the arguments contradict each other."""


class ConfigError(SemscanError):
    """A setting is unknown, of the wrong type or out of range."""


class InputError(SemscanError):
    """A file cannot be read."""


class ModelError(SemscanError):
    """A model is missing or damaged and cannot be fetched."""


class StoreError(SemscanError):
    """An index or a baseline cannot be opened or written."""
