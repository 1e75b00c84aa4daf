"""Clones, pickles, saves and undo give the very same game. These run on every bundled package."""

import copy
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import junk_rules as jr
from tests.support.games import GAMES, everything, load, midgame, play_on, positions, usual_count, view

every_game = pytest.mark.parametrize("name", GAMES)
COPIES = {
    "clone": (jr.State.clone, 300),
    "deepcopy": (copy.deepcopy, 30),
    "pickle": (lambda state: pickle.loads(pickle.dumps(state)), 150),
    "save": (lambda state: jr.loads(state.dumps()), 40),
}


@every_game
@pytest.mark.parametrize("how", COPIES)
@pytest.mark.slow
def test_copying_at_every_decision_leaves_the_rest_of_the_game_the_same(name, how):
    make_copy, decisions = COPIES[how]
    straight, rng = load(name).start(usual_count(name), 8), Random(8)
    copied = straight.clone()  # It has the same id, so the saves must be the same too.
    for _ in range(decisions):
        if not straight.is_over:
            copied = make_copy(copied)
            assert copied.options == straight.options
            choice = rng.choice(straight.options)
            straight.choose(choice)
            copied.choose(choice)
    assert everything(play_on(copied, 1)) == everything(play_on(straight, 1))
    assert copied.dumps() == straight.dumps()


@every_game
def test_a_clone_and_its_original_do_not_touch(name):
    state = midgame(name)
    before, twin = everything(state), state.clone()
    play_on(state.clone(), 1)
    assert everything(state) == before
    play_on(state, 2)
    assert everything(twin) == before


@every_game
def test_choose_then_undo_is_the_same_state(name):
    for number, state in enumerate(positions(name, seed=6, most=135)):
        if number % 16 in (0, 15):  # with both sides of the point at which a copy is kept
            before, future = everything(state), view(play_on(state.clone(), 1, 5), 0)
            state.choose(state.options[-1])
            state.undo()
            assert everything(state) == before
            assert view(play_on(state.clone(), 1, 5), 0) == future


@every_game
def test_a_game_can_be_undone_to_its_start_after_pickling(name):
    state = pickle.loads(pickle.dumps(midgame(name, decisions=30)))
    with pytest.raises(jr.IllegalChoice, match="no choice to take back"):
        for _ in range(31):
            state.undo()
    assert everything(state) == everything(load(name).start(usual_count(name), 1))


def test_hash_order_does_not_change_a_seeded_game():
    script = (
        "from tests.support.games import *\n"
        "for name in GAMES:\n"
        "    state = midgame(name, decisions=200)\n"
        "    print(ascii([everything(state), everything(play_on(state.sample(state.player, 1), 1, 10))]))"
    )
    runs = [
        subprocess.Popen(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}, stdout=subprocess.PIPE
        )
        for seed in ("1", "2")
    ]
    one, other = (run.communicate()[0] for run in runs)
    assert len(one.splitlines()) == len(GAMES)
    assert one == other


def test_threads_share_a_game():
    def play(seed):
        return play_on(load("junking").start(3, seed), seed, 1000).log(0)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play, range(12))) == list(map(play, range(12)))
