"""Counts how often each line of a game's rules has run."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..base.diagnostics import Span
from ..engine import probes
from ..engine.at_once import is_rehearsal
from ..engine.machine import Machine
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import CardDef
from ..model.game import Formula, Routine
from .inspector import Inspector
from .places import line_of

# What is counted: a statement, a rule that fires or modifies, or a formula that is worked out.
_Counted = stmt.Statement | stmt.Rule | Formula


class Line(NamedTuple):
    path: str
    number: int


class Count(NamedTuple):
    times: int
    at: Span
    holder: stmt.Holder


class Coverage:
    """An observer of any number of machines that run one probed program."""

    def __init__(self, inspector: Inspector) -> None:
        self._inspector, self.cards = inspector, list(inspector.model.package.cards.values())
        self._counts = Counter[_Counted]()
        self._ran: set[tuple[Routine, int]] = set()  # with the face of the card that it ran for
        scripts = {*inspector.model.scripts.values(), *(each.test for each in inspector.model.invariants)}
        self._left_out = inspector.only_for_bots | set(self._with_what_they_make(list(scripts)))

    def __call__(self, machine: Machine, note: probes.Note) -> None:
        if machine.at_once and is_rehearsal(machine):
            return
        # This runs for every statement, and `type(...) is` takes half the time of a `match`.
        if type(note) is probes.Reached:
            self._counts[note.spot.statement] += 1
            self._ran.add((note.spot.routine, machine.face[note.card]))
        elif type(note) is probes.WorkedOut:
            self._counts[note.formula] += 1
            self._ran.add((note.formula, machine.face[note.card]))
        elif type(note) is probes.Fired or type(note) is probes.ModifierApplied:
            self._counts[note.rule] += 1
            self._ran.add((note.rule, machine.face[note.card]))

    def lines(self, is_wanted: Callable[[Routine], bool]) -> dict[Line, Count]:
        """Each line that can run. One that holds several things, such as `if a: b`, has the lowest of their counts."""
        found: dict[Line, Count] = {}
        for routine in self._inspector.facts.inventory.nodes:
            if routine not in self._left_out and is_wanted(routine):
                for counted, at in self._countable(routine):
                    line = Line(at.path, line_of(at))
                    if line not in found or self._counts[counted] < found[line].times:
                        found[line] = Count(self._counts[counted], at, routine.header.holder)
        return found

    def _countable(self, routine: Routine) -> Iterator[tuple[_Counted, Span]]:
        if isinstance(routine, Formula):
            yield routine, routine.value.at
        elif isinstance(routine, stmt.Rule):
            yield routine, routine.header.at
        for node in self._inspector.facts.inventory.nodes[routine]:
            if not isinstance(node, expr.Value):
                yield node, node.at

    def code_of(self, card: CardDef) -> list[Routine]:
        """What is written for the card itself, but for what only advises bots."""
        return [each for each in self._inspector.own_code(card) if each not in self._left_out]

    def has_run(self, routine: Routine, card: CardDef) -> bool:
        return (routine, self._inspector.program.layout.face_numbers[card]) in self._ran

    def has_run_any_of(self, card: CardDef) -> bool:
        return any(self.has_run(each, card) for each in self.code_of(card))

    def has_run_all_of(self, card: CardDef) -> bool:
        """Whether every line of its own code has run."""
        routines = self._with_what_they_make(self.code_of(card))
        return all(self._counts[counted] for routine in routines for counted, _ in self._countable(routine))

    def _with_what_they_make(self, routines: list[Routine]) -> list[Routine]:
        """Their lasting rules, and the blocks of their pending effects."""
        for routine in routines:
            nodes = self._inspector.facts.inventory.nodes[routine]
            routines += [rule for node in nodes if isinstance(node, stmt.Lasting) for rule in node.rules]
            routines += [self._inspector.model.pending[node] for node in nodes if isinstance(node, stmt.CreatePending)]
        return routines
