"""Players that know only what their seat knows."""

import re
from random import Random
from typing import Protocol, get_args

from ..api.game import State
from ..base.errors import UsageError
from ..base.text import suggest
from ..engine.keys import Key
from ..engine.machine import Machine
from ..seats.options import Option
from .greedy import Greedy
from .mcts import Mcts

NAMES = ("random", "greedy", "mcts")


class Bot(Protocol):
    """Anything with this method is a bot. A fair one reads only its options, its seat's view and log, and samples.

    It may also have a `name`, which tells it from others of its class in a report, and a method `reset(seed)`, which
    `simulate` calls before each game.
    """

    def choose(self, state: State) -> Option | str:
        """Gives one of `state.options`, or its id, and leaves the state as it is."""
        ...


class RandomBot:
    name = "random"

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, state: State) -> Option:
        return self.rng.choice(state.options)

    def key_for(self, machine: Machine, _knowledge_of: object) -> Key:
        """Each built-in bot has this: the same choice, with no `State` or options made for it."""
        assert machine.question
        return self.rng.choice(list(machine.question.offered))


BuiltIn = RandomBot | Greedy | Mcts


def is_built_in(given: object) -> bool:
    """A subclass is the user's own, and so is a bot that has been given a `choose` of its own."""
    return type(given) in get_args(BuiltIn) and "choose" not in vars(given)


def bot(name: str, seed: int | None = None) -> Bot:
    """`random`, `greedy`, or `mcts`. `mcts:500` searches for 500 iterations rather than 200."""
    rng = Random(seed)
    if search := re.fullmatch(r"mcts(?::([1-9][0-9]{0,8}))?", name):
        return Mcts(rng, int(search[1] or 200), name)
    if name in NAMES:
        return Greedy(rng) if name == "greedy" else RandomBot(rng)
    raise UsageError(f"There is no bot called `{name}`. {suggest(name, NAMES)}")
