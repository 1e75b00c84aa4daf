"""Keeps each seat's memory in step with a game's history, for `State.information_key`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..seats.knowledge import Knowledge
from ..seats.options import Options
from ..seats.recall import Digests, Memory, Recaller
from .history import Stretch


class Memories(NamedTuple):
    """It is never changed, so clones share it."""

    by_seat: Mapping[int, Memory]
    # In a sample: its seat, and what gives that seat's past. Few samples are asked for a key, so that waits till then.
    inherited: tuple[int, Callable[[], Digests]] | None = None

    def brought_up_to(self, history: Stretch, seat: int, options: Options) -> Memories:
        memory = self.by_seat.get(seat)
        if memory and memory.steps == history.length:
            return self
        recaller = Recaller(memory or self._first(history, seat), options, is_first=memory is None)
        memory = recaller.play(history.since(memory.steps if memory else 0))
        return self._replace(by_seat={**self.by_seat, seat: memory})

    def _first(self, history: Stretch, seat: int) -> Memory:
        machine = history.from_the_start()[0].before
        digests = self.inherited[1]() if self.inherited and self.inherited[0] == seat else Digests()
        return Memory(0, machine, Knowledge(machine.program.layout, seat), digests)

    def within(self, history: Stretch) -> Memories:
        """After an undo."""
        return self._replace(
            by_seat={seat: each for seat, each in self.by_seat.items() if each.steps <= history.length}
        )

    def for_a_sample(self, history: Stretch, seat: int, options: Options) -> Memories:
        return Memories({}, (seat, _Inheritance(self, history.copy(), seat, options)))

    def for_pickle(self) -> Memories:
        return Memories({}, self.inherited)


class _Inheritance:
    """Works out a seat's digests once, and then lets go of the game that they come from."""

    def __init__(self, memories: Memories, history: Stretch, seat: int, options: Options) -> None:
        self._source: tuple[Memories, Stretch, Options] | None = memories, history, options
        self._seat, self._digests = seat, Digests()

    def __call__(self) -> Digests:
        if source := self._source:
            memories, history, options = source
            self._digests = memories.brought_up_to(history, self._seat, options).by_seat[self._seat].digests
            self._source = None
        return self._digests

    def __getstate__(self) -> dict[str, object]:
        self()
        return self.__dict__


NO_MEMORIES = Memories({})
