"""The registry of published methods. It imports none of them until one is used."""

from collections.abc import Mapping
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from semscan.config import Config, Thresholds
from semscan.scoring import calibrated
from semscan.scoring.scorer import Scorer

if TYPE_CHECKING:
    from semscan.language.wordnet import Lexicon

MEASURES = ("wup", "path", "lch", "res", "lin", "jcn", "lesk")

DHAGAT_THRESHOLDS = dict.fromkeys(MEASURES, Thresholds(0.9, 0.6, 0.35))  # the paper's own


@dataclass(frozen=True, slots=True)
class Method:
    scorer: str  # "module:Class" within this package
    thresholds: Mapping[str, Thresholds]  # the defaults, by word measure
    uses_measure: bool = True

    def build(self, lexicon: "Lexicon", config: Config) -> Scorer:
        scorer: type[Scorer] = resolve_name(f"semscan.scoring.{self.scorer}")
        return scorer(lexicon, config)


PUBLISHED = {
    "dhagat": Method("dhagat:Dhagat", DHAGAT_THRESHOLDS, uses_measure=False),
    "emm": Method("emm:Emm", calibrated.THRESHOLDS["emm"]),
    "emm-before": Method("emm_before:EmmBefore", calibrated.THRESHOLDS["emm-before"]),
    "mihalcea": Method("mihalcea:Mihalcea", calibrated.THRESHOLDS["mihalcea"]),
}
