format: 1
name: Ids
players: {min: 3, max: 3}
zones:
  row: {seen_by: everyone}
  hand: {per: player, seen_by: owner}
variables:
  trace: {}
  charge: {per: tool}
types:
  tool:
    starts_in: row
    active_in: [row]
    fields: {use: effect, spare: effect}
    rules: |
      action "Poke {1}" in main: note 1
  blade:
    extends: tool
    rules: |
      action "Poke {2}" in main: note 2
      after players hum:
        until round ends:
          action "Poke {3}" in main: note 3
  scrap: {starts_in: hand}
