"""Adds routines to a program after it has been built, so that a tool can work out any part of a rule."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

from ..base.stack import more_stack
from ..engine.program import CompiledRoutine
from ..model import statements as stmt
from ..model.expressions import Expression
from ..model.symbols import Local
from ..model.walk import free_names
from . import units
from .assembly import Assembly
from .python import Module
from .routines import lower_unit
from .rules import names_in_key


class Query(NamedTuple):
    """A routine, and the names whose values it takes."""

    routine: int
    names: Sequence[Local]


class Queries:
    """Threads can share one. No routine that the program had is changed."""

    def __init__(self, assembly: Assembly, module: Module, routines: list[CompiledRoutine]) -> None:
        self._assembly, self._module, self._routines = assembly, module, routines
        self._made: dict[Expression | stmt.Reaction, Query] = {}
        self._lock = threading.Lock()
        self.hooks = assembly.hooks
        # By the number that a `RuleInForce` has.
        self.rules = {number: unit for unit, number in assembly.numbers.items() if isinstance(unit, stmt.Rule)}

    def value(self, value: Expression) -> Query:
        if value not in self._made:
            self._made[value] = Query(self._compile(units.Query(value)), free_names([value]))
        return self._made[value]

    def within_limit(self, rule: stmt.Reaction) -> Query:
        """Its routine takes (you, this, captured) before the names."""
        if rule not in self._made:
            self._made[rule] = Query(self._compile(units.WithinLimit(rule)), names_in_key(rule))
        return self._made[rule]

    def _compile(self, unit: units.Unit) -> int:
        with self._lock, more_stack:
            number = self._assembly.routine(unit)
            while self._assembly.to_lower:
                for lowered in lower_unit(self._assembly, self._assembly.to_lower.popleft()):
                    self._module.add(lowered.function)
            loaded = self._module.load()
            self._routines += [loaded[each] for each in sorted(loaded)]
        return number
