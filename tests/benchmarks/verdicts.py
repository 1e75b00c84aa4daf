"""How often a trial gives the right verdict, on cards whose verdict is plain. Each run has a seed of its own."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

import junk_rules as jr
from tests.benchmarks.timing import head, row

SEEDS = range(75_000, 75_020)
CARDS = {
    "junking": """
defaults: {type: helm, element: organic}
cards:
  - name: Quiet Engine
    points: 0
    rules: |
      after your turn ends:
        for p in opponents:
          raid p
          raid p
  - {name: Dud Hat, points: 0}
  - {name: Broken Hat, points: 30}
  - {name: Fair Hat, points: 5}
""",
    "clank": """
defaults: {type: companion, skill: 4, swords: 3, boots: 2, points: 4}
cards:
  - {name: Bargain Guide, cost: 1}
  - {name: Dear Guide, cost: 9}
""",
}
# The game, the card, its reference, the most pairs, and what must come out.
TRIALS = [
    ("junking", "Quiet Engine", None, 200, "too strong in 19"),
    ("junking", "Dud Hat", None, 200, "too strong in at most 2"),
    ("junking", "Broken Hat", "Fair Hat", 400, "too strong in 18"),
    ("clank", "Bargain Guide", "Dear Guide", 200, "too strong"),
]


def load(name):
    return jr.load(name, [{"cards.yaml": CARDS[name]}])


def trial(name, card, reference, pairs, seed):
    return jr.simulate(load(name), pairs, seed=seed, jobs=1, trial=card, reference=reference).to_dict()["trial"]


def main():
    head("Card", "Against", "Most pairs", f"Verdicts on {len(SEEDS)} seeds", "Pairs: median, most", "All games", "Must")
    for name, card, reference, pairs, must in TRIALS:
        with ProcessPoolExecutor() as pool:
            found = list(pool.map(partial(trial, name, card, reference, pairs), SEEDS))
        verdicts = ", ".join(f"{count} {said}" for said, count in Counter(each["verdict"] for each in found).items())
        used, played = [each["pairs"] for each in found], median(each["games_played"] for each in found)
        row(card, found[0]["reference"], pairs, verdicts, f"{median(used):g}, {max(used)}", f"{played:g}", must)
    tuned = jr.tune(load("clank"), "Bargain Guide", "cost", seed=SEEDS[0])
    print(f"\n{tuned}\n\nThe fair cost must be above 4.")
