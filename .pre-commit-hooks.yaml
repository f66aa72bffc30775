- id: semscan
  name: semscan
  description: Fails when a staged document reuses text from the sources named in `args`.
  entry: semscan check --quiet --passages --allow-empty --fail-on heavy-revision
  args: [sources] # without one, the first staged file would be taken for the source
  language: python
  files: (?i)\.(mdx?|markdown|rst|txt|html?|tex|docx|odt|rtf|pdf|pptx|odp|epub)$
  exclude_types: [image] # alone, a screenshot would be read as a document
  require_serial: true # the models load once

- id: semscan-among
  name: semscan among
  description: Fails when documents in the folder named in `args` share text with each other.
  entry: semscan check --quiet --passages --allow-empty --fail-on heavy-revision --among
  args: [docs]
  language: python
  files: (?i)\.(mdx?|markdown|rst|txt|html?|tex|docx|odt|rtf|pdf|pptx|odp|epub)$
  pass_filenames: false # a staged file must be compared with the unchanged ones too
