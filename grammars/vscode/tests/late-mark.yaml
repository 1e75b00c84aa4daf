# SYNTAX TEST "source.yaml" "A card file with no format line"

game: mine
defaults:
  type: item
cards:
# <----- entity.name.tag.yaml
- name: Lamp
  use: |
    let n = 1
#   ^^^ keyword.control.junk-rules
  cost: 1
# ^^^^ entity.name.tag.yaml - meta.embedded.junk-rules
rules: |
# <----- entity.name.tag.yaml
  to rest: stop
# ^^ storage.type.junk-rules
