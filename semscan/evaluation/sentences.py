"""Sentence scores against human ratings."""
