"""`test`, `show`, `validate --text`, the bots and PettingZoo, with deck lists and created cards."""

import re
from itertools import pairwise
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test

import junk_rules as jr
from junk_rules.environments.actions import Actions
from junk_rules.pettingzoo import env
from junk_rules.testing import random_games, workout
from tests.support import stack_toy
from tests.support.games import load

MAIN = """
have players: shuffle library
repeat 3 times:
  have players:
    move top(library) to hand
    may choose c from hand: arrive c
    while stack: run top(stack)
finish with scores it.life
"""
RULES = "to arrive (c: card):\n  move c to field\n"
DECKS = {"bears": "3 Bear\n1 Bolt", "wolves": "3 Wolf\n1 Bolt"}
OWL = """
- name: Owl
  type: creature
  text: Create a 1/4 Imp, and later gain 2 life.
  rules: |
    after you arrive this:
      create "Imp" in field
      create "{this} hoots" in stack:
        gain 2 life
        if life > 99:
          gain 2 life
- {name: Imp, type: creature, copies: 0, power: 4, rules: 'after you gain (n) life: add 1 to life'}
- {name: Ghost, type: creature, copies: 0, text: Gain 3 life., rules: 'after you gain (n) life: add 1 to life'}
"""
FILES = stack_toy.files(MAIN, RULES, OWL, **DECKS)


def test_random_games_take_the_games_lists_in_turn_and_random_ones_with_the_whole_pool(cli, write, monkeypatch):
    decks = []

    def play_one(game, players, start, *others):
        decks.append(start.decks)
        return random_games.play_one(game, players, start, *others)

    monkeypatch.setattr(workout, "play_one", play_one)
    write(FILES, "toy")
    ran = cli("test toy --players 2 --games 8")
    assert (ran.status, ran.err) == (0, "")
    assert [[deck.name for deck in each] for each in decks] == [["random"] * 2, ["bears", "wolves"]] * 4
    counts = [{entry.card: entry.copies for entry in deck.entries} for each in decks for deck in each]
    assert set().union(*counts) == {"Bear", "Wolf", "King", "Bolt", "Forest", "10 of Cups", "Unit #7", "Owl"}
    for deck in counts:
        jr.load(FILES).start(decks=[deck, deck])  # It is legal.
    assert "No deck in the random games had" in cli("test toy --players 2 --games 1").out


def test_an_expansions_card_is_played_though_no_list_has_it(cli, write):
    write(stack_toy.files(MAIN, RULES + 'to spare:\n  create "Nothing" in stack: stop', **DECKS), "toy")
    write({"more.yaml": "format: 1\ngame: ./toy\ncards:" + OWL})
    ran = cli("test more.yaml --players 2 --coverage")
    assert ran.status == 0
    assert re.findall(r"The rules of (\w+) never ran. (.*)", ran.out) == [
        ("Ghost", "No rule created it in the random games.")
    ]
    missed = ran.out.partition("These did not:")[2]
    assert re.findall(r"more.yaml:(\d+):.*\[(\w+)\]", missed) == [("13", "Owl"), ("15", "Ghost")]


def test_a_card_has_not_all_run_until_its_pending_effect_has(cli, write, monkeypatch):
    scenario = "format: 1\nscenarios:\n  - {name: It arrives, place: {player_1.hand: Owl}, run: arrive top(hand)}\n"
    write(FILES | {"scenarios/owl.yaml": scenario}, "toy")
    settled = []
    monkeypatch.setattr(
        "junk_rules.cli.commands.test.Workout", lambda *given: settled.extend(given[-1]) or workout.Workout(*given)
    )
    cli("test toy --players 2 --games 1")
    assert ("Bear" in settled, "Owl" in settled) == (True, False)


def test_a_loop_of_pending_effects_is_stuck(cli, write, monkeypatch):
    monkeypatch.setattr(random_games, "_STUCK", 50)
    write(stack_toy.files('while yes:\n  create "Tick" in stack: stop\n  run top(stack)\n  wait', **DECKS), "toy")
    assert "The game is stuck" in cli("test toy --players 2 --games 1").err


@pytest.mark.parametrize("seed", [0, 100])
def test_no_leak_is_found_in_a_sound_game_with_cards_created_out_of_sight(cli, write, seed):
    main = MAIN.replace(
        "    may", '    create a copy of top(hand) in hand\n    create "Imp" in library\n    shuffle library\n    may'
    )
    write(stack_toy.files(main, RULES, OWL, **DECKS), "toy")
    ran = cli(f"test toy --games 1 --seed {seed}")
    assert (ran.status, ran.err) == (0, "")


def test_a_leak_of_a_deck_list_is_found(cli, write):
    main = 'have players: say "{count(library where it is creature)}"\n' + MAIN
    write(stack_toy.files(main, RULES, OWL, **DECKS), "toy")
    assert "A secret leaks" in cli("test toy --players 2 --games 1").err


def test_show_has_decks_limits_and_patterns(cli, write):
    write(FILES, "toy")
    shown = " ".join(cli("show toy").out.split())
    for words in (
        "Decks bears 4 cards: 3 Bear, 1 Bolt. wolves",
        "brought. A deck list brings 4 to 12 cards, with at most 3 of each.",
        "Forest (at most 12)",
        "King (at most 1)",
        "Imp (only created)",
        "stack Per game, seen by everyone, keeps each card's owner.",
        "Per creature, kept in `field`.",
    ):
        assert words in shown
    assert "copies at most 3 in a deck in decks bears (1), wolves (1)" in " ".join(cli("show toy Bolt").out.split())
    assert "none until a rule creates one" in cli("show toy Imp").out
    assert "3 Wolf  (creature, power 3)" in cli("show toy wolves").out


def test_a_card_with_no_copies_is_unknown_where_nothing_creates_cards(cli, write):
    write(stack_toy.files(), "toy")
    assert "no card called `Soldier`. To look for a phrase or a value, use --find." in cli("show toy Soldier").err


def test_the_text_of_a_pattern_is_checked_and_a_card_may_quote_the_numbers_of_its_token(cli, write):
    write(FILES, "toy")
    assert re.findall(r"The text of (\w+) says", cli("validate toy --text").out) == ["Ghost"]


@pytest.mark.parametrize("name", ["greedy", "mcts:12"])
def test_a_bots_choice_does_not_depend_on_anothers_list(name):
    # Whoever knew the other list would win each time, with nothing else to go by.
    main = """
        choose one:
          "Creatures": set life to count(opponents.library where it is creature)
          "Spells": set life to count(opponents.library where it is spell)
        finish with scores it.life * 2 + (if it is you then 0 else 1)
    """
    game = jr.load(stack_toy.files(main, **DECKS, woods="4 Forest"))

    def choices(other):
        return [jr.bot(name, seed).choose(game.start(seed=1, decks=["bears", other])).label for seed in range(12)]

    assert choices("woods") == choices("2 Bear\n2 Wolf")


def test_greedy_plays_on_where_its_options_depend_on_anothers_list():
    state = stack_toy.start("choose n from each(opponents.library where it is creature, it.power): set life to n")
    assert {jr.bot("greedy", seed).choose(state).label for seed in range(20)} == {"2", "3"}


def test_mcts_plays_a_duel():
    state, players = load("duel").start(seed=1, decks=["tides", "random"]), [jr.bot("mcts:2", 1), jr.bot("greedy", 1)]
    while not state.is_over:
        state.choose(players[state.player].choose(state))


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_an_environment_takes_decks(tmp_path):
    api_test(env("duel", decks=["tides", "random"]), num_cycles=300)
    (tmp_path / "mine.txt").write_text("4 Forest", "utf-8")
    table, lists = env(FILES, decks=[tmp_path / "mine.txt", "random", "bears"]), set()
    (tmp_path / "mine.txt").unlink()
    for seed in range(5):
        table.reset(seed=seed)
        lists.add(table._state._start.decks)
    assert [len(set(of_a_seat)) for of_a_seat in zip(*lists, strict=True)] == [1, 5, 1]
    with pytest.raises(jr.UsageError, match="Did you mean `bears`"):
        env(FILES, decks=["baers", "bears"])


def test_pending_effects_from_one_line_are_spelt_apart():
    main = """
        for p in everyone:
          for n in [1, 11]:
            create "{p} loses {n} to {field}" in stack: stop
          fetch "Bear"
        repeat 3 times:
          for e in stack:
            create "Copy {e}" in stack: stop
        choose all es from stack: stop
    """
    state = stack_toy.start(main)
    spelt = sorted(Actions(state.game._program).spell(option) for option in state.options)
    assert len(spelt) == 32
    assert not any(longer[: len(shorter)] == shorter for shorter, longer in pairwise(spelt))
    table, rng = env(state.game, decks=stack_toy.DECKS), Random(1)
    table.reset(seed=1)
    while not table.terminations["player_0"]:
        table.step(rng.choice(np.flatnonzero(table.observe("player_0")["action_mask"])))


def test_an_observation_tells_whose_each_thing_on_the_stack_is_and_which_is_on_top():
    main = """
        pick from everyone as p
        have p: create "Bolt" in stack
        create "Bear" in stack
        create "Wolf" in stack
        pick from (stack where it is creature) as c
        move c to stack
        wait
    """
    table, seen = env(stack_toy.files(main), decks=stack_toy.DECKS), set()
    for seed in range(30):
        table.reset(seed=seed)
        seen.add(table.observe("player_0")["observation"].tobytes())
    assert len(seen) == 4
