"""The tree's speed beside that of an earlier release. Each side has a process of its own, and they take turns.

With `AGAINST=COMMIT` in the environment, that commit takes the release's place. It shows what one change has cost.
With `ROWS=PATTERN`, only the rows whose titles match that regular expression are measured.
"""

import compileall
import os
import re
import statistics
from collections.abc import Callable
from typing import NamedTuple

from tests.benchmarks import release_work as work
from tests.benchmarks.timing import head, row
from tests.release.install import COMMIT, release_folder, release_games
from tests.release.workers import Worker
from tests.support.folders import ROOT

ROUNDS = 15


class Sizes(NamedTuple):
    """How much of each kind of work makes one round, which takes up to about a second."""

    title: str
    greedy_games: int
    random_games: int
    iterations: int
    greedy_must: str = ""
    greedy_aim: str = ""


GAMES = {
    "junking": Sizes("JunKing", 60, 150, 60, "1.6x", "3x"),
    "munchkin": Sizes("Munchkin", 12, 2, 4, "1.6x", "3x"),
    "clank": Sizes("Clank!", 16, 30, 10, "2.2x", "4x"),
    "dominion": Sizes("Dominion", 30, 50, 20, "3x", "5x"),
    "hearts": Sizes("Hearts", 20, 300, 100),
}


class Row(NamedTuple):
    title: str
    must: str
    aim: str
    work: Callable
    arguments: tuple
    rounds: int = ROUNDS


def _rows_of_play(folder, sizes):
    _, greedy_games, games, iterations, must, aim = sizes
    return [
        Row("A greedy game in `simulate`", must, aim, work.simulate, (folder, "greedy", greedy_games)),
        Row("A random decision in `simulate`", "1.2x", "2x", work.simulate_decisions, (folder, "random", games)),
        Row("An iteration of `mcts`", "1.2x", "2x", work.search, (folder, iterations)),
        Row("A random decision through the API", "1x", "1.3x", work.play, (folder, games, False)),
        Row("The same, with new names in each game", "1x", "1.3x", work.play, (folder, games, True)),
        Row("A view", "1.3x", "3x", work.view, (folder,)),
        Row("A sample", "1.3x", "3x", work.sample, (folder,)),
    ]


def rows():
    folders = {name: str(folder) for name, folder in release_games().items()}
    by_game = [
        [each._replace(title=f"{each.title}: {sizes.title}") for each in _rows_of_play(folders[name], sizes)]
        for name, sizes in GAMES.items()
    ]
    munchkin = folders["munchkin"]
    return [
        *(each for alike in zip(*by_game, strict=True) for each in alike),
        Row("`validate`: 10,000 cards", "2x", "4x", work.validate, (folders["junking"], 10_000), rounds=3),
        Row("`validate`: Munchkin, with its scenarios", "1.3x", "3x", work.validate, (munchkin, 0)),
        Row("`junk-rules validate munchkin`, the whole process", "", "", work.validate_command, (munchkin,)),
        Row("`load` of Munchkin in a second process", "10x", "40x", work.load_in_a_new_process, (munchkin, False)),
        Row("The same `load`, with the import", "", "", work.load_in_a_new_process, (munchkin, True)),
    ]


def _round(sides, measured, number):
    """The seconds for one thing on each side. The sides swap places each round, so that neither always goes first.

    They play from the same seeds, but a correction can make the tree's games differ from the release's.
    """
    order = sides if number % 2 else sides[::-1]
    results = {side: side.call(measured.work, *measured.arguments, number) for side in order}
    return [results[side][0] / results[side][1] for side in sides]


def _duration(seconds):
    return (
        f"{seconds:.2f} s"
        if seconds > 0.5
        else f"{seconds * 1e3:.1f} ms"
        if seconds > 0.002
        else f"{seconds * 1e6:,.1f} µs"
    )


def report(sides, measured):
    # The first round only warms up.
    rounds = [_round(sides, measured, number) for number in range(measured.rounds + 1)][1:]
    ratios = [release / tree for tree, release in rounds]
    times = [_duration(statistics.median(side)) for side in zip(*rounds, strict=True)]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    row(measured.title, *times, f"**{statistics.median(ratios):.2f}x**", spread, measured.must, measured.aim)


def main():
    # pip has cached the release's bytecode, so the tree's must be cached too.
    compileall.compile_dir(ROOT / "junk_rules", quiet=1)
    commit, wanted = os.environ.get("AGAINST", COMMIT), re.compile(os.environ.get("ROWS", ""))
    head("CPU time for", "The tree", f"Commit {commit[:7]}", "Times as fast", "Range of the rounds", "Must", "Aim")
    with Worker(ROOT) as tree, Worker(release_folder(commit)) as release:
        for measured in rows():
            if wanted.search(measured.title):
                report([tree, release], measured)
