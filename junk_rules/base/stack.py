"""Gives recursive work more of Python's stack than a program usually allows."""

import sys
import threading
from contextlib import suppress

# This is well within the stack of a thread on any system that Python supports.
_EXTRA_CALLS = 1500


class _MoreStack:
    """A `with` block in which calls may nest deeper. The limit is the whole process's, so the last one out restores it.

    How deep an author's rules may nest should not depend on how many of our functions each level passes through.
    """

    def __init__(self) -> None:
        self._lock, self._inside = threading.Lock(), 0

    def __enter__(self) -> None:
        with self._lock:
            self._inside += 1
            if self._inside == 1:
                sys.setrecursionlimit(sys.getrecursionlimit() + _EXTRA_CALLS)

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._inside -= 1
            if self._inside == 0:
                with suppress(RecursionError, ValueError):  # The program may have set a limit of its own meanwhile.
                    sys.setrecursionlimit(sys.getrecursionlimit() - _EXTRA_CALLS)


more_stack = _MoreStack()
