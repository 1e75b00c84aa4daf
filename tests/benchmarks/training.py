"""How well a bot plays after three minutes of training on one core. It takes about half an hour of CPU time."""

from concurrent.futures import ProcessPoolExecutor

import junk_rules as jr
from junk_rules.playtest.reports.figures import percent
from tests.benchmarks.timing import head, row
from tests.release.install import release_games

SEED, GAMES, MOST_DECISIONS = 90_000, 1_000, 10_000
# The players, and what it must win against random bots and against the release's advice.
TABLES = {
    "munchkin": (3, "none, none"),
    "clank": (2, "85%, 10%"),
    "junking": (4, "56%, 24%"),
    "dominion": (2, "95%, 44%"),
    "hearts": (4, "50%, none"),
}


def measure(name):
    """It trains on today's package, and meets the release's advice in the release's package."""
    players, must = TABLES[name]
    bot = jr.train(jr.load(name), seconds=180, players=players, seed=SEED, jobs=1)
    found = []
    for game, other in ((jr.load(name), "random"), (jr.load(release_games()[name]), "greedy")):
        bots = [bot, *[other] * (players - 1)]
        data = jr.simulate(game, GAMES, bots=bots, seed=SEED + 1, jobs=1, max_decisions=MOST_DECISIONS).to_dict()
        assert not data["failed"]
        found.append(percent(data["bots"][0]["wins"]) + f", {data['unfinished']} unfinished" * bool(data["unfinished"]))
    return f"{jr.load(name).name}, {players}", f"{bot.weights.games:,}", *found, must


def main():
    release_games()  # It is installed before the workers want it.
    head("Game, players", "Games of training", "Against `random`", "Against the release's `greedy`", "Must")
    with ProcessPoolExecutor() as pool:
        for cells in pool.map(measure, TABLES):
            row(*cells)
