"""Measuring a method on labelled material, and fitting its thresholds to it."""
