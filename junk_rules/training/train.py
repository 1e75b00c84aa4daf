"""`train`. This module needs no NumPy until it is called, so that it can say what is missing."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from ..api.game import Game
from ..bots import Bot
from ..bots.extra import need_numpy
from ..playtest.interruptions import Interruptions
from ..playtest.pairings import GivenDeck

if TYPE_CHECKING:
    from concurrent.futures import Executor


def train(
    game: Game,
    to: str | os.PathLike[str] | None = None,
    *,
    minutes: float | None = None,
    games: int | None = None,
    start_from: str | os.PathLike[str] | None = None,
    players: int | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
    settings: Mapping[str, object] | None = None,
    jobs: int | None = None,
    progress: Callable[[int, float], object] | None = None,
    decks: Sequence[GivenDeck] | None = None,
) -> Bot:
    """Teaches a bot the game by self-play, with no advice. It gives the bot, and keeps it in the file `to`.

    It stops after `minutes` of processor time on all cores together, or after `games`; by default, after 3 minutes.
    `start_from` is the file of a bot to go on from. `progress` is called with the games played and the part that is
    done, from 0 to 1. After Ctrl-C it gives the bot so far. The rest is as in `simulate`.
    """
    need_numpy()
    from .training import Training

    training = Training(game, to, minutes, games, start_from, players, seed, settings, jobs, decks)
    with Interruptions() as interruptions:
        training.run(executor, progress, interruptions)
    return training.bot()
