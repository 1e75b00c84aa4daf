"""Keeps what each seat knows in step with a game's journal."""

from ..engine.layout import Layout
from ..engine.machine import Machine
from .bookmarks import Bookmarks
from .knowledge import Knowledge


class KnowledgeReader:
    """For one seat."""

    def __init__(self, layout: Layout, seat: int, keeps_refs: bool = True) -> None:
        self._knowledge, self._records_read = Knowledge(layout, seat, keeps_refs), 0
        self._bookmarks = Bookmarks(self._knowledge.copy(), len(layout.printed))

    def catch_up(self, machine: Machine) -> Knowledge:
        knowledge, bookmarks, first = self._knowledge, self._bookmarks, self._records_read
        if entries := machine.entries(first):
            read, self._records_read = first, first + len(entries)
            while (due := bookmarks.next_due) <= self._records_read:
                knowledge.read(entries[read - first : due - first])
                bookmarks.add(due, knowledge.copy())
                read = due
            knowledge.read(entries[read - first :])
            knowledge.settle()
        return knowledge

    def go_back(self, records: int) -> None:
        """After an undo, which has left this many records."""
        if records < self._records_read:
            self._records_read, marked = self._bookmarks.last_within(records)
            self._knowledge = marked.copy()


class KnowledgeReaders:
    """For whichever seats are asked about."""

    def __init__(self, keeps_refs: bool = True) -> None:
        self._keeps_refs = keeps_refs
        self._by_seat: dict[int, KnowledgeReader] = {}

    def of(self, machine: Machine, seat: int) -> Knowledge:
        # It is taken out while it is brought up to date, so that an interruption cannot leave it half done.
        reader = self._by_seat.pop(seat, None) or KnowledgeReader(machine.program.layout, seat, self._keeps_refs)
        knowledge = reader.catch_up(machine)
        self._by_seat[seat] = reader
        return knowledge

    def go_back(self, records: int) -> None:
        for reader in self._by_seat.values():
            reader.go_back(records)
