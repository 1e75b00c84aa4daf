"""A small table on which a test writes a few lines of rules, and reads back what they `say`."""

import pickle
from textwrap import dedent, indent

import junk_rules as jr

GAME = """\
format: 1
name: Toy
players: {min: 2, max: 4}
settings:
  rounds: {default: 1, min: 1, max: 3}
zones:
  deck: {seen_by: nobody, refill_from: discard}
  discard: {seen_by: everyone}
  row: {seen_by: everyone}
  hand: {per: player, seen_by: owner}
  table: {per: player, seen_by: everyone}
  attached: {per: item, seen_by: everyone}
variables:
  gold: {per: player}
  skill: {per: player, resets: turn}
  total: {resets: never}
  target: {kind: card}
  charge: {per: item}
types:
  card: {starts_in: deck, active_in: [table]}
  item:
    fields: {cost: number, points: formula, play: effect, colour: {one_of: [red, blue]}}
  gem: {extends: item}
  curse: {back: Door}
"""
CARDS = """\
- {name: Axe, type: item, cost: 3, colour: red}
- {name: Bow, type: item, cost: 2, colour: blue}
- {name: Ruby, type: gem, cost: 5, copies: 2}
"""
PHRASES = """
to gain (n: number) gold:
  add n to gold
to put (f: face) in play:
  move top(deck where it is f) to table
to rest a turn:
  phase turn: stop
to take (f: face):
  move top(deck where it is f) to hand
"""
# The toy declares much that most tests leave unused, and gets these warnings for that.
IDLE = ("unused-name", "unread-field", "no-effect", "never-leaves-box")
NAMES = ["Ann", "Bob", "Cat"]


def files(main="stop", rules="", cards=""):
    return {
        "game.yaml": GAME,
        "cards/toy.yaml": "cards:\n" + CARDS + dedent(cards),
        "rules/shared.rules": PHRASES,
        "rules/toy.rules": f"to play the game:\n{indent(dedent(main).strip(), '  ')}\n{dedent(rules)}",
    }


def card(name, rules, copies=1):
    body = "".join(f"    {line}\n" for line in rules.splitlines())
    return f"- name: {name}\n  type: item\n  copies: {copies}\n  rules: |\n{body}"


def start(main, rules="", cards="", **options):
    return jr.load(files(main, rules, cards)).start(NAMES, **{"seed": 1} | options)


def labels(state):
    return [option.label for option in state.options]


def pick(state, *wanted):
    for label in wanted:
        assert label in labels(state)
        state.choose(state.options[labels(state).index(label)])
    return state


def said(state):
    return [entry.text for entry in state.log(None) if entry.event == "say"]


def run(main, rules="", cards="", choices=()):
    """What a whole game says. The state goes through pickle at each question, so nothing may live outside it."""
    state = start(main, rules, cards)
    for label in choices:
        state = pick(pickle.loads(pickle.dumps(state)), label)
    assert state.is_over, labels(state)
    return said(state)
