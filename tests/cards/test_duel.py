"""Duel in random play with each pair of its decks: invariants, samples, saves, and what the opponent is shown."""

import re
from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

import junk_rules as jr
from junk_rules.base.resources import bundled_games
from junk_rules.testing.invariants import broken_invariant
from tests.support.games import everything, load, play_on, view

DECKS = ["dusk", "embers", "grove", "tides"]
PAIRINGS = list(product(DECKS, repeat=2))


def start(seed):
    return load("duel").start(seed=seed, decks=list(PAIRINGS[seed % len(PAIRINGS)]))


def random_game(seed):
    """Yields the game at each question, up to its end."""
    state, rng = start(seed), Random(seed)
    while not state.is_over:
        yield state
        state.choose(rng.choice(state.options))


def winners(state, bots, seed):
    seats = [jr.bot(name, seed=seed + seat) for seat, name in enumerate(bots)]
    while not state.is_over:
        state.choose(seats[state.player].choose(state))
    return state.result.winners


@pytest.mark.parametrize("games", [16, pytest.param(1000, marks=pytest.mark.long)])
def test_random_games_are_short_and_keep_every_invariant(games):
    for seed in range(games):
        for decisions, state in enumerate(random_game(seed)):
            assert broken_invariant(state) == "", (seed, decisions)
            assert decisions < 400, seed


def test_samples_and_saves_look_the_same_as_the_game():
    prompts = set()
    for seed in range(len(PAIRINGS)):
        for decisions, state in enumerate(random_game(seed)):
            if decisions % 25 != 24 and not state.prompt.startswith(("Aim", "Which trigger")):
                continue
            prompts.add(state.prompt.split()[0])
            assert view(state.sample(state.player, seed), state.player) == view(state, state.player), (seed, decisions)
            if decisions % 50 == 49:
                loaded = jr.loads(state.dumps())
                assert everything(loaded) == everything(state)
                assert everything(play_on(loaded, seed, 10)) == everything(play_on(state.clone(), seed, 10))
    assert prompts >= {"Your", "Aim", "Respond", "Attack", "Block", "Which"}


def test_the_opponent_sees_what_a_spell_is_aimed_at():
    place = {"Ann.hand": ["Hot Coal"], "Ann.field": ["Soot Pup"], "Bob.hand": ["Drown Out"], "Bob.field": ["Soot Pup"]}
    position = {"place": place, "given": "have players gain 2 energy", "run": "offer main to you"}
    state = load("duel").start(["Ann", "Bob"], position=position)
    for label in ("Cast Hot Coal", "Aim at Bob's Soot Pup"):
        state.choose(next(option for option in state.options if option.label == label))
    assert (state.player, state.prompt) == (1, "Respond to Ann's Hot Coal?")
    assert "Ann's Hot Coal is aimed at Bob's Soot Pup" in state.view(1)["notes"]
    assert state.log(1)[-1].text == "Ann: Aim at Bob's Soot Pup"


def test_every_card_but_the_tokens_is_in_a_deck():
    game = load("duel")
    assert sorted(game.decks) == DECKS
    lists = [(bundled_games()["duel"] / "decks" / f"{deck}.txt").read_text("utf-8") for deck in DECKS]
    listed = set(re.findall(r"^\d+ (.+)", "\n".join(lists), re.M))
    assert {card.name for card in game.cards} - listed == {"Moth", "Seedling"}


def test_greedy_beats_random():
    wins = 0
    for seed in range(32):
        seat = seed // len(PAIRINGS)
        wins += seat in winners(start(seed), ["random", "greedy"] if seat else ["greedy", "random"], seed)
    assert wins >= 28


@pytest.mark.long
def test_each_deck_wins_between_30_and_70_percent_with_greedy():
    wins, games = Counter(), 50
    for seed, decks in enumerate(list(permutations(DECKS, 2)) * games):
        state = load("duel").start(seed=seed, decks=list(decks))
        wins.update(decks[seat] for seat in winners(state, ["greedy", "greedy"], seed))
    assert all(0.3 < wins[deck] / (6 * games) < 0.7 for deck in DECKS), wins
