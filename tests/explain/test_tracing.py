"""`--trace`, and the commands of `play` that serve a card's author."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

import junk_rules as jr
from junk_rules.api.saves import Start
from junk_rules.testing.following import TracedGame
from tests.programs import generate
from tests.support import toy
from tests.support.games import GAMES, load, usual_count, view

CARDS = toy.card("Lamp", "after you gain (n) gold if n > 1: add 1 to skill") + toy.card(
    "Sieve", "instead of you gain (n) gold if n = 5: gain 4 gold"
)
MAIN = 'put "Lamp" in play\nput "Sieve" in play\ngain 1 gold\nmay "More?": gain 5 gold\nfinish with scores it.gold'


def traced(main, rules="", cards="", only=(), choices=()):
    lines = []
    game = jr.load(toy.files(main, rules, cards))
    run = TracedGame(game, toy.NAMES, Start(1, {}), False, lambda entry: lines.append(str(entry)), only)
    for option_id in choices:
        run.choose(option_id)
    return lines


def test_a_trace_tells_events_rules_replacements_and_changes():
    lines = traced(MAIN, cards=CARDS, choices=["yes"])
    assert lines[lines.index("Ann: gain 1 gold  [rules/toy.rules:4]") :] == [
        "Ann: gain 1 gold  [rules/toy.rules:4]",
        "  passed over `instead of you gain (n) gold if n = 5`: `n = 5` is false, as 1 < 5  [Sieve, cards/toy.yaml:14]",
        "  Ann.gold: 0 -> 1  [rules/shared.rules:3]",
        "  passed over `after you gain (n) gold if n > 1`: `n > 1` is false, as 1 = 1  [Lamp, cards/toy.yaml:9]",
        'Ann chooses "Yes" (More?)  [rules/toy.rules:5]',
        "Ann: gain 5 gold  [rules/toy.rules:5]",
        "  Sieve replaces it by `instead of you gain (n) gold if n = 5`  [Sieve, cards/toy.yaml:14]",
        "    Ann: gain 4 gold  [Sieve, cards/toy.yaml:14]",
        "      passed over `instead of you gain (n) gold if n = 5`: `n = 5` is false, as 4 < 5"
        "  [Sieve, cards/toy.yaml:14]",
        "      Ann.gold: 1 -> 5  [Sieve, rules/shared.rules:3]",
        "      Lamp fires `after you gain (n) gold if n > 1`  [Lamp, cards/toy.yaml:9]",
        "        Ann.skill: 0 -> 1  [Lamp, cards/toy.yaml:9]",
        "`finish with scores it.gold`  [rules/toy.rules:6]",
    ]


def test_a_trace_of_one_card_leaves_the_others_out():
    lines = traced(MAIN, cards=CARDS, only=["lamp"], choices=["yes"])
    assert all("Lamp" in line for line in lines)
    assert any("Lamp fires" in line for line in lines)


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ("after players rest: end turn", "`end turn`"),
        ("before players rest: end turn", "`end turn`"),
    ],
)
def test_a_rule_that_is_cut_off(other, cause):
    cards = toy.card("Lamp", "after you gain (n) gold:\n  rest\n  add 1 to skill")
    lines = traced('put "Lamp" in play\nphase turn: gain 1 gold', f"to rest: stop\n{other}", cards)
    [cut] = [line for line in lines if "is cut off" in line]
    assert f"is cut off by {cause} in" in cut
    assert "(rules/toy.rules:5), and loses `add 1 to skill`  [Lamp, cards/toy.yaml:11]" in cut


def test_a_rule_that_is_cut_off_by_a_cancel():
    cards = toy.card("Lamp", "before you gain (n) gold:\n  veto\n  add 1 to skill")
    lines = traced('put "Lamp" in play\ngain 1 gold', "to veto: cancel", cards)
    [cut] = [line for line in lines if "is cut off" in line]
    assert "is cut off by `cancel` in `veto`" in cut
    assert "(rules/toy.rules:4), and loses `add 1 to skill`  [Lamp, cards/toy.yaml:11]" in cut


def test_a_rule_with_nothing_left_to_do_is_not_cut_off():
    cards = toy.card("Lamp", "after you gain (n) gold:\n  add 1 to skill\n  end turn")
    assert not [line for line in traced('put "Lamp" in play\nphase turn: gain 1 gold', "", cards) if "cut off" in line]


def test_an_ordinary_build_has_no_probes():
    game = jr.load(toy.files(MAIN, "", CARDS))
    probed = game._build.rebuilt(game._build.purpose._replace(probed=True))
    heard = []
    for build in (game._build, probed):
        build.begin(
            tuple(toy.NAMES), Start(1, {}), False, lambda inspector, machine, _: listen(inspector, machine, heard)
        )
        heard.append("over")
    assert heard[0] == "over"
    assert len(heard) > 10


def listen(inspector, machine, heard):
    inspector.observe(machine, lambda _, note: heard.append(note))


def play_both(game, players, seed, most):
    """A trace changes nothing: the traced game stays the twin of the plain one."""
    state, rng, entries = game.start(players, seed), Random(seed), []
    twin = TracedGame(game, state.players, Start(seed, {}), False, entries.append, ())
    for _ in range(most):
        if not state.is_over:
            option = rng.choice(state.options)
            state.choose(option)
            twin.choose(option.id)
    assert view(twin._state, state.player) == view(state, state.player)
    assert twin._state.log(0) == state.log(0)
    return entries


@pytest.mark.parametrize("name", GAMES)
def test_a_traced_game_goes_just_the_same(name):
    assert play_both(load(name), usual_count(name), seed=2, most=100)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.slow
def test_a_traced_generated_game_goes_just_the_same(seed):
    with suppress(jr.RuleError):  # A few fail on purpose.
        game = jr.load(generate(seed, new_forms=seed % 3 == 2))
        assert all(entry.depth >= 0 for entry in play_both(game, None, seed, most=30))


# The command line

SCENARIO = {"name": "Riches", "players": ["Ann", "Bob"], "choices": ["Yes"], "expect": "Ann.gold = 5"}


@pytest.fixture
def game(write):
    write(toy.files(MAIN, "", CARDS) | {"scenarios/a.yaml": json.dumps({"scenarios": [SCENARIO]})}, "toy")


def test_test_traces_its_scenarios(cli, game):
    assert "    Sieve replaces it by" in cli("test toy --games 0 --trace").out
    assert "Sieve" not in cli("test toy --games 0 --trace-card Lamp").out
    assert "Did you mean `Lamp`?" in cli("test toy --trace-card Lump").err


def test_play_traces_through_an_undo_and_replay_tells_the_same(cli, write):
    write(toy.files('may "First?": gain 1 gold\nmay "Second?": gain 2 gold\nmay "Third?": stop'), "toy")
    played = cli("play toy --players 2 --trace --save a.json", "no\nundo\nyes\nyes\nquit\n").out
    replayed = cli("replay a.json --trace").out
    changes = ["Player 1.gold: 0 -> 1", "Player 1.gold: 1 -> 3"]
    assert re.findall(r"Player 1.gold: \d -> \d", played) == re.findall(r"Player 1.gold: \d -> \d", replayed) == changes
    assert "gold: 0 -> 1" not in cli("play --resume a.json --trace", "quit\n").out
    assert cli("replay a.json --trace --seat 1").status == 2


@pytest.mark.parametrize("main", ['may "Go?": gain 1 / gold gold\nelse: gain 1 / gold gold', "gain 1 / gold gold"])
def test_a_failing_game_is_traced_up_to_its_failure(cli, write, tmp_path, main):
    write(toy.files(f"add 1 to skill\n{main}"), "toy")
    cli("test toy --players 2")
    ran = cli(f"replay {next((tmp_path / 'failures').iterdir())} --trace")
    assert "skill: 0 -> 1" in ran.out
    assert "divided by zero" in ran.err


def test_why_at_the_prompt(cli, game):
    out = cli("play toy --players 2", "why lamp\nwhy gold\nwhy\nwhy Lump\nquit\n").out
    assert "it is in force, and waits for its event" in out
    assert "gold is 1" in out
    assert "Did you mean `Lamp`?" in out


def test_why_tells_no_secrets_to_people_who_play_each_other(cli, game):
    assert "waits for its event" not in cli("play toy --bots human,human", "\nwhy lamp\nquit\n").out
    assert "waits for its event" in cli("play toy --bots human,human --give Axe", "\nwhy lamp\nquit\n").out


@pytest.mark.parametrize(
    ("name", "card", "lies"),
    [
        ("munchkin", "Wizard", "`hand` of Player 1"),
        ("munchkin", "Stepladder", "`hand` of Player 1"),
        ("junking", "Slingshot", "`hand` of Player 1"),
        ("clank", "Tunnel Guide", "`hand` of Player 1"),
        ("clank", "Crystal Golem", "`row`"),
        ("hearts", "Queen of Spades", "`hand` of Player 1"),
    ],
)
def test_give_deals_the_card(cli, name, card, lies):
    assert f"{card} lies in {lies}" in cli(f"play {name} --give '{card}' --seed 1", "quit\n").out


def test_from_starts_at_a_scenarios_position_and_the_save_keeps_it(cli, write, tmp_path):
    scenario = {"name": "Jack against King", "players": ["Ann", "Bob"], "run": "play the hand"}
    write({"a.yaml": json.dumps({"game": "kuhn", "scenarios": [scenario | {"place": {"Ann.hand": "Jack"}}]})})
    assert cli("play a.yaml --from 'against king' --save a.json", "quit\n").status == 0
    state = jr.restore(tmp_path / "a.json")
    assert state.players == ("Ann", "Bob")
    assert "lies in `hand` of Ann" in str(state.why("Jack"))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--from nothing-like-it", "No scenario's name holds"),
        ("--from a", "Several scenarios"),
        ("--give Jock", "Did you mean `Jack`?"),
        ("--give Jack --give Jack", "only 1 of Jack"),
    ],
)
def test_a_wrong_start(cli, flags, message):
    ran = cli(f"play kuhn {flags}")
    assert ran.status == 2
    assert message in ran.err


def test_the_trace_tells_when_a_move_resets_a_cards_variable():
    lines = traced('put "Axe" in play\nset top(table).charge to 2\nmove table to row\nmove row to hand')
    assert [line.split("  [")[0].strip() for line in lines if "charge" in line] == [
        "Axe.charge: 0 -> 2",
        "Axe.charge: 2 -> 0, since the card has moved and no `kept_in` keeps it",
    ]
