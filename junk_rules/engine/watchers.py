"""Fires the `as soon as` rules.

A watcher that has fired is *latched* for as long as its condition goes on holding, and does not fire again until the
condition has been false. One that watches each player has a latch for each.
"""

from typing import NamedTuple

from ..model.kinds import NONE
from . import budget
from .at_once import holds_back_watchers
from .events import RESUMABLE, in_order, is_switched_on, run_rule
from .machine import Machine, out_of_steps
from .program import WATCHERS, Identity, RuleInForce

# `watch` can pause, and its routine comes next after those of events.py.
WATCH = len(RESUMABLE)

_EVERY_SEAT = -1  # every bit
_REMEMBERED = 16  # how many of the last to fire are named if they loop
_STEPS_TO_FIRE = 5


class _Due(NamedTuple):
    rule: RuleInForce
    seat: int  # who `you` is, if the rule has no owner
    latch: int


def watch(machine: Machine, recent_cards: tuple[int, ...] = ()) -> bool:
    """Fires each rule whose condition has become true, one at a time, until none has."""
    if machine.at_once and holds_back_watchers(machine.at_once):
        return False
    while due := _look_again(machine) if recent_cards else _look(machine):
        for rule, seat, latch in due:
            machine.latches = {**machine.latches, rule.identity: machine.latches.get(rule.identity, 0) | latch}
            budget.charge(machine, len(machine.latches) * budget.HASHED)
            recent_cards = (*recent_cards, rule.card)[-_REMEMBERED:]
            machine.steps_left -= _STEPS_TO_FIRE
            if machine.steps_left < 0:
                raise out_of_steps(recent_cards)
            if run_rule(machine, rule, seat, ()):
                machine.stack.append((WATCH, (recent_cards,)))
                return True
            if rule.rule not in machine.program.quiet_watchers:
                break  # It may have changed which of the others are due.
    return False


def _look(machine: Machine) -> list[_Due]:
    """Opens the latches of the rules whose conditions are false, and gives the rules that are due, in order."""
    program, old_latches = machine.program, machine.latches
    latches: dict[Identity, int] = {}
    due = []
    for rule in in_order(machine, machine.in_force[WATCHERS]):
        test, owner = rule.rule, rule.owner
        watches_each = owner == NONE and test in program.watching_each_player
        for seat in machine.playing if watches_each else (machine.current,):
            if program.routines[test](machine, owner, rule.card, rule.captured, seat) and is_switched_on(machine, rule):
                identity, latch = rule.identity, 1 << seat if watches_each else _EVERY_SEAT
                if old_latches.get(identity, 0) & latch:
                    latches[identity] = latches.get(identity, 0) | latch
                else:
                    due.append(_Due(rule, seat, latch))
    machine.latches = latches
    return due


def _look_again(machine: Machine) -> list[_Due]:
    """After a rule has fired. These steps can grow as the square of the number of rules, so they count as work."""
    steps_before = machine.steps_left
    due = _look(machine)
    steps, machine.steps_left = steps_before - machine.steps_left, steps_before
    budget.charge(machine, (steps + len(due)) * budget.CALLED)
    return due
