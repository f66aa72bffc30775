# Every key, with its default. Copy the ones that you change to semscan.yaml, or to a file that
# you name with --config. Options outrank the file. Paths are relative to the file.

version: 1 # of this format

# hybrid also finds rewording. lexical compares only words, in any language and with no model.
# dhagat, emm, emm-before and mihalcea are published methods.
method: hybrid
# How emm, emm-before and mihalcea compare two words: wup, path, lch, res, lin, jcn or lesk.
measure: wup

# The least score of each level, by method or by method/measure. A level that you leave out keeps
# its default. hybrid and lexical grade the closeness of passages; the others, pairs of sentences.
thresholds:
  hybrid: {near_copy: 0.98, light_revision: 0.81, heavy_revision: 0.0}
  lexical: {near_copy: 0.98, light_revision: 0.81, heavy_revision: 0.0}
  dhagat: {near_copy: 0.9, light_revision: 0.6, heavy_revision: 0.35}
  emm/wup: {near_copy: 0.94, light_revision: 0.9, heavy_revision: 0.68}
  emm/path: {near_copy: 0.92, light_revision: 0.86, heavy_revision: 0.54}
  emm/lch: {near_copy: 0.94, light_revision: 0.91, heavy_revision: 0.68}
  emm/res: {near_copy: 0.92, light_revision: 0.85, heavy_revision: 0.51}
  emm/lin: {near_copy: 0.92, light_revision: 0.88, heavy_revision: 0.59}
  emm/jcn: {near_copy: 0.93, light_revision: 0.86, heavy_revision: 0.5}
  emm/lesk: {near_copy: 0.93, light_revision: 0.87, heavy_revision: 0.5}
  emm-before/wup: {near_copy: 0.9, light_revision: 0.82, heavy_revision: 0.69}
  emm-before/path: {near_copy: 0.9, light_revision: 0.73, heavy_revision: 0.56}
  emm-before/lch: {near_copy: 0.9, light_revision: 0.83, heavy_revision: 0.67}
  emm-before/res: {near_copy: 0.93, light_revision: 0.72, heavy_revision: 0.61}
  emm-before/lin: {near_copy: 0.95, light_revision: 0.79, heavy_revision: 0.62}
  emm-before/jcn: {near_copy: 0.92, light_revision: 0.78, heavy_revision: 0.49}
  emm-before/lesk: {near_copy: 0.91, light_revision: 0.78, heavy_revision: 0.5}
  mihalcea/wup: {near_copy: 0.99, light_revision: 0.89, heavy_revision: 0.87}
  mihalcea/path: {near_copy: 0.98, light_revision: 0.94, heavy_revision: 0.77}
  mihalcea/lch: {near_copy: 0.99, light_revision: 0.89, heavy_revision: 0.87}
  mihalcea/res: {near_copy: 0.98, light_revision: 0.92, heavy_revision: 0.79}
  mihalcea/lin: {near_copy: 0.99, light_revision: 0.96, heavy_revision: 0.82}
  mihalcea/jcn: {near_copy: 0.97, light_revision: 0.86, heavy_revision: 0.77}
  mihalcea/lesk: {near_copy: 0.96, light_revision: 0.93, heavy_revision: 0.73}

ws_gate: 0.45 # for dhagat: two sentences are clean if their word score, ws_sim, is lower
noun_weight: 0.65 # the nouns' share of ws_sim; the verbs have the rest

# When a document is flagged. See "Thresholds" in docs/configuration.md.
min_coverage: 0.25 # the share of its words that must be reused
min_reused_words: 45 # the number of words that this share must usually come to
long_passage_words: 60 # one passage of this length flags it, whatever the share
min_passage_words: 10 # the shortest passage that is reported

templates: [] # files or folders of text that everyone was given; it never counts as reuse
among: false # also compare the suspects with each other
group_by_folder: false # each folder directly under the suspects' path is one author's
# Finds the author in a path that no course platform named, as in '(?P<author>[^/_]+)_(?P<id>\d+)'.
author_pattern: null
count_own_work: false # let a match with the author's own earlier work count as reuse
# With among: do not count text that much of the class has beside its own, such as the questions or
# a declaration. Turn this off to have every repeat between the pages of a manual reported.
discount_common_text: true
# Look for copies that were translated from another language. Turn this off for a manual that is
# translated on purpose.
translation: true
# Read whatever the links among the suspects lead to, even a private file. It is ignored unless
# this file is named with --config.
follow_links: false
# Pass when no suspect is a document, and skip those without countable text. It is for hooks.
allow_empty: false

# Text that counts neither as reuse nor towards a document's length.
exclude:
  quotations: true
  references: true # reference lists and bibliographies
  headers_and_footers: true
  navigation: true # such as the menus of a web page
  code: true
  front_matter: true # the metadata at the top of a page of documentation
  # Text between `semscan: ignore-start` and `semscan: ignore-end` comments. Leave this off for
  # students, who could hide a copy with it.
  ignore_comments: false

files:
  include: [] # globs as in .gitignore; if there are any, only matching files in folders are read
  exclude: [] # globs of files to leave out, such as ['drafts/', '*.html']
  encoding: null # of plain text, such as cp1252; null detects it for each file

# Folders to load in place of the models that semscan fetches. If one is inside the working folder,
# they are ignored unless this file is named with --config.
models:
  spacy: null # an English spaCy pipeline
  encoder: null # an ONNX sentence encoder with its tokenizer.json
  word_vectors: null # a table that `semscan setup` made from the encoder
  wordnet: null # a lexicon that `semscan setup` compiled
  multilingual: null # the folder that `semscan setup --all` made

# When `semscan check` exits 1. See docs/ci.md.
gate:
  fail_on: null # near-copy, light-revision or heavy-revision: fail at this level or closer
  max_coverage: null # fail when more than this share of a document, from 0 to 1, is reused
  baseline: null # a file of accepted reuse; with no limit above, any new reuse fails
  # Other limits for some paths. The last entry that matches holds. It inherits a limit that it
  # does not name, and null lifts one. For example: [{paths: [docs/legal/], fail_on: null}]
  overrides: []

jobs: null # the number of worker processes; null uses one for each core
# The address of a Dask scheduler, to which text is then sent for scoring. It is ignored unless
# this file is named with --config.
cluster: null
cache: true # keep analyses between runs
cache_megabytes: 500 # the cache's size, past which older analyses are dropped
