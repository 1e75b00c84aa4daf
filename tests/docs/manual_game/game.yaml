# This game is never played. It declares what the examples in language.md and the pages beside it take for
# granted, and tests/docs/test_doc_examples.py adds those examples to it.
format: 1
name: Manual
players: {min: 2, max: 4}
teams: 2

zones:
  row: {seen_by: everyone}
  doorway: {seen_by: everyone}
  deck: {per: player, seen_by: nobody}
  hand: {per: player, seen_by: owner}
  hat: {seen_by: nobody}
  role: {per: player, seen_by: owner}
  rack: {per: player, seen_by: others, ordered: yes}
  discard: {per: player, seen_by: everyone}
  played: {per: player, seen_by: everyone}
  worn: {per: player, seen_by: everyone, holds: item}
  carried: {per: player, seen_by: everyone, holds: item}
  classes: {per: player, seen_by: everyone}

variables:
  first_turn: {kind: flag}
  fighter: {kind: player}
  helper: {kind: player}
  victim: {kind: player, seen_by: nobody}
  bid: {per: player, seen_by: owner, min: 0, max: 9}
  tricks: {per: team}
  cubes: {per: player}
  damage: {per: player}
  gold: {per: player}
  level: {per: player}
  skill: {per: player}

types:
  card:
    active_in: [played]
    fields: {cost: number, points: number, rank: number, suit: {one_of: [clubs, diamonds, hearts, spades]}}
  companion: {}
  curse: {}
  gem: {}
  item:
    fields: {bonus: number}
  helm: {extends: item}
  monster:
    fields: {level: number, spares: number, bad_stuff: effect}
