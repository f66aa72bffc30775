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
