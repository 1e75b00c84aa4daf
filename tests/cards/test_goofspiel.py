"""Goofspiel against OpenSpiel, and what its sealed bids keep secret."""

from itertools import permutations, product
from random import Random

import pyspiel

from tests.support.games import everything, load, play_on, view

ORDERS = ["random", "descending", "ascending"]


def action(name):
    """OpenSpiel counts bids and prizes from 0."""
    return int(name.split()[-1]) - 1


def win_or_loss(result):
    """OpenSpiel's default returns: the winners share 1 and the losers -1, unless all have won."""
    seats, winners = range(len(result.scores)), result.winners
    losers = len(seats) - len(winners)
    return [0 if not losers else 1 / len(winners) if seat in winners else -1 / losers for seat in seats]


def test_goofspiel_has_the_same_legal_moves_and_returns_in_500_games():
    for seed in range(500):
        rng = Random(seed)
        players, order = rng.choice([2, 2, 3, 4, rng.randint(5, 10)]), ORDERS[seed % 3]
        size = rng.choice([13, rng.randint(2, 12)])
        ours = load("goofspiel").start(players, seed, {"order": order, "size": size}, ask_always=True)
        parameters = {"players": players, "points_order": order, "num_cards": size}
        theirs, points = (
            pyspiel.load_game("goofspiel", {**parameters, "returns_type": returns}).new_initial_state()
            for returns in ["win_loss", "total_points"]
        )
        while not theirs.is_terminal():
            if theirs.is_chance_node():
                for peer in theirs, points:
                    peer.apply_action(action(ours.prompt))
            assert ours.waiting == tuple(range(players))
            bids = []
            for seat in range(players):
                options = ours.options_for(seat)
                assert sorted(action(option.label) for option in options) == theirs.legal_actions(seat)
                bids.append(rng.choice(options))
            for seat in rng.sample(range(players), players):
                ours.choose(bids[seat].id, seat=seat)
            for peer in theirs, points:
                peer.apply_actions([action(bid.label) for bid in bids])
        for _ in range(players):  # OpenSpiel makes the last bids by itself.
            (only,) = ours.options
            ours.choose(only)
        assert list(ours.result.scores) == points.returns()
        assert win_or_loss(ours.result) == theirs.returns()


def test_any_order_of_answering_gives_the_same_game():
    for seed in range(10):
        state, rng = load("goofspiel").start(3, seed, {"size": 6}), Random(seed)
        while not state.is_over:
            bids = [rng.choice(state.options_for(seat)).id for seat in range(3)]
            games = []
            for order in permutations(range(3)):
                games.append(state.clone())
                for seat in order:
                    games[-1].choose(bids[seat], seat=seat)
            state = rng.choice(games)
            assert all(everything(game) == everything(state) and game.result == state.result for game in games)


def known_to(state, seat):
    """A seat's view and log, and all that anyone is shown in its samples, before and after they are played out."""
    samples = [state.sample(seat, seed) for seed in range(2)]
    shown = [(sample.waiting, everything(sample), everything(play_on(sample, 0))) for sample in samples]
    return view(state, seat), state.log(seat), shown


def test_a_seat_that_has_not_answered_cannot_tell_what_the_others_chose_or_whether_they_have():
    for seat, rounds in product(range(3), range(3)):
        state = play_on(load("goofspiel").start(3, seat, {"size": 5}), seat, most=3 * rounds)
        before, others = known_to(state, seat), [other for other in range(3) if other != seat]
        for bids in product(*([None, *state.options_for(other)] for other in others)):
            after = state.clone()
            for other, bid in zip(others, bids, strict=True):
                if bid:
                    after.choose(bid.id, seat=other)
            assert known_to(after, seat) == before
