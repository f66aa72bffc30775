"""A person's decisions that matches are fine: storing them, and finding them in a later scan."""
