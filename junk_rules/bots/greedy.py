"""Follows the package's advice.

An option that advice names is rated by it, on a table where hidden cards are blank. Any other is tried on a sample,
and rated by how much it raises `advise position`. Passing is worth 0 unless advice says otherwise.
"""

from random import Random
from typing import Any

from ..api.state import State
from ..base.errors import RuleError
from ..engine.choices import first
from ..engine.driver import answer, evaluate
from ..engine.machine import Machine
from ..engine.program import YES
from ..seats.knowledge import Knowledge
from ..seats.options import Option
from ..seats.sampling import blindfold

_WIN = 10**18
# How many of its own follow-up questions the bot looks through, and how many positions in all for one option.
_DEPTH, _POSITIONS = 3, 40


def advised(m: Machine, knowledge: Knowledge | None = None) -> dict[Any, int]:
    """The ratings of the options that advice names, by key."""
    assert m.question
    seat, prompt, offered, _, this, _, _ = m.question
    program, masked, ratings = m.program, None, dict[Any, int]()
    for key, held in offered.items():
        site = program.unpack(key)[0]
        role, choice = program.sites[site].role, first(held)
        if role == "action":
            arguments = (*choice[1][:2], *choice[1][3:])
        elif role in ("menu", "pass", "done", "no"):
            arguments = (seat, this)
        else:
            site, arguments = prompt, (seat, this) if site == YES else (seat, this, choice)
        if routines := program.advice.get(site):
            masked = masked or blindfold(m, seat, knowledge)
            for routine in routines:
                if (rating := evaluate(masked, routine, *arguments)) is not None:
                    ratings[key] = ratings.get(key, 0) + rating
    return ratings


def standing(m: Machine, seat: int) -> int:
    if m.outcome:
        return _WIN if seat in m.outcome[1] else -_WIN
    return sum(evaluate(m, routine, seat) for routine in m.program.position)


def _role(m: Machine, key: Any) -> str:
    return m.program.sites[int(m.program.unpack(key)[0])].role


class Greedy:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._budget = 0

    def choose(self, state: State) -> Option:
        m, options, seat = state._machine, state.options, state.player
        assert seat is not None
        ratings = advised(m, state._knowledge(seat)) if m.program.advice else {}
        open_keys = [option._key for option in options if option._key not in ratings and option.kind != "pass"]
        if open_keys and (m.program.position or not m.program.advice):
            sample = state.sample(seat, self.rng.getrandbits(64))._machine
            before = standing(sample, seat)
            for key in open_keys:
                self._budget = _POSITIONS
                ratings[key] = self._try(sample, key, seat, _DEPTH * bool(m.program.position), before) - before
        best = max(ratings.get(option._key, 0) for option in options)
        return self.rng.choice([option for option in options if ratings.get(option._key, 0) == best])

    def _try(self, m: Machine, key: Any, seat: int, depth: int, fallback: int) -> int:
        """The position after an option and the best answers to the questions that it puts to the same seat."""
        m = m.clone()
        self._budget -= 1
        try:
            answer(m, key)
        except RuleError:
            return fallback
        question = m.question
        if question and question[0] == seat and depth and self._budget > 0:
            keys = list(question[2])
            if _role(m, keys[0]) not in ("action", "pass"):
                if ratings := advised(m):
                    keys = [max(keys, key=lambda key: ratings.get(key, 0))]
                return max(self._try(m, key, seat, depth - 1, fallback) for key in keys[:_POSITIONS])
        return standing(m, seat)
