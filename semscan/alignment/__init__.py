"""Finding which sentences of a suspect follow which of a source."""
