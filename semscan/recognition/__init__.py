"""Knowing text again in a later scan. The baseline and the review both store it this way."""
