"""How well the bots play, and what the balance report finds. Seats are rotated throughout."""

from concurrent.futures import ProcessPoolExecutor

import junk_rules as jr
from junk_rules.playtest.reports.figures import percent
from tests.benchmarks.timing import head, row
from tests.support.games import load

SEED = 20_000


def against_random(name, bot):
    report = jr.simulate(load(name), 400, bots=[bot, "random", "random", "random"], seed=SEED).to_dict()
    assert report["failed"] == report["unfinished"] == 0
    return percent(report["bots"][0]["wins"])


def survivors(seed):
    state, bot = load("clank").start(4, seed), jr.bot("greedy", seed)
    while not state.is_over:
        state.choose(bot.choose(state))
    return sum(player["variables"]["fate"] in ("escaped", "rescued") for player in state.view(None)["players"])


def main():
    head("Measure", "Found", "Must")
    for name, must in (("junking", 50), ("munchkin", 60), ("clank", 90)):
        row(
            f"`greedy` against three random bots at {load(name).name}, 400 games",
            against_random(name, "greedy"),
            f"{must}%",
        )
    with ProcessPoolExecutor() as pool:
        share = sum(pool.map(survivors, range(SEED, SEED + 400), chunksize=20)) / 1600
    row("Four `greedy` bots at Clank!: players who escape or are rescued, 400 games", f"{share:.1%}", "60%")
    cards = jr.simulate(load("junking"), 10_000, seed=SEED).to_dict()["cards"]
    rates = [card["wins_when_drawn"]["rate"] for card in cards if card["type"] == "character"]
    row(
        "Four `greedy` bots at JunKing: each Character's wins, 10,000 games",
        f"{min(rates):.1%} to {max(rates):.1%}",
        "20% to 30%",
    )
