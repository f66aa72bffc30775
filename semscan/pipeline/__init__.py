"""The stages that the scanner runs."""
