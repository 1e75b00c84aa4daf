"""A digest of all that one seat has seen and chosen, in order.

It takes in the seat's whole log, its own choices, and its view wherever the game has stopped for it or for a seat that
it was told of. Other stops are left out, since that the game stopped there at all may be a secret.
"""

import json
from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple

from ..engine.at_once import open_questions
from ..engine.driver import Decision, WithChance, answer, chooser_and_key
from ..engine.machine import Machine
from .knowledge import Knowledge
from .logs import Narrator
from .options import Options
from .views import seat_view
from .waiting import waiting_for


class Digests(NamedTuple):
    """They are all that a sample needs to keep of a seat's past."""

    log: str = ""
    past: str = ""  # of each stop and each choice
    last_stop: str = ""  # To stop again with nothing changed adds nothing, since the seat cannot tell that it has.


class Memory(NamedTuple):
    """It is never changed, so clones share it."""

    steps: int  # how many of the game's have been taken in
    machine: Machine  # after those
    knowledge: Knowledge
    digests: Digests


def _digest(*parts: object) -> str:
    return blake2b(json.dumps(parts).encode(), digest_size=16).hexdigest()


class Recaller:
    """Plays a game on from a memory. It serves once."""

    def __init__(self, memory: Memory, options: Options, is_first: bool) -> None:
        """With `is_first`, the memory has not yet taken in its own machine."""
        self._steps, self._digests, self._options = memory.steps, memory.digests, options
        self._machine, self._seat = memory.machine.clone(), memory.knowledge.seat
        self._narrator = Narrator(self._machine.program, options.names, self._seat)
        self._narrator.has_a_past = bool(memory.digests.log)
        if is_first:
            self._arrive()
        else:
            self._narrator.skip_to(self._machine.recorded, memory.knowledge, self._machine.cause)

    def play(self, steps: Iterable[Decision]) -> Memory:
        for step in steps:
            self._digests = after_choosing(self._digests, self._machine, self._seat, step, self._options)
            answer(self._machine, step)
            self._steps += 1
            self._arrive()
        return Memory(self._steps, self._machine, self._narrator.knowledge, self._digests)

    def _arrive(self) -> None:
        log, past, last_stop = self._digests
        for entry in self._narrator.catch_up(self._machine):
            log = _digest(log, entry.text, entry.event, entry.args)
        self._narrator.knowledge.settle()
        if waiting_for(self._machine, self._seat) is not None:
            stop = _stop(log, self._machine, self._narrator.knowledge, self._options)
            past, last_stop = past if stop == last_stop else _digest(past, stop), stop
        self._digests = Digests(log, past, last_stop)


def _stop(log: str, machine: Machine, knowledge: Knowledge, options: Options) -> str:
    return _digest(log, seat_view(machine, knowledge, options))


def after_choosing(digests: Digests, machine: Machine, seat: int, step: Decision, options: Options) -> Digests:
    chooser, key = chooser_and_key(machine, step)
    if key is None or chooser != seat:
        return digests
    chosen = options.id_of(open_questions(machine)[seat], key)
    return Digests(digests.log, _digest(digests.past, chosen))


def key_of(memory: Memory, options: Options, waiting: tuple[WithChance, Machine] | None) -> str:
    """While chance is waited for, `waiting` has what has been chosen since the memory, and the table that is shown."""
    digests, machine, seat = memory.digests, memory.machine, memory.knowledge.seat
    if waiting:
        digests, machine = after_choosing(digests, machine, seat, waiting[0], options), waiting[1]
    is_a_stop = waiting_for(machine, seat) is not None
    return _digest(
        digests.past, digests.last_stop if is_a_stop else _stop(digests.log, machine, memory.knowledge, options)
    )
