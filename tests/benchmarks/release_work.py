"""The work that release.py times. Each function runs in a worker, and gives CPU seconds and how much it did in them.

It uses only what the first release had.
"""

import subprocess
import sys
import time
from random import Random

import junk_rules as jr
from tests.benchmarks.timing import measure
from tests.benchmarks.validation import CARD

POSITIONS = 200  # that are viewed or sampled in one round
_LOAD = """
import sys, time
before_import = time.process_time()
from junk_rules import load
before_load = time.process_time()
load(sys.argv[1])
print(time.process_time() - before_load, time.process_time() - before_import)
"""


class Stopwatch:
    seconds = 0.0

    def __enter__(self):
        self._start = time.process_time()

    def __exit__(self, *_):
        self.seconds += time.process_time() - self._start


def _players(game):
    return min(4, game.player_counts[-1])


def _positions(game, count, round_number, apart=1):
    """Of random games. It is one state that plays on, so it keeps what it has worked out."""
    rng, state = Random(round_number), game.start(_players(game), round_number)
    for _ in range(count):
        yield state
        for _ in range(apart):
            state.choose(rng.choice(state.options))
            state = game.start(_players(game), rng.getrandbits(32)) if state.is_over else state


def simulate(folder, bot, games, round_number):
    game, watch = jr.load(folder), Stopwatch()
    with watch:
        report = jr.simulate(game, games, _players(game), bot, round_number, jobs=1)
    assert not report.failures
    return watch.seconds, games


def simulate_decisions(folder, bot, games, round_number):
    """For random games, whose length varies too widely for a few games to be compared."""
    game, watch = jr.load(folder), Stopwatch()
    with watch:
        report = jr.simulate(game, games, _players(game), bot, round_number, jobs=1)
    return watch.seconds, games * report.to_dict()["length"]["mean"]


def search(folder, iterations, round_number):
    game, watch, bot, searches = jr.load(folder), Stopwatch(), jr.bot(f"mcts:{iterations}", round_number), 0
    for state in _positions(game, 3, round_number, apart=10):
        if len(state.options) > 1:
            searches += 1
            with watch:
                bot.choose(state)
    return watch.seconds, searches * iterations


def play(folder, games, new_names, round_number):
    game, watch, decisions = jr.load(folder), Stopwatch(), 0
    with watch:
        for seed in range(round_number * games, (round_number + 1) * games):
            names = [f"Guest {seed} in seat {seat}" for seat in range(_players(game))] if new_names else _players(game)
            state, choice = game.start(names, seed), Random(seed).choice
            while not state.is_over:
                state.choose(choice(state.options))
                decisions += 1
    return watch.seconds, decisions


def view(folder, round_number):
    """One for the seat to move, at each decision."""
    watch = Stopwatch()
    for state in _positions(jr.load(folder), POSITIONS, round_number):
        with watch:
            state.view(state.player)
    return watch.seconds, POSITIONS


def sample(folder, round_number):
    """Likewise. It is the first sample of each position, which pays for all the setting up."""
    watch = Stopwatch()
    for number, state in enumerate(_positions(jr.load(folder), POSITIONS, round_number)):
        with watch:
            state.sample(state.player, number)
    return watch.seconds, POSITIONS


def validate(folder, cards, _round_number):
    extra = {"extra.yaml": "cards:\n" + "".join(CARD.format(number, number % 5) for number in range(cards))}
    watch = Stopwatch()
    with watch:
        found = jr.validate(folder, expansions=[extra] if cards else [])
    assert not [fault for fault in found if fault.severity == "error"]
    return watch.seconds, 1


def validate_command(folder, _round_number):
    """A whole process, with its imports. It inherits the worker's copy of the library."""
    seconds, _memory = measure(["-m", "junk_rules", "validate", folder])
    return seconds, 1


def load_in_a_new_process(folder, with_import, _round_number):
    return float(subprocess.check_output([sys.executable, "-c", _LOAD, folder]).split()[with_import]), 1
