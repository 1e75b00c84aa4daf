"""The same strategies must win as often in our Dominion as in pyminion's."""

import logging
import math
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Sequence

import pytest

from tests.cards.peers import dominion
from tests.support.folders import ROOT

PAIRINGS = pytest.mark.parametrize(
    "strategies",
    [
        (dominion.BIG_MONEY, dominion.SMITHY),
        (dominion.SMITHY, dominion.BIG_MONEY),
        (dominion.BIG_MONEY, dominion.WITCH),
        (dominion.BIG_MONEY, dominion.MILITIA),
    ],
    ids=lambda strategies: " v ".join(strategy.name for strategy in strategies),
)
RESULTS = {"first seat wins": (0,), "second seat wins": (1,), "tie": (0, 1)}

Strategies = Sequence[dominion.Strategy]


def percentages(
    play: Callable[[Strategies, int], dominion.Outcome], strategies: Strategies, games: int
) -> dict[str, float]:
    counts = Counter(play(strategies, seed).winners for seed in range(games))
    assert set(counts) <= set(RESULTS.values())
    return {name: 100 * counts[winners] / games for name, winners in RESULTS.items()}


def compare(strategies: Strategies, games: int, points: float) -> None:
    ours = percentages(dominion.play_ours, strategies, games)
    theirs = percentages(dominion.play_pyminion, strategies, games)
    print(f"\n{games:,} games\nours:     {ours}\npyminion: {theirs}")
    assert ours == pytest.approx(theirs, abs=points)


@pytest.mark.long
@PAIRINGS
def test_win_rates_agree_closely(strategies: Strategies) -> None:
    compare(strategies, 10_000, 2.5)


@PAIRINGS
@pytest.mark.slow
def test_win_rates_agree_roughly(strategies: Strategies) -> None:
    games = 300
    # The difference of two rates has at most this standard error. The long test's 2.5 points are 3.5 of them too.
    error = 100 * math.sqrt(0.5 / games)
    compare(strategies, games, 3.5 * error)


def test_the_kingdom_is_the_same_in_both() -> None:
    state = dominion.our_game().start(2, 0, {"kingdom": "attacks"})
    basic = {card.name for card in state.game.cards if card.fields["basic"]}
    assert set(state.view(None)["variables"]["piles"]) - basic == set(dominion.KINGDOM)


def test_playing_pyminion_leaves_logging_alone() -> None:
    root = logging.getLogger()
    before = root.level, root.handlers[:], root.manager.disable
    dominion.play_pyminion((dominion.WITCH, dominion.MILITIA), 0)
    assert (root.level, root.handlers, root.manager.disable) == before


def test_importing_pyminion_leaves_logging_alone() -> None:
    code = (
        "import logging, tests.cards.peers.dominion; root = logging.getLogger(); "
        "assert (root.level, root.handlers, root.manager.disable) == (logging.WARNING, [], logging.NOTSET)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
