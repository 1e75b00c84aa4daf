"""The search bot, apart from the others since it takes half an hour of CPU time."""

from tests.benchmarks.bots import against_random
from tests.benchmarks.timing import head, row


def main():
    head("Measure", "Found", "Must")
    row("`mcts` against three random bots at JunKing, 400 games", against_random("junking", "mcts"), "50%")
