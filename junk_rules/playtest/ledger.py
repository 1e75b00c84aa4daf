"""The record of a run: which games are still to be played, and the tallies of those that have been."""

from collections import deque
from typing import NamedTuple

from .plans import Plan
from .tally import Tally

_LARGEST_BATCH = 20


class Batch(NamedTuple):
    plan: int  # an index into the plans, of which an experiment has several
    numbers: range


class Ledger:
    """Whoever takes a batch must record each of its games, or put back those that it could not play.

    Batches are made as they are taken, so memory does not grow with the number of games.
    """

    def __init__(self, plans: list[Plan], numbers: range, tallies: list[Tally] | None = None) -> None:
        """`tallies` are for adding to the games of an earlier ledger."""
        self.plans, self.tallies = plans, tallies or [Tally() for _ in plans]
        self.done, self.total = 0, len(numbers) * len(plans)
        size = max(1, min(_LARGEST_BATCH, self.total // 40))
        self._new = (
            Batch(plan, numbers[start : start + size])
            for start in range(0, len(numbers), size)
            for plan in range(len(plans))
        )
        self._put_back = deque[Batch]()

    @property
    def left(self) -> int:
        return self.total - self.done

    def take(self) -> Batch | None:
        return self._put_back.popleft() if self._put_back else next(self._new, None)

    def put_back(self, batch: Batch) -> None:
        self._put_back.append(batch)

    def record(self, plan: int, tally: Tally) -> None:
        self.tallies[plan].add(tally)
        self.done += tally.games
