"""What a host of long games waits for, and the memory that such a game takes."""

import gc
import statistics
import time
import tracemalloc
from random import Random

import junk_rules as jr
from tests.benchmarks.timing import head, row
from tests.release.install import release_games

GAMES = ["junking", "munchkin", "clank", "dominion"]
CHOICES, VIEWERS, ROUNDS = 10_000, [0, 1, 2, 3, None], 15


def longest_game(game, most=CHOICES):
    """The seed and the ids of the choices, of the longest of some random games. It is cut off at `most` choices."""
    longest = 0, []
    for seed in range(40):
        state, rng, ids = game.start(4, seed), Random(seed), []
        while not state.is_over and len(ids) < most:
            ids.append(rng.choice(state.options).id)
            state.choose(ids[-1])
        if len(ids) > len(longest[1]):
            longest = seed, ids
        if len(ids) == most:
            break
    return longest


def played(game, seed, ids):
    state = game.start(4, seed)
    for each in ids:
        state.choose(each)
    return state


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def opening_saves():
    head("`loads` of a long game", "Choices", "Takes", "Playing its choices", "Ratio", "At most", "Aim")
    for name in GAMES:
        game = jr.load(release_games()[name])
        seed, ids = longest_game(game)
        text = played(game, seed, ids).dumps()
        rounds = [(seconds(jr.loads, text), seconds(played, game, seed, ids)) for _ in range(ROUNDS)]
        times = [f"{statistics.median(side) * 1e3:.1f} ms" for side in zip(*rounds, strict=True)]
        row(game.name, f"{len(ids):,}", *times, f"**{statistics.median(a / b for a, b in rounds):.2f}x**", "2x", "1.3x")


class Table:
    """A game whose viewers each get their view and their new log entries after every choice."""

    def __init__(self, game, seed):
        self.state, self.entries_read = game.start(4, seed), dict.fromkeys(VIEWERS, 0)

    def show(self):
        for seat, read in self.entries_read.items():
            self.state.view(seat)
            self.entries_read[seat] += len(self.state.log(seat, read))

    def show_and_save(self):
        self.show()
        self.state.dumps()

    def undo_show_and_save(self):
        self.state.undo()
        self.show_and_save()


def a_long_game():
    game = jr.load(release_games()["munchkin"])
    seed, ids = longest_game(game)  # That has also filled the cache of options, which all games share.
    gc.collect()
    tracemalloc.start()
    table = Table(game, seed)
    for each in ids:
        table.state.choose(each)
        table.show()
    table.state.dumps()
    gc.collect()
    megabytes = tracemalloc.get_traced_memory()[0] / 1e6
    tracemalloc.stop()
    print(f"\nMunchkin, after {len(ids):,} choices with five viewers and a save: **{megabytes:.1f} MB** (at most 15).")

    afresh = Table(game, seed)
    afresh.state = played(game, seed, ids)
    from_the_start = seconds(afresh.show_and_save)
    after_undo = statistics.median(seconds(table.undo_show_and_save) for _ in range(ROUNDS))
    print(
        f"An undo, then five views and logs and a save, take {after_undo * 1e3:.0f} ms. "
        f"That is **{after_undo / from_the_start:.3f}** of the time that they take from the first choice."
    )


def main():
    opening_saves()
    a_long_game()
