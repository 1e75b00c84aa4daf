"""`information_key` is the same just where a seat has seen and chosen the same, in the same order."""

import os
import subprocess
import sys
from random import Random

import pytest

import junk_rules as jr
from tests.support import hidden
from tests.support.games import GAMES, load, midgame, positions, view
from tests.support.hidden import answer

WAIT = 'may "Go on?": stop'


def keys_after(main, *ways, **options):
    """For each seat, whether two ways through a game give it the same key. A way is a list of (seat, label)."""
    states = [hidden.start(main, **options) for _ in ways]
    for state, way in zip(states, ways, strict=True):
        for seat, label in way:
            answer(state, seat, label)
    return [len({state.information_key(seat) for state in states}) == 1 for seat in (0, 1, None)]


def test_a_seat_recalls_its_own_choice_though_nothing_shows_it():
    assert keys_after(f"choose n from [1, 2]: set bid to 0\n{WAIT}", [(0, "1")], [(0, "2")]) == [False, True, True]


def test_order_counts_though_the_table_ends_the_same():
    main = f"repeat 2 times:\n  choose n from [1, 2]: add n to gold\n{WAIT}"
    assert keys_after(main, [(0, "1"), (0, "2")], [(0, "2"), (0, "1")]) == [False] * 3


def test_a_seat_recalls_what_it_saw_at_anothers_question_though_no_log_tells_it():
    main = f'choose n from [1, 2]: set tally to n\nhave next(you) may "Well?": stop\nset tally to 0\n{WAIT}'
    assert keys_after(main, [(0, "1"), (1, "No")], [(0, "2"), (1, "No")]) == [False] * 3


def test_nobody_can_count_the_picks_of_anothers_unseen_choice():
    main = f"choose 3 ns from range(1, 5): set bid to 1\n{WAIT}"
    assert keys_after(main, [(0, "1")], [(0, "1"), (0, "2")]) == [False, True, True]


def test_a_key_does_not_tell_that_a_hidden_card_asked_its_owner():
    cards = """
        - name: Trap
          rules: |
            while in hand:
              after players roll (n: number):
                may "Spring?": add 1 to gold
    """
    main = f'shuffle deck\ndeal 1 from deck to next(you).hand\nroll 1\nsay "Safe."\n{WAIT}'
    keys, asked = set(), set()
    for seed in range(30):
        state = hidden.start(main, cards=cards, seed=seed)
        asked.add(state.player)
        keys.add((answer(state, 1, "No") if state.player == 1 else state).information_key(0))
    assert (asked, len(keys)) == ({0, 1}, 1)


def test_answers_at_once_count_for_their_own_seat_alone_and_in_any_order():
    main = f"have players at once:\n  choose n from [1, 2]: set bid to n\n{WAIT}"
    assert keys_after(main, [(0, "1")], [(0, "2")]) == [False, True, True]
    assert keys_after(main, [(0, "1"), (1, "2"), (2, "1")], [(2, "1"), (1, "2"), (0, "1")]) == [True] * 3


def test_kuhn_poker_has_twelve_whatever_the_seeds():
    keys = set()
    for seed in range(150):
        keys |= {state.information_key(state.player) for state in positions("kuhn", seed)}
    assert len(keys) == 12


@pytest.mark.parametrize("name", GAMES)
def test_a_key_does_not_depend_on_when_it_is_asked_for_and_samples_keep_it(name):
    seen = {}
    for number, state in enumerate(positions(name, seed=2, most=30)):
        key, last = state.information_key(1), state.clone()
        assert seen.setdefault(key, (view(state, 1), state.log(1))) == (view(state, 1), state.log(1))
        if number % 6 == 0:
            seat = state.player
            sample = state.sample(seat, number)
            assert (
                sample.information_key(seat) == sample.sample(seat).information_key(seat) == state.information_key(seat)
            )
    assert jr.loads(last.dumps()).information_key(1) == key
    last.choose(last.options[0])
    last.information_key(1)
    last.undo()
    assert last.information_key(1) == key


@pytest.mark.parametrize("name", ["kuhn", "hearts", "dominion", "hanabi"])
def test_a_sample_that_goes_as_the_game_does_has_its_keys_all_the_way(name):
    rng, compared = Random(1), 0
    for state in [each.clone() for each in positions(name, seed=3, most=40)][::3]:
        seat, told = state.player, len(state.log(state.player))
        sample, option = state.sample(seat, 1), rng.choice(state.options)
        state.choose(option), sample.choose(option)
        is_alike = (view(state, seat), state.log(seat, told)) == (view(sample, seat), sample.log(seat))
        assert (state.information_key(seat) == sample.information_key(seat)) == is_alike
        compared += is_alike
    assert compared


def test_a_key_is_the_same_in_another_process():
    code = "from tests.support.games import midgame; print(midgame('munchkin').information_key(0))"
    ran = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert ran.stdout.strip() == midgame("munchkin").information_key(0)


def test_a_seat_must_be_at_the_table():
    with pytest.raises(jr.UsageError, match="A seat is a number from 0 to 1"):
        load("kuhn").start().information_key(2)
