"""A stored archive of sources: their text, and the postings that search it, in one SQLite file."""
