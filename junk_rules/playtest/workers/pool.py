"""Plays a ledger's games in worker processes, replaces any that die or hang, and leaves none behind.

`ProcessPoolExecutor` will not do: it gives up when one worker dies, and cannot say what that one was playing. Here
each worker has a connection of its own and one batch at a time, so a death costs only its unsent games. Those are
played again one by one, and a game that keeps killing its worker is counted as failed.

A worker that hangs looks just like one with a slow game, so silence alone never gets one killed. Instead a rival is
given the same games. The first of the two to report goes on with them, and the other is killed.
"""

import logging
import signal
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from ..ledger import Batch, Ledger
from ..plans import seed_of
from ..playing import failed_game
from ..tally import Tally
from .interruptions import Interruptions
from .parcel import Parcel
from .processes import kill, launch
from .worker import Message, Says, work

_TRIES = 3  # how often a game that is played alone must kill its worker to be blamed
_FALSE_STARTS = 3  # how many workers, for each job, may die in a row before they are ready
_WAIT = 0.2  # seconds between looks at whether the workers are alive
_PATIENCE = 10.0  # seconds of silence after which a worker is overdue, or more if games have been seen to be slow
_TIME_TO_LEAVE = 2.0  # seconds that workers have to end by themselves, when the run is complete
_KILLED = -9  # the exit code after SIGKILL, which most often comes from outside

_log = logging.getLogger("junk_rules")


@dataclass(eq=False)
class _Worker:
    process: BaseProcess
    connection: Connection
    ready: bool = False
    owes: Batch | None = None  # the games that it was sent and has not reported
    rival: "_Worker | None" = None  # another worker that owes the same games
    silent_since: float = field(default_factory=time.monotonic)


class Pool:
    def __init__(self, ledger: Ledger, jobs: int, interruptions: Interruptions) -> None:
        self.trouble = ""  # why workers cannot be had, if they cannot
        self.lost_a_game = False  # whether any worker has died in play
        self._ledger, self._jobs, self._interruptions = ledger, jobs, interruptions
        self._parcel = Parcel(ledger.plans)
        self._workers: list[_Worker] = []
        self._false_starts = 0
        self._deaths = Counter[Batch]()  # of batches of one game
        self._blamed_codes = set[int | None]()  # the exit codes of the games that have been blamed
        self._patience = _PATIENCE
        self._interrupted = False

    def play(self, show_progress: Callable[[], None]) -> None:
        """Returns when every game is played, or when there is no worker left and none will start."""
        try:
            while self._ledger.left:
                self._start_workers()
                if not self._workers:
                    return
                self._hand_out()
                show_progress()
                self._listen()
                if self._interrupted:
                    raise KeyboardInterrupt
            self._dismiss()
        finally:
            for worker in self._workers:
                kill(worker.process)
            while self._workers:
                self._bury(self._workers[0])

    def _overdue(self) -> list[_Worker]:
        """The workers that have been silent for too long, as they start or in play. One that has spoken is not."""
        limit = time.monotonic() - self._patience
        late = [worker for worker in self._workers if worker.silent_since < limit and (worker.owes or not worker.ready)]
        return [worker for worker in late if not wait([worker.connection], 0)]

    def _start_workers(self) -> None:
        spare = bool(self._overdue()) and not self.trouble
        while len(self._workers) < min(self._jobs, self._ledger.left) + spare:
            self._interruptions.check()
            try:
                self._workers.append(_Worker(*launch(work, self._ledger.plans)))
            except Exception as error:  # The system is out of processes or files, or this process may have no children.
                self._start_no_more(repr(error), most=len(self._workers))
                return

    def _start_no_more(self, reason: str, most: int = 0) -> None:
        self.trouble, self._jobs = reason, most

    def _hand_out(self) -> None:
        for worker in self._workers:
            if not worker.ready or worker.owes:
                continue
            if late := self._in_need_of_rival():
                self._set_rival(late, worker)
            elif (batch := self._ledger.take()) and not self._give(worker, batch):
                self._ledger.put_back(batch)

    def _give(self, worker: _Worker, batch: Batch) -> bool:
        """False if the worker is dead, as `_listen` will find. Then this batch is not to blame."""
        try:
            worker.connection.send(batch)
        except OSError:
            return False
        worker.owes, worker.silent_since = batch, time.monotonic()
        return True

    def _in_need_of_rival(self) -> _Worker | None:
        """There is one pair of rivals at a time, so that slow games cannot double the work."""
        if any(worker.rival for worker in self._workers):
            return None
        return next((worker for worker in self._overdue() if worker.owes), None)

    def _set_rival(self, late: _Worker, rival: _Worker) -> None:
        assert late.owes
        if self._give(rival, late.owes):
            late.rival, rival.rival = rival, late
            if self._ledger.done:  # Before any game has ended, nothing shows that this one is unusual.
                _log.warning(
                    "The game with seed %d is taking unusually long, so a second worker is trying it. "
                    "If it never ends, Ctrl-C gives the report so far.",
                    seed_of(self._ledger.plans[late.owes.plan], late.owes.numbers[0]),
                )

    def _listen(self) -> None:
        """Waits a little for messages, and deals with them and with any deaths."""
        speaking = self._interruptions.allow_during(wait, [worker.connection for worker in self._workers], _WAIT)
        for worker in list(self._workers):
            # A death closes the connection, unless a process that the bot started has inherited it.
            alive = self._read(worker) if worker.connection in speaking else worker.process.is_alive()
            if not alive:
                self._mourn(worker)

    def _read(self, worker: _Worker) -> bool:
        """Acts on the worker's next message. If there is none to be had, it closes the connection and gives False."""
        message: Message | None = None
        with suppress(EOFError, OSError):
            message = worker.connection.recv() if worker.connection.poll() else None
        match message:
            case None:
                worker.connection.close()
                return False
            case Tally():
                self._record(worker, message)
            case Says.NEEDS_PLANS:
                self._send_plans(worker)
            case Says.READY:
                worker.ready, self._false_starts = True, 0
            case Says.INTERRUPTED:
                self._interrupted = True
            case str():
                self._start_no_more(message)
        return True

    def _record(self, worker: _Worker, tally: Tally) -> None:
        if not worker.owes:  # Its rival has reported these games already.
            return
        plan, numbers = worker.owes
        self._ledger.record(plan, tally)
        worker.owes = Batch(plan, numbers[tally.games :]) if tally.games < len(numbers) else None
        now = time.monotonic()
        self._patience, worker.silent_since = max(self._patience, 3 * (now - worker.silent_since)), now
        if loser := worker.rival:
            worker.rival = loser.rival = loser.owes = None
            loser.ready = False  # It is given no more games, and `_listen` will find it dead.
            kill(loser.process)

    def _send_plans(self, worker: _Worker) -> None:
        if worker not in self._workers:  # It asked just before it died.
            return
        try:
            worker.connection.send(self._parcel)
        except (ConnectionError, BlockingIOError):  # It has died or frozen.
            kill(worker.process)
        except Exception as error:  # Pickling a bot runs its author's code.
            self._start_no_more(repr(error))
            kill(worker.process)

    def _bury(self, worker: _Worker) -> int | None:
        """Makes sure that the worker is dead, counts the games that it had sent, and gives its exit code."""
        self._workers.remove(worker)
        kill(worker.process)
        worker.process.join()
        while self._read(worker):
            pass
        return worker.process.exitcode

    def _mourn(self, worker: _Worker) -> None:
        """Deals with a death in the course of the run."""
        code = self._bury(worker)
        self._interruptions.check()  # A signal to every process kills the workers too, and that is no news.
        if self._interrupted:
            return
        if worker.rival:
            worker.rival.rival = None  # The rival still owes the games.
        elif not worker.ready:
            self._false_starts += 1
            if self._jobs and self._false_starts >= _FALSE_STARTS * self._jobs:
                self._start_no_more(f"each {_ending(code)} as it started")
        elif worker.owes:
            if not self.lost_a_game:
                _log.warning("A worker process %s. Its games will be played again.", _ending(code))
            self.lost_a_game = True
            self._play_again(worker.owes, code)

    def _play_again(self, lost: Batch, code: int | None) -> None:
        plan, numbers = lost
        if len(numbers) == 1:
            self._deaths[lost] += 1
            # A bot that crashes in one game will crash in many, so a death like one already proved needs no proof.
            if self._deaths[lost] == _TRIES or (code in self._blamed_codes and code != _KILLED):
                del self._deaths[lost]
                self._blamed_codes.add(code)
                message = f"The process that played it {_ending(code)}. The save is of the game's start."
                self._ledger.record(plan, failed_game(self._ledger.plans[plan], numbers[0], message))
                return
        for number in numbers:
            self._ledger.put_back(Batch(plan, range(number, number + 1)))

    def _dismiss(self) -> None:
        """Lets the workers end in the ordinary way, so that what their bots have printed is written out."""
        for worker in self._workers:
            if worker.ready:
                with suppress(OSError):
                    worker.connection.send(None)
            else:
                kill(worker.process)
        deadline = time.monotonic() + _TIME_TO_LEAVE
        for worker in self._workers:
            worker.process.join(max(0, deadline - time.monotonic()))


def _ending(code: int | None) -> str:
    """How a process ended, from its exit code."""
    if code is None:
        return "died"
    if code >= 0:
        return f"exited with status {code}"
    return f"was killed by {next((each.name for each in signal.Signals if each == -code), f'signal {-code}')}"
