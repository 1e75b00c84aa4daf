"""Hearts passes at once, and its samples keep to what the play has shown."""

from itertools import product
from random import Random

from tests.support.games import faces_in, load, view

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]


def suit_of(card):
    return card.split()[-1]


def late_position(seed):
    """A random game past its sixth trick, and the suits that each seat has failed to follow."""
    state, rng = load("hearts").start(4, seed, ask_always=True), Random(seed)
    voids, played = [set() for _ in range(4)], []
    length = rng.randrange(24, 46)
    while len(played) < length:
        option = rng.choice(state.options)
        if state.prompt == "Play a card":
            played.append(suit_of(option.label))
            led = played[(len(played) - 1) // 4 * 4]
            voids[state.player] |= {led} - {played[-1]}
        state.choose(option)
    return state, voids


def test_none_of_1000_samples_breaks_a_void():
    at_stake = 0
    for seed in range(50):
        state, voids = late_position(seed)
        for seat, draw in product(range(4), range(5)):
            sample = state.sample(seat, draw)
            assert view(sample, seat) == view(state, seat)
            for other in set(range(4)) - {seat}:
                hand = faces_in(sample, "hand", other)
                assert not voids[other] & set(map(suit_of, hand))
                at_stake += bool(voids[other] and set(hand) != set(faces_in(state, "hand", other)))
    assert at_stake > 500


def dealt(*hands):
    """A game with no passing, in which each seat holds the cards that fit its condition."""
    game = load("hearts")
    place = {f"player_{n}.hand": [card.name for card in game.cards if fits(card)] for n, fits in enumerate(hands, 1)}
    return game.start(4, 0, {"passing": "none"}, ask_always=True, position={"place": place, "run": "play the hand"})


def play(state, *labels):
    for label in labels:
        state.choose(next(option for option in state.options if option.label == label))


def of_suit(suit, but=None, also=None):
    return lambda card: (suit_of(card.name) == suit and card.name != but) or card.name == also


def test_points_on_the_first_trick_show_a_hand_of_nothing_else():
    state = dealt(*map(of_suit, SUITS))
    play(state, "2 of Clubs", "2 of Diamonds", "2 of Hearts")
    for seed in range(20):
        hand = faces_in(state.sample(3, seed), "hand", 2)
        assert set(map(suit_of, hand)) == {"Hearts"}


def test_a_heart_that_is_led_before_they_are_broken_shows_a_hand_of_nothing_else():
    state = dealt(
        of_suit("Clubs", but="Ace of Clubs", also="Ace of Hearts"),
        of_suit("Diamonds"),
        of_suit("Hearts", but="Ace of Hearts", also="Ace of Clubs"),
        of_suit("Spades"),
    )
    play(state, "2 of Clubs", "2 of Diamonds", "Ace of Clubs", "2 of Spades", "2 of Hearts")
    for seed in range(20):
        assert set(map(suit_of, faces_in(state.sample(3, seed), "hand", 2))) == {"Hearts"}


def test_nobody_can_tell_whether_another_has_chosen_what_to_pass():
    state = load("hearts").start(4, 0, {"passing": "left"})
    before = view(state, 0), state.log(0)
    assert list(state.waiting) == [0, 1, 2, 3]
    for seat in [3, 1, 2] * 3:
        state.choose(state.options_for(seat)[0], seat=seat)
        assert (view(state, 0), state.log(0)) == before
    assert list(state.waiting) == [0]
