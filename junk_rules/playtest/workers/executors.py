"""Plays a ledger's games on a user's executor, and puts back those that it fails to play."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue

from ..ledger import Batch, Ledger
from ..tally import Tally
from .interruptions import Interruptions
from .parcel import Parcel, play_from_parcel

_IN_FLIGHT = 256  # batches at once, so that memory does not grow with the games
_MOST_LOST = 20  # batches, after which the executor is taken to be broken
_WAIT = 0.2  # seconds. On Windows, Ctrl-C is not heard during a wait.


def play_on_executor(
    ledger: Ledger, executor: Executor, interruptions: Interruptions, show_progress: Callable[[], None]
) -> BaseException | None:
    """Gives the executor's first error, if it had one. Then some games are left in the ledger."""
    # A process pool's `initializer` may have set global variables for the bots. Other executors send code as we do.
    parcel = Parcel(ledger.plans, prefer_names=isinstance(executor, ProcessPoolExecutor))
    running: dict[Future[Tally], Batch] = {}
    ended = SimpleQueue[Future[Tally]]()  # Unlike `concurrent.futures.wait`, this hears of cancelled work too.
    lost: list[tuple[Batch, BaseException]] = []
    accepting = True

    def collect(future: Future[Tally]) -> BaseException | None:
        batch = running.pop(future)
        error = CancelledError() if future.cancelled() else future.exception()
        if error is None:
            ledger.record(batch.plan, future.result())
        else:
            lost.append((batch, error))
        return error

    try:
        while len(lost) < _MOST_LOST:
            while accepting and len(running) < _IN_FLIGHT and (batch := ledger.take()):
                try:
                    future = interruptions.allow_during(executor.submit, play_from_parcel, parcel, *batch)
                except Exception as error:  # It is broken, or has been shut down.
                    lost.append((batch, error))
                    accepting = False
                else:
                    running[future] = batch
                    future.add_done_callback(ended.put)
            if not running:
                break
            with suppress(Empty):
                if isinstance(collect(interruptions.allow_during(ended.get, True, _WAIT)), KeyboardInterrupt):
                    raise KeyboardInterrupt
            show_progress()
    finally:
        for future in list(running):
            if future.done():
                collect(future)
            else:
                future.cancel()
    for batch in [*(batch for batch, _ in lost), *running.values()]:
        ledger.put_back(batch)
    return lost[0][1] if lost else None
