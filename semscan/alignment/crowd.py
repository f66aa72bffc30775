"""Comparing a match with the crowd: the other texts that are most like the suspect.

Honest answers to one question all resemble each other, so likeness proves little. A copy shows in
that one text fits far better than the next best, and shares details that the others lack. Runs
carry that contrast, and `crowd_odds.py` weighs it.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from statistics import fmean

import numpy as np

from semscan import parameters
from semscan.alignment import multilingual
from semscan.alignment.contrast import Crowd, length_of
from semscan.alignment.details import has_paste, in_phrases, shared_details, voices_of
from semscan.alignment.likeness import Excerpt, encoded_likeness, likeness
from semscan.alignment.multilingual_rewrite import bar, is_long_in_its_script, rewrite_odds
from semscan.alignment.overlap import Indices
from semscan.crowd_odds import WEIGHED, crowd_odds, is_doubtful, quick_odds
from semscan.evidence import Basis, Counterpart, Run
from semscan.models.encoder import Vectors
from semscan.models.loaded import LoadedModels
from semscan.models.word_vectors import WordVectors
from semscan.text.analysis import Text
from semscan.text.bags import distinct, in_sorted

_ODDS_OFFSET = 8  # makes the odds of any chain positive, for their log

Signals = dict[str, float]
Embed = Callable[[Sequence[str]], Vectors]


def contrasted(
    suspect: Text,
    counterparts: Mapping[int, Counterpart],
    found: Sequence[Sequence[Run]],
    models: LoadedModels,
) -> dict[int, list[Run]]:
    """By position, the chains that were `found`, with their contrasts, and more runs for the texts
    that fit best as a whole or in a stretch."""
    near = _near(counterparts, found)
    if not near or not (_is_long(suspect) or any(found[at] for at in near)):
        return {}
    contrasts = _Contrasts(
        suspect, list(near.values()), [found[at] for at in near], models.word_vectors
    )
    return dict(zip(near, contrasts.runs(models.embed), strict=True))


def contrasted_by_meaning(
    suspect: Text,
    counterparts: Mapping[int, Counterpart],
    found: Sequence[Sequence[Run]],
    models: LoadedModels,
) -> dict[int, list[Run]]:
    """The same for a crowd in another language than English, but without stretches."""
    near = _near(counterparts, found)
    if not near or not (is_long_in_its_script(suspect) or any(found[at] for at in near)):
        return {}
    texts, are_peers = [one.text for one in near.values()], counterparts[min(near)].peer
    vectors = multilingual.word_vectors([suspect, *texts], models.multilingual)
    contrasts = _Contrasts(suspect, list(near.values()), [found[at] for at in near], vectors)
    return dict(zip(near, contrasts.runs_by_meaning(models, are_peers), strict=True))


def _near(
    counterparts: Mapping[int, Counterpart], found: Sequence[Sequence[Run]]
) -> dict[int, Counterpart]:
    if not any(one.in_crowd for one in counterparts.values()):
        return {}
    ranked = sorted(counterparts.items(), key=lambda item: -item[1].overlap)
    near = {at: one for at, one in ranked if one.in_crowd or found[at]}
    return {at: c for at, c in near.items() if len(c.text.words) <= parameters.MAX_CROWD_TEXT_WORDS}


class _Contrasts:
    def __init__(
        self,
        suspect: Text,
        near: Sequence[Counterpart],
        chains: Sequence[Sequence[Run]],
        vectors: WordVectors,
    ) -> None:
        texts = [one.text for one in near]
        self._suspect, self._texts, self._chains, self._vectors = suspect, texts, chains, vectors
        self._all = np.arange(suspect.sentence_count)
        self._voices = voices_of(texts, [one.author for one in near])
        self._crowd = Crowd(suspect, texts, self._voices, vectors)
        self._excerpts: dict[object, Excerpt] = {}
        self._likenesses: dict[object, Signals] = {}

    def runs(self, embed: Embed) -> list[list[Run]]:
        """Each text's chains and rewrites."""
        runs = [self._vetted_chains(at) for at in range(len(self._texts))]
        settled = _rows([run for of_text in runs for run in of_text if not run.contrast])
        for at, rows, basis in self._rewrites(settled) if _is_long(self._suspect) else ():
            runs[at] += self._rewrite(at, rows, basis, embed)
        return [self._with_details(at, of_text) for at, of_text in enumerate(runs)]

    def runs_by_meaning(self, models: LoadedModels, are_peers: bool) -> list[list[Run]]:
        runs = [self._vetted_chains(at) for at in range(len(self._texts))]
        settled = _rows([run for of_text in runs for run in of_text if not run.contrast])
        rest = np.delete(self._all, settled)
        if is_long_in_its_script(self._suspect, rest):
            best = int(self._crowd.whole_fits(rest).argmax())
            links, source = tuple(self._crowd.links(best, rest)), self._texts[best]
            if len(links) >= parameters.MIN_WHOLE_LINKS and is_long_in_its_script(source):
                is_usual = self._crowd.says_the_same(best, rest)
                odds = rewrite_odds(self._suspect, rest, source, models) - bar(are_peers, is_usual)
                runs[best].append(Run(links, -math.inf, _rounded({WEIGHED: odds}), Basis.WHOLE))
        return [self._with_details(at, of_text) for at, of_text in enumerate(runs)]

    def _vetted_chains(self, at: int) -> list[Run]:
        """A chain is in doubt only if the crowd says much the same."""
        runs = self._chains[at]
        if not runs or not self._crowd.says_the_same(at, _rows(runs)):
            return list(runs)
        share = parameters.CROWD_PASTE_SHARE if self._crowd.is_large else parameters.EDITED_SHARE
        pastes = [has_paste(self._suspect, _rows([run]), self._texts[at], share) for run in runs]
        contrast = {} if all(pastes) else self._contrast(at, _rows(runs), Basis.CHAIN)
        return [
            run if is_pasted else replace(run, contrast=contrast)
            for run, is_pasted in zip(runs, pastes, strict=True)
        ]

    def _rewrites(self, settled: Indices) -> Iterator[tuple[int, Indices, Basis]]:
        """What may be a rewrite. Sentences that chains have settled must not carry the rest."""
        rest = np.delete(self._all, settled)
        is_long = np.diff(self._suspect.bounds)[rest].sum() >= parameters.MIN_WHOLE_WORDS
        if is_long and _is_long(self._texts[best := self._best_fit(rest)]):
            yield best, rest, Basis.WHOLE
        for at, rows in self._crowd.stretches(settled)[: parameters.MAX_STRETCHES]:
            # A few sentences of what everyone says always fit someone best.
            if not self._crowd.says_the_same(at, rows):
                yield at, rows, Basis.STRETCH

    def _best_fit(self, rows: Indices) -> int:
        fits = self._crowd.whole_fits(rows)

        def closer_fit(at: int) -> float:
            found = self._likeness(at, rows, Basis.WHOLE)
            return float(fits[at] + found["together"] + found["together back"])

        first = int(fits.argmax())
        return max([first, *self._crowd.rivals(first, fits)], key=closer_fit)

    def _rewrite(self, at: int, rows: Indices, basis: Basis, embed: Embed) -> list[Run]:
        links, is_whole = tuple(self._crowd.links(at, rows)), basis is Basis.WHOLE
        if len(links) < (parameters.MIN_WHOLE_LINKS if is_whole else parameters.MIN_STRETCH_LINKS):
            return []
        linked = self._share(np.array([link.row for link in links]), rows)
        contrast = self._contrast(at, rows, basis)
        contrast |= _rounded({"linked share": linked, "links": math.log(len(links))})
        if is_doubtful(quick_odds(contrast, basis)):
            sides = (self._suspect, rows), (self._texts[at], self._columns(at, rows, basis))
            contrast |= _rounded(encoded_likeness(*sides, embed))
        return [Run(links, -math.inf, contrast, basis)]

    def _contrast(self, at: int, rows: Indices, basis: Basis) -> Signals:
        crowd, chains = self._crowd, self._chains[at]
        fits = crowd.whole_fits(rows) if basis is Basis.WHOLE else crowd.fits(rows)
        own, *rivals = (self._likeness(one, rows, basis) for one in [at, *crowd.rivals(at, fits)])
        length, chained = length_of(self._suspect, rows), _rows(chains)
        chained = chained[in_sorted(chained, rows)]
        odds = max([0, *(run.strength + _ODDS_OFFSET for run in chains)])
        found = own | {
            "length": length,
            "shortness": 1 / length,
            "share": self._share(rows, distinct(np.append(rows, self._unpasted))),
            "chained share": self._share(chained, rows),
            "chain odds": math.log1p(odds) if len(chained) else 0,
        }
        if not rivals:  # then the same signals must do other work
            return _rounded(found | {f"{name} alone": found[name] for name in found} | {"alone": 1})
        for name in own:
            found[f"{name} over rivals"] = length * (own[name] - fmean(r[name] for r in rivals))
        return _rounded(found | crowd.contrast(at, rows, whole=basis is Basis.WHOLE))

    @cached_property
    def _unpasted(self) -> Indices:
        """Reworded sentences elsewhere make a rewrite likelier. Pasted ones must not."""
        pastes = [
            run
            for text, chains in zip(self._texts, self._chains, strict=True)
            for run in chains
            if in_phrases(self._suspect, _rows([run]), text).mean() >= parameters.PASTED_SHARE
        ]
        return np.delete(self._all, _rows(pastes))

    def _likeness(self, at: int, rows: Indices, basis: Basis) -> Signals:
        ours = self._excerpt(self._suspect, rows)
        theirs = self._excerpt(self._texts[at], self._columns(at, rows, basis))
        if (ours, theirs) not in self._likenesses:
            self._likenesses[ours, theirs] = likeness(ours, theirs)
        return self._likenesses[ours, theirs]

    def _excerpt(self, text: Text, sentences: Indices) -> Excerpt:
        if (key := (text, sentences.tobytes())) not in self._excerpts:
            self._excerpts[key] = Excerpt.of(text, sentences, self._vectors)
        return self._excerpts[key]

    def _columns(self, at: int, rows: Indices, basis: Basis) -> Indices:
        if basis is Basis.STRETCH:
            return self._crowd.facing(at, rows)
        return np.arange(self._texts[at].sentence_count)

    def _with_details(self, at: int, runs: list[Run]) -> list[Run]:
        """A paste speaks for itself."""
        rows, share = _rows([r for r in runs if crowd_odds(r) > 0]), parameters.CROWD_PASTE_SHARE
        if not len(rows) or in_phrases(self._suspect, rows, self._texts[at]).mean() >= share:
            return runs
        texts, voices = self._texts, self._voices
        rivals = [text for text, voice in zip(texts, voices, strict=True) if voice != voices[at]]
        details = shared_details(self._suspect, texts[at], rivals)
        return [replace(runs[0], details=details), *runs[1:]]

    def _share(self, some: Indices, rows: Indices) -> float:
        weights = self._suspect.sentence_weights
        return float(weights[some].sum() / weights[rows].sum())


def _rows(runs: Sequence[Run]) -> Indices:
    return np.array(sorted({link.row for run in runs for link in run.links}), int)


def _is_long(text: Text) -> bool:
    return len(text.words) >= parameters.MIN_WHOLE_WORDS


def _rounded(signals: Signals) -> Signals:
    return {name: round(float(value), 4) for name, value in signals.items()}
