"""Holds Ctrl-C back until it can do no harm.

Python raises KeyboardInterrupt wherever the program happens to be: halfway through adding up a tally, between starting
a process and noting its id, or while clearing up after the first Ctrl-C. So a simulation notes the signal instead, and
lets it break in only where it waits, or runs code that may be slow: a game, or a user's callback.
"""

import signal
import threading
import time
from collections.abc import Callable
from math import inf
from types import FrameType
from typing import Self, TypeVar

T = TypeVar("T")
_Handler = Callable[[int, FrameType | None], object]

# The signals that ask a program to stop. Windows has no SIGHUP, and only Windows has SIGBREAK.
STOP_SIGNALS = tuple(each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"))


class Interruptions:
    """While this is entered, the program's handlers of those signals still run, but what they raise is held back.

    A signal with no handler ends the process as usual, unless `catch_fatal` is set: then it counts as Ctrl-C. Only a
    whole program may decide that. A signal that is ignored, as under `nohup`, stays ignored.
    """

    def __init__(self, catch_fatal: bool = False) -> None:
        self.error: BaseException | None = None  # the first that a handler raised
        self.signal: int | None = None  # the signal that it was raised for
        self._catch_fatal = catch_fatal
        self._replaced: dict[int, _Handler | int] = {}
        self._open_from = inf  # the time from which a signal may break in

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():  # Handlers run in no other.
            for number in STOP_SIGNALS:
                handler = signal.getsignal(number)
                if callable(handler) or (self._catch_fatal and handler == signal.SIG_DFL):
                    self._replaced[number] = handler
                    signal.signal(number, self._note)
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in sorted(self._replaced.items(), key=lambda pair: pair[0] == signal.SIGINT):
            if signal.getsignal(number) == self._note:  # unless a callback has put in one of its own since
                signal.signal(number, handler)

    def _note(self, number: int, frame: FrameType | None) -> None:
        handler = self._replaced[number]
        try:
            (handler if callable(handler) else signal.default_int_handler)(number, frame)
        except BaseException as error:
            if self.error is None:
                self.error, self.signal = error, number
            if time.monotonic() >= self._open_from:
                # Whatever the handler raised, this is the one exception that a game does not take for its bot's fault.
                raise KeyboardInterrupt from None

    def check(self) -> None:
        """Raises KeyboardInterrupt if a signal has been held back."""
        if self.error is not None:
            raise KeyboardInterrupt

    def allow_during(self, function: Callable[..., T], *arguments: object) -> T:
        """Calls the function, unless a signal has come. One that comes meanwhile breaks in."""
        try:
            self._open_from = -inf
            self.check()
            return function(*arguments)
        finally:
            self._open_from = inf

    def allow_if_stuck(self, seconds: float, function: Callable[..., T], *arguments: object) -> T:
        """Calls the function in any case. A signal breaks in only once the call has lasted that long."""
        try:
            self._open_from = time.monotonic() + seconds
            return function(*arguments)
        finally:
            self._open_from = inf
