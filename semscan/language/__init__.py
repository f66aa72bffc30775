"""Words, sentences and the models that analyse them."""
