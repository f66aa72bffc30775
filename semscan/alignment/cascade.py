"""The `hybrid` and `lexical` methods: chains with each counterpart, then the crowd."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from semscan.alignment import multilingual
from semscan.alignment.aligner import Aligner
from semscan.alignment.crowd import contrasted
from semscan.alignment.multilingual_aligner import MultilingualAligner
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
    """Texts in other languages are no rivals in wording, so the crowd is of the suspect's own."""
    language = suspect.language or ""
    if not models.has(Model.MULTILINGUAL):
        return contrasted(suspect, side, found, models.word_vectors) if suspect.is_english else {}
    own = {
        at: one for at, one in side.items() if not is_translation(language, one.text.language or "")
    }
    if suspect.is_english:
        return contrasted(suspect, own, found, models.word_vectors)
    if language not in suspect.languages & ENCODED:
        return {}
    texts = [suspect, *(one.text for one in own.values())]
    return contrasted(suspect, own, found, multilingual.word_vectors(texts, models.multilingual))
