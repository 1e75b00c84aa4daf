# The examples mention these cards by name.
format: 1
cards:
  - {name: Silver, type: card}
  - {name: Wizard, type: card}
