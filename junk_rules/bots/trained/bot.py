"""Plays by a set of weights."""

import threading
from random import Random

from ...base.errors import UsageError
from ...base.text import fold
from ...engine.keys import Key
from ...engine.machine import Machine
from ...engine.program import Program
from ..built_in import BuiltIn, KnowledgeOf
from .policy import Policy, odds
from .prospects import rewards, signs_of
from .weights import Weights

# In training the bot tries all sorts of things. In play it keeps closer to the best, but never wholly, since a bot
# that always does the same can be caught in a loop, or be read by its opponents.
SHARPNESS = 5.0


class _Policies(threading.local):
    """Those that this thread has made, which the copies of a bot share. They are not pickled."""

    def __init__(self) -> None:
        self.by_game: dict[Program, Policy] = {}

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return _Policies, ()


class Trained(BuiltIn):
    def __init__(self, rng: Random, weights: Weights, name: str = "trained") -> None:
        super().__init__(rng)
        self.weights, self.name, self._policies = weights, name, _Policies()

    def check(self, program: Program) -> None:
        if fold(self.weights.game) != fold(program.package.name):
            raise UsageError(f"The bot `{self.name}` was trained on {self.weights.game}, not {program.package.name}.")

    def _policy(self, program: Program) -> Policy:
        made = self._policies.by_game
        if (policy := made.get(program)) is None:
            self.check(program)
            if len(made) >= 8:
                made.clear()
            policy = made[program] = Policy(self.weights, program)
        return policy

    def key_for(self, machine: Machine, knowledge_of: KnowledgeOf) -> Key:
        assert machine.question
        keys, policy = list(machine.question.offered), self._policy(machine.program)
        if len(keys) == 1:
            return keys[0]
        policy.forget_if_full()
        return self.rng.choices(keys, odds(policy.rate(machine).ratings, SHARPNESS))[0]

    def can_judge(self, program: Program) -> bool:
        return True

    def prospects(self, machine: Machine) -> list[float]:
        policy = self._policy(machine.program)
        if machine.question is None:
            return rewards(machine, policy.weights.usual_margin)
        found: list[float] = signs_of(policy.program).read(machine).dot(policy.weights.sign_weights).tolist()
        return found
