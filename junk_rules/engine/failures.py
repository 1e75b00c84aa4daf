"""Turns a failure inside running rules into a RuleError that speaks of the author's lines and cards."""

from collections import Counter
from collections.abc import Iterator
from traceback import walk_tb
from typing import NamedTuple

from ..base.diagnostics import Span
from ..base.errors import RuleError
from ..base.text import join
from ..model.kinds import NONE
from .budget import out_of_memory
from .leaving import StartedOver
from .machine import Fault, Machine

# No rule that the checker passes should raise one of these. If one does, the host still gets a RuleError with its line.
UNFORESEEN = (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError)
UNFORESEEN_MESSAGE = "This rule failed in a way that the checker should have foreseen"
FAILURES = (Fault, RecursionError, ZeroDivisionError, MemoryError, *UNFORESEEN)
# The name, in generated code, of the variable that holds `this`. In a frame, it is the second argument.
CARD_VARIABLE = "this"

_SHOWN_LINKS = 12
_TIMES_THAT_MAKE_A_LOOP = 4


class _Link(NamedTuple):
    """One routine that was under way."""

    title: str
    at: Span
    card: str | None

    def __str__(self) -> str:
        return f"{self.title}{f' ({self.card})' if self.card else ''}, {self.at.place}"


def _card_name(machine: Machine, card: int) -> str | None:
    return None if card == NONE else machine.program.layout.faces[machine.face[card]].name


def _links(machine: Machine, failure: BaseException) -> Iterator[_Link]:
    """Outermost first: those that had paused, then those on Python's own stack."""
    program = machine.program
    for routine, arguments in machine.stack:
        if origin := program.origins.get(routine):
            yield _Link(origin.title, origin.at, _card_name(machine, arguments[1]))
    # A failure while the table is laid out again comes of the `start over` that is being handled.
    earlier = failure.__context__.__traceback__ if isinstance(failure.__context__, StartedOver) else None
    for frame, line in (*walk_tb(earlier), *walk_tb(failure.__traceback__)):
        if origin := program.origins.get(program.routine_numbers.get(frame.f_code, NONE)):
            at = origin.lines[line - frame.f_code.co_firstlineno] or origin.at
            yield _Link(origin.title, at, _card_name(machine, frame.f_locals.get(CARD_VARIABLE, NONE)))


def _what_went_wrong(failure: BaseException, repeated: list[_Link]) -> str:
    if isinstance(failure, Fault):
        return failure.message
    if isinstance(failure, ZeroDivisionError):
        return "A number was divided by zero."
    if isinstance(failure, MemoryError):
        return out_of_memory().message
    if isinstance(failure, UNFORESEEN):
        return f"{UNFORESEEN_MESSAGE} ({type(failure).__name__}: {failure}). Please report it."
    circle = list(dict.fromkeys(link.title for link in repeated))
    return f"A value depends on itself: {' -> '.join(circle + circle[:1])}." if circle else "Values nest too deeply."


def rule_error(machine: Machine, failure: BaseException) -> RuleError:
    if isinstance(failure, MemoryError):
        machine.journal.clear()  # The machine is of no further use, and this makes room to write the message in.
    links = list(_links(machine, failure))
    repeated = [link for link, count in Counter(links).items() if count >= _TIMES_THAT_MAKE_A_LOOP]
    message, looping = _what_went_wrong(failure, repeated), [link.card for link in repeated]
    if isinstance(failure, Fault):
        looping += [_card_name(machine, card) for card in failure.looping_cards]
    if names := sorted({name for name in looping if name}):
        message += f" In the loop: {join(names)}."
    if not links:
        return RuleError(message)
    if repeated:
        links = list(dict.fromkeys(links))
    card, at = next((link.card for link in reversed(links) if link.card), None), links[-1].at
    return RuleError(message, card, at.path, at.position[0], [str(link) for link in links[-_SHOWN_LINKS:]])
