- id: junk-rules-validate
  name: Validate card files
  entry: junk-rules validate
  language: python
  files: (^|/)(game\.yaml|expansion\.yaml|rules/.*\.rules|(cards|scenarios)/.*\.(ya?ml|csv|tsv|xlsx))$
  require_serial: true
