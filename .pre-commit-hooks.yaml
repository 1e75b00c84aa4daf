# A card file may have any name and lie anywhere, so the command picks ours out from all the files of these types.
- id: junk-rules-validate
  name: Validate card files
  entry: junk-rules validate --skip-unrelated
  language: python
  files: (?i)\.(ya?ml|csv|tsv|xlsx|rules)$
  require_serial: true
