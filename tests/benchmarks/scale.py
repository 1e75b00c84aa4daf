"""How a simulation grows with the number of games, and how long random games of Munchkin are."""

from random import Random

from tests.benchmarks.timing import compare, head, row
from tests.support.games import load

GAMES = 25


def main():
    head("Simulating Hearts", "Takes", "Against", "Ratio", "Expected")
    command = ["-m", "junk_rules", "simulate", "hearts", "--bots", "random", "--jobs", "1", "--games"]
    compare(
        "10,000 games", "1,000 games", "time 10x, memory 1x", [*command, "10000"], [*command, "1000"], 1, memory=True
    )
    print()
    head(f"Munchkin, {GAMES} random games", "Decisions a game", "Decisions a turn")
    for players in load("munchkin").player_counts:
        decisions = turns = 0
        for seed in range(GAMES):
            state, rng = load("munchkin").start(players, seed), Random(seed)
            while not state.is_over:
                state.choose(rng.choice(state.options))
                decisions += 1
            turns += sum(entry.event == "turn" for entry in state.log(None))
        row(f"{players} players", f"{decisions / GAMES:,.0f}", f"{decisions / turns:.1f}")
