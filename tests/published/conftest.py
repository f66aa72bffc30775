from functools import cache

import pytest

from tests.published import reference


@pytest.fixture(autouse=True, scope="module")
def remembering_reference():
    """The reference works everything out again on each call; remembering changes no result."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reference.wordnet, "get_version", cache(reference.wordnet.get_version))
        for name in ("gloss_phrases", "synset_sim"):
            patch.setattr(reference, name, cache(getattr(reference, name)))
        yield
