"""One compiled game, with all that is needed to explain it."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from ..analysis.facts import Facts
from ..analysis.use import only_for_bots_and_notes
from ..base.diagnostics import Reporter, Snippet, Source
from ..base.errors import UsageError
from ..base.stack import more_stack
from ..check.code import check_question
from ..check.scope import Context
from ..compile.build import Compiled
from ..engine.machine import Machine
from ..engine.probes import Note
from ..model import statements as stmt
from ..model.declarations import ACTIVE, CardDef
from ..model.game import Effect, Formula, Routine

Observer = Callable[[Machine, Note], None]


class Inspector:
    """Threads can share one."""

    def __init__(self, facts: Facts, compiled: Compiled, context: Context, layers: int) -> None:
        self.facts, self.model = facts, facts.model
        self.program, self.queries = compiled
        self._context, self._layers, self._lock = context, layers, threading.Lock()
        self._rules: dict[CardDef, dict[stmt.Rule, list[str]]] = {}
        self._questions: dict[object, Formula] = {}

    def observe(self, machine: Machine, *observers: Observer) -> None:
        """From now on these, and no others, hear what the machine does. The program must have probes."""
        machine.program = replace(self.program, observers=observers)

    def rules_of(self, card: CardDef) -> dict[stmt.Rule, list[str]]:
        """Its standing rules, each with the zones in which it is in force."""
        if card not in self._rules:
            self._rules[card] = self.facts.holders.rules_of(card)
        return self._rules[card]

    def own_code(self, card: CardDef) -> list[Effect | Formula | stmt.Rule]:
        """The effects, formulas and rules that are written for a card itself, and not by one of its types."""
        fields, printed = self.model.package.fields, self.model.printed
        own = [name for name in card.values if ("active_if" if name == ACTIVE else name) in card.own_keys]
        code = [each for name in own if isinstance(each := printed[fields[name]][card], (Effect, Formula))]
        return [*code, *(rule for rule in self.rules_of(card) if rule.header.holder is card)]

    @cached_property
    def only_for_bots(self) -> set[Routine]:
        return only_for_bots_and_notes(self.facts)

    @cached_property
    def numbers(self) -> dict[stmt.Rule, int]:
        """The number that each rule has while it is in force."""
        return {rule: number for number, rule in self.queries.rules.items()}

    def check(self, text: str, players: Sequence[str], card: CardDef | None) -> Formula:
        """Reads a value that a host asks about. It may use the private names of the game or of any one expansion."""
        key = text, tuple(players), card
        if key not in self._questions:
            self._questions[key] = self._check(text, players, card)
        return self._questions[key]

    def _check(self, text: str, players: Sequence[str], card: CardDef | None) -> Formula:
        for layer in reversed(range(self._layers)):
            reporter, snippet = Reporter(), Snippet(Source("the question", text, layer), text)
            with self._lock, more_stack:
                formula = check_question(self._context, reporter, snippet, players, card)
            if not reporter.errors:
                return formula
        first = next(found for found in reporter.diagnostics if found.severity == "error")
        raise UsageError(f"{first.message} {first.hint}".strip())
