# SYNTAX TEST "source.yaml" "Rules in a card file"

format: 1
# <------ entity.name.tag.yaml
cards:
  - name: back to 1
#         ^^^^^^^^^ string.unquoted.plain.out.yaml - meta.embedded.junk-rules
    text: |
#   ^^^^ entity.name.tag.yaml
      ability: if you like
#     ^^^^^^^^^^^^^^^^^^^^ string.unquoted.block.yaml - meta.embedded.junk-rules
    ability: | # A remark
#   ^^^^^^^ entity.name.tag.yaml
#              ^^^^^^^^^^ comment.line.number-sign.yaml
      may "Pay {n}?":
#     ^^^ meta.embedded.junk-rules keyword.control.junk-rules
#          ^^^ string.quoted.double.junk-rules

        else: rest # Why
#       ^^^^ keyword.control.junk-rules - entity.name.tag.yaml
#                  ^^^^^ comment.line.number-sign.junk-rules
    cost: 2
#   ^^^^ entity.name.tag.yaml - meta.embedded.junk-rules
#         ^ constant.numeric.yaml
    home: Road to Town
#              ^^ string.unquoted.plain.out.yaml - meta.embedded.junk-rules
    worth: if asleep # A remark
#          ^^ keyword.control.junk-rules
#                    ^^^^^^^^^^ comment.line.number-sign.yaml
      then 1 else 2
#     ^^^^ keyword.control.junk-rules
    rules: modify this.cost by 1
#          ^^^^^^ keyword.control.junk-rules
#                 ^^^^ variable.language.junk-rules
  - rules: |
      to rest: stop
#     ^^ storage.type.junk-rules
#        ^^^^ entity.name.function.junk-rules
    copies: 2
#   ^^^^^^ entity.name.tag.yaml - meta.embedded.junk-rules
  - {name: Up to 2, use: move this to box, cost: 1}
#             ^^ - meta.embedded.junk-rules
#                   ^^^ entity.name.tag.yaml
#                             ^^^^ variable.language.junk-rules
#                                          ^^^^ entity.name.tag.yaml - meta.embedded.junk-rules
scenarios:
  - run: offer one main to you
#        ^^^^^^^^^ keyword.control.junk-rules
    choices: [Ann: go to town, expect: not asleep]
#                  ^^^^^^^^^^ - meta.embedded.junk-rules
#                                      ^^^ keyword.operator.expression.junk-rules
    expect: ['"Ace" in hand', n = 1]
#             ^^^^^ string.quoted.double.junk-rules
#                   ^^ keyword.operator.expression.junk-rules
#                                 ^ constant.numeric.junk-rules
  - expect:
    - n is 1
#       ^^ keyword.operator.expression.junk-rules
    seed: 1
#   ^^^^ entity.name.tag.yaml - meta.embedded.junk-rules
---
run: |
  if true
# ^^ - meta.embedded.junk-rules
