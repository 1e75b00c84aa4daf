"""A small table with deck lists, tokens and a stack, on which a test writes a few lines of rules."""

import pickle
from textwrap import dedent, indent

import junk_rules as jr
from junk_rules.testing.invariants import misplaced_cards
from tests.support import toy

GAME = """\
format: 1
name: Stack Toy
players: {min: 2, max: 3}
zones:
  library: {per: player, brought: {min: 4, max: 12, most_copies: 3}}
  hand: {per: player, seen_by: owner}
  attached: {per: creature, seen_by: everyone, keeps_owner: yes}
  field: {per: player, seen_by: everyone}
  loot: {per: creature, seen_by: everyone}
  grave: {per: player, seen_by: everyone}
  stack: {seen_by: everyone, keeps_owner: yes}
  triggers: {seen_by: everyone}
variables:
  life: {per: player}
  counters: {per: creature, kept_in: [field]}
  damage: {per: creature}
types:
  card: {active_in: [field, attached]}
  creature: {fields: {power: number}}
  spell: {}
"""
CARDS = """\
- {name: Bear, type: creature, power: 2}
- {name: Wolf, type: creature, power: 3}
- {name: King, type: creature, power: 5, copies: 1}
- {name: Bolt, type: spell}
- {name: Forest, type: spell, copies: 12}
- {name: 10 of Cups, type: spell}
- {name: "Unit #7", type: spell}
- {name: Soldier, type: creature, power: 1, copies: 0}
- {name: Crown, type: spell, starts_in: box}
"""
PHRASES = """
to gain (n: number) life:
  add n to life
to fetch (f: face):
  move top(library where it is f) to field
to wait:
  may "Go on?": stop
"""
NAMES = ["Ann", "Bob"]
DECKS = ["2 Bear\n2 Bolt", "2 Bear\n1 Wolf\n1 Bolt"]


def files(main="stop", rules="", cards="", **others):
    return {
        "game.yaml": GAME,
        "cards/toy.yaml": "cards:\n" + CARDS + dedent(cards),
        "rules/shared.rules": PHRASES,
        "rules/toy.rules": f"to play the game:\n{indent(dedent(main).strip(), '  ')}\n{dedent(rules)}",
    } | {f"decks/{name}.txt": text for name, text in others.items()}


def start(main, rules="", cards="", **options):
    return jr.load(files(main, rules, cards)).start(NAMES, **{"seed": 1, "decks": DECKS} | options)


def run(main, rules="", cards="", choices=()):
    """What a whole game says. At each question the state goes through pickle, and at the end through a save."""
    state = start(main, rules, cards)
    for label in choices:
        state = toy.pick(pickle.loads(pickle.dumps(state)), label)
    assert state.is_over, toy.labels(state)
    assert not misplaced_cards(state._machine)
    assert jr.loads(state.dumps()).log(0) == state.log(0)
    return toy.said(state)


def zone(state, seat, name, owner=None):
    return next(each for each in state.view(seat)["zones"] if (each["name"], each["owner"]) == (name, owner))


def truth(state, name, seat):
    """The names of the cards in a player's zone, from the bottom."""
    machine = state._machine
    layout = machine.program.layout
    return [layout.faces[machine.face[card]].name for card in machine.zones[layout.first_place[name] + seat]]
