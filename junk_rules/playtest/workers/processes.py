"""How a worker process is started and ended, on each system.

Where there are process groups, each worker leads one of its own. Killing that ends whatever its bots have started too.
"""

import multiprocessing
import os
import signal
import socket
import struct
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from multiprocessing import resource_tracker, util
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from types import ModuleType
from typing import TypeVar

from .interruptions import STOP_SIGNALS

T = TypeVar("T")

_LONGEST_PAUSE = 5  # seconds for which a worker may stall in the middle of a message

# Simulations in two threads start their workers in turn. Else one's worker could inherit the other's end of a pipe.
_ONE_AT_A_TIME = threading.RLock()


def launch(work: Callable[[Connection, T | None], None], plans: T) -> tuple[BaseProcess, Connection]:
    """Forks where that is the program's start method, and otherwise spawns: a fork server would outlive the run.

    Only a forked worker is given the plans, since it needs no pickle of them.
    """
    if util.is_exiting():
        raise RuntimeError("the program is ending")
    forks = multiprocessing.get_start_method() == "fork"
    context = multiprocessing.get_context("fork") if forks else multiprocessing.get_context("spawn")
    with _ONE_AT_A_TIME:
        ours, theirs = multiprocessing.Pipe()
        try:
            _limit_waits(ours)
            # As a daemon it is stopped, and not waited for, if the program ends while another thread is simulating.
            process = context.Process(target=work, args=(theirs, plans if forks else None), daemon=True)
            with _signals_blocked(spawning=not forks), nullcontext() if forks else _script_hidden():
                process.start()
        except BaseException:
            ours.close()
            raise
        finally:
            theirs.close()
    return process, ours


def kill(process: BaseProcess) -> None:
    """Kills a worker, and whatever it has started."""
    process.kill()
    if sys.platform != "win32" and process.pid:
        with suppress(OSError):  # The group is empty, or the worker had not yet made it.
            os.killpg(process.pid, signal.SIGKILL)


def become_worker() -> None:
    """The first thing that a worker does. Ctrl-C is for its parent to act on, and other signals just kill it."""
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            # A handler that does nothing, unlike SIG_IGN, is not inherited by the programs that a bot runs.
            signal.signal(number, (lambda *_: None) if number == signal.SIGINT else signal.SIG_DFL)
    if sys.platform != "win32":
        os.setpgid(0, 0)
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # A terminal may stop another group when it prints.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)  # The parent blocked them for our start.
    _ask_to_die_with_parent()
    multiprocessing.current_process().daemon = False  # A daemon's bots could not start processes of their own.


def end_this_worker() -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(1)


def _ask_to_die_with_parent() -> None:
    """Has Linux kill our group when the parent dies, even if we are stopped or a bot is stuck in compiled code.

    The sentinel is a pipe that the parent holds open and never writes to. Linux can signal when anything happens to it.
    """
    if sys.platform == "linux" and (parent := multiprocessing.parent_process()):
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, -os.getpid())
            fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)


def _limit_waits(connection: Connection) -> None:
    """Makes half a message an OSError after a while. Else a worker that froze as it spoke would freeze its parent."""
    if sys.platform != "win32":  # There a message comes whole or not at all.
        with socket.socket(fileno=os.dup(connection.fileno())) as same:
            same.setblocking(True)  # `socket.setdefaulttimeout` would otherwise apply to it.
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                same.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", _LONGEST_PAUSE, 0))


@contextmanager
def _signals_blocked(spawning: bool) -> Iterator[None]:
    """The worker inherits the block, so a Ctrl-C while it starts waits until it is ready for one."""
    if sys.platform == "win32":
        yield
        return
    if spawning:
        resource_tracker.ensure_running()  # The first spawn would start this helper of Python's, and lift the block.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _script_hidden() -> Iterator[None]:
    """A spawned process runs its parent's script again, unless `__main__` seems to come from no file.

    That fails for a script on standard input, or with no `if __name__ == "__main__"`. A worker has no need of it,
    since the script's bots come in a parcel. Other threads still find the script's names in the stand-in.
    """
    script, stand_in = sys.modules["__main__"], ModuleType("__main__")
    vars(stand_in).update(vars(script), __spec__=None, __file__=None)
    sys.modules["__main__"] = stand_in
    try:
        yield
    finally:
        sys.modules["__main__"] = script
