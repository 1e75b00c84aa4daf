# SYNTAX TEST "source.yaml" "A file of another program is left alone"

format: json
jobs:
  check:
    format: 1
    cards:
    rules: if this
#          ^^^^^^^ - meta.card-file.junk-rules meta.embedded.junk-rules
    steps:
      - run: |
          if true; then make; fi
#         ^^^^^^^ string.unquoted.block.yaml - meta.card-file.junk-rules meta.embedded.junk-rules
