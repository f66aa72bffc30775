"""Every guard against false accusation, with a case that only that guard keeps right.

Each case is scanned twice. As it stands, the writer's own text must be left alone. With the one
guard switched off, it must not be, which shows that the case still depends on that guard. After
a refit a case may stop doing so: then look among the tuning texts for another that does.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from itertools import cycle
from math import inf
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import pytest

from semscan import parameters
from semscan.alignment.aligner import Aligner
from semscan.alignment.crowd import _Contrasts
from semscan.judge import ends, verdict
from semscan.text.analysis import analyse_source
from semscan.text.identify import Identified
from tests import guard_texts as texts
from tests.guard_texts import elements
from tests.guards import (
    Case,
    Taken,
    accused,
    crowd_texts,
    forget_weights,
    numbers,
    numbers_in,
    odds,
    other_paper,
    own,
    own_words_shown,
    paper,
    pasted,
    reworded,
    rewrite,
    sentences,
    source,
    summary,
    without_cost,
)
from tests.texts import OWN_TIDES, OWN_VACCINES, TIDES, VACCINES


class Guard(NamedTuple):
    case: Case
    off: AbstractContextManager | dict  # a patch, or the settings that a user could change
    harm: Callable = own_words_shown


def on_one_subject(name, other=source, essay=own, **options):
    return Case(other(name), essay(name), **options)


def two_papers(name, **options):
    return Case(paper(name), other_paper(name), **options)


@contextmanager
def taken_for_english():
    english = Identified("en", frozenset())
    with patch("semscan.text.analysis.identify", lambda *_: english), numbers(MIN_ENGLISH_SHARE=0):
        yield


def borrowed_sentences_from_peers():
    runs = Aligner.runs

    def as_from_a_source(aligner, barred):
        aligner._is_peer = False
        with numbers(SOURCE_ODDS=parameters.PEER_ODDS):
            return list(runs(aligner, barred))

    return patch.object(Aligner, "runs", as_from_a_source)


def peers_aligned_whole():
    runs = Aligner.runs
    return patch.object(Aligner, "runs", lambda aligner, barred: runs(aligner, set()))


def pastes_counted(change):
    """Another way of adding pastes up, given as a change to the passages and the policy."""
    longest_of = verdict.longest_of
    return patch.object(verdict, "longest_of", lambda *given: longest_of(*change(*given)))


def end_of_either_paragraph():
    """The source always seems to be at the end of its paragraph."""
    rest = ends._rest_of_paragraph
    sides = cycle([rest, lambda extent, step: 0])  # it is asked of our side, then of theirs
    return patch.object(ends, "_rest_of_paragraph", lambda *given: next(sides)(*given))


def settled_sentences_weighed_again():
    rewrites = _Contrasts._rewrites
    return patch.object(_Contrasts, "_rewrites", lambda self, settled: rewrites(self, settled[:0]))


def index_of(text):
    """Some of a text's phrases, in no useful order, as the last pages of a book might hold them."""
    words = text.replace(".", "").split()
    phrases = [" ".join(words[at : at + 3]).capitalize() for at in range(0, len(words), 6)]
    Random(0).shuffle(phrases)
    return "Index\n\n" + ". ".join(phrases)


def among_own_paragraphs(taken):
    """Each piece comes from a source of its own, and is a small part of the essay."""
    rest = map(own, ["homework", "frankenstein", "shipwreck", "cup-upset", "git-rebase"])
    parts = zip(taken, rest, strict=False)
    return [part for piece, text in parts for part in (Taken(piece), f"\n\n{text}\n\n")]


CONQUEST = on_one_subject("norman-conquest", rewrite)
BLOT = on_one_subject("western-blot")
MOON_LANDING = on_one_subject("apollo-11", own, source)
FRENCH = Case(texts.FRENCH, texts.OWN_FRENCH)
OTHER_SUBJECTS = [paper("cap-sets"), paper("frb-baryons")]
SOUGHT = f"These are the ones that we sought: {elements(0, 55, sorted)}."

WEIGHTS = {
    "a rare word proves only so much": Guard(CONQUEST, numbers(MAX_WORD_NATS=20)),
    "a number proves less": Guard(MOON_LANDING, numbers(MAX_NUMBER_NATS=parameters.MAX_WORD_NATS)),
    "a short word proves less": Guard(BLOT, numbers(MAX_NATS_PER_BYTE=inf)),
    "a text's frequent words prove less": Guard(
        two_papers("speculative-decoding"), numbers(PRIOR_SENTENCES=1e9)
    ),
    "figures match only in order": Guard(
        Case(f"{TIDES}\n\n{texts.readings(1)}", f"{OWN_VACCINES}\n\n{texts.readings(2)}"),
        numbers(NOTATION_RUN_TERMS=1),
    ),
    "a table must share phrases": Guard(
        Case(f"{TIDES}\n\n{texts.element_table(1)}", f"{OWN_VACCINES}\n\n{texts.element_table(2)}"),
        numbers(MIN_TABLE_PHRASING=0),
    ),
    "two long sentences prove only so much": Guard(
        Case(f"The kit holds {elements(0, 25)}.", SOUGHT), numbers(MAX_SIZE_NATS=inf)
    ),
    "one long sentence proves only so much": Guard(
        Case(f"The kit holds {elements(0, 35)}.", SOUGHT), numbers(MAX_LENGTH_NATS=inf)
    ),
}

# Only a large archive holds a text that is this like an essay by luck, so a rewrite that keeps
# few words stands in for one. Retrieval must not bring it up from behind better leads.
FAINT_SOURCE, FAINT_ESSAY = source("free-transit", 0, 4), rewrite("free-transit", 0, 4)
CROWDED = Case([*texts.NOTICES, FAINT_SOURCE], FAINT_ESSAY, crowd=False)
RETRIEVAL = {
    "only a few weak leads are followed": Guard(CROWDED, numbers(WEAK_LEADS=100)),
    "a short text gets no more weak leads": Guard(CROWDED, numbers(WINDOWS_PER_WEAK_LEAD=1)),
    "a few rare words are a weak lead": Guard(
        CROWDED, numbers(STRONG_HIT_NATS=parameters.WEAK_HIT_NATS)
    ),
    "a weak hit must be near the best": Guard(
        Case([texts.MINUTES, FAINT_SOURCE], FAINT_ESSAY, crowd=False),
        numbers(MIN_SHARE_OF_BEST_HIT=0),
    ),
}

ABSTRACT_ENDING = Case(
    source("meta-analysis-abstract"),
    [own("meta-analysis-abstract", 0, -4), reworded("meta-analysis-abstract", -4)],
)
SIGNALS = {
    "words are kept only from nearby": Guard(BLOT, numbers(KEPT_REACH=100)),
    "phrases are borrowed only from nearby": Guard(
        Case(
            "\n\n".join(
                [source("western-blot"), paper("dam-removal"), index_of(own("western-blot"))]
            ),
            own("western-blot"),
        ),
        numbers(BORROWED_REACH=1000),
    ),
    "a rival in wording": Guard(
        Case(source("tcp-handshake"), [reworded("tcp-handshake", 0, 3), own("tcp-handshake")]),
        without_cost("TERMS_RIVAL"),
    ),
    "a rival in meaning": Guard(two_papers("minimum-wage"), without_cost("MEANING_RIVAL")),
    "meaning that the neighbours share": Guard(CONQUEST, without_cost("MEANING_AROUND")),
    "unlike lengths": Guard(
        on_one_subject("norman-conquest", own, rewrite), without_cost("IMBALANCE")
    ),
    "the size of a link": Guard(
        on_one_subject("first-world-war-causes", own, source), without_cost("SIZE")
    ),
    "the length of a sentence": Guard(on_one_subject("bridge-closure"), without_cost("LENGTH")),
    "each link has a cost": Guard(CONQUEST, without_cost("LINK")),
    "the encoder checks a doubtful link": Guard(ABSTRACT_ENDING, numbers(ENCODER_MARGIN_ODDS=0)),
}

STEPS = {
    "opening a chain": Guard(CONQUEST, without_cost("OPEN")),
    "skipping a sentence": Guard(CONQUEST, without_cost("SKIP")),
    "staying on a sentence": Guard(ABSTRACT_ENDING, without_cost("STAY")),
    "dropping a sentence": Guard(on_one_subject("by-election"), without_cost("DROP")),
    "stepping back": Guard(two_papers("minimum-wage"), without_cost("BACK")),
    "stepping far": Guard(two_papers("speculative-decoding"), without_cost("FAR")),
    "few steps are near": Guard(two_papers("frb-baryons"), numbers(NEAR_SOURCE_STEP=20)),
    "no step crosses a whole source": Guard(
        Case(
            "\n\n".join([source("homework"), paper("dam-removal"), source("newtons-laws")]),
            [pasted("homework"), own("newtons-laws")],
        ),
        numbers(MAX_SOURCE_STEP=200),
    ),
}

EDIT_ODDS, SUMMARY_ODDS, PARAPHRASE_ODDS = parameters.SOURCE_ODDS
BARS = {
    "the odds for an edit": Guard(CONQUEST, odds("SOURCE_ODDS", "edited", -6)),
    "the odds for a summary": Guard(
        on_one_subject("first-world-war-causes"), odds("SOURCE_ODDS", "condensed", -6)
    ),
    "a paraphrase needs more than a summary": Guard(
        two_papers("speculative-decoding"), odds("SOURCE_ODDS", "paraphrased", SUMMARY_ODDS)
    ),
    "an edit from a peer needs more": Guard(
        on_one_subject("western-blot", own, source, peers=True),
        odds("PEER_ODDS", "edited", EDIT_ODDS),
    ),
    # Two sentences of like facts, as one lesson would leave them in two answers.
    "a summary from a peer needs more": Guard(
        Case(
            source("norman-conquest"),
            [own("norman-conquest"), rewrite("norman-conquest", 0, 2)],
            peers=True,
        ),
        odds("PEER_ODDS", "condensed", SUMMARY_ODDS),
    ),
    "a paraphrase from a peer needs more": Guard(
        two_papers("urban-trees", peers=True), odds("PEER_ODDS", "paraphrased", PARAPHRASE_ODDS)
    ),
    "a long text needs more": Guard(
        Case(source("western-blot"), [own("western-blot"), *OTHER_SUBJECTS]),
        numbers(LUCKY_MATCH_SENTENCES=1e9),
    ),
    "a lone link needs more": Guard(
        on_one_subject("hospital-outage"), numbers(MIN_LONE_LINK_ODDS=-inf)
    ),
    "a borrowed sentence shares phrasing": Guard(CONQUEST, numbers(MIN_BORROWED_PHRASING=0)),
    "one sentence is not borrowed from a peer": Guard(
        Case(
            source("newtons-laws"), [own("newtons-laws"), source("newtons-laws", 0, 1)], peers=True
        ),
        borrowed_sentences_from_peers(),
    ),
    "text from a known source carries no match with a peer": Guard(
        Case(
            f"{source('homework')} {source('western-blot')}",
            [pasted("homework"), own("western-blot")],
            peers=True,
            book=source("homework"),
        ),
        peers_aligned_whole(),
    ),
    "a paste does not carry its neighbours": Guard(
        Case(source("western-blot"), [own("western-blot", 0, -4), pasted("western-blot", -4)]),
        numbers_in(Aligner, "_reworded", MIN_PASTED_PHRASING=inf),
    ),
}

EASING = {
    "easing needs several sentences": Guard(
        Case(source("newtons-laws"), [own("newtons-laws"), reworded("newtons-laws", 0, 3)]),
        numbers(MIN_REWORDED_SENTENCES=1),
    ),
    "easing needs sure ones": Guard(
        Case(source("newtons-laws"), [own("newtons-laws"), reworded("newtons-laws", 0, 4)]),
        numbers(MIN_REWORDED_ODDS=0),
    ),
    "easing needs a share of the text": Guard(
        Case(
            paper("urban-trees"),
            [*other_paper("urban-trees"), *OTHER_SUBJECTS, paper("sleep-memory")],
        ),
        numbers(MIN_REWORDED_SHARE=0),
    ),
    "a paste earns no easing": Guard(
        Case(source("newtons-laws"), [own("newtons-laws", 0, -4), pasted("newtons-laws", -4)]),
        numbers_in(Aligner, "_is_much_reworded", MIN_PASTED_PHRASING=inf),
    ),
}

FIRST_SUMMARY, *OTHER_SUMMARIES = crowd_texts("landlords")["summaries"]
SUMMARIES = Case(OTHER_SUMMARIES, FIRST_SUMMARY, peers=True)
CROWD = {
    "a chain must stand out from a few rivals": Guard(
        SUMMARIES, numbers_in(_Contrasts, "_vetted_chains", MIN_RIVALS_FIT=inf)
    ),
    "settled sentences do not carry the rest": Guard(
        Case(source("newtons-laws"), [own("newtons-laws", 0, -4), pasted("newtons-laws", -4)]),
        settled_sentences_weighed_again(),
    ),
    "a paste makes no rewrite likelier": Guard(
        Case(f"{TIDES}\n\n{VACCINES}", [f"{OWN_VACCINES}\n\n", Taken(TIDES)]),
        numbers(PASTED_SHARE=inf),
    ),
    "short answers are not weighed as a whole": Guard(
        Case(summary(5, 0, 0, 3), summary(5, 2, 0, 3)), numbers(MIN_WHOLE_WORDS=0)
    ),
    "one sentence is no stretch": Guard(
        Case(summary(3, 0), [OWN_TIDES, summary(3, 3, 1, 2)]), numbers(MIN_STRETCH_LINKS=1)
    ),
    "a link must fit better than an honest text would": Guard(
        Case(summary(2, 1), summary(2, 3)), numbers(USUAL_FIT=0)
    ),
    "the encoder checks a doubtful rewrite": Guard(
        Case(summary(0, 2), summary(0, 3)), numbers(DOUBTFUL_ODDS=(0, 0))
    ),
}

LANGUAGES = {
    "other languages are told from English": Guard(FRENCH, taken_for_english()),
    "other languages must share phrasing": Guard(
        Case(texts.ESTONIAN, texts.OWN_ESTONIAN, config={"method": "lexical"}),
        numbers_in(Aligner, "_edited", MIN_SHARED_PHRASING=0),
    ),
}

ENZYMES = Case(
    source("enzyme-kinetics"), [reworded("enzyme-kinetics", 0, 5), own("enzyme-kinetics", 5)]
)
PASSAGES = {
    "a remnant needs odds of its own": Guard(
        Case(
            source("exoplanet-transits"),
            [own("exoplanet-transits", 0, -2), reworded("exoplanet-transits", -2)],
        ),
        numbers(MIN_REMNANT_ODDS=-inf),
    ),
    "a rival's remnant needs more": Guard(
        Case(
            [source("cup-upset"), rewrite("cup-upset")],
            [own("cup-upset", 0, 2), reworded("cup-upset", 2, 6), own("cup-upset", 6)],
            crowd=False,
        ),
        numbers(MIN_RIVAL_REMNANT_ODDS=parameters.MIN_REMNANT_ODDS),
    ),
    "a gap in the essay ends a passage": Guard(
        two_papers("speculative-decoding"), numbers(MAX_PASSAGE_GAP=inf)
    ),
    "a gap in the source ends a passage": Guard(
        Case(
            source("norman-conquest"),
            [
                pasted("norman-conquest", 0, 2),
                f"\n\n{own('norman-conquest', 1, 2)}\n\n",
                pasted("norman-conquest", -2),
            ],
        ),
        numbers(PASSAGE_SOURCE_REACH=inf),
    ),
    "a long gap in the source ends one within a paragraph": Guard(
        Case(
            "\n\n".join(
                [source("water-cycle"), paper("dam-removal"), paper("cap-sets"), source("homework")]
            ),
            [pasted("water-cycle", 0, 2), "I agree with that entirely.", pasted("homework", 0, 2)],
        ),
        numbers(SUMMARY_SOURCE_REACH=inf),
    ),
    "an end moves only so far": Guard(two_papers("cap-sets"), numbers(END_CONTEXT_WORDS=2000)),
    "a common word moves no end": Guard(
        two_papers("speculative-decoding"), numbers(MIN_KEPT_WORD_NATS=0)
    ),
    "some words are kept by chance": Guard(
        two_papers("minimum-wage"), numbers(KEPT_BY_CHANCE=0.001)
    ),
    "shared words move no end of a paraphrase": Guard(
        ABSTRACT_ENDING, numbers(MIN_KEPT_SHARE=0.01)
    ),
    "an end prefers the end of a sentence": Guard(
        two_papers("minimum-wage"), numbers(SENTENCE_END_ODDS=0)
    ),
    "an end pays for unlinked sentences": Guard(ENZYMES, numbers(UNLINKED_END_COST=0)),
    "a paraphrase takes in one loose sentence": Guard(
        Case(source("shipwreck"), [reworded("shipwreck", 0, 4), own("shipwreck", 4)]),
        numbers(LOOSE_END_SENTENCES=20),
    ),
    "a loose sentence needs the source's paragraph to end too": Guard(
        Case(source("newtons-laws"), [reworded("newtons-laws", 0, 3), own("newtons-laws", -1)]),
        end_of_either_paragraph(),
    ),
    "a passage starts where the shared words do": Guard(
        Case(
            TIDES, ["My uncle once told me over a long dinner how", Taken(sentences(TIDES, 2, 7))]
        ),
        patch("semscan.judge.passages.place_ends", lambda ours, theirs: ours.linked),
    ),
    "a few words are no passage": Guard(
        Case(f"{texts.TERM} {TIDES}", [OWN_VACCINES, texts.TERM]), {"min_passage_words": 1}
    ),
}

STOCK = Case(
    texts.STOCK_PHRASES,
    among_own_paragraphs(texts.STOCK_PHRASES),
    config={"long_passage_words": 30},
)
PASTES = [source("mitosis", 0, 2), source("radiocarbon", 0, 2)]
REWORDED = "water-cycle", "tcp-handshake", "western-blot", "ssh-keys"
VERDICT = {
    "a few words must be half of a text": Guard(
        Case(texts.DEFINITION, [Taken(texts.DEFINITION), texts.EXPERIMENT]),
        numbers(MIN_SHORT_REUSE_SHARE=0),
        accused,
    ),
    "a few words must keep their wording": Guard(
        Case(summary(0, 0), summary(0, 3, 1, 3)), numbers(MIN_SHORT_CLOSENESS=0), accused
    ),
    "a small share needs enough words": Guard(
        Case(texts.DEFINITION, [Taken(texts.DEFINITION), texts.EXPERIMENT]),
        {"min_reused_words": 1},
        accused,
    ),
    "enough words need a share of the text": Guard(STOCK, {"min_coverage": 0}, accused),
    "a short passage does not accuse alone": Guard(STOCK, {"long_passage_words": 1}, accused),
    "stock phrases do not add up": Guard(STOCK, numbers(PASTE_WORDS=0), accused),
    "pastes add up by half": Guard(
        Case(PASTES, [*among_own_paragraphs(PASTES), OWN_TIDES]),
        pastes_counted(lambda passages, policy: ([*passages] * 2, policy)),
        accused,
    ),
    "only close passages add up": Guard(
        Case(
            [source(name, 0, 2) for name in REWORDED],
            [*among_own_paragraphs([rewrite(name, 0, 2) for name in REWORDED]), OWN_TIDES],
        ),
        pastes_counted(
            lambda passages, policy: ([replace(p, closeness=1) for p in passages], policy)
        ),
        accused,
    ),
}

SAID = sentences(TIDES, 3, 6)
QUESTION = sentences(TIDES, 0, 3)
EXCLUSIONS = {
    "a quotation is not counted": Guard(
        Case(TIDES, f"{OWN_VACCINES} The book says, “{SAID}”"), {"exclude": {"quotations": False}}
    ),
    "a peer's quotation is no source": Guard(
        Case(f"{OWN_TIDES} The book says, “{SAID}”", [OWN_VACCINES, SAID], peers=True),
        patch(
            "semscan.evidence.Counterpart.text", property(lambda one: analyse_source(one.document))
        ),
    ),
    "a quotation beside a paste is still the writer's": Guard(
        Case(TIDES, [OWN_VACCINES, Taken(QUESTION), f"“{SAID}”"]),
        numbers(MIN_COPIED_QUOTATION_SHARE=0),
    ),
    "a quotation far from a paste is still the writer's": Guard(
        Case(f"{QUESTION} “{SAID}”", [Taken(QUESTION), OWN_VACCINES, f"“{SAID}”"]),
        numbers(QUOTATION_REACH=10_000),
    ),
    "a contents page is not counted": Guard(
        Case(f"{texts.CONTENTS}\n{TIDES}", f"{texts.CONTENTS}\n{OWN_VACCINES}"),
        {"exclude": {"navigation": False}},
    ),
    "a formula is not counted": Guard(
        Case(f"{texts.FORMULAS}\n{TIDES}", f"{texts.FORMULAS}\n{OWN_VACCINES}"),
        {"exclude": {"code": False}},
    ),
    "a template may be retyped with slips": Guard(
        Case(texts.RETYPED_TASK, [texts.RETYPED_TASK, OWN_VACCINES], template=texts.TASK),
        numbers(MAX_TEMPLATE_SLIP=0),
    ),
    "a template's short sentences count too": Guard(
        Case(
            " Yes it is so. ".join(texts.RULES),
            [" Yes it is so. ".join(texts.RULES), OWN_VACCINES],
            template=" ".join(texts.RULES),
        ),
        numbers(MIN_TEMPLATE_SHARE=inf),
    ),
}

GUARDS = (
    WEIGHTS
    | RETRIEVAL
    | SIGNALS
    | STEPS
    | BARS
    | EASING
    | CROWD
    | LANGUAGES
    | PASSAGES
    | VERDICT
    | EXCLUSIONS
)


@pytest.fixture(autouse=True)
def no_weights_left_behind():
    yield
    forget_weights()


@pytest.mark.parametrize("name", GUARDS)
def test_a_guard_spares_honest_text_that_would_suffer_without_it(tmp_path, name):
    case, off, harm = GUARDS[name]
    assert not harm(case, case.check(tmp_path)), "the guard does not hold"

    if isinstance(off, dict):
        case, off = replace(case, config=case.config | off), nullcontext()
    with off:
        assert harm(case, case.check(tmp_path)), "the case no longer depends on the guard"
