"""The tree's speed beside that of an earlier release. Each side has a process of its own, and they take turns.

With `AGAINST=COMMIT` in the environment, that commit takes the release's place. It shows what one change has cost.
"""

import compileall
import os
import statistics
import time
from random import Random

import junk_rules as jr
from tests.benchmarks.timing import head, measure, row
from tests.benchmarks.validation import CARD
from tests.release.install import COMMIT, TREE, release_folder, release_games
from tests.release.workers import Worker

ROUNDS = 15
# How many games make one round of random play and one of greedy play. Each round takes a few tenths of a second.
GAMES = {"junking": (100, 15), "munchkin": (1, 1), "clank": (20, 4), "dominion": (40, 8), "hearts": (400, 20)}
DECISIONS_VIEWED = 200


# The work. Each function runs in a worker, and gives its CPU seconds and how many things it did in them.


def _start(game, seed):
    return game.start(min(4, game.player_counts[-1]), seed)


def play(folder, bot, games, round_number):
    game, decisions = jr.load(folder), 0
    start = time.process_time()
    for seed in range(round_number * games, (round_number + 1) * games):
        state, chooser = _start(game, seed), jr.bot(bot, seed)
        while not state.is_over:
            state.choose(chooser.choose(state))
            decisions += 1
    return time.process_time() - start, decisions


def view(folder, round_number):
    """Only the views are timed: one for the seat to move, at each decision of random games."""
    game, rng, seconds = jr.load(folder), Random(round_number), 0
    state = _start(game, round_number)
    for _ in range(DECISIONS_VIEWED):
        if state.is_over:
            state = _start(game, rng.getrandbits(32))
        start = time.process_time()
        state.view(state.player)
        seconds += time.process_time() - start
        state.choose(rng.choice(state.options))
    return seconds, DECISIONS_VIEWED


def validate(folder, cards, _round_number):
    extra = {"extra.yaml": "cards:\n" + "".join(CARD.format(number, number % 5) for number in range(cards))}
    start = time.process_time()
    found = jr.validate(folder, expansions=[extra] if cards else [])
    seconds = time.process_time() - start
    assert not [fault for fault in found if fault.severity == "error"]
    return seconds, 1


def validate_command(folder, _round_number):
    """A whole process, with its imports. It inherits the worker's copy of the library."""
    seconds, _memory = measure(["-m", "junk_rules", "validate", folder])
    return seconds, 1


# The comparison


def _round(sides, work, arguments, number):
    """The seconds for one thing on each side. The sides swap places each round, so that neither always goes first.

    They play from the same seeds, but a correction can make the tree's games differ from the release's.
    """
    order = sides if number % 2 else sides[::-1]
    results = {side: side.call(work, *arguments, number) for side in order}
    return [results[side][0] / results[side][1] for side in sides]


def _duration(seconds):
    return f"{seconds:.2f} s" if seconds > 0.05 else f"{seconds * 1e6:,.1f} µs"


def report(sides, title, work, *arguments):
    # The first round only warms up.
    rounds = [_round(sides, work, arguments, number) for number in range(ROUNDS + 1)][1:]
    ratios = [tree / release for tree, release in rounds]
    times = [_duration(statistics.median(side)) for side in zip(*rounds, strict=True)]
    row(title, *times, f"**{statistics.median(ratios):.2f}x**", f"{min(ratios):.2f} to {max(ratios):.2f}")


def main():
    folders = {name: str(release_games()[name]) for name in GAMES}
    names = {name: jr.load(folder).name for name, folder in folders.items()}
    # pip has cached the release's bytecode, so the tree's must be cached too.
    compileall.compile_dir(TREE / "junk_rules", quiet=1)
    commit = os.environ.get("AGAINST", COMMIT)
    head("CPU time for", "The tree", f"Commit {commit[:7]}", "Ratio (under 1 is faster)", "Range of the rounds")
    with Worker(TREE) as tree, Worker(release_folder(commit)) as release:
        sides = [tree, release]
        for column, bot in enumerate(["random", "greedy"]):
            for name, games in GAMES.items():
                report(sides, f"{names[name]}, a {bot} decision", play, folders[name], bot, games[column])
        for name in GAMES:
            report(sides, f"{names[name]}, a view", view, folders[name])
        report(sides, "Validating Munchkin, with its scenarios", validate, folders["munchkin"], 0)
        report(sides, "Validating 2,000 cards", validate, folders["junking"], 2000)
        for name in ["hearts", "junking", "munchkin"]:
            report(sides, f"`junk-rules validate {name}`, the whole process", validate_command, folders[name])
