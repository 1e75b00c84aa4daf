"""Opens and closes phases, and keeps the rules that last until one begins or ends."""

from collections.abc import Sequence

from ..model.kinds import NONE
from .journal import PhaseBegan
from .machine import Arguments, LastingRule, Machine
from .program import Captured, RuleInForce
from .uses import forget_uses


def open_phase(machine: Machine, phase: int, seat: int) -> int:
    """Gives its depth."""
    if machine.lasting:
        _expire(machine, phase, True, seat, machine.lasting_made)
    depth = len(machine.under_way)
    machine.under_way += (phase,)
    if machine.program.phases[phase].announced:
        machine.journal.append(PhaseBegan(phase))
    return depth


def reset_phase(machine: Machine, phase: int, seat: int, last_serial: int) -> None:
    """Ends what lasted for the phase. Rules made since it closed, after `last_serial`, last through the next."""
    info = machine.program.phases[phase]
    for slot, default in info.resets.items():
        machine.variables[slot] = default
    if info.card_resets:
        _reset_card_variables(machine, info.card_resets)
    if machine.limits_used:
        forget_uses(machine, phase)
    if machine.lasting:
        _expire(machine, phase, False, seat, last_serial)


def _reset_card_variables(machine: Machine, resetting: tuple[int, ...]) -> None:
    machine.steps_left -= len(machine.card_variables)
    defaults = machine.program.layout.card_defaults
    for card, values in list(machine.card_variables.items()):
        values = tuple([defaults[index] if index in resetting else value for index, value in enumerate(values)])
        if values == defaults:
            del machine.card_variables[card]
        else:
            machine.card_variables[card] = values


def add_lasting(
    machine: Machine,
    until: tuple[int, bool, int],
    hooks: Sequence[int],
    rule: int,
    card: int,
    owner: int,
    captured: Arguments,
) -> None:
    """`until` is the first three fields of a `LastingRule`."""
    machine.lasting_made += 1
    machine.spend(1 + len(machine.lasting) // 16)
    made = RuleInForce(rule, card, owner, Captured(machine.lasting_made, captured))
    for hook in hooks:
        machine.in_force[hook] += (made,)
        machine.lasting += (LastingRule(*until, hook, made),)


def _expire(machine: Machine, phase: int, begins: bool, seat: int, last_serial: int) -> None:
    machine.steps_left -= len(machine.lasting)
    ended = [
        each
        for each in machine.lasting
        if each.phase == phase
        and each.until_begins == begins
        and each.seat in (NONE, seat)
        and each.rule.captured.serial <= last_serial
    ]
    if ended:
        serials = {each.rule.captured.serial for each in ended}
        machine.lasting = tuple([each for each in machine.lasting if each.rule.captured.serial not in serials])
        for hook in {each.hook for each in ended}:
            machine.in_force[hook] = tuple(
                [rule for rule in machine.in_force[hook] if rule.captured.serial not in serials]
            )
