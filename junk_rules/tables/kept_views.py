"""The views of a table's seats, which are kept for as long as nothing changes but who is asked what.

In a game where players may react, over half of all moves are like that, and views are most of a server's work.
"""

from ..api.game import State
from ..base.json_types import JsonObject
from ..engine.journal import Acted, Paused, Rolled
from ..engine.machine import Machine
from ..engine.sight import is_secret
from ..seats.knowledge import Knowledge
from ..seats.views import own_question
from ..seats.waiting import waiting_for

# A view reads these only to tell who is asked what, or not at all. Any other part of a machine could show in it.
_NOT_ON_THE_TABLE = {
    *("stack", "question", "times_asked", "merged", "offers_unseen", "result", "leaving"),
    *("steps_left", "work_left", "meter", "calls_left", "draws", "journal", "archive"),
}
_ON_THE_TABLE = [name for name in Machine.__slots__ if name not in _NOT_ON_THE_TABLE]
# These teach a seat nothing that its view would show. If they change the table too, other records follow.
_OF_NO_TRACE = (Paused, Acted, Rolled)


class KeptViews:
    """For a game that only goes forward. After an undo, make another."""

    def __init__(self) -> None:
        self._views: dict[int, JsonObject] = {}  # by seat
        self._table: list[object] = []
        self._records = 0  # how many there were at the last look

    def view(self, state: State, knowledge: Knowledge) -> JsonObject:
        """The caller may change its keys, but nothing inside them."""
        machine, seat = state._machine, knowledge.seat
        self._forget_if_changed(machine)
        if seat not in self._views or state.is_over:  # Rules can run out with no other change to the machine.
            self._views[seat] = state._view(knowledge)
            return dict(self._views[seat])
        question = own_question(machine, knowledge, state._options, state._identity)
        return self._views[seat] | {"waiting_for": waiting_for(machine, seat), "question": question}

    def _forget_if_changed(self, machine: Machine) -> None:
        table = [getattr(machine, name) for name in _ON_THE_TABLE]
        is_quiet = all(type(record) in _OF_NO_TRACE for record in machine.records(self._records))
        self._records = machine.recorded
        # Under `secretly:`, what a seat sees depends on whether it is asked.
        if not is_quiet or table != self._table or is_secret(machine):
            self._views.clear()
            self._table = [part.copy() if isinstance(part, list | dict) else part for part in table]
