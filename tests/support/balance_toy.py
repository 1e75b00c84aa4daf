"""A small game in which what each card is worth can be worked out by hand.

Each player is dealt a patron and two goods, may play one good, may buy one ware with 4 gold, and meets an omen. Gold
that is left scores 1, so a ware is worth its points less its cost. A die adds some noise.
"""

import junk_rules as jr

GAME = """\
format: 1
name: Fair Day
players: {min: 2, max: 3}
settings:
  head_start: {default: 0, min: 0, max: 9}
zones:
  deck: {holds: good}
  patrons: {holds: patron}
  omens: {holds: omen}
  stock: {holds: ware}
  stall: {seen_by: everyone, holds: ware}
  sky: {seen_by: everyone}
  past: {seen_by: everyone}
  hand: {per: player, seen_by: owner, holds: good}
  table: {per: player, seen_by: everyone}
variables:
  gold: {per: player, default: 4}
  luck: {per: player}
types:
  card: {active_in: [table], fields: {points: number}}
  good: {starts_in: deck}
  patron: {starts_in: patrons}
  ware: {starts_in: stock, fields: {cost: number}}
  omen: {starts_in: omens, fields: {effect: effect}}
  weather: {starts_in: sky, active_in: [sky]}
  relic: {starts_in: box}
"""
CARDS = """\
cards:
  - {name: Apple, type: good, points: 2, copies: 3}
  - {name: Bread, type: good, points: 2, copies: 3}
  - {name: Cheese, type: good, points: 2, copies: 3}
  - {name: Abbot, type: patron, points: 1}
  - {name: Baron, type: patron, points: 1}
  - {name: Count, type: patron, points: 1}
  - {name: Duke, type: patron, points: 1}
  - {name: Pot, type: ware, cost: 2, points: 3, copies: 2}
  - {name: Pan, type: ware, cost: 1, points: 2, copies: 2}
  - {name: Jug, type: ware, cost: 3, points: 4, copies: 2}
  - {name: Crow, type: omen, copies: 2}
  - {name: Owl, type: omen, copies: 2}
  - {name: Bat, type: omen, copies: 2}
"""
RULES = """\
window playing asking "Play a good" passing "Pass"
window buying asking "Buy a ware" passing "Pass"
action "Play {c}" in playing for c in hand: move c to table
action "Buy {c}" in buying for c in stall if c.cost <= gold:
  subtract c.cost from gold
  move c to table

define (p: player).score = sum(table.points) + gold + luck
show "{p} has {p.score}." for p in everyone

to play the game:
  shuffle deck
  shuffle patrons
  shuffle stock
  shuffle omens
  have players deal 1 from patrons to table
  have players deal 2 from deck to hand
  deal 3 from stock to stall
  add head_start to luck
  for p in everyone:
    set current to p
    have p take a turn
  finish with scores it.score

to take a turn:
  phase turn:
    offer one playing to you
    offer one buying to you
    deal 1 from omens to past as seen
    for c in seen: run c.effect
    roll 3 as pips
    add pips to luck

# It says nothing of a card's rules, so `greedy` leaves a card with no points in its hand.
advise "Play {c}": c.points - 1
advise "Buy {c}": c.points - c.cost
"""
FILES = {"game.yaml": GAME, "cards/cards.yaml": CARDS, "rules/game.rules": RULES}


def load(*cards, more=""):
    """With an expansion that has these cards."""
    text = "cards:\n" * bool(cards) + "".join(f"  - {card}\n" for card in cards) + more
    return jr.load(FILES, [{"more.yaml": text}] if text else [])


def trial(game, card, games=100, **options):
    return jr.simulate(game, games, **{"players": 2, "seed": 1, "jobs": 1, "trial": card} | options).to_dict()["trial"]


def covers(figure, truth):
    return figure["low"] - 1e-9 <= truth <= figure["high"] + 1e-9
