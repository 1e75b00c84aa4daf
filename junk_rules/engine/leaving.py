"""Leaving early, with `end` and `cancel`.

Both raise `Leave` with a depth in `Machine.under_way`. Each phase on the way out catches it, closes itself, and raises
it again, until the one at that depth.
"""

from ..model.kinds import NONE
from . import budget
from .machine import Machine, OpenPhase, PendingEvent


class Leave(Exception):
    def __init__(self, depth: int) -> None:
        self.depth = depth


class StartedOver(Exception):
    """Leaves everything, for `start over`."""


def go_on_leaving(machine: Machine) -> None:
    """Raises again a `Leave` that began while the calling routine was paused."""
    depth, machine.leaving = machine.leaving, None
    assert depth is not None
    raise Leave(depth)


def phase_depth(machine: Machine, phase: int) -> int:
    """The depth of the innermost open phase of that name, or NONE."""
    under_way = machine.under_way
    depth = len(under_way)
    if depth > budget.SHORT:
        budget.charge(machine, depth * 2 * budget.VISITED)
    while depth:
        depth -= 1
        each = under_way[depth]
        if type(each) is OpenPhase and each.phase == phase:
            return depth
    return NONE


def end_phase(machine: Machine, phase: int) -> None:
    if (depth := phase_depth(machine, phase)) != NONE:
        raise Leave(depth)


def event_depth(machine: Machine) -> int:
    """The depth of the innermost event whose `before` rules are running, or NONE."""
    under_way = machine.under_way
    found = next((depth for depth in reversed(range(len(under_way))) if type(under_way[depth]) is PendingEvent), NONE)
    budget.charge(machine, (len(under_way) - found) * budget.VISITED + len(under_way) * budget.COPIED)
    return found


def cancel(machine: Machine) -> None:
    if (depth := event_depth(machine)) != NONE:
        raise Leave(depth)
