"""Makes the samples of one position for one seat, by whichever way that seat needs."""

from collections.abc import Callable, Iterator
from functools import cached_property
from random import Random

from ..engine import at_once
from ..engine.machine import Machine
from ..seats.knowledge import Knowledge
from ..seats.rerunning import Rerunner, Step
from ..seats.sampling import Dealer
from .memories import Memories

# Gives the steps that led to a position, the last one first.
Past = Callable[[], Iterator[Step]]


class Sampler:
    def __init__(self, machine: Machine, knowledge: Knowledge, past: Past, memories: Memories) -> None:
        self.past, self.memories = past, memories  # Each sample gets these.
        self._dealer = Dealer(machine, knowledge)
        self._question, self._at_once = machine.question, machine.at_once
        self._is_asked = knowledge.seat in at_once.open_questions(machine)

    def is_for(self, machine: Machine) -> bool:
        return machine.question is self._question and machine.at_once is self._at_once

    @cached_property
    def rerunner(self) -> Rerunner:
        return Rerunner(self._dealer, self.past())

    def sample(self, rng: Random) -> Machine:
        return self._dealer.deal_to_the_asked(rng) if self._is_asked else self.rerunner.sample(rng)
