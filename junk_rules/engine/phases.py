"""Opens and closes phases, and keeps the rules that last until one begins or ends."""

from collections.abc import Sequence

from ..model.kinds import NONE
from . import budget, players
from .journal import PHASE_BEGAN
from .leaving import phase_depth
from .machine import Absence, Arguments, Board, LastingRule, Machine, OpenPhase
from .program import RuleInForce
from .sight import conceal, is_secret
from .uses import bring_back_uses, forget_uses, set_aside_uses


def open_phases(machine: Machine) -> list[str]:
    """Their names, outermost first."""
    return [machine.program.phases[each.phase].name for each in machine.under_way if type(each) is OpenPhase]


def open_phase(machine: Machine, phase: int, seat: int) -> int:
    """Gives its depth. Afterwards `machine.clock` is the number of this opening."""
    machine.clock += 1
    opened = OpenPhase()
    opened.phase, opened.seat, opened.opening = phase, seat, machine.clock
    if machine.lasting:
        _settle_waiting_rules(machine, opened)
    if machine.limits_used and machine.program.revision.limits_keep_their_phase and phase_depth(machine, phase) != NONE:
        set_aside_uses(machine, phase, opened.opening)
    depth = len(machine.under_way)
    machine.under_way += (opened,)
    machine.work_left -= depth * 2 * budget.COPIED
    if machine.program.phases[phase].announced:
        machine.journal.append((PHASE_BEGAN, phase))
    return depth


def _settle_waiting_rules(machine: Machine, opened: OpenPhase) -> None:
    """Of the rules that were waiting for this phase, some end now, and the others will end with it."""
    machine.steps_left -= len(machine.lasting)
    waiting = [each for each in machine.lasting if each.phase == opened.phase and each.opening == NONE]
    if not waiting:
        return
    revision, ended, joining = machine.program.revision, [], set()
    for each in waiting:
        is_due = each.seat in (NONE, opened.seat)
        has_left = not is_due and each.seat not in machine.playing and not players.is_sitting_out(machine, each.seat)
        if (has_left and revision.leavers_wait_for_nothing) or (is_due and each.until_begins):
            ended.append(each)
        elif is_due and revision.lasting_rules_keep_their_phase:
            joining.add(id(each))
    if joining:
        machine.lasting = tuple(
            [each._replace(opening=opened.opening) if id(each) in joining else each for each in machine.lasting]
        )
    if ended:
        end_lasting(machine, ended)


def reset_phase(machine: Machine, phase: int, seat: int, opening: int, closing: int) -> None:
    """Ends what lasted for the phase. `opening` and `closing` are the clock as it opened and as it closed."""
    info = machine.program.phases[phase]
    if info.resets:
        for slots, defaults in info.runs_of_defaults:
            machine.variables[slots] = defaults
        machine.work_left -= len(info.resets) * budget.VISITED
        if machine.revealed:
            conceal(machine, info.resets)
    for absence in machine.sitting_out:
        if absence.phase == phase and absence.opening in (NONE, opening):
            players.come_back(machine, absence)
    if info.card_resets:
        _reset_card_variables(machine, info.card_resets)
    if machine.limits_used:
        forget_uses(machine, phase)
    if opening in machine.limits_set_aside:
        bring_back_uses(machine, opening)
    if not machine.lasting:
        return
    machine.steps_left -= len(machine.lasting)
    if machine.program.revision.lasting_rules_keep_their_phase:
        ended = [each for each in machine.lasting if each.opening == opening]
    else:
        ending = [each for each in machine.lasting if each.phase == phase and not each.until_begins]
        ended = [each for each in ending if each.seat in (NONE, seat) and each.rule.age <= closing]
    if ended:
        end_lasting(machine, ended)


def _reset_card_variables(machine: Machine, resetting: tuple[int, ...]) -> None:
    defaults = machine.program.layout.card_defaults
    machine.steps_left -= len(machine.card_variables)
    machine.work_left -= len(machine.card_variables) * len(defaults) * budget.VISITED
    for card, held in list(machine.card_variables.items()):
        values = tuple([defaults[index] if index in resetting else value for index, value in enumerate(held)])
        if values == held:
            continue
        machine.card_variables[card], machine.board = values, Board()
        if values == defaults:
            del machine.card_variables[card]


_NO_PHASE_ENDS_IT = ((NONE, False, NONE),)


def add_lasting(
    machine: Machine,
    endings: Sequence[tuple[int, bool, int]],
    hooks: Sequence[int],
    rule: int,
    card: int,
    owner: int,
    captured: Arguments,
) -> None:
    """Each ending is the first three fields of a `LastingRule`. The first to come takes the rule out."""
    machine.clock += 1
    machine.spend(1 + len(machine.lasting) // 16)
    made = RuleInForce(rule, card, owner, (machine.clock, captured), machine.clock)
    made_secretly = is_secret(machine)
    for phase, until_begins, seat in endings or _NO_PHASE_ENDS_IT:
        opening = _opening_that_it_belongs_to(machine, phase, until_begins, seat)
        for hook in hooks:
            machine.lasting += (LastingRule(phase, until_begins, seat, opening, hook, made, made_secretly),)
    for hook in hooks:
        machine.in_force[hook] += (made,)
        machine.work_left -= len(machine.in_force[hook]) * budget.COPIED


def sit_out_until_end(machine: Machine, phase: int, you: int) -> None:
    depth = phase_depth(machine, phase)
    opened = machine.under_way[depth] if depth != NONE else None
    players.sit_out(machine, Absence(you, phase, opened.opening if isinstance(opened, OpenPhase) else NONE))


def _opening_that_it_belongs_to(machine: Machine, phase: int, until_begins: bool, seat: int) -> int:
    if until_begins or not machine.program.revision.lasting_rules_keep_their_phase:
        return NONE
    budget.charge(machine, len(machine.under_way) * budget.VISITED)
    for each in reversed(machine.under_way):
        if type(each) is OpenPhase and each.phase == phase and seat in (NONE, each.seat):
            return each.opening
    return NONE


def end_lasting(machine: Machine, ended: Sequence[LastingRule]) -> None:
    ages = {each.rule.age for each in ended}
    machine.lasting = tuple([each for each in machine.lasting if each.rule.age not in ages])
    for hook in {each.hook for each in ended}:
        machine.work_left -= len(machine.in_force[hook]) * budget.VISITED
        machine.in_force[hook] = tuple([rule for rule in machine.in_force[hook] if rule.age not in ages])
