"""The toy, with teams and each kind of secret, for the tests of the tools that show them."""

from tests.support import toy

ZONES = """\
zones:
  rack: {per: player, seen_by: others, ordered: yes}
  stash: {per: team, seen_by: team}
"""
VARIABLES = """\
variables:
  bid: {per: player, seen_by: owner, min: 0, max: 9}
  tricks: {per: team}
"""
BIDDING = 'have players at once:\n  choose n from range(0, 9) asking "Your bid": set bid to n\n'
WAIT = 'choose n from range(1, 2) asking "Go on": add n to total\n'


def files(main, rules="", cards="", goal="win", teams=2):
    game = toy.GAME.replace("zones:\n", ZONES).replace("variables:\n", VARIABLES)
    return toy.files(main, rules, cards) | {"game.yaml": f"{game}teams: {teams}\ngoal: {goal}\n"}
