"""Samples are fair: they keep what a seat knows, and draw all the rest evenly."""

from collections import Counter
from itertools import permutations
from math import sqrt

import pytest

import junk_rules as jr
from junk_rules.base import limits
from tests.support.games import GAMES, everything, midgame, play_on, view
from tests.support.hidden import answer, log, start, truth

END = '\nmay "End?": stop'
GUESS = '\nhave next(you) may "Guess?": let k = 1\n'


def assert_even(counts, expected):
    """By a chi-squared test, at about one false alarm in 30,000. `expected` has each outcome's weight."""
    assert counts.keys() == expected.keys()
    total, weights = sum(counts.values()), sum(expected.values())
    chi_squared = sum(
        (counts[each] - total * weight / weights) ** 2 / (total * weight / weights) for each, weight in expected.items()
    )
    freedom = len(expected) - 1
    assert chi_squared < freedom + 4 * sqrt(2 * freedom) + 6


def said_on(sample):
    play_on(sample, 0)
    return [entry.text for entry in sample.log(None) if entry.event == "say"][-1]


# Cards

VOIDS = """
    move deck where it.rank = 3 to row
    shuffle deck
    for p in opponents: deal 2 from deck to p.hand
    reveal whether it.suit is red for next(you).hand
    reveal whether it.suit is green for next(next(you)).hand
    reveal whether it.suit is blue for previous(you).hand
    may "End?": stop
"""


def with_three_voids():
    states = (start(VOIDS, players=4, seed=seed) for seed in range(200))
    return next(state for state in states if sum(entry.event == "hint" for entry in state.log(0)) == 3)


def hands(state):
    return tuple(frozenset(truth(state, "hand", seat)) for seat in (1, 2, 3))


def worlds_with_three_voids():
    deals = {
        tuple(map(frozenset, (order[:2], order[2:4], order[4:])))
        for order in permutations(["R1", "R2", "G1", "G2", "B1", "B2"])
    }
    return [
        deal
        for deal in deals
        if not any(card[0] == void for hand, void in zip(deal, "RGB", strict=True) for card in hand)
    ]


def test_with_three_overlapping_voids_each_of_ten_worlds_is_as_likely():
    state, worlds = with_three_voids(), worlds_with_three_voids()
    assert len(worlds) == 10
    assert_even(Counter(hands(state.sample(0, seed)) for seed in range(3000)), dict.fromkeys(worlds, 1))


def test_past_the_limit_on_counting_samples_still_keep_every_void(monkeypatch):
    monkeypatch.setattr(limits, "SAMPLE_STEPS", 0)
    state = with_three_voids()
    assert {hands(state.sample(0, seed)) for seed in range(300)} == set(worlds_with_three_voids())


def test_hinted_places_are_filled_evenly():
    main = "reveal whether it.suit is red for bottom(rack)\nreveal whether it.rank = 1 for top(rack)" + END
    state = start(main, position={"place": {"Ann.rack": ["G1", "R2"]}})
    worlds = [(first, second) for first in ("R1", "R2", "R3") for second in ("R1", "G1", "B1") if first != second]
    assert_even(Counter(tuple(truth(state.sample(0, seed), "rack")) for seed in range(2000)), dict.fromkeys(worlds, 1))


@pytest.mark.parametrize(("played", "most_blue"), [("", 1), ("G1", 1), ("B1", 0)])
def test_after_a_void_and_a_draw_one_card_may_fit_until_one_that_does_is_played(played, most_blue):
    drawn = played if played == "B1" else "G2"
    main = f"""
        reveal whether it.suit is blue for next(you).hand
        move card("{drawn}") to next(you).hand
        move next(you).hand where it.name is "{played}" to row
        may "End?": stop
    """
    state = start(main, position={"place": {"Bob.hand": ["R1", "G1"]}})
    blues = {sum(card[0] == "B" for card in truth(state.sample(0, seed), "hand", 1)) for seed in range(100)}
    assert blues == set(range(most_blue + 1))


def test_which_card_of_a_hand_was_played_does_not_show_in_its_hints():
    main = """
        reveal whether it.suit is blue for next(you).hand
        move card("{}") to next(you).hand
        move card("G1") to row
        may "End?": stop
    """
    old = start(main.format("G2"), position={"place": {"Bob.hand": ["R1", "G1"]}})
    new = start(main.format("G1"), position={"place": {"Bob.hand": ["R1", "G2"]}})
    assert view(old, 0) == view(new, 0)
    assert everything(old.sample(0, 1)) == everything(new.sample(0, 1))


@pytest.mark.parametrize(
    "main",
    [
        'set target to c\nMIX\nsay "{target}"',
        'MIX\nsay "{c}"',
        'until round ends:\n  after round begins: say "{c}"\nMIX\nphase round: let k = 1',
        'move row to deck\nset c.hits to 1\nshuffle deck\nmay "Go?": let k = 1\n'
        'reveal deck\nsay "{deck where it.hits = 1}"',
    ],
)
def test_what_refers_to_a_known_card_follows_its_face_through_a_shuffle(main):
    mixing = 'move row to deck\nshuffle deck\nmay "Go?": let k = 1\nmove deck to row'
    state = start("deal 1 from deck to row\nlet c = top(row)\n" + main.replace("MIX", mixing))
    assert {said_on(state.sample(seat, seed)) for seed in range(15) for seat in (0, 1)} == {"B3"}


def test_what_refers_to_a_card_that_nobody_saw_does_not_keep_its_face():
    state = start(
        'shuffle deck\nset target to top(deck)\nshuffle deck\nmay "Go?": let k = 1\nmove deck to row\nsay "{target}"'
    )
    assert len({said_on(state.sample(0, seed)) for seed in range(100)}) == 9


def test_the_rules_of_the_true_hidden_cards_do_not_fire_in_a_sample():
    card = '- {name: Trap, suit: red, rules: "while in hand:\\n  after players zap: add 1 to gold"}'
    state = start("zap" + END, 'to zap:\n  may "Go?": let k = 1', card, position={"place": {"Bob.hand": ["Trap"]}})
    for seed in range(40):
        sample = answer(state.sample(0, seed), 0, "Yes")
        assert sample.view(0)["players"][1]["variables"]["gold"] == (truth(sample, "hand", 1) == ["Trap"])


# Variables and choices


def test_a_secret_variable_is_drawn_again_from_its_range_unless_it_is_known():
    state = start("have players set bid to 2\nreveal previous(you).bid" + END)
    drawn = [
        [state.sample(0, seed).view(seat)["players"][seat]["variables"]["bid"] for seat in range(3)]
        for seed in range(400)
    ]
    assert {(ann, cat) for ann, _, cat in drawn} == {(2, 2)}
    assert_even(Counter(bob for _, bob, _ in drawn), dict.fromkeys(range(4), 1))


@pytest.mark.parametrize("seat", [1, 2, None])
@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("choose x from range(1, 3)", {"1": 1, "2": 1, "3": 1}),
        ("may choose x from players", {"Ann": 1, "Bob": 1, "Cat": 1, "nobody": 1}),
        ("choose 2 x from range(1, 3)", {f"{a} and {b}": 1 for a, b in permutations((1, 2, 3), 2)}),
        ("pick from range(1, 2) by it * it as x", {"1": 1, "2": 4}),
    ],
)
def test_a_result_that_no_rule_has_read_is_drawn_again(choice, expected, seat):
    state = start(choice + GUESS + 'say "{x}"')
    while state.player == 0:
        state.choose(state.options[0])
    assert_even(Counter(said_on(state.sample(seat, seed)) for seed in range(300)), expected)


def test_a_seat_keeps_its_own_choice():
    state = answer(start("choose x from range(1, 3)" + GUESS + 'say "{x}"'), 0, "3")
    assert {said_on(state.sample(0, seed)) for seed in range(20)} == {"3"}


@pytest.mark.parametrize(("where", "kept_for"), [("if yes", [0, 1]), ("secretly", [0])])
def test_a_used_limit_is_kept_for_those_who_saw_it_used(where, kept_for):
    main = f"{where}: offer one w to you{GUESS}secretly: offer one w to you"
    state = answer(start(main, 'window w\naction "Rest" in w, once per game for you: stop'), 0, "Rest")
    assert [seat for seat in (0, 1) if answer(state.sample(seat, 1), 1, "No").is_over] == kept_for


# Seats that are not asked


def test_who_is_asked_in_secret_is_drawn_again_too():
    main = """
        move deck where it.rank > 1 to row
        shuffle deck
        have players deal 1 from deck to hand
        secretly:
          have (players where "R1" in it.hand) choose p from opponents: set victim to p
        may "End?": stop
    """
    state = next(each for seed in range(20) if (each := start(main, seed=seed)).player == 1)
    samples = [state.sample(0, seed) for seed in range(200)]
    assert all(truth(each, "hand", each.player) == ["R1"] and each.view(0) == state.view(0) for each in samples)
    assert_even(Counter(each.player for each in samples), {1: 1, 2: 1})


@pytest.mark.parametrize("name", GAMES)
def test_any_seat_has_samples_that_it_cannot_tell_from_the_game(name):
    for decisions in (1, 9, 30):
        state = midgame(name, decisions=decisions)
        for seat in (None, *range(len(state.players))):
            sample = state.sample(seat, decisions)
            assert (sample.view(seat), log(sample, seat)) == (state.view(seat), [])
            assert everything(sample.sample(seat, 3)) == everything(state.sample(seat, 3))
            play_on(sample, 1, 20)


@pytest.mark.parametrize(("creating", "count"), [("", 2), ('create "G1" in row', 3)])
def test_a_view_of_a_sample_finds_the_cards_in_sight_wherever_a_rule_looks_for_them(creating, count):
    main = f'move card("R1") + card("B2") to row\n{creating}\nshuffle deck\nmay "Go?": stop'
    state = start(main, 'show "{count(every(card))} cards"\nshow "{c}" for c in copies("B2") + copies("G3")')
    assert state.sample(0, 1).view(0)["notes"] == state.view(0)["notes"] == [f"{count} cards", "B2"]


def test_a_game_that_is_over_has_no_samples():
    with pytest.raises(jr.UsageError, match="The game is over"):
        start("stop").sample(0)
