"""Copies of what had been worked out from the journal at earlier points, so that an undo need not start again."""

from typing import Generic, TypeVar

T = TypeVar("T")

_FEWEST_RECORDS_BETWEEN = 500
_MOST_KEPT = 10


class Bookmarks(Generic[T]):
    def __init__(self, start: T, cards: int) -> None:
        self._marks = [(0, start)]
        # A copy costs as much as there are cards, so in a large game they are made less often.
        self._spacing = max(_FEWEST_RECORDS_BETWEEN, cards)
        self.next_due = self._spacing

    def add(self, records_read: int, copy: T) -> None:
        self._marks.append((records_read, copy))
        self.next_due = records_read + self._spacing
        if len(self._marks) > _MOST_KEPT:
            self._thin_out(records_read)

    def _thin_out(self, now: int) -> None:
        """Drops the one that will be missed least. The further back they lie, the further apart they may be."""
        at = [records for records, _ in self._marks]
        del self._marks[min(range(1, len(at) - 1), key=lambda each: (at[each + 1] - at[each - 1]) / (now - at[each]))]

    def last_within(self, records: int) -> tuple[int, T]:
        """Forgets those that lie past this many records, and gives the last of the rest."""
        while self._marks[-1][0] > records:
            self._marks.pop()
        self.next_due = self._marks[-1][0] + self._spacing
        return self._marks[-1]
