"""Every method, by name. Importing this loads none of them."""

from typing import TYPE_CHECKING

from semscan import parameters
from semscan.config import Config, Thresholds
from semscan.models import ENGLISH_MODELS, Model
from semscan.published import registry
from semscan.published.registry import PUBLISHED

if TYPE_CHECKING:
    from semscan.evidence import Method
    from semscan.models.loaded import LoadedModels

# Any passage that is found is at least a heavy revision.
CASCADE_THRESHOLDS = Thresholds(
    parameters.NEAR_COPY_CLOSENESS, parameters.LIGHT_REVISION_CLOSENESS, 0.0
)
LEAST_SENTENCE_SCORE = 0.2  # unrelated sentences reach it under every published method
MEASURES = registry.MEASURES
METHODS = ("hybrid", "lexical", *PUBLISHED)


def default_thresholds(method: str, measure: str) -> Thresholds:
    return PUBLISHED[method].thresholds[measure] if method in PUBLISHED else CASCADE_THRESHOLDS


def thresholds(config: Config) -> Thresholds:
    """The user's for this method and measure, else theirs for the method, else the defaults."""
    return (
        config.thresholds.get(f"{config.method}/{config.measure}")
        or config.thresholds.get(config.method)
        or default_thresholds(config.method, config.measure)
    )


def needs(method: str) -> tuple[Model, ...]:
    if method in PUBLISHED:
        return Model.SPACY, Model.WORDNET
    return ENGLISH_MODELS if method == "hybrid" else ()


def compares_everything(method: str) -> bool:
    """Retrieval could change a published method's result, so those go without."""
    return method in PUBLISHED


def alignment_settings(config: Config) -> tuple[object, ...]:
    """All that `build` takes from the settings, so all that evidence depends on."""
    if config.method not in PUBLISHED:
        return config.method, config.translation
    return config.method, config.measure, config.ws_gate, config.noun_weight, _floor(config)


def build(config: Config, models: "LoadedModels") -> "Method":
    if config.method in PUBLISHED:
        from semscan.published.all_pairs import AllPairs

        scorer = PUBLISHED[config.method].build(models.lexicon, config)
        return AllPairs(scorer, models, _floor(config))
    from semscan.alignment.cascade import Cascade

    return Cascade(models if config.method == "hybrid" else None, config.translation)


def _floor(config: Config) -> float:
    """Low enough for any threshold that is worth trying. `dhagat` ranks sources by every score."""
    least = min(LEAST_SENTENCE_SCORE, thresholds(config).heavy_revision)
    return 0.0 if config.method == "dhagat" else least
