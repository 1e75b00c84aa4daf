"""Runs the rules that listen to events.

A trigger's test and its body both take (machine, owner, card, captured, they, *the event's arguments).

Three of the functions here can pause, just as generated routines do: they push a frame from which they go on, and
return True. They are the first routines of every program, in the order of `RESUMABLE`.
"""

from collections.abc import Container, Sequence

from ..model.kinds import NONE, RuleValue
from . import budget
from .in_force import age_of, as_it_stands
from .leaving import Leave, event_depth, go_on_leaving
from .machine import Arguments, Machine, PendingEvent
from .program import RuleInForce

Rules = tuple[RuleInForce, ...]

_GO_ON_BEFORE, _END_INSTEAD, _GO_ON_AFTER = range(3)


def is_switched_on(machine: Machine, rule: RuleInForce) -> bool:
    program = machine.program
    return rule.rule not in program.switched or bool(program.routines[program.is_active](machine, rule.card))


def in_order(machine: Machine, rules: Rules) -> Rules:
    """The game's rules and cards with no owner, then each seat's from the current player on. Ties go by age."""
    if len(rules) < 2:
        return rules
    budget.charge(machine, len(rules) * budget.CALLED)
    if len(rules) == 2 and rules[0].owner == rules[1].owner:
        return rules
    return _by_seat(rules, machine.current, len(machine.seats))


def _by_seat(rules: Sequence[RuleInForce], current: int, seats: int) -> Rules:
    return tuple(sorted(rules, key=lambda rule: -1 if rule.owner == NONE else (rule.owner - current) % seats))


def _applies(machine: Machine, rule: RuleInForce, they: int, arguments: Arguments) -> bool:
    test = machine.program.routines[rule.rule]
    applies: bool = test(machine, rule.owner, rule.card, rule.captured, they, *arguments)
    return applies


def run_rule(machine: Machine, rule: RuleInForce, they: int, arguments: Arguments) -> bool:
    """Runs its body, and gives whether that has paused. In a rule with no owner, `you` is who caused the event."""
    you = they if rule.owner == NONE else rule.owner
    paused: bool = machine.program.routines[rule.rule + 1](machine, you, rule.card, rule.captured, they, *arguments)
    return paused


# Before


def run_before(machine: Machine, hook: int, they: int, arguments: Arguments) -> bool:
    """Leaves in `machine.result` the arguments as the rules changed them, or None if one cancelled the event."""
    queue, depth = in_order(machine, machine.in_force[hook]), len(machine.under_way)
    machine.under_way += (PendingEvent(arguments),)
    machine.work_left -= depth * 2 * budget.COPIED
    return _go_on_before(machine, hook, they, queue, 0, depth)


def _pending_arguments(machine: Machine, depth: int) -> Arguments:
    event = machine.under_way[depth]
    assert isinstance(event, PendingEvent)
    return event.arguments


def _go_on_before(machine: Machine, hook: int, they: int, queue: Rules, done: int, depth: int) -> bool:
    try:
        if machine.leaving is not None:
            go_on_leaving(machine)
        while done < len(queue):
            rule, arguments = as_it_stands(machine, hook, queue[done]), _pending_arguments(machine, depth)
            done += 1
            if not (rule and _applies(machine, rule, they, arguments) and is_switched_on(machine, rule)):
                continue
            if run_rule(machine, rule, they, arguments):
                machine.stack.append((_GO_ON_BEFORE, (hook, they, queue, done, depth)))
                return True
        machine.result = _pending_arguments(machine, depth)
    except Leave as leave:
        if leave.depth < depth:
            raise
        machine.result = None
    machine.under_way = machine.under_way[:depth]
    return False


def change_argument(machine: Machine, position: int, value: RuleValue) -> None:
    depth = event_depth(machine)
    arguments = _pending_arguments(machine, depth)
    changed = PendingEvent((*arguments[:position], value, *arguments[position + 1 :]))
    machine.under_way = (*machine.under_way[:depth], changed, *machine.under_way[depth + 1 :])


# Instead


def find_instead(machine: Machine, hook: int, they: int, arguments: Arguments) -> RuleInForce | None:
    """The rule that replaces this event. One that is running does not apply to what it causes."""
    running = None
    for rule in in_order(machine, machine.in_force[hook]):
        if _applies(machine, rule, they, arguments):
            if running is None:
                running = _running_replacements(machine)
            if _sameness(machine, rule) not in running and is_switched_on(machine, rule):
                return rule
    return None


def _running_replacements(machine: Machine) -> set[object]:
    budget.charge(machine, len(machine.under_way) * budget.CALLED)
    return {_sameness(machine, each) for each in machine.under_way if type(each) is RuleInForce}


def _sameness(machine: Machine, rule: RuleInForce) -> object:
    return rule.identity if machine.program.revision.rules_outlast_owners else (rule.identity, rule.owner)


def run_instead(machine: Machine, rule: RuleInForce, they: int, arguments: Arguments, no_result: RuleValue) -> bool:
    """Leaves the event's result in `machine.result`. That is `no_result` unless the rule gives one."""
    machine.under_way += (rule,)
    if run_rule(machine, rule, they, arguments):
        machine.stack.append((_END_INSTEAD, (rule.rule, no_result)))
        return True
    return _end_instead(machine, rule.rule, no_result)


def _end_instead(machine: Machine, rule: int, no_result: RuleValue) -> bool:
    machine.under_way = machine.under_way[:-1]
    if rule not in machine.program.giving_results:
        machine.result = no_result
    return False


# After


def listening(machine: Machine, hook: int) -> Rules:
    """The rules of a hook that are in force and switched on."""
    program, rules = machine.program, machine.in_force[hook]
    switched, is_active = program.switched, program.routines[program.is_active]
    machine.work_left -= len(rules) * budget.VISITED
    for rule in rules:
        if rule.rule in switched and not is_active(machine, rule.card):
            return _those_switched_on(machine, rules)
    return rules


def _those_switched_on(machine: Machine, rules: Rules) -> Rules:
    return tuple([rule for rule in rules if is_switched_on(machine, rule)])


def run_after(machine: Machine, hook: int, earlier: Rules, they: int, arguments: Arguments) -> bool:
    """Runs the `after` rules in force, and those in `earlier` that the event itself took away."""
    routines, rules = machine.program.routines, machine.in_force[hook]
    machine.work_left -= len(rules) * budget.CALLED
    # Most events fit no rule, so that is found out before any are put in order.
    for rule in rules if earlier == rules else rules + earlier:
        if routines[rule.rule](machine, rule.owner, rule.card, rule.captured, they, *arguments):
            now = listening(machine, hook)
            gone = _taken_away(machine, earlier, now) if earlier and earlier != now else ()
            by_age = gone and machine.program.revision.after_rules_go_by_age
            queue = in_order(machine, tuple(sorted(gone + now, key=age_of)) if by_age else gone + now)
            ages_gone = frozenset(map(age_of, gone)) if gone else ()
            return _go_on_after(machine, hook, queue, 0, ages_gone, they, arguments, len(machine.under_way), None)
    return False


def _taken_away(machine: Machine, earlier: Rules, now: Rules) -> Rules:
    """A card that only changed hands is not among them, so it fires once, for its new owner."""
    machine.work_left -= len(earlier) * budget.CALLED
    staying = {rule.identity for rule in now}
    return tuple([rule for rule in earlier if rule.identity not in staying and rule.age not in machine.forgotten])


def _go_on_after(
    machine: Machine,
    hook: int,
    queue: Rules,
    done: int,
    ages_gone: Container[int],
    they: int,
    arguments: Arguments,
    depth: int,
    leaving: int | None,
) -> bool:
    """The event is complete, so every rule in the queue runs. If one ends a phase, that waits in `leaving`."""
    while True:
        try:
            if machine.leaving is not None:
                go_on_leaving(machine)
            while done < len(queue):
                is_gone = queue[done].age in ages_gone
                rule = queue[done] if is_gone else as_it_stands(machine, hook, queue[done])
                done += 1
                if not (rule and _applies(machine, rule, they, arguments)):
                    continue
                if (is_gone or is_switched_on(machine, rule)) and run_rule(machine, rule, they, arguments):
                    frame = hook, queue, done, ages_gone, they, arguments, depth, leaving
                    machine.stack.append((_GO_ON_AFTER, frame))
                    return True
            break
        except Leave as leave:
            leaving = leave.depth if leaving is None else min(leaving, leave.depth)
            machine.under_way = machine.under_way[:depth]
    if leaving is not None:
        raise Leave(leaving)
    return False


RESUMABLE = (_go_on_before, _end_instead, _go_on_after)
# Those of them that must act when something under way is left early.
CATCHING = (_GO_ON_BEFORE, _GO_ON_AFTER)
