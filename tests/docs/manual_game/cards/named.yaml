# The examples mention these cards by name.
format: 1
cards:
  - {name: Ace, type: card}
  - {name: King, type: card}
  - {name: Silver, type: card}
  - {name: Wizard, type: card}
  - {name: Wolf, type: card}
  - {name: Seer, type: card}
