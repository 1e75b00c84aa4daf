"""A small table with every sort of secret on it, in the manner of toy.py."""

from textwrap import dedent, indent

import junk_rules as jr
from tests.support import toy

NAMES = ["Ann", "Bob", "Cat", "Dan"]
GAME = """\
format: 1
name: Hidden
players: {min: 2, max: 4}
zones:
  deck: {seen_by: nobody}
  pile: {seen_by: nobody}
  row: {seen_by: everyone}
  line: {seen_by: everyone, ordered: yes}
  hand: {per: player, seen_by: owner}
  rack: {per: player, seen_by: others, ordered: yes}
  table: {per: player, seen_by: everyone}
variables:
  gold: {per: player}
  spy: {per: player, kind: flag}
  tally: {shown: no}
  target: {kind: card}
  hits: {per: card}
  bid: {per: player, seen_by: owner, min: 0, max: 3}
  victim: {kind: player, seen_by: nobody}
types:
  card:
    starts_in: deck
    active_in: [table]
    fields: {suit: {one_of: [red, green, blue]}, rank: number, play: effect}
"""
CARDS = "cards:\n" + "".join(
    f"- {{name: {suit[0].upper()}{rank}, suit: {suit}, rank: {rank}}}\n"
    for suit in ("red", "green", "blue")
    for rank in (1, 2, 3)
)


def files(main, rules="", cards="", game=GAME):
    return {
        "game.yaml": game,
        "cards/all.yaml": CARDS + dedent(cards),
        "rules/game.rules": f"to play the game:\n{indent(dedent(main).strip(), '  ')}\n{dedent(rules)}",
    }


def start(main, rules="", cards="", game=GAME, players=3, **options):
    return jr.load(files(main, rules, cards, game)).start(NAMES[:players], **{"seed": 1} | options)


def warnings(main, rules="", cards="", game=GAME):
    """Each code, but for those about what a test leaves unused."""
    found = jr.validate(files(main, rules, cards, game))
    return [each.code for each in found if each.code not in toy.IDLE]


def zone(state, seat, name, owner=None):
    return next(each for each in state.view(seat)["zones"] if (each["name"], each["owner"]) == (name, owner))


def truth(state, name, seat=0):
    machine = state._machine
    layout = machine.program.layout
    return [layout.faces[machine.face[card]].name for card in machine.zones[layout.first_place[name] + seat]]


def log(state, seat):
    return [entry.text for entry in state.log(seat)]


def answer(state, seat, *labels):
    for label in labels:
        state.choose(next(option for option in state.options_for(seat) if option.label == label), seat=seat)
    return state
