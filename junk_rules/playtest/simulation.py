"""Plans a simulation, and decides where its games are played.

Game number n depends on the seed and n alone, so the report is the same wherever, and however often, it is played.
"""

from __future__ import annotations

import os
import pickle
import secrets
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from numbers import Integral
from typing import TYPE_CHECKING

from ..api.game import Game
from ..base import limits
from ..base.errors import UsageError
from ..bots import Bot
from ..packages.values import read_settings
from . import trials
from .entrants import seat_bots
from .interruptions import Interruptions
from .ledger import Ledger
from .pairings import GivenDeck, enter_decks
from .report import Report, summarise
from .tally import Plan, play_game

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_ON_WINDOWS = 61  # workers, since a process there can wait on only so many things at once


def simulate(
    game: Game,
    games: int = 1000,
    players: int | None = None,
    bots: str | Bot | Sequence[str | Bot] = "greedy",
    seed: int | None = None,
    executor: Executor | None = None,
    *,
    settings: Mapping[str, object] | None = None,
    max_decisions: int = limits.DECISIONS,
    jobs: int | None = None,
    trial: str | None = None,
    reference: str | None = None,
    progress: Callable[[int, int], object] | None = None,
    decks: Sequence[GivenDeck] | None = None,
) -> Report:
    """Has bots play, turning them one seat on for each game, and reports on balance.

    `bots` is one for all seats, or one for each; a bot object is copied afresh, with new chance, for each game. With no
    `executor` it uses `jobs` processes, by default one for each core. `progress` is called with the games done and the
    games in all. After Ctrl-C it returns the report so far. Any other exception, such as one from `progress`, is passed
    on with the text of that report as a note. `decks`, by default all of the game's lists, play each against each.
    """
    simulation = Simulation(game, games, players, bots, seed, settings, max_decisions, jobs, trial, reference, decks)
    with Interruptions() as interruptions:
        try:
            simulation.run(executor, progress, interruptions)
        except BaseException as error:
            error.add_note(f"The report so far:\n{simulation.report()}")
            raise
        return simulation.report()


def usual_count(game: Game) -> int:
    """Four players, or the nearest number that the game allows."""
    return min(game.player_counts, key=lambda players: abs(players - 4))


class Simulation:
    """`simulate` in three steps: check the arguments, run, and report. There is a report however the run ends."""

    def __init__(
        self,
        game: Game,
        games: int,
        players: int | None,
        bots: str | Bot | Sequence[str | Bot],
        seed: int | None,
        settings: Mapping[str, object] | None,
        max_decisions: int,
        jobs: int | None,
        trial: str | None,
        reference: str | None,
        decks: Sequence[GivenDeck] | None,
    ) -> None:
        if not isinstance(game, Game):
            raise UsageError("`simulate` takes a game from `load`.")
        counts: list[object] = [games, max_decisions, 1 if jobs is None else jobs]
        if not all(isinstance(count, Integral) and int(count) >= 1 for count in counts):
            raise UsageError("`games`, `max_decisions` and `jobs` must be at least 1, and whole numbers.")
        if reference and not trial:
            raise UsageError("A reference card is for a trial. Name the card on trial too.")
        package = game._program.package
        seed = secrets.randbelow(10**9) if seed is None else seed
        entrants = seat_bots(game, players, usual_count(game), bots)
        chosen, in_use = read_settings(package, settings or {}), game._program.layout.cards_in_use
        plan = Plan(game, entrants, seed, chosen, max_decisions, decks=enter_decks(package, decks))
        plans, self._compared = [plan], None
        if trial:
            card = package.card_called(trial, in_use)
            other = package.card_called(reference, in_use) if reference else trials.plainest_like(package, card)
            plans, self._compared = [trials.giving(plan, card), trials.giving(plan, other)], (card, other)
        self._plan, self._ledger, self._jobs = plan, Ledger(plans, games), jobs
        self._interrupted = False

    def report(self) -> Report:
        tallies = self._ledger.tallies
        data = summarise(self._plan, tallies[0], self._interrupted or self._ledger.left > 0)
        if self._compared:
            data["trial"] = trials.verdict(*self._compared, tallies[0], tallies[1], by_score="goal" in data)
        return Report(data, [failure for tally in tallies for _, failure in tally.failures])

    def run(
        self, executor: Executor | None, progress: Callable[[int, int], object] | None, interruptions: Interruptions
    ) -> None:
        """Plays until the games are done, or until Ctrl-C."""
        if executor is not None and not hasattr(executor, "submit"):
            raise UsageError("`executor` is a `concurrent.futures.Executor`. For a number of processes, give `jobs`.")
        ledger, shown = self._ledger, 0

        def show_progress() -> None:
            nonlocal shown
            if progress and ledger.done > shown:
                shown = ledger.done
                interruptions.allow_during(progress, ledger.done, ledger.total)

        try:
            self._play(executor, interruptions, show_progress)
            show_progress()
            interruptions.check()
        except KeyboardInterrupt:
            self._interrupted = True
        if interruptions.error and not isinstance(interruptions.error, KeyboardInterrupt):
            raise interruptions.error  # The program's own handler of a signal raised it, most likely by `sys.exit`.

    def _play(self, executor: Executor | None, interruptions: Interruptions, show_progress: Callable[[], None]) -> None:
        """Tries the executor, then worker processes, then this process. Each plays what the one before has left.

        The modules for the first two are imported only when needed, which keeps the library quick to import.
        """
        ledger, jobs = self._ledger, self._job_count()
        if executor is not None:
            from .executors import play_on_executor

            error = play_on_executor(ledger, executor, interruptions, show_progress)
            if not ledger.left:
                return
            interruptions.check()
            _warn(f"The executor failed: {error!r}. The games that are left will be played on this machine.")
        # What broke an executor may be a bot that crashes, so then even a single job gets a process of its own.
        if jobs > 1 or executor is not None:
            from .pool import Pool

            pool = Pool(ledger, jobs, interruptions)
            pool.play(show_progress)
            if not ledger.left:
                return
            if pool.lost_a_game:  # That game might kill this process too, and the report with it.
                _warn(f"No more worker processes will start: {pool.trouble}. The run stops here.")
                return
            _warn(f"Worker processes cannot be used: {pool.trouble}. The games will be played in this process.")
        self._play_here(interruptions, show_progress)

    def _play_here(self, interruptions: Interruptions, show_progress: Callable[[], None]) -> None:
        ledger = self._ledger
        while batch := ledger.take():
            plan, kept = ledger.plans[batch.plan], ledger.tallies[batch.plan]
            for number in batch.numbers:
                save = kept.has_room or number < kept.failures[-1][0]
                tally = interruptions.allow_during(play_game, plan, number, save)
                if tally.counts["failed",]:
                    interruptions.check()  # A bot may have turned Ctrl-C into an error of its own.
                ledger.record(batch.plan, tally)
            show_progress()

    def _job_count(self) -> int:
        jobs = self._jobs
        if jobs is None:
            # A bot that pickle refuses, such as one whose class is inside a function, may share variables with its
            # caller. It leaves this process only when `jobs` asks for that.
            jobs = min(_cores(), self._ledger.total) if _picklable(self._plan.bots) else 1
        return min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _picklable(bots: object) -> bool:
    with suppress(Exception):
        pickle.dumps(bots)
        return True
    return False


def _warn(message: str) -> None:
    """Logs, since a warning from `warnings` can be set to raise, and would then lose the games that it is about."""
    import logging

    logging.getLogger("junk_rules").warning(message)
