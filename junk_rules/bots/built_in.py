"""What the library's own bots have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random

from ..api.game import State
from ..engine.keys import Key
from ..engine.machine import Machine
from ..engine.program import Program
from ..seats.knowledge import Knowledge
from ..seats.options import Option
from .standings import margins, measure_of, shares_of_the_win, standings

# Gives what a seat knows. That takes time to work out, so a bot asks only when it must.
KnowledgeOf = Callable[[int], Knowledge]


class BuiltIn(ABC):
    """Such a bot can play straight on a machine. A copy of it needs only a generator of its own."""

    name: str

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, state: State) -> Option:
        return state._option_with(self.key_for(state._machine, state._knowledge))

    @abstractmethod
    def key_for(self, machine: Machine, knowledge_of: KnowledgeOf) -> Key:
        """The same choice as `choose` makes, with no `State` or options made for it."""

    def check(self, program: Program) -> None:  # noqa: B027
        """Raises UsageError if it cannot play this game. Most can play any."""

    def can_judge(self, program: Program) -> bool:
        return measure_of(program) is not None

    def prospects(self, machine: Machine) -> list[float]:
        """By seat: how well a game stands, or how well it has ended. It reads hidden cards, so give it a sample."""
        figures = standings(machine)
        prize = 1 + max(map(abs, figures))
        return [
            each + prize * share
            for each, share in zip(margins(machine, figures), shares_of_the_win(machine), strict=True)
        ]

    def with_chance(self, rng: Random) -> "BuiltIn":
        new = object.__new__(type(self))
        vars(new).update(vars(self), rng=rng)
        return new


class RandomBot(BuiltIn):
    name = "random"

    def choose(self, state: State) -> Option:
        return self.rng.choice(state.options)

    def key_for(self, machine: Machine, knowledge_of: KnowledgeOf) -> Key:
        assert machine.question
        return self.rng.choice(list(machine.question.offered))


def is_built_in(given: object) -> bool:
    """A subclass is the user's own, and so is a bot that has been given a `choose` of its own."""
    is_ours = type(given).__module__.startswith(f"{__package__}.")
    return is_ours and isinstance(given, BuiltIn) and "choose" not in vars(given)
