"""Every number by which the default method finds and grades reuse.

Each group is marked *chosen* (set by hand, on tuning data) or *fitted* (by the command named).
Nats measure how rare wording is. Odds are log-odds that text is reused. A reach is in sentences,
on each side, unless it says otherwise. The numbers that users set are in `config.Config`.
"""

# Words and sentences: chosen.
USUAL_SENTENCE_WORDS = 20
MAX_SENTENCE_WORDS = 64  # longer ones are cut evenly, so text without stops stays linear
MAX_WORD_NATS = 8.0  # rarer words come in bursts, so they prove no more than this
MAX_NUMBER_NATS = 4.0  # dates and amounts are facts, which honest texts share
MAX_NATS_PER_BYTE = 1.3  # symbols, initials and Chinese characters are short, and common
MIN_WORD_NATS = 0.1
PRIOR_SENTENCES = 5  # keeps a repeat in a very short text from looking like its whole subject
MIN_ENGLISH_SHARE = 0.04  # of words that only English has; they are a fifth of its prose
NOTATION_WINDOW_WORDS = 20  # so many words are no prose
MIN_NOTATION_SYMBOLS = 10  # if this many are figures and lone letters, or are repeats
NOTATION_REPEAT_REACH = 8  # of a word at most this many words before
NOTATION_RUN_TERMS = 4  # distinct ones, in the run of notation that two texts must share
MAX_NOTATION_RUN_WORDS = 24
MIN_TABLE_CELLS = 12  # short ones; a title page has fewer lines
SHORT_CELL_WORDS = 6
MIN_SHORT_CELLS = 0.5  # the share of a table's cells; a list of points has longer ones
MAX_CELL_WORDS = 30
MIN_TABLE_PHRASING = 0.5  # the share of word pairs: honest tables on one subject share their words

# Templates and quotations: chosen.
MAX_TEMPLATE_SLIP = 2  # words that retyping may garble without ending a run
MIN_TEMPLATE_WORDS = 8  # a shorter run is the subject's vocabulary,
MIN_TEMPLATE_SHARE = 0.7  # unless it is this much of its sentence
MIN_QUOTATION_WORDS = 3  # a term or two in marks is part of the writer's own sentence
MAX_QUOTED_SHARE = 0.5  # beyond this, quoting is a way of handing in someone else's text
QUOTATION_REACH = 60  # characters from a passage; the words between two quotations are no match
MIN_COPIED_QUOTATION_SHARE = 0.7  # of its stems, that the source quotes at the same place
MAX_QUOTED_PARAGRAPHS = 3  # for one citation, unless each paragraph is marked
MAX_FORMULA_NAMES = 6  # words of four letters or more, in one line
WORDS_PER_OPERATOR = 3  # at most, in a formula
MAX_FORMULA_SHARE = 0.7  # of a document's words; beyond this they are counted
MIN_CONTENTS_ENTRIES = 4
MAX_LISTED_TITLES = 100  # in a contents page without page numbers
USUAL_TITLE_WORDS = 8  # at most, for the median entry of a contents page
MAX_TITLE_WORDS = 30
MAX_ODD_ENTRIES = 0.25  # the share that may hold a full stop, or go back to an earlier page

# Retrieval: chosen.
WINDOW_WORDS = 64
MIN_KEY_NATS = 3.5  # commoner stems are in too many windows to tell any apart
STEM_PAIR_FACTOR = 2  # two stems in a row are shared by chance far less often than two stems
MAX_KEY_USES = 64  # in one document, so that repetitive texts stay linear
MIN_QUERY_NATS = 1.5  # a key in most of a suspect's windows is its subject, or its language
MIN_QUERY_KEYS = 4
WEAK_HIT_NATS = 14  # two or three rare stems: all that a fluent rewrite may keep
STRONG_HIT_NATS = 60  # a sentence's worth of wording
MIN_SHARE_OF_BEST_HIT = 0.75  # for a weak hit to be kept
WINDOWS_PER_HIT = 8  # alignment looks about this far round a hit
HIT_REACH = 2  # windows; hits this near in both texts support each other
WEAK_LEADS = 2  # for any suspect, and then one more for every
WINDOWS_PER_WEAK_LEAD = 6
SOURCES_PER_WINDOW = 8  # a patchwork may take each of a window's sentences from another
PEERS_PER_WINDOW = 12  # all members of a larger ring are found, but not every two are compared

# Candidate links: chosen.
TILE_SENTENCES = 128
SUSPECT_MARGIN = 16  # sentences round a hit, into which its passage may reach
SOURCE_MARGIN = 24
SHORT_SOURCE_SENTENCES = 400  # comparing them all costs little
CANDIDATE_LINKS = 4  # for each sentence of the suspect
NEIGHBOUR_SUPPORT = 0.35  # in choosing them, the share of its neighbours' score that a pair gets
KEPT_REACH = 2  # these four belong to the signals of the same names
AROUND_REACH = 5
RIVAL_REACH = 8
BORROWED_REACH = 20
USUAL_SENTENCE_NATS = 55.0
MAX_SIZE_NATS = 100.0
MAX_LENGTH_NATS = 250.0

# Chains: chosen. The odds that a chain needs are those of (an edit, a summary, a paraphrase).
MAX_SUSPECT_STEP = 3  # so a chain passes over at most two sentences at a time
NEAR_SOURCE_STEP = 3  # a step back of no more is a local reordering
MAX_SOURCE_STEP = 20
SOURCE_ODDS = (-1.5, -1.0, 3.0)  # honest answers take one course, so order must prove the most
PEER_ODDS = (5.0, 6.0, 8.0)  # every two answers of a class may be alike by luck, or by one lesson
LUCKY_MATCH_SENTENCES = 60  # beyond this, the odds needed rise with the log of a suspect's length
MIN_REWORDED_SENTENCES = 4  # a source that gave this many sentences,
MIN_REWORDED_SHARE = 0.1  # this share of a suspect,
MIN_REWORDED_ODDS = 3.0  # and this surely, likely gave more:
REWORDED_EASING = (-1.0, 0.0, -6.5)  # so its other chains need less
MIN_LONE_LINK_ODDS = 2.0  # for one sentence without shared phrasing
MIN_SHARED_PHRASING = 0.3  # the cosine of word pairs from which sentences share their phrasing,
MIN_BORROWED_PHRASING = 0.5  # from which one sentence is worth showing,
MIN_PASTED_PHRASING = 0.6  # and from which they were pasted rather than reworded
BORROWED_EASING = -2.0
ENCODER_MARGIN_ODDS = 1.0  # about how far the encoder moves one link
MIN_CLOSER_TERMS = 0.25  # in shared stems, for a link to leave its chain's path

# The crowd: chosen. Its fitted odds are in `crowd_odds.py`.
CROWD_TEXTS = 32  # the most like a suspect, among the sources and again among its peers
MIN_CROWD_VOICES = 8  # for a large crowd, which shows what is usual on its subject
SHORT_SUSPECT_WINDOWS = 8  # for a longer suspect a crowd is costly, so it is consulted
MIN_CROWD_OVERLAP = 0.08  # only if the nearest text is this alike
MAX_CROWD_SUSPECT_WINDOWS = 24  # a longer text is not rewritten whole, and has no one subject
MAX_CROWD_TEXT_WORDS = 3000
ONE_VOICE_SHARE = 0.5  # of the shorter text's phrases, that two texts share if they are one voice
NEAREST_RIVALS = 2
RIVALS = 12  # those and the next
SENTENCE_RIVALS = 3
MIN_CROWD_FIT = 0.65  # of a source's fit, for the next rivals to say the same as it does
MIN_RIVALS_FIT = 0.8  # or for the nearest ones
CROWD_RIDGE = 0.01  # limits how far whitening stretches a direction that the crowd never takes
USUAL_CROWD_NATS = 500.0
MAX_CROWD_NATS = 2000.0
CROWD_PASTE_WORDS = 45  # a run with this many words in the source's phrases,
CROWD_PASTE_SHARE = 0.9  # and this share of its words, is reuse whatever the crowd has
EDITED_SHARE = 0.5  # the same in a small crowd, which may be no more than versions of one text
PASTED_SHARE = 0.75  # from this, a run says nothing about the sentences round it

# Rewrites in any order: chosen. A fit is a cosine, and some credit for stems that few others have.
STEMS_IN_FIT = 0.3
USUAL_FIT = 0.5  # of an honest text on the subject to a sentence; it stands in for missing rivals
LINK_QUANTILE = 0.7  # of a large crowd's fits, that a linked sentence must beat
MIN_WHOLE_WORDS = 60  # in both texts: short answers to one question are alike by chance
MIN_WHOLE_LINKS = 3  # sentences; fewer, in no order, prove nothing
MIN_STRETCH_LINKS = 2
MIN_STRETCH_MARGIN = 0.02  # over the rivals' fits, for a sentence to lengthen a stretch
MIN_STRETCH_NATS = 15.0  # the margins of its sentences, times their information
MAX_STRETCHES = 6  # each from another text
DOUBTFUL_ODDS = -3.0, 3.0  # here the encoder is asked
MIN_SYNONYM_COSINE = 0.3
MIN_RARE_NATS = 7.0
PRIOR_NATS = 5.0  # keeps a share of very few terms low
TOGETHER_TERMS = 8, 16  # widths within which terms stand together; powers of two
SHOWN_DETAILS = 12  # that only a suspect and its source share
MIN_DETAIL_NATS = 5.0  # for one word to be such a detail
MAX_DETAIL_STEP = 3  # words from one rare stem to the next, within one

# Passages: chosen.
MIN_REMNANT_ODDS = 4.0  # for what a stronger run leaves of another, which may be only loose ends
MIN_RIVAL_REMNANT_ODDS = 9.0  # the same, if the stronger run has another source
MAX_PASSAGE_GAP = 300  # characters of the suspect, excluded ones too
PASSAGE_SOURCE_REACH = 4  # from a passage's source text to its next link
SUMMARY_SOURCE_REACH = 60  # the same within one paragraph, which may sum up many
END_CONTEXT_WORDS = 100  # looked at inside each end of a passage; half as many outside
MIN_KEPT_WORD_NATS = 4.5  # a commoner word counts as kept only with a neighbour
KEPT_BY_CHANCE = 0.15  # the share of words outside a passage that look kept
MIN_KEPT_SHARE = 0.5  # below this the passage is a paraphrase,
LOOSE_END_SENTENCES = 1  # which takes in this much more to reach the end of its paragraph
MAX_KEPT_SHARE = 0.97
SENTENCE_END_ODDS = 4.0  # for an end that falls between sentences
UNLINKED_END_COST = 3.0  # against one that takes in sentences without a link

# Closeness and the verdict: chosen.
PHRASE_MARGIN_WORDS = 40  # round the source passage, from which a phrase may have come
MAX_SWAPPED_WORDS = 2  # that may stand in for one or two others without breaking a phrase
SWAP_CREDIT = 0.5
MIN_MERGED_WORDS = 4  # in a row, which show a neighbouring sentence to be merged in
CLOSER_SHARE = 2 / 3  # of the words count, so that a few reworded sentences disguise no paste
MIN_SHORT_REUSE_SHARE = 0.5  # for a few words: one stock definition may be a third of an answer
MIN_SHORT_CLOSENESS = 0.5  # and they must keep this much of the wording
PASTE_WORDS = 25  # a close passage this long is no stock phrase
EVIDENCE_ODDS = 8.0  # spreads the odds of a rewrite, so that those far under the bar still count
EVIDENCE_OVERLAP = 0.4  # the weight of shared words, which honest texts on one subject have too

# Review: chosen. A peer takes over from a dismissed source if its sentences have so many more of
# the suspect's words in their phrases, and so large a share more, than the source's have.
MIN_SHARED_CHANGES = 15
MIN_SHARED_CHANGE_SHARE = 0.05

# Common text, with --among: chosen. A voice is an author, or a set of identical documents.
MIN_COMMON_VOICES = 4  # three who share a paragraph are as likely to be friends
MIN_COMMON_SHARE = 0.1  # of the voices, for a question or a short notice
MIN_CLASS_WIDE_SHARE = 0.45  # of the voices, for text of any length: about half
RETYPED_TRIPLE_SHARE = 0.5  # of those who have a sentence, so many have three of its words intact
MIN_SAME_SENTENCE_SHARE = 0.5  # of a sentence's words, for another to be a retyping of it
MAX_VARIANT_SHARE = 0.8  # a wording that many have exactly is another sentence, up to this
MIN_OWN_SHARE = 0.3  # of an independent voice's words; with less it may be a copy, padded
MIN_FILLED_IN_SHARE = 0.15  # the same for a sheet that was filled in,
MIN_OWN_SECTIONS = 3  # which has its author's text in so many places,
MIN_SECTION_WORDS = 35  # each longer than a reworded sentence
AMPLE_OWN_SHARE = 0.6  # with this much, what it shares is not its answer
MIN_OWN_RATIO = 0.5  # of what others write themselves; with less, a text stands in for one's own
EQUAL_OWN_RATIO = 0.8  # with this much it is an addition, however long it is
MIN_OTHER_SHARE = 0.15  # of the voices must lack the text, for those comparisons
NEARLY_ALL_SHARE = 0.75  # of the independent voices, which outweighs a larger ring
MAX_ANSWERING_SHARE = 0.9  # of those who repeat a question, for what follows to be an answer,
MIN_FILLED_SLOT_SHARE = 0.7  # if it is this much of what stands before the next
MAX_COMMON_GAP = 10  # words that may be reworded without ending a shared block
MIN_NOTICE_WORDS = 10  # a block that a minority has is a turn of phrase below this,
MAX_NOTICE_WORDS = 60  # and a paste from this,
MAX_LICENCE_SHARE = 0.05  # unless it is no more of a long document than this
MIN_LICENCE_VOICE_SHARE = 0.25  # and this share of the voices have it
MAX_NOTICES_SHARE = 0.2  # of a document; more in short blocks are shared short answers
MIN_JOINED_SHARE = 0.7  # of those with either sentence have both, for them to be one stretch
MIN_REMAINING_SHARE = 0.2  # of a document, beside its common text, for it to get a verdict

# The closeness of a near copy and of a light revision: fitted, by `semscan eval clough`.
NEAR_COPY_CLOSENESS = 0.98
LIGHT_REVISION_CLOSENESS = 0.81

# fmt: off
# The odds of each Step and Signal, for each way of reusing text, before and after the encoder is
# asked: fitted, by `python -m fitting.alignment`.
EDITED_ODDS = {
    "OPEN": -10.0, "SKIP": -4.5, "STAY": 0.0, "DROP": -2.9, "BACK": -0.8, "FAR": -4.0,
    "SIZE": -1.6, "LENGTH": -1.8, "KEPT": 4.7, "TERMS": 6.8, "PHRASES": 2.9,
    "TERMS_RIVAL": -3.0,
}
CONDENSED_ODDS = {
    "OPEN": -12.7, "SKIP": -3.3, "STAY": -3.0, "DROP": -1.7, "BACK": -2.6, "FAR": -1.8,
    "LINK": -0.4, "LENGTH": -0.7, "KEPT": 2.6, "BORROWED": 3.1, "IMBALANCE": -0.5,
    "MEANING": 4.7, "MEANING_AROUND": -3.6, "MEANING_RIVAL": -9.7,
}
CONDENSED_ENCODED_ODDS = {
    "OPEN": -11.6, "SKIP": -4.0, "STAY": -1.6, "DROP": -1.2, "BACK": -2.4, "FAR": -1.2,
    "LINK": -1.9, "LENGTH": -0.4, "KEPT": 1.1, "BORROWED": 2.7, "MEANING": 1.0,
    "MEANING_AROUND": -4.1, "MEANING_RIVAL": -8.7, "COSINE": 6.2,
}
PARAPHRASED_ODDS = {
    "OPEN": -12.1, "SKIP": -3.9, "STAY": -2.7, "DROP": -2.8, "BACK": -3.7, "FAR": -10.1,
    "LINK": -1.2, "IMBALANCE": -1.5, "MEANING": 11.3, "MEANING_AROUND": -7.8,
    "MEANING_RIVAL": -9.7, "PARAGRAPH": 0.6,
}
PARAPHRASED_ENCODED_ODDS = {
    "OPEN": -11.1, "SKIP": -3.8, "STAY": -2.4, "DROP": -2.3, "BACK": -3.0, "FAR": -7.7,
    "LINK": -1.3, "SIZE": -0.9, "IMBALANCE": -2.0, "MEANING": 4.1, "MEANING_AROUND": -4.3,
    "MEANING_RIVAL": -9.1, "PARAGRAPH": 1.1, "COSINE": 6.9,
}
