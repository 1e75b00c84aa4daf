"""Bounds the work and the memory that rules use between two questions.

Steps count what an author can count: the turns of loops, and the phrases that are used. Much else costs no steps, such
as finding the largest number of a long list. That is charged here as *work*, in units of about a nanosecond.

Work is handed out in rations, so that charging for it is one subtraction and one test. Each time that a ration runs
out, `audit` adds up the work and the memory so far.
"""

import sys
from collections.abc import Sized
from typing import TypeVar

from ..base import limits
from .machine import RATION, Fault, Machine, Meter

L = TypeVar("L", bound=Sized)

# A list of up to this many items costs less than to charge for it would.
SHORT = 8
# Where a list costs some steps anyway, it is charged for as work too only past this many.
LONG = 64

# The work for one item, by what is done with it.
COPIED, HASHED, COMPARED, RANKED, VISITED, CALLED = 3, 8, 16, 25, 40, 300

_BYTES_IN_AN_ITEM, _BYTES_IN_A_LIST, _BYTES_IN_A_RECORD = 8, 50, 130
_BYTES_BETWEEN_SWEEPS = 16_000_000


def charge(machine: Machine, work: int) -> None:
    """Where work is small, the engine only subtracts from `work_left`, and leaves the test to the driver."""
    machine.work_left -= work
    if machine.work_left < 0:
        audit(machine)


def meter_of(machine: Machine) -> Meter:
    """Most questions are reached within one ration, so a meter is made only when it is needed."""
    if machine.meter is None:
        machine.meter = Meter(first_record=machine.recorded)
    return machine.meter


def audit(machine: Machine) -> None:
    meter = meter_of(machine)
    meter.work += RATION - machine.work_left
    machine.work_left = RATION
    if not machine.program.revision.work_is_bounded:
        return
    # Only loops test the steps, so rules with no loop can run on past that limit.
    overdrawn = max(0, -machine.steps_left) * VISITED
    if meter.work + overdrawn > limits.WORK:
        raise Fault("The rules did too much work with nobody to ask. Is there an endless loop, or a very long list?")
    if meter.bytes_kept + (machine.recorded - meter.first_record) * _BYTES_IN_A_RECORD > limits.MEMORY:
        raise out_of_memory()


def out_of_memory() -> Fault:
    return Fault("The rules used too much memory with nobody to ask. Is there an endless loop, or a very long list?")


def made(machine: Machine, items: L) -> L:
    """Charges for a new list that cost no steps, and gives it back. Its memory counts for as long as it is in use."""
    if len(items) > SHORT:
        meter = meter_of(machine)
        meter.lists.append(items)
        meter.bytes_since_sweep += _size(items)
        if meter.bytes_since_sweep > _BYTES_BETWEEN_SWEEPS:
            _sweep(machine, meter)
        charge(machine, CALLED + len(items) * COPIED)
    return items


def _size(items: Sized) -> int:
    return _BYTES_IN_A_LIST + len(items) * _BYTES_IN_AN_ITEM


def _sweep(machine: Machine, meter: Meter) -> None:
    """Lets go of the lists that only the meter holds, and measures the rest.

    A loop may well copy a long list a thousand times and keep none of the copies, so what was made is no guide to what
    is kept. Python's count of references is. A new object, held in the same way, shows the count of one not in use.
    """
    lists = list({id(items): items for items in meter.lists}.values())
    meter.lists = []
    lists.append([])
    counts = list(map(sys.getrefcount, lists))
    meter.lists = [items for items, count in zip(lists, counts, strict=True) if count > counts[-1]]
    meter.bytes_kept, meter.bytes_since_sweep = sum(map(_size, meter.lists)), 0
    machine.work_left -= len(lists) * CALLED
