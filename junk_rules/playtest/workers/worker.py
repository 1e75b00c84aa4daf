"""What runs inside a worker process. `pool.py` is the other end of its connection.

Unless it was forked with the plans, the worker says NEEDS_PLANS and is sent a `Parcel`. Then it says READY. It is sent
a `Batch` at a time, and answers with tallies, which cover the batch's games in order. None tells it to leave.
"""

import multiprocessing
import os
import sys
import threading
import time
from contextlib import suppress
from enum import Enum, auto
from multiprocessing.connection import Connection

from ..plans import Plan
from ..playing import play_game
from ..tally import Tally
from .parcel import settled_in
from .processes import become_worker, end_this_worker

_TICK = 0.1  # seconds between looks at the parent, and the longest that a finished game waits to be sent


class Says(Enum):
    NEEDS_PLANS = auto()
    READY = auto()
    INTERRUPTED = auto()  # A bot raised KeyboardInterrupt.


# A string is the reason why the worker cannot start.
Message = Says | Tally | str


class _Outbox:
    """Finished games. Quick ones are sent together, which costs less, but none waits for a slow game after it."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._lock, self._tally = connection, threading.Lock(), Tally()

    def add(self, tally: Tally) -> None:
        with self._lock:
            self._tally.add(tally)

    def send(self, then: Says | None = None) -> None:
        with self._lock:
            if self._tally.games:
                self._connection.send(self._tally)
                self._tally = Tally()
            if then:
                self._connection.send(then)


def work(connection: Connection, plans: list[Plan] | None) -> None:
    outbox = _Outbox(connection)
    try:
        become_worker()
        threading.Thread(target=_keep_watch, args=(outbox, os.getppid()), daemon=True).start()
        if plans is None:
            outbox.send(Says.NEEDS_PLANS)
            plans = connection.recv().open()
        else:
            plans = settled_in(plans)
    except BaseException as error:  # Loading a bot runs its author's code.
        with suppress(OSError):
            connection.send(repr(error))
        return
    try:
        outbox.send(Says.READY)
        try:
            while batch := connection.recv():
                _play(plans[batch.plan], batch.numbers, outbox)
        except KeyboardInterrupt:
            outbox.send(Says.INTERRUPTED)
    except (EOFError, OSError):  # The parent has gone.
        end_this_worker()


def _play(plan: Plan, numbers: range, outbox: _Outbox) -> None:
    played = Tally()  # just the failures, to know when there are saves enough
    for number in numbers:
        tally = play_game(plan, number, save=played.has_room)
        played.failures += tally.failures
        outbox.add(tally)
    with suppress(AttributeError, OSError, ValueError):  # There may be no output, or it may be full or closed.
        sys.stdout.flush()  # What a bot printed would be lost if this process were killed.
    outbox.send()


def _keep_watch(outbox: _Outbox, parent_id: int) -> None:
    """Sends finished games on time, and ends the process once its parent is dead, whatever the bot is doing."""
    parent = multiprocessing.parent_process()
    assert parent
    try:
        # Neither test is enough. A forked sibling can make the parent seem alive, and on Windows its id never changes.
        while parent.is_alive() and os.getppid() == parent_id:
            time.sleep(_TICK)
            outbox.send()
    finally:
        end_this_worker()
