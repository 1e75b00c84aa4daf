"""Whatever an author writes, the result is a diagnostic, a RuleError or a game that plays: never a traceback or a hang.

`make test-long` runs many more examples.
"""

import os
import pickle
import re
from contextlib import suppress
from random import Random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import junk_rules as jr
from junk_rules import limits
from junk_rules.authoring.scaffold import new_game
from junk_rules.diagnostics import Reporter
from junk_rules.packages.files import read_layer
from junk_rules.playtest.invariants import misplaced_cards
from junk_rules.resources import bundled_games
from tests import toy

EXAMPLES = int(os.environ.get("EXAMPLES", "80"))
seeded = settings(
    max_examples=EXAMPLES, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

PACKAGES = [read_layer(bundled_games()["kuhn"], Reporter()).files, read_layer(new_game("New"), Reporter()).files]
PACKAGES.append(read_layer(bundled_games()["hearts"], Reporter(), scenarios=False).files)
PIECES = [
    *[
        "(",
        ")",
        "[",
        "]",
        "{",
        "}",
        ":",
        ",",
        ".",
        '"',
        "#",
        "-",
        "|",
        "*",
        "&",
        "!",
        "0",
        "-1",
        "99999999999999999999",
        "\t",
        "\n",
        "\x00",
        "é",
    ],
    *[
        "you",
        "it",
        "this",
        "they",
        "if",
        "else",
        "for",
        "in",
        "to",
        "as",
        "where",
        "is",
        "not",
        "nothing",
        "nobody",
        "yes",
        "choose",
        "offer",
        "phase",
        "modify",
        "after",
        "end",
    ],
    *[
        "card",
        "player",
        "game",
        "effect",
        "formula",
        "number",
        "zone",
        "face",
        "cards",
        "any",
        "while",
        "until",
        "stop",
        "box",
        "name",
        "type",
        "rules",
        "active",
    ],
    *(" ", "\n  ", "[]", "{}", '""'),
]


def play(files, seed):
    """Plays a little, with everything that a host may ask for. Gives the last state, or None after a RuleError."""
    rng = Random(seed)
    with suppress(jr.RuleError):
        game = jr.load(files)
        state = game.start(game.player_counts[-1], seed)
        for _ in range(25):
            assert misplaced_cards(state._machine) == ""
            if state.is_over:
                break
            assert state.sample(state.player, 1).view(state.player) == state.view(state.player)
            choice = rng.choice(state.options)
            state = pickle.loads(pickle.dumps(state))
            state.choose(choice.id)
        assert jr.loads(state.dumps()).log(0) == state.log(0)
        return state
    return None


@seeded
@given(st.randoms(use_true_random=True))
def test_a_mutated_package_gives_diagnostics_or_plays(rng):
    files = dict(rng.choice(PACKAGES))
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        name = rng.choice(sorted(files))
        tokens = re.findall(r"\w+|\n *| +|.", files[name])
        place = rng.randrange(len(tokens))
        piece = rng.choice(rng.choice([PIECES, tokens]))
        tokens[place : place + rng.choice([0, 1, 1, 1, 2, 6])] = rng.choice([[], [piece], [piece], [piece, " "]])
        files[name] = "".join(tokens)
    found = jr.validate(files)
    for each in found:
        assert each.path in files
        assert 1 <= each.line <= files[each.path].count("\n") + 2
        assert each.message in str(each) or not each.message.isprintable()
    if not any(each.severity == "error" for each in found):
        play(files, 1)


VALUES = {
    "number": [
        "0",
        "1",
        "3",
        "gold",
        "power",
        "count(<cards>)",
        "sum(<cards>.cost)",
        "<card>.points",
        "<player>.gold",
        "<card>.charge",
        "(<number> - <number>)",
        "(<number> * <number>)",
        "(<number> / 2)",
        "max(<number>, 1)",
        "(if <flag> then <number> else <number>)",
        "(gold supposing (gain 1 gold))",
    ],
    "flag": [
        "yes",
        "during(turn)",
        "<number> < <number>",
        "<card> is gem",
        "<card> in <cards>",
        "any(<cards>)",
        "(<flag> and <flag>)",
        "(<flag> or not <flag>)",
        "<player> = you",
    ],
    "player": ["you", "current", "next(<player>)", "<card>.owner", "top(<players>)"],
    "players": ["players", "opponents", "(everyone where it.gold < <number>)"],
    "card": ["this", "top(<cards>)", "nth(<cards>, <number>)", 'card("Axe")'],
    "zone": ["hand", "deck", "row", "table", "discard", "<player>.hand"],
    "cards": [
        "hand",
        "deck",
        "row",
        "<zone>",
        "<players>.table",
        "(<cards> where <flag>)",
        "(<cards> + <card>)",
        "(<cards> - <cards>)",
        "sorted(<cards>, it.cost)",
        "top(<cards>, <number>)",
    ],
}
SIMPLE = [
    "gain <number> gold",
    "move <cards> to <zone>",
    "move <card> to the bottom of <zone>",
    "move <card> to <card>.attached",
    "deal <number> from <zone> to <zone>",
    "shuffle <cards>",
    "reveal <cards>",
    "look at <cards>",
    "set <card>.charge to <number>",
    "set current to <player>",
    "run <card>.play",
    "offer main to <players>",
    "offer one main to you",
    "offer main to <players> until <flag>",
    "end turn",
    "cancel",
    "stop",
    'say "{<cards>}"',
    "leave the game",
    "roll 6",
    "act",
    "turn top(row) into top(row)",
    "pick from <cards> by it.cost",
]
BLOCKS = [
    "if <flag>:",
    "for c in <cards>:",
    "repeat 2 times:",
    "while <flag>:",
    "have <players>:",
    "phase turn:",
    'may "Go?":',
    "choose c from <cards>:",
    "choose up to 2 cs from <cards>:",
    "choose p from <players>:",
    "may choose z from [hand, row]:",
]
RULES = [
    "before you gain (n) gold:",
    "after players gain (n) gold, twice per turn:",
    "instead of you act:",
    "after opponents act:",
    "after turn ends:",
    "after players move (cs) to (z), once per turn:",
    "as soon as <flag>:",
    'action "Do {c}" in main for c in <cards> if <flag>:',
    'action "Try" in main, once per turn:',
]


def fill(rng, text, depth=2):
    def value(found):
        forms = VALUES[found[1]]
        return fill(rng, rng.choice(forms if depth else [form for form in forms if "<" not in form]), depth - 1)

    return re.sub(r"<(\w+)>", value, text)


def indented(lines):
    return [f"  {line}" for line in lines]


def block(rng, depth=2):
    lines = []
    for _ in range(rng.randint(1, 3)):
        roll = rng.random() if depth else 1
        if roll < 0.4:
            opening = rng.choice(BLOCKS)
            lines += [fill(rng, opening), *indented(block(rng, depth - 1))]
            if opening.startswith(("if", "may", "choose")) and rng.random() < 0.4:
                lines += ["else:", *indented(block(rng, depth - 1))]
        elif roll < 0.5:
            lines += ["until turn ends:", *indented(rule(rng))]
        else:
            statement = rng.choice(SIMPLE)
            lines.append(
                fill(rng, statement).replace('card("Axe")', "this") if '"' in statement else fill(rng, statement)
            )
    return lines


def rule(rng):
    if rng.random() < 0.2:
        return [fill(rng, "modify you.power by <number> if <flag>")]
    return [fill(rng, rng.choice(RULES)), *indented(block(rng, 1))]


@seeded
@given(st.randoms(use_true_random=True))
def test_a_well_typed_program_validates_and_plays(rng):
    main = [
        "shuffle deck",
        "have players deal 1 from deck to table",
        "have players deal 1 from deck to hand",
        "phase turn:",
    ]
    main += indented(block(rng) + block(rng)) + block(rng)
    rules = ["window main", "define (p: player).power = 1", "to act:", *indented(block(rng)), *rule(rng), *rule(rng)]
    cards = ["- name: Odd", "  type: gem", "  copies: 6", f"  points: {fill(rng, '<number>', 1)}", "  play: |"]
    cards += [*indented(indented(block(rng))), "  rules: |", *indented(indented(rule(rng)))]
    files = toy.files("\n".join(main), "\n".join(rules), "\n".join(cards))
    assert [str(found) for found in jr.validate(files) if found.severity == "error"] == []
    steps, limits.STEPS = limits.STEPS, 20_000  # Many of these loop for ever, and a lower bound ends them sooner.
    try:
        play(files, 1)
    finally:
        limits.STEPS = steps
