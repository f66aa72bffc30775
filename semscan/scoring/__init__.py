"""Scoring pairs of sentences."""
