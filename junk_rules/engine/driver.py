"""The interpreter's loop: it resumes frames until someone must choose or the game is over.

Routines call each other as plain Python functions. When one must ask, each on the way out pushes a frame. Every
`SLICE` calls they do the same with no question, which keeps Python's own stack short however long a chain grows.
"""

from collections.abc import Sequence
from typing import Any

from ..base import limits
from .choices import settle
from .events import Leave
from .failures import rule_error
from .machine import Fault, Machine
from .program import ASKED, CURRENT
from .zones import lay_out

SLICE = 60


class Finished(Exception):
    pass


class Restart(Exception):
    pass


def finish(m: Machine, scores: Sequence[int] | None, winners: Sequence[int] | None) -> None:
    if winners is None:
        assert scores is not None
        winners = [seat for seat in m.seats if scores[seat] == max(scores)]
    won = tuple(seat for seat in m.seats if seat in winners)
    m.outcome = (tuple(int(seat in won) for seat in m.seats) if scores is None else tuple(scores), won)
    raise Finished


def start_over(m: Machine) -> None:
    raise Restart


def _restart(m: Machine) -> None:
    layout = m.program.layout
    m.spend(100 + len(m.loc) + len(layout.places))
    for slot, (variable, _) in enumerate(layout.slot_owner):
        if variable and not variable.setting and not (variable.resets and variable.resets.text == "never"):
            m.vars[slot] = layout.vars[slot]
    m.vars[CURRENT], m.ring = 0, m.seats
    m.lasting, m.lit, m.uses, m.opened = (), (), {}, ()
    lay_out(m)
    m.stack[:] = [(m.program.start, (0, -1))]


FAILURES = (Fault, RecursionError, ZeroDivisionError)


def answer(m: Machine, key: Any) -> None:
    """Takes the option with this key, which must be on offer, or with no question open just runs on.

    After a RuleError the machine is of no further use.
    """
    if question := m.question:
        m.vars[ASKED + question[0]] += 1
        m.result = result = question[2][key]
        if type(result) is list:
            m.result = settle(m, result)
        m.question = None
        m.fuel = limits.STEPS
    routines, stack = m.program.routines, m.stack
    m.calls = SLICE
    try:
        while stack:
            routine, arguments = stack.pop()
            below = len(stack)
            try:
                if routines[routine](m, *arguments):
                    if len(stack) > below + 1:
                        stack[below:] = stack[: below - 1 : -1] if below else stack[::-1]
                    if m.question:
                        return
                    _catch_breath(m)
            except Leave as leave:
                while stack and stack[-1][0] not in m.program.catches:
                    stack.pop()
                m.thrown = leave.depth if stack else None
            except Finished:
                stack.clear()
                m.opened = ()
            except Restart:
                _restart(m)
    except FAILURES as failure:
        raise rule_error(m, failure) from None


def _catch_breath(m: Machine) -> None:
    m.calls = SLICE
    m.spend(SLICE)
    if len(m.stack) > limits.FRAMES:
        raise Fault(f"Rules set each other off more than {limits.FRAMES:,} deep. Is there a loop?")


def begin(m: Machine, routine: int) -> None:
    """Starts a phrase or effect as the current player."""
    m.stack.append((routine, (m.current, -1)))
    m.fuel = limits.STEPS
    answer(m, None)


def evaluate(m: Machine, routine: int, *arguments: Any) -> Any:
    """Calls a routine that changes nothing."""
    m.fuel = limits.STEPS
    try:
        return m.program.routines[routine](m, *arguments)
    except FAILURES as failure:
        raise rule_error(m, failure) from None


def suppose(m: Machine, routine: int, *arguments: Any) -> Machine:
    """A copy of the machine on which a phrase has run."""
    m.spend(20 + (len(m.loc) + len(m.zones) >> 6))
    copy = m.clone()
    copy.stack, copy.question, copy.ask_always, copy.fuel = [(routine, arguments)], None, False, m.fuel
    answer(copy, None)
    if copy.question or copy.draws != m.draws:
        raise Fault("A phrase after `supposing` must not ask anyone or use chance.")
    return copy
