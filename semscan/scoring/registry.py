"""Every method, by name. Importing this loads none of them."""

from typing import TYPE_CHECKING

from semscan.config import Config, Thresholds
from semscan.resources import Model
from semscan.scoring.published import MEASURES, PUBLISHED

if TYPE_CHECKING:
    from semscan.language.models import Models
    from semscan.scoring.method import Method

__all__ = ["MEASURES", "METHODS", "build", "default_thresholds", "needs", "thresholds"]

# Of closeness, fitted by `semscan eval clough`. Any passage that is found is at least heavy.
CASCADE_THRESHOLDS = Thresholds(0.98, 0.81, 0.0)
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
    return tuple(Model) if method == "hybrid" else ()


def compares_everything(method: str) -> bool:
    """Retrieval could change a published method's result, so those go without."""
    return method in PUBLISHED


def build(config: Config, models: "Models") -> "Method":
    if config.method in PUBLISHED:
        from semscan.scoring.all_pairs import AllPairs, HalfTheSentences

        rule = HalfTheSentences if config.method == "dhagat" else AllPairs
        scorer = PUBLISHED[config.method].build(models.lexicon, config)
        return rule(scorer, models, thresholds(config))
    from semscan.scoring.cascade import Cascade

    return Cascade(models if config.method == "hybrid" else None)
