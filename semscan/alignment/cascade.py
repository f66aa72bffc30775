"""The `hybrid` and `lexical` methods: chains with each counterpart, then the crowd."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from semscan.alignment.aligner import Aligner
from semscan.alignment.crowd import contrasted, contrasted_by_meaning
from semscan.alignment.multilingual_aligner import MultilingualAligner
from semscan.alignment.translation_crowd import is_translated, stands_out
from semscan.evidence import Alignment, Counterpart, Run
from semscan.models import Model
from semscan.models.loaded import LoadedModels
from semscan.text.analysis import Text
from semscan.text.language import ENCODED, ENGLISH
from semscan.text.pairing import any_compared, is_translation


@dataclass(frozen=True, slots=True)
class Cascade:
    models: LoadedModels | None  # None compares wording alone
    translation: bool = True

    def align(self, suspect: Text, counterparts: Sequence[Counterpart]) -> Alignment:
        """Known sources come first. The sentences that they explain are aligned with a peer
        apart from the rest, so that they neither carry the rest nor are lost to a dismissal."""
        found: list[list[Run]] = []
        taken = set[int]()
        for counterpart in counterparts:
            runs: list[Run] = []
            # Without places, it is only one of the crowd.
            for aligner in self._aligners(suspect, counterpart) if counterpart.places else ():
                runs += aligner.runs(taken if counterpart.peer else set())
                if counterpart.peer and taken:
                    runs += aligner.runs(set(range(suspect.sentence_count)) - taken)
            if not counterpart.peer:
                taken.update(link.row for run in runs for link in run.links)
            found.append(runs)
        if self.models:
            for peer in (False, True):  # peers who copy a source are not its rivals
                side = {at: one for at, one in enumerate(counterparts) if one.peer == peer}
                for at, weighed in _contrasted(suspect, side, found, self.models).items():
                    found[at] = weighed
        return Alignment(tuple(map(tuple, found)))

    def _aligners(self, suspect: Text, other: Counterpart) -> Iterator[Aligner]:
        """Two texts that both mix English with another language need both."""
        models, theirs = self.models, other.text.languages
        is_english = ENGLISH in suspect.languages and (ENGLISH in theirs or not theirs)
        is_foreign = any_compared(suspect.languages, theirs, self.translation)
        if is_foreign and models and models.has(Model.MULTILINGUAL):
            yield MultilingualAligner(suspect, other, models, self.translation, is_english)
            if not is_english:
                return
        yield Aligner(suspect, other, models if is_english else None)


def _contrasted(
    suspect: Text, side: dict[int, Counterpart], found: list[list[Run]], models: LoadedModels
) -> dict[int, list[Run]]:
    """Texts in the suspect's language are one crowd, and those in other languages another."""
    if not models.has(Model.MULTILINGUAL):
        return contrasted(suspect, side, found, models) if suspect.is_english else {}
    language = suspect.language or ENGLISH
    texts = {at: one.text for at, one in side.items()}
    plain: list[list[Run]] = [[] for _ in found]
    translated: dict[int, list[Run]] = {at: [] for at in side}
    for at, text in texts.items():
        others = [other for place, other in texts.items() if place != at]
        for run in found[at]:
            if not is_translated(run, suspect, text):
                plain[at].append(run)
            elif stands_out(run, suspect, text, others, models):
                translated[at].append(run)
    own = {
        at: side[at] for at, t in texts.items() if not is_translation(language, t.language or "")
    }
    weighed: dict[int, list[Run]] = {}
    if suspect.is_english:
        weighed = contrasted(suspect, own, plain, models)
    elif language in suspect.languages & ENCODED:
        weighed = contrasted_by_meaning(suspect, own, plain, models)
    return {at: weighed.get(at, plain[at]) + translated[at] for at in side}
