"""`start(position=...)`."""

import pickle

import pytest

import junk_rules as jr
from tests.support import toy
from tests.support.games import everything, load, play_on

POSITION = {
    "place": {"Ann.hand": ["Jack"], "Bob.hand": ["King"]},
    "given": "set Bob.stake to 3",
    "run": "play the hand",
}


def kuhn(position, **options):
    return load("kuhn").start(["Ann", "Bob"], position=position, **options)


def test_the_table_is_as_the_position_says():
    assert toy.pick(kuhn(POSITION), "Bet", "Fold").result.scores == (3, -3)


def test_a_position_lasts_through_saves_pickles_and_undo():
    state = toy.pick(kuhn(POSITION, seed=1), "Bet")
    for copy in (jr.loads(state.dumps()), pickle.loads(pickle.dumps(state)), state.clone()):
        assert everything(copy) == everything(state)
        copy.undo()
        assert toy.pick(jr.loads(copy.dumps()), "Bet", "Fold").result.scores == (3, -3)


def test_a_placed_card_is_a_secret_from_the_others():
    one, other = (kuhn(POSITION | {"place": {"Ann.hand": [card], "Bob.hand": ["King"]}}) for card in ("Jack", "Queen"))
    assert (one.view(1), one.log(1)) == (other.view(1), other.log(1))
    bob = toy.pick(one, "Bet")
    assert len({"Jack" in str(bob.sample(1, seed).view(0)["zones"][1]) for seed in range(20)}) == 2


def test_a_whole_scenario_will_do_and_the_arguments_win():
    scenario = {"name": "A", "players": ["Cat", "Dan"], "seed": 4, "choices": ["Bet"], "expect": "yes"}
    assert load("kuhn").start(position=scenario).players == ("Cat", "Dan")
    assert everything(kuhn(scenario)) == everything(kuhn(None, seed=4))


def test_cards_stay_on_top_of_a_shuffle():
    for seed in range(5):
        state = toy.start('shuffle deck\nsay "{top(deck).cost}"', seed=seed, position={"on_top": ["Bow"]})
        assert toy.said(state) == ["2"]


def test_dice_are_fixed_and_then_left_to_chance():
    state = toy.start('roll 6 as a\nroll 6 as b\nsay "{a} {b > 0}"', position={"dice": [4]})
    assert toy.said(state) == ["4 yes"]


def test_the_caller_may_change_the_position_afterwards():
    position = {"place": {"Player_1.hand": ["Wizard"]}}
    state = play_on(load("munchkin").start(3, 1, position=position), seed=1, most=20)
    position["place"].clear()
    assert everything(jr.loads(state.dumps())) == everything(state)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ("Jack", "is a mapping"),
        ({"palce": {}}, "palce"),
        ({"place": {"dekc": ["Jack"]}}, "dekc"),
        ({"place": {"deck": ["Jock"]}}, "Did you mean `Jack`?"),
        ({"place": {"deck": ["2 x Jack"]}}, "only 1 of Jack"),
        ({"place": {"Cat.hand": ["Jack"]}}, "(?i)cat"),
        ({"place": {"deck": [object()]}}, "cannot hold object"),
        ({"given": "play the game"}, "ask a question"),
        ({"run": "fly"}, "fly"),
    ],
)
def test_a_wrong_position(position, message):
    with pytest.raises(jr.UsageError, match=message):
        kuhn(position)
