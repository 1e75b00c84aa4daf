"""Writes rules with no regard for kinds, to try whether the checker lets through something that it should not.

Most of what it writes has an error. So a game is many small *trials*, each a card's worth of rules that stands alone.
A test leaves out the lines that the checker refuses, and runs what is left of each trial.
"""

import re
from random import Random

GAME = """\
format: 1
name: Anything goes
players: {min: 2, max: 3}
zones:
  deck: {seen_by: nobody, refill_from: row}
  row: {seen_by: everyone}
  bag: {counted: no}
  hand: {per: player, seen_by: owner}
  attached: {per: item, seen_by: everyone}
variables:
  gold: {per: player}
  amounts: {kind: numbers}
  lit: {kind: flag}
  motto: {kind: text}
  shade: {one_of: [red, blue]}
  leader: {kind: player}
  crew: {kind: players}
  target: {kind: card}
  marked: {per: player, kind: cards}
  wanted: {kind: face}
  spot: {kind: zone}
  partner: {per: item, kind: card}
  charge: {per: item, default: 2}
types:
  card: {starts_in: deck, active_in: [row]}
  item:
    fields: {cost: number, colour: {one_of: [red, blue]}, needs: cards, like: face, play: effect}
  curse: {back: Door}
"""
CARDS = """\
cards:
  - {name: Axe, type: item, copies: 3, cost: 3, colour: red, needs: [Hex], like: Hex, play: add 1 to gold}
  - {name: Bow, type: item, copies: 2, like: Ghost}
  - {name: Hex, type: curse, copies: 2}
  - {name: Ghost, type: item, copies: 0}
"""
SET_UP = """\
to set up:
  shuffle deck
  deal 2 from deck to row
  have players deal 1 from deck to hand
  deal 1 from deck to bag as hidden
  set target to top(hidden)
window main
"""

# In a form, `$` is any value, `@` is anything that can be set, `&` is a kind, and `#` is the trial's number.
_LEAVES = """
    0 | 1 | 70 | -1 | yes | "Axe" | "Ghost" | "word" | red | you | nobody | nothing | [] | [] | players | current | this
    row | deck | hand | bag | gold | amounts | lit | motto | shade | leader | crew | target | marked | wanted | spot
    top(row) | top(deck) | top([]) | every(item) | faces(card) | opponents.hand | xs | xs | xs | x | x | mine#
"""
_VALUES = """
    [$] | [$, $] | ($ + $) | ($ - $) | ($ = $) | ($ in $) | ($ is $) | ($ is item) | ($ and $) | (not $) | ($ * $)
    (if $ then $ else $) | (if yes then $ else $) | (if no then $ else $) | ($ where $) | ($ where it = $) | each($, $)
    top($) | bottom($, 2) | nth($, 1) | count($) | sum($) | max($) | unique($) | sorted($, 1) | next($) | card($)
    copies($) | route($, $, $) | distance($, $, $) | explain($) | ($ supposing (pass# $)) | each($, it) | result($)
    $.cost | $.name | $.face | $.zone | $.owner | $.host | $.hand | $.attached | $.needs | $.like | $.partner | $.play
"""
_LINES = """
    set @ to $ | set @ to $ | add $ to @ | add $ to @ | add $ to xs | subtract $ from @ | let x = $ | say "{$}"
    move $ to $ | move $ to row | move $ to the bottom of $ | deal 1 from $ to $ as x | shuffle $ | reveal $ | look at $
    turn $ into $ | pick from $ as x | run $ | choose x from $ | may choose x from $ | choose any xs from $
    pass# $ as x | pass# $ as xs | have $ say "{you} {hand}" | for x in $: say "{x}" | offer main to $
    finish with winners $ | finish with scores $ | leave the game | until turn ends: modify mine# to $
"""
_PLACES = (
    "xs | x | gold | amounts | lit | motto | shade | leader | crew | target | marked | wanted | current | $.partner"
)
_KINDS = "number | numbers | flag | text | player | players | card | cards | item | face | faces | zone | zones"
_RULES = """
    instead of you pass# (y): stop with $ | instead of you pass# (y): stops with $ | after you pass# $: say "{they}"
    before you pass# (y): set y to $ | before you pass# (y): add $ to y | modify mine# by $ | modify mine# to $
    instead of you deal (n) from (y) to (z) if during(turn): stop with $ | show "{$}" | show "{y}" for y in $
    action "Try {y} {$}" in main for y in $, once per turn for $: say "{y}" | advise position: $ | modify $.cost to $
"""


def _forms(text):
    return [form.strip() for form in re.split(r"[|\n]", text) if form.strip()]


def _write(rng, form, has_names, depth=2):
    def part(found):
        if found[0] == "&":
            return rng.choice(_forms(_KINDS))
        forms = _PLACES if found[0] == "@" else _VALUES if depth and rng.random() < 0.4 else _LEAVES
        allowed = [
            each
            for each in _forms(forms)
            if (has_names or each not in ("x", "xs", "this", "mine#")) and not ('"' in form and '"' in each)
        ]
        return _write(rng, rng.choice(allowed), has_names, max(0, depth - 1))

    return re.sub(r"[$@&]", part, form)


def _trial(rng, number):
    lines = [_write(rng, rng.choice(_forms(_LINES)), True) for _ in range(rng.randint(4, 12))]
    text = [
        _write(rng, "define mine# = $", False, depth=0),
        _write(rng, "to pass# (y: &): stop with " + rng.choice(["y", "[]", "$"]), False, depth=0),
        *(_write(rng, rng.choice(_forms(_RULES)), False) for _ in range(4)),
        "to try#:",
        _write(rng, "  let x = $", False, depth=0),
        "  let xs = []",
        "  repeat 2 times:",
        '    say "{x} {xs}"',
        *(f"    {line}" for line in lines),
        '    may "Go on?": say "{x} {xs} {mine#}"',
    ]
    return "\n".join(text).replace("#", str(number)) + "\n"


def trials(seed, count):
    """Each trial's rules, by the name of its phrase."""
    rng = Random(seed)
    return {f"try{number}": _trial(rng, number) for number in range(count)}


def package(trials_by_name):
    """A game that runs these trials, each from a file of its own."""
    start = "to play the game:\n  set up\n  phase turn:\n" + "".join(f"    {name}\n" for name in trials_by_name)
    files = {"game.yaml": GAME, "cards/cards.yaml": CARDS, "rules/game.rules": SET_UP + start}
    return files | {f"rules/{name}.rules": text for name, text in trials_by_name.items()}
