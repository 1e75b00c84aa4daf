"""Hearts and Kuhn poker against OpenSpiel."""

import json
from fractions import Fraction
from random import Random

import pyspiel

from tests.support.games import load, view

RANKS = [*map(str, range(2, 11)), "Jack", "Queen", "King", "Ace"]
ACTIONS = {
    f"{rank} of {suit}": r * 4 + s
    for r, rank in enumerate(RANKS)
    for s, suit in enumerate(["Clubs", "Diamonds", "Hearts", "Spades"])
}


def hand(state, seat):
    zone = next(zone for zone in state.view(seat)["zones"] if (zone["name"], zone["owner"]) == ("hand", seat))
    return [card["name"] for card in zone["cards"]]


def test_hearts_has_the_same_legal_moves_and_scores_on_1000_deals():
    peer, moons = pyspiel.load_game("hearts"), 0
    for seed in range(1000):
        direction, rng = seed % 4, Random(seed)
        ours = load("hearts").start(
            4, seed, {"passing": ["none", "left", "across", "right"][direction]}, ask_always=True
        )
        hands, theirs = [hand(ours, seat) for seat in range(4)], peer.new_initial_state()
        theirs.apply_action(direction)
        for index in range(52):
            theirs.apply_action(ACTIONS[hands[index % 4][index // 4]])
        while not theirs.is_terminal():
            assert ours.player == theirs.current_player()
            assert sorted(ACTIONS[option.label] for option in ours.options) == theirs.legal_actions()
            option = rng.choice(ours.options)
            ours.choose(option)
            theirs.apply_action(ACTIONS[option.label])
        assert list(ours.result.scores) == theirs.returns()
        moons += sum(ours.result.scores) == 26
    assert moons > 0


def test_kuhn_has_12_information_states_and_30_endings():
    deals = {(*hand(state := load("kuhn").start(2, seed), 0), *hand(state, 1)): state for seed in range(100)}
    informed, endings = set(), {}

    def explore(state, deal, moves):
        if state.is_over:
            endings[deal, moves] = state.result.scores
            return
        informed.add(json.dumps(view(state, state.player)))
        for action, option in enumerate(state.options):
            after = state.clone()
            after.choose(option)
            explore(after, deal, (*moves, action))

    for deal, state in deals.items():
        explore(state, deal, ())
    assert (len(informed), len(endings)) == (12, 30)
    assert sum(Fraction(scores[0], 6 * 2 ** len(moves)) for (_, moves), scores in endings.items()) == Fraction(1, 8)
    for (deal, moves), scores in endings.items():
        theirs = pyspiel.load_game("kuhn_poker").new_initial_state()
        for action in [*map(["Jack", "Queen", "King"].index, deal), *moves]:
            theirs.apply_action(action)
        assert list(scores) == theirs.returns()
