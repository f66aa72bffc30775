"""Finding the few sources, and places in them, that a suspect is worth comparing with."""
