format: 1
name: Chance
players: {min: 3, max: 3}
zones:
  deck: {seen_by: nobody, refill_from: discard}
  discard: {seen_by: everyone}
  row: {seen_by: everyone}
  hand: {per: player, seen_by: owner}
variables:
  trace: {resets: never}
  games: {resets: never}
types:
  plain: {starts_in: deck, fields: {mark: number}}
  fancy: {extends: plain, back: Fancy}
