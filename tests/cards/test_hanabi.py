"""Hanabi against OpenSpiel, its samples against the hints that were given, and how well its advice plays."""

from collections import Counter
from random import Random
from statistics import mean

import pyspiel
import pytest

import junk_rules as jr
from tests.support.games import faces_in, load, view

COLORS = ["red", "yellow", "green", "white", "blue"]
FACES = [f"{color.title()} {rank}" for color in COLORS for rank in range(1, 6)]  # In the order of OpenSpiel's deals.


def move(option):
    """`("Play", place, None)` or `("Discard", place, None)`, from 0, or `("Tell", seat, color or rank)`."""
    verb, first = option.label.split()[0], option.targets[0]
    if verb == "Tell":
        return verb, first.value, option.targets[1].value
    return verb, first.position - 1, None


def in_their_words(state, option):
    verb, target, about = move(option)
    if verb != "Tell":
        return f"({verb} {target})"
    what = f"color {about[0].upper()}" if about in COLORS else f"rank {about}"
    return f"(Reveal player +{(target - state.player) % len(state.players)} {what})"


def compare_one_game(seed):
    """Plays with no slips, a few or nothing else, and gives how the game ended."""
    players, slips = 2 + seed % 4, [0, 0.05, 0.2, 1, None][seed % 5]
    ours = load("hanabi").start(players, seed, ask_always=True)
    theirs = pyspiel.load_game("hanabi", {"players": players}).new_initial_state()
    rng, greedy = Random(seed), jr.bot("greedy", seed=seed)
    to_deal = [face for seat in range(players) for face in faces_in(ours, "hand", seat)] + faces_in(ours, "deck")[::-1]
    while not theirs.is_terminal():
        if theirs.is_chance_node():
            theirs.apply_action(FACES.index(to_deal.pop(0)))
            continue
        assert ours.player == theirs.current_player()
        legal = {theirs.action_to_string(action): action for action in theirs.legal_actions()}
        assert sorted(in_their_words(ours, option) for option in ours.options) == sorted(legal)
        if slips is None:
            option = cheat(ours)
        else:
            option = rng.choice(ours.options) if rng.random() < slips else greedy.choose(ours)
        theirs.apply_action(legal[in_their_words(ours, option)])
        ours.choose(option)
    score = ours.result.scores[0]
    assert list(ours.result.scores) == theirs.returns()
    assert len(ours.result.winners) == (players if score == 25 else 0)
    return {0: "no lives", 25: "perfect"}.get(score, "no cards")


def cheat(state):
    """Looks at its own hand, so that some games are perfect, which `greedy`'s never are."""
    hand, played, lost = faces_in(state, "hand", state.player), faces_in(state, "fireworks"), faces_in(state, "discard")

    def worth(option):
        verb, place, _ = move(option)
        if verb == "Tell":
            return 1
        color, rank = hand[place].split()
        if verb == "Play":
            return 3 if int(rank) == 1 + sum(face.startswith(color) for face in played) else -3
        return 2 if hand[place] in played else -2 if rank == "5" or hand[place] in lost else 0

    return max(state.options, key=worth)


@pytest.mark.parametrize("games", [60, pytest.param(500, marks=pytest.mark.long)])
def test_hanabi_has_the_same_legal_moves_and_returns(games):
    endings = Counter(compare_one_game(seed) for seed in range(games))
    assert endings.keys() == {"no lives", "no cards", "perfect"}


def fits(face, about):
    return str(about) in face.lower().split()


def positions_with_hints(seed):
    """Yields a game at each question, with the faces that the hints so far allow for each place of each hand."""
    state, rng, greedy = load("hanabi").start(2 + seed % 4, seed), Random(seed), jr.bot("greedy", seed=seed)
    allowed = [[set(FACES) for _ in faces_in(state, "hand", seat)] for seat in range(len(state.players))]
    while not state.is_over:
        yield state, allowed
        hints = [option for option in state.options if move(option)[0] == "Tell"]
        option = rng.choice(hints) if hints and rng.random() < 0.3 else greedy.choose(state)
        verb, target, about = move(option)
        if verb == "Tell":
            for faces, true in zip(allowed[target], faces_in(state, "hand", target), strict=True):
                faces -= {face for face in FACES if fits(face, about) != fits(true, about)}
        else:
            del allowed[state.player][target]
            if faces_in(state, "deck"):
                allowed[state.player].append(set(FACES))
        state.choose(option)


@pytest.mark.slow
def test_1000_samples_keep_to_every_hint_and_look_the_same_to_their_seat():
    taken, redrawn, seed = Counter(), 0, 0
    while taken.total() < 1000:
        seed += 1
        for turn, (state, allowed) in enumerate(positions_with_hints(seed)):
            for seat in range(len(state.players)) if turn > 5 and (turn + seed) % 3 == 0 else ():
                sample = state.sample(seat, taken.total())
                taken["asked" if seat == state.player else "not asked"] += 1
                for holder, places in enumerate(allowed):
                    hand = faces_in(sample, "hand", holder)
                    assert all(face in faces for face, faces in zip(hand, places, strict=True))
                assert view(sample, seat) == view(state, seat)
                redrawn += faces_in(sample, "hand", seat) != faces_in(state, "hand", seat)
    assert min(taken["asked"], taken["not asked"]) > 200
    assert redrawn > 800


def mean_score(bot, games):
    scores = []
    for seed in range(games):
        state, player = load("hanabi").start(2, seed), jr.bot(bot, seed=seed)
        while not state.is_over:
            state.choose(player.choose(state))
        scores.append(state.result.scores[0])
    return mean(scores)


@pytest.mark.parametrize("games", [40, pytest.param(300, marks=pytest.mark.long)])
def test_two_greedy_bots_average_at_least_10_and_random_ones_next_to_nothing(games):
    assert mean_score("greedy", games) >= 10
    assert mean_score("random", games) < 1
