"""Finding files, reading them into text that keeps its places, and marking what must not count."""

from semscan.ingest.finding import find
from semscan.ingest.inputs import Input
from semscan.ingest.marking import mark
from semscan.ingest.quotations import quoted_spans
from semscan.ingest.reading import read
from semscan.ingest.spans import with_exclusions

__all__ = ["Input", "find", "mark", "quoted_spans", "read", "with_exclusions"]
