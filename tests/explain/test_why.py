"""`state.why`: each reason in a designer's words, and every verdict held to what the engine does."""

from random import Random

import pytest

import junk_rules as jr
from junk_rules.engine.questions import unpack_move
from junk_rules.explain.labels import without_details
from tests.programs import generate
from tests.support import toy
from tests.support.games import GAMES, positions, view

WINDOWS = 'window main\nwindow night\naction "Rest" in main or night: stop\n'
PLAY = 'put "Lamp" in play\nphase turn: offer main to you'


def lamp(rules, main=PLAY, more=""):
    return toy.start(main, WINDOWS + more, toy.card("Lamp", rules))


def first(state, name="Lamp"):
    reason = state.why(name)[0]
    return reason.applies, reason.reason


@pytest.mark.parametrize(
    ("rules", "applies", "words"),
    [
        ('action "Rub" in main: stop', True, 'it is on offer as "Rub"'),
        ('action "Rub" in night: stop', False, "the window `night` is not open (what is open is `main`)"),
        ('action "Rub" in main if gold > 2: stop', False, "`gold > 2` is false, as 0 < 2"),
        ('action "Rub" in main if gold = 0 and hand: stop', False, "`hand` is false, as `hand` holds nothing"),
        ('action "Rub" in main if this is gem: stop', False, "`this is gem` is false, as Lamp is an item"),
        ('action "Rub {c}" in main for c in hand: stop', False, "there is no `c`, as `hand` is empty"),
        (
            'action "Rub" in main if "Axe" in table: stop',
            False,
            '`"Axe" in table` is false, as `table` is Lamp, without Axe',
        ),
        ("after you gain (n) gold: stop", True, "it is in force, and waits for its event"),
        ("after you gain (n) gold if skill > 0: stop", False, "`skill > 0` is false, as 0 = 0"),
        ("as soon as gold > 3: stop", False, "`gold > 3` is false, as 0 < 3"),
        ("modify this.cost by 2", True, "it modifies Lamp.cost by 2"),
        ("modify this.cost by 2 if during(turn) and gold = 1", False, "`gold = 1` is false, as 0 < 1"),
    ],
)
def test_the_first_thing_that_stops_a_rule(rules, applies, words):
    assert first(lamp(rules)) == (applies, words)


def test_a_card_in_the_wrong_zone():
    state = lamp('action "Rub" in main: stop', 'take "Lamp"\noffer main to you')
    assert first(state) == (False, "it lies in `hand` of Ann, and its rules apply only in `table` (game.yaml:20)")


def test_a_card_that_is_switched_off():
    state = lamp('action "Rub" in main: stop', more="modify (c: item).active to no if gold = 0")
    assert first(state) == (False, "its card is not active, as the game makes it no (rules/toy.rules:7)")


def test_another_players_card():
    state = lamp('action "Rub" in main: stop', 'put "Lamp" in play\noffer main to next(you)')
    assert first(state) == (False, "it is Ann's, and Bob is being asked")


def test_a_limit_that_is_used_up():
    state = lamp('action "Rub" in main, once per turn: stop')
    assert first(state)[0]
    assert first(toy.pick(state, "Rub")) == (False, "it was used this turn")


def test_an_action_of_the_game_that_could_take_the_card():
    buy = 'action "Buy {c}" in main for c in row if c.cost <= skill: stop'
    state = toy.start("move deck to row\nset skill to 3\noffer main to you", WINDOWS + buy)
    assert first(state, "Ruby") == (False, "`c.cost <= skill` is false, as 5 > 3")
    assert first(state, "Axe") == (True, 'it is on offer as "Buy Axe"')


def test_an_action_of_the_game_that_is_for_the_cards_holder():
    sell = 'action "Sell {c}" in main for c in hand: stop'
    state = toy.start('take "Axe"\noffer main to next(you)', WINDOWS + sell)
    assert first(state, "Axe") == (False, "it is for Ann, and Bob is being asked")


def test_a_reason_has_the_line_of_what_stops_the_rule():
    [reason] = lamp('action "Rub" in main\n    if gold > 2:\n  stop').why("lamp")
    assert (reason.rule, reason.path, reason.line) == ('action "Rub" in main', "cards/toy.yaml", 10)


def test_a_number_from_its_base_through_each_modifier():
    rules = "modify (c: gem).cost by 2\nmodify (c: gem).cost times 3\nmodify (c: gem).cost by 9 if gold > 0"
    explained = lamp(rules).why("Ruby.cost")
    assert str(explained).split("\n") == [
        "Ruby.cost is 21",
        "  5 as printed (cards/toy.yaml:4)",
        "  +2 by Lamp (cards/toy.yaml:9)",
        "  nothing from Lamp (cards/toy.yaml:11): `gold > 0` is false, as 0 = 0",
        "  multiplied to 21 by Lamp (cards/toy.yaml:10)",
    ]
    assert [reason.applies for reason in explained] == [True, False, True]


def test_any_value_of_the_language():
    state = lamp("modify you.might by 2", more="define (p: player).might = 1 + count(p.table)")
    assert str(state.why("Ann.might")).startswith("Ann.might is 4\n  2 from `1 + count(p.table)`")
    assert str(state.why("Bob.might > 3")).startswith("Bob.might > 3 is no\n  Bob.might is 1")


@pytest.mark.parametrize(
    ("text", "message"),
    [("Lampp", "Did you mean `Lamp`?"), ("Lamp.cots", "cots"), ("", "no card called"), (3, "takes a card's name")],
)
def test_a_wrong_question(text, message):
    with pytest.raises(jr.UsageError, match=message):
        lamp("modify this.cost by 1").why(text)


def test_a_condition_that_cannot_be_worked_out_is_a_reason_and_no_error():
    applies, words = first(lamp("after you gain (n) gold if 1 / gold > 0: stop"))
    assert not applies
    assert "cannot be worked out" in words


def test_an_authors_text_cannot_steer_the_terminal():
    state = toy.start("offer main to you", WINDOWS, '- {name: "Bell\\e[2J", type: item}')
    assert "\x1b" not in str(state.why("Bell\x1b[2J"))


def check_verdicts(state):
    """Each card with an action on offer has a rule that says so, and each rule that says so is right."""
    machine, labels = state._machine, {without_details(option.label) for option in state.options}
    faces, before = machine.program.layout.faces, view(state, state.player)
    moves = [unpack_move(move) for move in machine.question.offered.values() if type(move) is tuple]
    acting = {faces[machine.face[move.card]].name for move in moves if move.card >= 0}
    lying = {faces[machine.face[card]].name for pile in machine.zones if len(pile) < 12 for card in pile}
    for name in sorted(acting | lying):
        offered = [each.reason.split('"', 1)[1][:-1] for each in state.why(name) if "on offer as" in each.reason]
        assert set(map(without_details, offered)) <= labels, name
        assert offered or name not in acting, name
    assert view(state, state.player) == before


@pytest.mark.parametrize("name", GAMES)
def test_verdicts_agree_with_the_options_of_a_bundled_game(name):
    for number, state in enumerate(positions(name, seed=3, most=120)):
        if number % 6 == 0 and state.options[0].kind == "action":
            check_verdicts(state)


@pytest.mark.parametrize("seed", range(12))
def test_every_card_of_a_generated_game_can_be_explained(seed):
    game, rng = jr.load(generate(seed, new_forms=seed % 3 == 2)), Random(seed)
    try:
        state = game.start(seed=seed)
        for _ in range(rng.randrange(12)):
            state.choose(rng.choice(state.options)) if not state.is_over else None
    except jr.RuleError:
        pytest.skip("this game fails on purpose")
    for card in game.cards:
        assert str(state.why(card.name)).startswith(card.name)
