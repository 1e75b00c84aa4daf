"""Decides where games are played, and sees a study through to a report however it ends."""

from __future__ import annotations

import os
import pickle
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from ..base.errors import UsageError
from .ledger import Ledger
from .plans import check_counts
from .playing import play_game
from .reports.report import Report
from .workers.interruptions import Interruptions

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_ON_WINDOWS = 61  # workers, since a process there can wait on only so many things at once

# It is called with the games done, and the most that there can be.
Progress = Callable[[int, int], object]


class NoWorkers(Exception):
    """The run cannot go on. The user has been told why."""


class Study(ABC):
    """A simulation, a trial or the like, in three steps: check the arguments, run, and report."""

    def __init__(self, jobs: int | None) -> None:
        check_counts(jobs=jobs)
        self._jobs, self.interrupted = jobs, False

    @abstractmethod
    def play(self, runner: Runner) -> None: ...

    @abstractmethod
    def report(self) -> Report:
        """Of the games so far."""

    def run(self, executor: Executor | None, progress: Progress | None, interruptions: Interruptions) -> None:
        """Plays until the games are done, or until Ctrl-C."""
        check_executor(executor)
        self.interrupted = True  # So says any report that is asked for before the end.
        with suppress(KeyboardInterrupt, NoWorkers):
            self.play(Runner(executor, self._jobs, progress, interruptions))
            interruptions.check()
            self.interrupted = False
        if interruptions.error and not isinstance(interruptions.error, KeyboardInterrupt):
            raise interruptions.error  # The program's own handler of a signal raised it, most likely by `sys.exit`.

    def conduct(self, executor: Executor | None, progress: Progress | None) -> Report:
        with Interruptions() as interruptions:
            try:
                self.run(executor, progress, interruptions)
            except BaseException as error:
                error.add_note(f"The report so far:\n{self.report()}")
                raise
            return self.report()


def check_executor(executor: object) -> None:
    if executor is not None and not hasattr(executor, "submit"):
        raise UsageError("`executor` is a `concurrent.futures.Executor`. For a number of processes, give `jobs`.")


class Runner:
    """Plays one ledger after another."""

    def __init__(
        self, executor: Executor | None, jobs: int | None, progress: Progress | None, interruptions: Interruptions
    ) -> None:
        self._executor, self._jobs, self._progress, self._interruptions = executor, jobs, progress, interruptions
        self._had_an_executor, self._can_have_workers = executor is not None, True
        self._done = 0  # in earlier ledgers

    def play(self, ledger: Ledger, still_to_come: int = 0) -> None:
        """`still_to_come` is the most games that later ledgers can have."""
        shown, total = 0, self._done + ledger.total + still_to_come

        def show_progress() -> None:
            nonlocal shown
            if self._progress and ledger.done > shown:
                shown = ledger.done
                self._interruptions.allow_during(self._progress, self._done + shown, total)

        if ledger.left:
            self._play(ledger, show_progress)
        show_progress()
        self._done += ledger.done

    def _play(self, ledger: Ledger, show_progress: Callable[[], None]) -> None:
        """Tries the executor, then worker processes, then this process. Each plays what the one before has left.

        The modules for the first two are imported only when needed, which keeps the library quick to import.
        """
        interruptions, jobs = self._interruptions, self._job_count(ledger)
        if self._executor is not None:
            from .workers.executors import play_on_executor

            error = play_on_executor(ledger, self._executor, interruptions, show_progress)
            if not ledger.left:
                return
            interruptions.check()
            warn(f"The executor failed: {error!r}. The games that are left will be played on this machine.")
            self._executor = None
        # What broke an executor may be a bot that crashes, so then even a single job gets a process of its own.
        if self._can_have_workers and (jobs > 1 or self._had_an_executor):
            from .workers.pool import Pool

            pool = Pool(ledger, jobs, interruptions)
            pool.play(show_progress)
            if not ledger.left:
                return
            if pool.lost_a_game:  # That game might kill this process too, and the report with it.
                warn(f"No more worker processes will start: {pool.trouble}. The run stops here.")
                raise NoWorkers
            warn(f"Worker processes cannot be used: {pool.trouble}. The games will be played in this process.")
            self._can_have_workers = False
        self._play_here(ledger, show_progress)

    def _play_here(self, ledger: Ledger, show_progress: Callable[[], None]) -> None:
        while batch := ledger.take():
            plan, kept = ledger.plans[batch.plan], ledger.tallies[batch.plan]
            for number in batch.numbers:
                save = kept.has_room or number < kept.failures[-1][0]
                tally = self._interruptions.allow_during(play_game, plan, number, save)
                if tally.counts["failed",]:
                    self._interruptions.check()  # A bot may have turned Ctrl-C into an error of its own.
                ledger.record(batch.plan, tally)
            show_progress()

    def _job_count(self, ledger: Ledger) -> int:
        if self._jobs is None:
            # A bot that pickle refuses, such as one whose class is inside a function, may share variables with its
            # caller. It leaves this process only when `jobs` asks for that.
            return min(job_count(None), ledger.total) if _picklable(ledger.plans[0].bots) else 1
        return job_count(self._jobs)


def job_count(jobs: int | None) -> int:
    """By default, one for each core."""
    jobs = jobs or _cores()
    return min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _picklable(bots: object) -> bool:
    with suppress(Exception):
        pickle.dumps(bots)
        return True
    return False


def warn(message: str) -> None:
    """Logs, since a warning from `warnings` can be set to raise, and would then lose the games that it is about."""
    import logging

    logging.getLogger("junk_rules").warning(message)
