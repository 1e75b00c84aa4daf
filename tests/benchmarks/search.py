"""The search bot, apart from the others since it takes about an hour of CPU time."""

import time

import junk_rules as jr
from junk_rules.playtest.reports.figures import percent
from tests.benchmarks.bots import SEED, against_random
from tests.benchmarks.timing import head, row
from tests.support.games import load

# Long games of two players: the bot, its opponent, and how many games.
LONG = [
    ("dominion", "mcts:40:turns=2", "random", 40),
    ("dominion", "mcts:40:turns=2:greedy", "greedy", 40),
    ("clank", "mcts:40:turns=2:greedy", "greedy", 40),
]


def long_games():
    head("Game", "Bot", "Against", "Games", "Wins", "Seconds a game")
    for name, bot, other, games in LONG:
        began = time.process_time()
        data = jr.simulate(load(name), games, bots=[bot, other], seed=SEED, jobs=1).to_dict()
        seconds = (time.process_time() - began) / games
        row(load(name).name, f"`{bot}`", f"`{other}`", games, percent(data["bots"][0]["wins"]), f"{seconds:.1f}")


def main():
    head("Measure", "Found", "Must")
    row("`mcts` against three random bots at JunKing, 400 games", against_random("junking", "mcts"), "50%")
    print()
    long_games()
