"""The choices that have been made in a game, kept so that any position can be played again."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..engine.driver import Decision, answer
from ..engine.journal import Archive, Entry
from ..engine.machine import Machine
from ..engine.program import Program
from ..seats.rerunning import Step

# A copy of the machine is kept every so many choices. Undo, and recovery from an error, replay from the last one.
LONGEST_STRETCH = 128


class Stretch:
    """Some choices, with the machine as it was before them. Only a state's last stretch is ever added to."""

    __slots__ = ("before", "earlier", "first", "keys")

    def __init__(self, earlier: Stretch | None, before: Machine, keys: list[Decision]) -> None:
        self.earlier, self.before, self.keys = earlier, before, keys
        self.first: int = earlier.first + len(earlier.keys) if earlier else 0  # how many choices came before these

    @property
    def length(self) -> int:
        """How many choices there have been in all."""
        return self.first + len(self.keys)

    def since(self, count: int) -> list[Decision]:
        """All but the first so many."""
        stretches = [self]
        while stretches[-1].first > count and (earlier := stretches[-1].earlier):
            stretches.append(earlier)
        return [key for each in reversed(stretches) for key in each.keys[max(0, count - each.first) :]]

    def add(self, key: Decision, after: Machine) -> Stretch:
        """Gives the stretch that is now the last: this one, or a new one if this is full."""
        self.keys.append(key)
        return self if len(self.keys) < LONGEST_STRETCH else self.next(after)

    def next(self, after: Machine) -> Stretch:
        return Stretch(self, after.clone(), [])

    def replay(self) -> Machine:
        machine = self.before.clone()
        for key in self.keys:
            answer(machine, key)
        return machine

    def copy(self) -> Stretch:
        return Stretch(self.earlier, self.before, self.keys.copy())

    def steps_back(self) -> Iterator[Step]:
        """From the last choice to the first."""
        for stretch in reversed(self.from_the_start()):
            steps, machine = [], stretch.before.clone()
            for key in stretch.keys:
                steps.append(Step(machine.clone(), key))
                answer(machine, key)
            yield from reversed(steps)

    def without_last_choice(self) -> Stretch | None:
        """None if there has been no choice."""
        last = self if self.keys else self.earlier
        return last and Stretch(last.earlier, last.before, last.keys[:-1])

    def from_the_start(self) -> list[Stretch]:
        stretches = [self]
        while earlier := stretches[-1].earlier:
            stretches.append(earlier)
        return stretches[::-1]

    def whole(self) -> Stretch:
        """All the choices from the start, as one stretch."""
        stretches = self.from_the_start()
        return Stretch(None, stretches[0].before, [key for each in stretches for key in each.keys])


class _PackedStretch(NamedTuple):
    before: Mapping[str, object]
    recorded: int  # how much of the journal lies before it
    keys: list[Decision]


class Packed(NamedTuple):
    """A history and the machine at its end, as pickle takes them: with no long chain of links, and one journal."""

    stretches: Sequence[_PackedStretch]  # The last has no keys, and stands for the machine.
    journal: list[Entry]


def pack(history: Stretch, machine: Machine) -> Packed:
    stretches = [*history.from_the_start(), Stretch(history, machine, [])]
    packed = [_PackedStretch(each.before.export(), each.before.recorded, each.keys) for each in stretches]
    return Packed(packed, machine.entries(0))


def unpack(program: Program, packed: Packed) -> tuple[Stretch, Machine]:
    stretch, archive = None, None
    for before, recorded, keys in packed.stretches:
        archive = Archive(archive, packed.journal[archive.total if archive else 0 : recorded], recorded)
        stretch = Stretch(stretch, Machine.rebuild(program, before, archive), keys)
    assert stretch and stretch.earlier
    return stretch.earlier, stretch.before
