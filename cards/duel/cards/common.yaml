# What every deck uses, and the tokens.
format: 1
cards:
  - name: Well
    type: well
    copies: 30  # A deck may have this many, in place of the usual 3.
    text: Gives energy each turn.

  # With `copies: 0`, a card is in no deck. Other cards make it.
  - {name: Seedling, type: creature, copies: 0, power: 1, health: 1, text: A token.}
  - {name: Moth, type: creature, copies: 0, power: 1, health: 1, winged: yes, text: A token. Winged.}
