"""Counts the uses of rules that have a limit, such as `once per turn`.

This module alone builds and reads the keys of `Machine.limits_used`. One is looked up for each option of a limited
action, so they are bare tuples: (phase, rule, card, key). The card is NONE where the limit counts by something else.
"""

from collections.abc import Iterator

from ..model.kinds import RuleValue
from . import budget
from .machine import Machine
from .sight import is_secret


def times_used(machine: Machine, phase: int, rule: int, card: int, key: RuleValue) -> int:
    return machine.limits_used.get((phase, rule, card, key), 0)


def count_use(machine: Machine, phase: int, rule: int, card: int, key: RuleValue) -> None:
    limit = phase, rule, card, key
    machine.limits_used[limit] = machine.limits_used.get(limit, 0) + 1


def count_maybe_secret_use(machine: Machine, you: int, phase: int, rule: int, card: int, key: RuleValue) -> None:
    """For a rule that can run under `secretly:`. Samples for the others leave out such uses."""
    limit = phase, rule, card, key
    earlier = machine.secret_uses.get(limit, ()) if limit in machine.limits_used else ()
    machine.secret_uses = {**machine.secret_uses, limit: (*earlier, you) if is_secret(machine) else earlier}
    count_use(machine, *limit)


def forget_uses(machine: Machine, phase: int) -> None:
    machine.steps_left -= len(machine.limits_used)
    machine.limits_used = {limit: count for limit, count in machine.limits_used.items() if limit[0] != phase}


def set_aside_uses(machine: Machine, phase: int, opening: int) -> None:
    """For a phase that opens within another of its name. It counts afresh, and the outer counts wait."""
    budget.charge(machine, len(machine.limits_used) * budget.VISITED)
    if outer := {limit: count for limit, count in machine.limits_used.items() if limit[0] == phase}:
        budget.charge(machine, len(machine.limits_set_aside) * budget.COMPARED)
        machine.limits_set_aside = {**machine.limits_set_aside, opening: outer}
        forget_uses(machine, phase)


def bring_back_uses(machine: Machine, opening: int) -> None:
    budget.charge(machine, len(machine.limits_set_aside) * budget.COMPARED)
    machine.limits_set_aside = set_aside = dict(machine.limits_set_aside)
    machine.limits_used.update(set_aside.pop(opening))


def charge_for_key(machine: Machine, key: tuple[RuleValue, ...]) -> tuple[RuleValue, ...]:
    """For a key with a list in it, all of which is read each time that the key is looked up."""
    budget.charge(machine, sum(len(part) for part in key if isinstance(part, tuple)) * budget.HASHED)
    return key


def counted_keys(machine: Machine) -> Iterator[tuple[int, tuple[RuleValue, ...], int]]:
    """For the limits that have a `for`: each rule, key and count."""
    machine.work_left -= len(machine.limits_used) * budget.VISITED
    return ((rule, key, count) for (_, rule, _, key), count in machine.limits_used.items() if isinstance(key, tuple))


def uses_by_card(machine: Machine, card: int) -> dict[int, int]:
    """How often the card has used each of its rules."""
    budget.charge(machine, len(machine.limits_used) * budget.VISITED)
    return {rule: count for (_, rule, user, _), count in machine.limits_used.items() if user == card}
