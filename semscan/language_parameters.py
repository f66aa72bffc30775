"""The numbers by which other languages are told apart, searched and aligned.

Units and the marks *chosen* and *fitted* are as in `parameters`.
"""

# Telling languages apart: chosen.
SURE_ENGLISH_SHARE = 0.1  # of words that only English has; they are a fifth of its prose
MAX_UNMARKED_WORDS = 14  # in a row without one, before they are asked about
PROSE_WORDS = 40  # in a row and in one language, for a text to count as having that language
MAX_PROSE_MARKS = 0.2  # the share of them with punctuation after; references and code have more
MIN_PROSE_COMMON_WORDS = 0.05  # the share of them that are common in it; a list of names has none
MAX_MAIN_PROSE_MARKS = 0.45  # the share with punctuation, for a text's main language
# How many of its characters say as much as an English word, in a script without spaces.
CHARACTERS_PER_WORD = {"zh": 2, "ja": 2, "th": 4, "lo": 4, "km": 4, "my": 4}
UNSPACED_ALPHABETS = "th", "lo", "km", "my"
LETTERS_PER_STEM = 8  # in those: about two words
WITHOUT_STOPS = "th", "lo"
MIN_UNSTOPPED_CHARACTERS = 60  # of a sentence in those, before a space ends it
MAX_NATS_PER_LETTER = 1.0  # in a language without a table, short words are the common ones

# Retrieval by meaning: chosen.
MIN_HIT_COSINE = 0.15
HITS_PER_WINDOW = 6
LEADS = 4  # for any suspect, in its own language and again in others, and then more:
LEADS_PER_WINDOW = 0.7  # of the overlapping ones; a translated paragraph may have one fair hit

# Links: chosen.
USUAL_SENTENCE_TOKENS = 30
MAX_SENTENCE_TOKENS = 90
ENCODED_REACH = 2  # round a link, for its rivals
RENDERED_COSINES = 0.1, 0.6  # of two tokens, from unrelated to the same in another language
ENCODER_MARGIN_ODDS = 0.5  # by which a hopeful reading raises each link,
ENCODER_CHAIN_MARGIN_ODDS = 6.0  # and each chain
MIN_ENCODED_ODDS = -2.0  # with that margin, for a link beside a chain to be asked about

# Chains: chosen, from the cross-validated counts that `python -m fitting.languages` prints.
SOURCE_ODDS = (1.0, 1.0)  # that a paraphrase and a translation need
PEER_ODDS = (6.0, 6.0)
MIN_TRANSLATED_LINKS = 1 / 3  # of a translation's chain
REWORDED_EASING = (-4.0, -4.0)  # once a source has surely given much

# A rewrite in any order: chosen, from what `python -m fitting.multilingual_rewrites` prints.
HOPELESS_ODDS = -3.0  # before the encoder is asked
REWRITE_BAR = 1.0
PEER_REWRITE_BAR = 2.5
USUAL_REWRITE_COST = 2.0  # if the crowd says much the same

# The crowd of a translation: chosen.
TRANSLATION_RIVALS = 2
MAX_CROWD_FIT = 0.9  # of the source's fit to a chain's sentences; with more, the chain is dropped
SURE_TRANSLATION_ODDS = 12.0
SAME_SENTENCE_COSINE = 0.95  # a rival's sentence that is this like the source's is a copy of it

# fmt: off
# The odds of each Step and Signal, before and after the encoder is asked: fitted, by
# `python -m fitting.languages`.
REWORDED_ODDS = {
    "OPEN": -10.9, "SKIP": -1.6, "STAY": -0.7, "DROP": -1.0, "BACK": -3.4, "FAR": -5.6,
    "TOKENS": -0.5, "MEANING": 8.7, "MEANING_AROUND": -8.9, "MEANING_RIVAL": -6.0,
}
REWORDED_ENCODED_ODDS = {
    "OPEN": -10.7, "SKIP": -3.7, "STAY": -1.0, "DROP": -1.0, "BACK": -2.0, "FAR": -4.0,
    "TOKENS": -2.7, "MEANING_AROUND": -5.0, "MEANING_RIVAL": -0.7, "COSINE": 7.1,
    "COSINE_AROUND": -2.8, "COSINE_RIVAL": -2.8, "RENDERED": 4.3,
}
TRANSLATED_ODDS = {
    "OPEN": -9.8, "SKIP": -0.9, "STAY": -1.0, "DROP": -1.0, "BACK": -2.8, "FAR": -4.5,
    "LINK": -0.1, "TOKENS": -1.1, "MEANING": 12.3, "MEANING_AROUND": -10.2,
    "MEANING_RIVAL": -5.7,
}
TRANSLATED_ENCODED_ODDS = {
    "OPEN": -10.2, "SKIP": -0.9, "STAY": -0.5, "DROP": -1.0, "BACK": -1.5, "FAR": -4.0,
    "TOKENS": -6.0, "NOT_LATIN": 0.4, "MEANING_AROUND": -10.3, "COSINE": 6.7,
    "COSINE_AROUND": -0.8, "RENDERED": 8.5, "RENDERED_BACK": 5.0,
}

# The odds of a rewrite in any order, before and after the encoder is asked: fitted, by
# `python -m fitting.multilingual_rewrites`.
REWRITE_ODDS = {
    "bar": -5.8, "lengths": -3.19, "mutual partners": 15.63, "mutual partners back": 10.6,
    "own partners": 5.69, "own partners back": 3.63, "shortness": 0.54, "subject": -20.3,
    "uneven partners": -9.4, "uneven partners back": -5.58,
}
REWRITE_ENCODED_ODDS = {
    "bar": -7.5, "encoded mutual partners": 8.66, "encoded mutual partners back": 6.85,
    "encoded own partners": 7.91, "encoded own partners back": 4.23, "encoded subject": -0.79,
    "encoded uneven partners": -6.32, "encoded uneven partners back": -16.87, "lengths": -0.74,
    "mutual partners": 5.73, "mutual partners back": 5.29, "own partners": -0.28,
    "own partners back": -1.25, "shortness": -1.88, "subject": -10.34,
    "uneven partners": -13.06, "uneven partners back": 4.7,
}
