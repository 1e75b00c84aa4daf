"""Spreads games over workers. Game number n depends on the seed and n alone, so any number of workers agree."""

from __future__ import annotations

import os
import pickle
import secrets
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING

from ..api.game import Game
from ..base import limits
from ..base.errors import UsageError
from ..bots import Bot, bot
from ..packages.values import read_settings
from . import trials
from .report import Report, summarise
from .tally import Plan, Tally, play_batch

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_BATCH = 20
_IN_FLIGHT = 256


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
) -> Report:
    """Has bots play, turning them one seat on for each game, and reports on balance.

    `bots` is one for all seats, or one for each; a bot object is copied afresh for each game. With no `executor` it
    uses `jobs` processes, by default one for each core. `progress` is called with the games done and the games in all.
    After Ctrl-C it returns the report so far.
    """
    if not isinstance(game, Game):
        raise UsageError("`simulate` takes a game from `load`.")
    if games < 1 or max_decisions < 1 or (jobs is not None and jobs < 1):
        raise UsageError("`games`, `max_decisions` and `jobs` must be at least 1.")
    if reference and not trial:
        raise UsageError("A reference card is for a trial. Name the card on trial too.")
    package = game._program.package
    seed = secrets.randbelow(10**9) if seed is None else seed
    plan = Plan(game, _seat_bots(game, players, bots), seed, read_settings(package, settings or {}), max_decisions)
    plans = [plan]
    if trial:
        card = package.card_called(trial)
        other = package.card_called(reference) if reference else trials.plainest_like(package, card)
        plans = [trials.giving(plan, card), trials.giving(plan, other)]
    tallies, interrupted = [Tally() for _ in plans], False
    try:
        with _workers(plan, executor, min(jobs or _cores(), games)) as workers:
            done = 0
            for index, tally in _results(plans, games, workers, cancel=executor is not None):
                tallies[index].add(tally)
                done += tally.counts["games",]
                if progress:
                    progress(done, games * len(plans))
    except KeyboardInterrupt:
        interrupted = True
    data = summarise(plan, tallies[0], interrupted)
    if trial:
        data["trial"] = trials.verdict(card, other, *tallies)
    return Report(data, [failure for tally in tallies for _, failure in tally.failures])


def usual_count(game: Game) -> int:
    """Four players, or the nearest number that the game allows."""
    return min(game.player_counts, key=lambda count: abs(count - 4))


def _seat_bots(game: Game, players: int | None, bots: str | Bot | Sequence[str | Bot]) -> tuple[str | Bot, ...]:
    listed = (
        [name.strip() for name in bots.split(",")]
        if isinstance(bots, str)
        else bots
        if isinstance(bots, Sequence)
        else [bots]
    )
    count = (len(listed) if len(listed) > 1 else usual_count(game)) if players is None else players
    game._seat(count)
    if len(listed) not in (1, count):
        raise UsageError(f"Name one bot for all seats, or one for each of the {count}.")
    for each in listed:
        if not hasattr(bot(each) if isinstance(each, str) else each, "choose") or isinstance(each, type):
            raise UsageError("A bot is a name, or an object with a `choose` method.")
    return tuple(listed) * (count // len(listed))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _workers(plan: Plan, executor: Executor | None, jobs: int) -> Iterator[Executor | None]:
    if executor or jobs == 1 or not _picklable(plan.bots):
        yield executor
        return
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield pool
    except BaseException:
        for process in list(pool._processes.values()):  # There is no public way to stop them before Python 3.14.
            process.terminate()
        raise
    finally:
        pool.shutdown()


def _picklable(bots: object) -> bool:
    try:
        pickle.dumps(bots)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True


def _results(plans: list[Plan], games: int, executor: Executor | None, cancel: bool) -> Iterator[tuple[int, Tally]]:
    """Each batch's plan and tally. Only so many batches are out at once, so memory does not grow with the games."""
    size = max(1, min(_BATCH, games // 40))
    batches = (
        (index, range(start, min(start + size, games)))
        for start in range(0, games, size)
        for index in range(len(plans))
    )
    if executor is None:
        for index, numbers in batches:
            yield index, play_batch(plans[index], numbers)
        return
    from concurrent.futures import FIRST_COMPLETED, wait

    running: dict[Future[Tally], int] = {}
    try:
        while True:
            for index, numbers in islice(batches, _IN_FLIGHT - len(running)):
                running[executor.submit(play_batch, plans[index], numbers)] = index
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()
    finally:
        for future in running if cancel else ():  # Our own pool is stopped instead, and trips over cancelled work.
            future.cancel()
