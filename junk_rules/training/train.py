"""`train`. This module needs no NumPy until it is called, so that it can say what is missing."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ..api.game import Game
from ..base.extras import need_extra
from ..bots import Bot
from ..playtest.pairings import GivenDeck
from ..playtest.running import Progress
from ..playtest.workers.interruptions import Interruptions

if TYPE_CHECKING:
    from concurrent.futures import Executor


def train(
    game: Game,
    to: str | os.PathLike[str] | None = None,
    *,
    seconds: float | None = None,
    games: int | None = None,
    resume: str | os.PathLike[str] | None = None,
    players: int | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
    settings: Mapping[str, object] | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    decks: Sequence[GivenDeck] | None = None,
) -> Bot:
    """Teaches a bot the game by self-play, with no advice. It gives the bot, and keeps it in the file `to`.

    It stops after `seconds` of processor time on all cores together, or after `games`; by default, after 180 seconds.
    `resume` is the file of a bot to go on from. `progress` is called with the games played, and how many there are
    likely to be in all. After Ctrl-C it gives the bot so far. The rest is as in `simulate`.
    """
    need_extra("train", "`train`")
    from .training import Training

    training = Training(game, to, seconds, games, resume, players, seed, settings, jobs, decks)
    with Interruptions() as interruptions:
        training.run(executor, progress, interruptions)
    return training.bot()
