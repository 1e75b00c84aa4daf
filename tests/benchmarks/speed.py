"""Our speed beside engines written by hand. Set-up and scoring are inside every timing."""

import copy
from random import Random

import pyspiel
import rlcard

import junk_rules as jr
from tests.benchmarks.timing import head, race, row
from tests.cards.peers import dominion
from tests.support.games import GAMES, load, midgame

COPIES = 50
HEARTS_IN_MID_GAME = 90  # actions in OpenSpiel, where the deal takes 53 and the pass 12
# The cards lie in the box, and have triggers on what the game does most.
IDLE = "cards:\n" + "".join(
    f"  - {{name: Idle {number}, type: helm, starts_in: box, "
    f"rules: 'after players play (c: item): draw {number % 3} cards'}}\n"
    for number in range(2000)
)


def random_games(game, viewed=False):
    players, choice = min(4, game.player_counts[-1]), Random(1).choice

    def play(seed):
        # As on a server, each game has players with names of their own.
        state, decisions = game.start([f"Guest {seed} in seat {seat}" for seat in range(players)], seed), 0
        while not state.is_over:
            if viewed:
                state.view(state.player)
            state.choose(choice(state.options))
            decisions += 1
        return decisions

    return play


def open_spiel_hearts():
    game, choice = pyspiel.load_game("hearts"), Random(1).choice

    def play(_):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))  # Its chance is uniform, so this deals too.

    return play


def uno():
    env, choice = rlcard.make("uno", config={"seed": 1}), Random(1).choice

    def play(_):
        (state, _), steps = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return play


def repeated(make_copy):
    def work(_):
        for _ in range(COPIES):
            make_copy()

    return work


def report(work, against, must, aim, ours, theirs, by):
    ratio, (games, decisions), peer = race(ours, theirs, by)
    row(work, f"{games:,.0f}", f"{decisions:,.0f}", f"{against}: {peer[by]:,.0f}", f"**{ratio:.2f}x**", must, aim)


def main():
    head("Work", "Games/s", "Decisions/s", "Against", "Ratio", "Must", "Aim")
    seats = dominion.SMITHY, dominion.BIG_MONEY
    ours, theirs = (
        lambda seed, play=play: play(seats, seed).decisions for play in (dominion.play_ours, dominion.play_pyminion)
    )
    report("Dominion, Smithy against Big Money", "pyminion, games/s", "1x", "2x", ours, theirs, 0)
    report(
        "Hearts, random", "OpenSpiel, games/s", "0.25x", "0.5x", random_games(load("hearts")), open_spiel_hearts(), 0
    )
    for name, must, aim in (("junking", "1.5x", "3x"), ("munchkin", "0.5x", "1x"), ("clank", "0.5x", "1x")):
        report(f"{load(name).name}, random", "RLCard UNO, steps/s", must, aim, random_games(load(name)), uno(), 1)
    report(
        "JunKing, with a view at each decision",
        "RLCard UNO, steps/s",
        "",
        "",
        random_games(load("junking"), True),
        uno(),
        1,
    )

    print()
    against = "Times as fast as `deepcopy` of RLCard's UNO game (must 50x, aim 200x)", "As OpenSpiel's clone of Hearts"
    head("Clone in mid-game", "µs", *against)
    hearts = pyspiel.load_game("hearts").new_initial_state()
    while len(hearts.history()) < HEARTS_IN_MID_GAME:
        hearts.apply_action(hearts.legal_actions()[0])
    env = rlcard.make("uno", config={"seed": 1})
    state, _ = env.reset()
    for _ in range(10):
        state, _ = env.step(next(iter(state["legal_actions"])))
    for name in GAMES:
        cloning = repeated(midgame(name, decisions=60).clone)
        ratio, ours, _ = race(cloning, lambda _: copy.deepcopy(env.game) and 0, 0)
        to_open_spiel, _, theirs = race(cloning, repeated(hearts.clone), 0)
        with_its_time = f"**{to_open_spiel:.2f}x** ({1e6 / COPIES / theirs[0]:.1f} µs)"
        row(load(name).name, f"{1e6 / COPIES / ours[0]:.1f}", f"**{ratio * COPIES:,.0f}x**", with_its_time)

    ratio, _, _ = race(random_games(load("junking")), random_games(jr.load("junking", [{"idle.yaml": IDLE}])), 1)
    print(
        f"\nWith 2,000 more cards with triggers out of play, "
        f"a JunKing decision takes **{ratio:.2f}x** as long (must 1.5x, aim 1.1x)."
    )
