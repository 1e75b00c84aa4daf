"""Euchre against OpenSpiel, and its samples against the voids that the play has shown."""

from collections import Counter
from itertools import product
from random import Random

import pyspiel

from tests.support.games import faces_in, load, view

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["9", "10", "Jack", "Queen", "King", "Ace"]
CARDS = [f"{rank} of {suit}" for rank in RANKS for suit in SUITS]
ACTIONS = {label: action for action, label in enumerate([*CARDS, "Pass", *SUITS, "Yes", "No"])}
SAME_COLOUR = dict(zip(SUITS, reversed(SUITS), strict=True))
SETTINGS = [{"stick_the_dealer": a, "allow_lone_defender": b} for a, b in product([True, False], repeat=2)]


def suit_of(card, trumps):
    return trumps if card == f"Jack of {SAME_COLOUR[trumps]}" else card.split()[-1]


def test_euchre_has_open_spiels_player_legal_moves_and_returns_in_500_games():
    seen = Counter()
    for seed in range(500):
        rng, settings, dealer = Random(seed), SETTINGS[seed % 4], seed // 4 % 4
        position = {"given": f"set current to player_{(dealer + 1) % 4 + 1}"}
        ours = load("euchre").start(4, seed, settings, ask_always=True, position=position)
        theirs = pyspiel.load_game("euchre", settings).new_initial_state()
        theirs.apply_action(dealer)
        for index in range(20):
            theirs.apply_action(ACTIONS[faces_in(ours, "hand", (dealer + index) % 4)[index // 4]])
        theirs.apply_action(ACTIONS[faces_in(ours, "upcard")[0]])
        shyness, moves = rng.choice([0.3, 0.9]), []
        while not theirs.is_terminal():
            assert ours.player == theirs.current_player()
            options = {option.label: option for option in ours.options}
            assert sorted(ACTIONS[label] for label in options) == theirs.legal_actions()
            label = "Pass" if "Pass" in options and rng.random() < shyness else rng.choice(list(options))
            ours.choose(options[label])
            theirs.apply_action(ACTIONS[label])
            moves.append(label)
        assert list(ours.result.scores) == theirs.returns()
        maker = ours.view(None)["variables"]["maker"]
        seen["makers score", None if maker is None else ours.result.scores[maker]] += 1
        seen["go alone", moves.count("Yes")] += 1
        seen["passes", moves.count("Pass")] += 1
    assert set(seen) == {
        *(("makers score", score) for score in [None, -4, -2, 1, 2, 4]),
        *(("go alone", count) for count in range(3)),
        *(("passes", count) for count in range(9)),
    }


def late_position(seed):
    """A random game with a trick or two to go, its trumps, and the suits that each seat has failed to follow."""
    state, rng = load("euchre").start(4, seed, ask_always=True), Random(seed)
    trumps, led, voids, left = None, None, [set() for _ in range(4)], rng.randrange(8, 14)
    while left:
        option = rng.choice(state.options)
        if option.label in SUITS:
            trumps = option.label
        elif state.prompt == "Play a card":
            suit, left = suit_of(option.label, trumps), left - 1
            led = led if faces_in(state, "trick") else suit
            voids[state.player] |= {led} - {suit}
        state.choose(option)
    return state, trumps, voids


def test_none_of_1000_samples_breaks_a_void():
    at_stake = bowers = 0
    for seed in range(50):
        state, trumps, voids = late_position(seed)
        for seat, draw in product(range(4), range(5)):
            sample = state.sample(seat, draw)
            assert view(sample, seat) == view(state, seat)
            for other in set(range(4)) - {seat}:
                hand = faces_in(sample, "hand", other)
                assert not voids[other] & {suit_of(card, trumps) for card in hand}
                at_stake += bool(voids[other] and hand != faces_in(state, "hand", other))
                bowers += SAME_COLOUR[trumps] in voids[other] and f"Jack of {SAME_COLOUR[trumps]}" in hand
    assert at_stake > 1000
    assert bowers > 0  # A void in its printed suit does not rule out the left bower.
