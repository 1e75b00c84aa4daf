"""Keeps the garbage collector out of work that makes a great many objects and drops few."""

import gc
import threading


class _CollectorPaused:
    """A `with` block. The collector is the whole process's, so the last one out starts it again, if it was running.

    Otherwise it would go through the growing model time after time, which takes a third of a large check.
    """

    def __init__(self) -> None:
        self._lock, self._inside, self._was_running = threading.Lock(), 0, False

    def __enter__(self) -> None:
        with self._lock:
            self._inside += 1
            if self._inside == 1:
                self._was_running = gc.isenabled()
                gc.disable()

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._inside -= 1
            if self._inside == 0 and self._was_running:
                gc.enable()


collector_paused = _CollectorPaused()
