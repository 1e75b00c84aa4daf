"""The choices that have been made in a game, kept so that any position can be played again."""

from __future__ import annotations

from ..engine.driver import answer
from ..engine.keys import Key
from ..engine.machine import Machine

# A copy of the machine is kept every so many choices. Undo, and recovery from an error, replay from the last one.
LONGEST_STRETCH = 128


class Stretch:
    """Some choices, with the machine as it was before them. Only a state's last stretch is ever added to."""

    __slots__ = ("before", "earlier", "keys")

    def __init__(self, earlier: Stretch | None, before: Machine, keys: list[Key]) -> None:
        self.earlier, self.before, self.keys = earlier, before, keys

    def replay(self) -> Machine:
        machine = self.before.clone()
        for key in self.keys:
            answer(machine, key)
        return machine

    def without_last_choice(self) -> Stretch | None:
        """None if there has been no choice."""
        last = self if self.keys else self.earlier
        return last and Stretch(last.earlier, last.before, last.keys[:-1])

    def whole(self) -> Stretch:
        """All the choices from the start, as one stretch."""
        stretches = [self]
        while earlier := stretches[-1].earlier:
            stretches.append(earlier)
        return Stretch(None, stretches[-1].before, [key for each in reversed(stretches) for key in each.keys])
