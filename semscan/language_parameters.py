"""The numbers by which other languages are told apart, searched and aligned.

Units and the marks *chosen* and *fitted* are as in `parameters`.
"""

# Telling languages apart: chosen.
PROSE_WORDS = 40  # in a row and in one language, for a text to count as having that language
MAX_PROSE_MARKS = 0.2  # the share of them with punctuation after; references and code have more
MAX_MAIN_PROSE_MARKS = 0.45  # the same for a text's main language
# How many of its characters say as much as an English word, in a script without spaces.
CHARACTERS_PER_WORD = {"zh": 2, "ja": 2, "th": 4, "lo": 4, "km": 4, "my": 4}
MAX_NATS_PER_LETTER = 1.0  # in a language without a table, short words are the common ones

# Retrieval by meaning: chosen.
MIN_HIT_COSINE = 0.15
HITS_PER_WINDOW = 6
LEADS = 3  # for any suspect, in its own language and again in others, and then one more for every
WINDOWS_PER_LEAD = 6  # overlapping ones

# Links: chosen.
ENCODED_REACH = 2  # round a link, for its rivals
RENDERED_COSINES = 0.1, 0.6  # of two tokens, from unrelated to the same in another language
ENCODER_MARGIN_ODDS = 2.0  # about how far the slow signals move one link
MIN_ENCODED_ODDS = -1.0  # with that margin, for a link beside a chain to be asked about

# Chains: chosen, from the cross-validated counts that `python -m fitting.languages` prints.
SOURCE_ODDS = (2.0, 2.0)  # that a paraphrase and a translation need
PEER_ODDS = (6.0, 6.0)
REWORDED_EASING = (-4.0, -4.0)  # once a source has surely given much

# fmt: off
# The odds of each Step and Signal, before and after the encoder is asked: fitted, by
# `python -m fitting.languages`.
REWORDED_ODDS = {
    "OPEN": -11.6, "SKIP": -1.7, "STAY": -1.6, "DROP": -0.9, "BACK": -2.9, "FAR": -4.9,
    "MEANING": 6.2, "MEANING_AROUND": -5.7, "MEANING_RIVAL": -5.8,
}
REWORDED_ENCODED_ODDS = {
    "OPEN": -11.4, "SKIP": -2.4, "STAY": -1.4, "DROP": -0.8, "BACK": -2.3, "FAR": -3.8,
    "SIZE": -1.4, "MEANING_AROUND": -3.6, "MEANING_RIVAL": -2.1, "COSINE": 5.1,
    "COSINE_AROUND": -1.4, "COSINE_RIVAL": -2.8, "RENDERED": 2.3,
}
TRANSLATED_ODDS = {
    "OPEN": -11.6, "SKIP": -3.4, "STAY": -1.5, "DROP": -2.2, "BACK": -3.7, "FAR": -4.5,
    "SIZE": -0.7, "MEANING": 11.4, "MEANING_AROUND": -9.0,
}
TRANSLATED_ENCODED_ODDS = {
    "OPEN": -11.8, "SKIP": -2.6, "STAY": -0.4, "DROP": -0.5, "BACK": -1.7, "FAR": -3.4,
    "SIZE": -3.2, "MEANING_AROUND": -5.2, "MEANING_RIVAL": -0.3, "COSINE": 6.5,
    "COSINE_AROUND": -2.4, "COSINE_RIVAL": -0.4, "RENDERED": 5.2, "RENDERED_BACK": 2.3,
}
