"""Getting the multilingual model if a scan needs it, and saying what cannot be looked for."""

from collections.abc import Iterable, Set

from semscan.config import Config
from semscan.errors import ModelError
from semscan.models import Model, ensure, ensure_once
from semscan.records import Notice
from semscan.runtime.scheduling import Runtime, Stage
from semscan.text.identify import language_name
from semscan.text.language import ENCODED
from semscan.text.pairing import is_translation, is_wanted

NOT_ENGLISH = Notice(
    "not-english",
    "not English prose, so only copied and lightly edited text was looked for, not paraphrase",
)
NOT_LOOKED_FOR = "not-looked-for"


def fetch_multilingual(runtime: Runtime) -> str | None:
    """Why the model cannot be had, if it cannot. A cluster has its own."""
    try:
        if runtime.config.cluster:
            runtime.map(Stage("Installing models", 1, 0), _install_on_worker, [(runtime.config,)])
        else:
            ensure([Model.MULTILINGUAL], runtime.config.models, runtime.progress)
    except ModelError as error:
        return str(error)
    return None


def _install_on_worker(config: Config) -> None:
    ensure_once([Model.MULTILINGUAL], config.models)


def omissions(ours: Set[str], theirs: Set[str], config: Config, fault: str | None) -> list[Notice]:
    """What was not looked for between a suspect's languages and those of the texts that it is
    compared with. `fault` says why there is no multilingual model."""
    pairs = {(a, b) for a in ours for b in theirs | {a} if is_wanted(a, b, config.translation)}
    unknown = {pair for pair in pairs if not ENCODED.issuperset(pair)}
    causes = []
    if unknown:
        names = _names({code for pair in unknown for code in pair} - ENCODED)
        causes.append((unknown, f"the multilingual model does not know {names}"))
    if fault and pairs - unknown:
        causes.append((pairs - unknown, fault))
    return [Notice(NOT_LOOKED_FOR, f"not looked for: {_kinds(p)}; {cause}") for p, cause in causes]


def _kinds(pairs: Set[tuple[str, str]]) -> str:
    same = {a for a, b in pairs if not is_translation(a, b)}
    others = {b for a, b in pairs if is_translation(a, b)}
    kinds = {"paraphrase in": same, "translation from": others}
    return " and ".join(f"{kind} {_names(codes)}" for kind, codes in kinds.items() if codes)


def _names(codes: Iterable[str]) -> str:
    return ", ".join(sorted(map(language_name, codes)))
