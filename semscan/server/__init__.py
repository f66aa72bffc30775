"""`semscan serve`: the report as a live page on this machine."""
