"""Runs the rules that listen to events, and those that watch a condition.

A trigger's test and its body both take (machine, owner, card, captured, they, *the event's arguments).

Four of the functions here can pause, just as generated routines do: they push a frame from which they go on, and
return True. They are the first four routines of every program, in the order of `RESUMABLE`.
"""

from collections.abc import Sequence

from ..model.kinds import NONE, RuleValue
from .leaving import Leave, event_depth, go_on_leaving
from .machine import Arguments, Machine, PendingEvent, out_of_steps
from .program import WATCHERS, RuleInForce

Rules = tuple[RuleInForce, ...]

_GO_ON_BEFORE, _END_INSTEAD, _GO_ON_AFTER, _WATCH = range(4)
_REMEMBERED_WATCHERS = 16  # how many of the last to fire are named if they loop


def _is_switched_on(machine: Machine, rule: RuleInForce) -> bool:
    program = machine.program
    return rule.rule not in program.switched or bool(program.routines[program.is_active](machine, rule.card))


def _in_order(machine: Machine, rules: Rules) -> Rules:
    """The game's rules and cards with no owner, then each seat's from the current player on. Ties go by age."""
    machine.steps_left -= len(rules)
    return rules if len(rules) < 2 else _by_seat(rules, machine.current, len(machine.seats))


def _by_seat(rules: Sequence[RuleInForce], current: int, seats: int) -> Rules:
    return tuple(sorted(rules, key=lambda rule: -1 if rule.owner == NONE else (rule.owner - current) % seats))


def _applies(machine: Machine, rule: RuleInForce, they: int, arguments: Arguments) -> bool:
    test, card, owner, captured = rule
    applies: bool = machine.program.routines[test](machine, owner, card, captured, they, *arguments)
    return applies


def _run(machine: Machine, rule: RuleInForce, they: int, arguments: Arguments) -> bool:
    """Runs its body, and gives whether that has paused. In a rule with no owner, `you` is who caused the event."""
    test, card, owner, captured = rule
    you = they if owner == NONE else owner
    paused: bool = machine.program.routines[test + 1](machine, you, card, captured, they, *arguments)
    return paused


# Before


def run_before(machine: Machine, hook: int, they: int, arguments: Arguments) -> bool:
    """Leaves in `machine.result` the arguments as the rules changed them, or None if one cancelled the event."""
    queue, depth = _in_order(machine, machine.in_force[hook]), len(machine.under_way)
    machine.under_way += (PendingEvent(arguments),)
    return _go_on_before(machine, hook, they, queue, depth)


def _pending_arguments(machine: Machine, depth: int) -> Arguments:
    event = machine.under_way[depth]
    assert isinstance(event, PendingEvent)
    return event.arguments


def _go_on_before(machine: Machine, hook: int, they: int, queue: Rules, depth: int) -> bool:
    try:
        if machine.leaving is not None:
            go_on_leaving(machine)
        for done, rule in enumerate(queue, 1):
            arguments = _pending_arguments(machine, depth)
            applies = rule in machine.in_force[hook] and _applies(machine, rule, they, arguments)
            if applies and _is_switched_on(machine, rule) and _run(machine, rule, they, arguments):
                machine.stack.append((_GO_ON_BEFORE, (hook, they, queue[done:], depth)))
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
    rules = machine.in_force[hook]
    for rule in rules if len(rules) < 2 else _in_order(machine, rules):
        if _applies(machine, rule, they, arguments):
            machine.steps_left -= len(machine.under_way) // 8
            if rule not in machine.under_way and _is_switched_on(machine, rule):
                return rule
    return None


def run_instead(machine: Machine, rule: RuleInForce, they: int, arguments: Arguments, no_result: RuleValue) -> bool:
    """Leaves the event's result in `machine.result`. That is `no_result` unless the rule gives one."""
    machine.under_way += (rule,)
    if _run(machine, rule, they, arguments):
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
    machine.steps_left -= len(rules)
    for rule in rules:
        if rule.rule in switched and not is_active(machine, rule.card):
            return _those_switched_on(machine, rules)
    return rules


def _those_switched_on(machine: Machine, rules: Rules) -> Rules:
    return tuple([rule for rule in rules if _is_switched_on(machine, rule)])


def run_after(machine: Machine, hook: int, earlier: Rules, they: int, arguments: Arguments) -> bool:
    """Runs the `after` rules in force, and those in `earlier` that the event itself took away."""
    routines, rules = machine.program.routines, machine.in_force[hook]
    machine.steps_left -= len(rules)
    # Most events fit no rule, so that is found out before any are put in order.
    for test, card, owner, captured in rules if earlier == rules else rules + earlier:
        if routines[test](machine, owner, card, captured, they, *arguments):
            now = listening(machine, hook)
            gone = _taken_away(machine, earlier, now) if earlier and earlier != now else ()
            queue = _in_order(machine, gone + now)
            return _go_on_after(machine, hook, queue, gone, they, arguments, len(machine.under_way), None)
    return False


def _taken_away(machine: Machine, earlier: Rules, now: Rules) -> Rules:
    """A card that only changed hands is not among them, so it fires once, for its new owner."""
    machine.steps_left -= len(now) * len(earlier) // 16
    staying = {(rule.rule, rule.card, rule.captured.serial) for rule in now}
    return tuple([rule for rule in earlier if (rule.rule, rule.card, rule.captured.serial) not in staying])


def _go_on_after(
    machine: Machine,
    hook: int,
    queue: Rules,
    gone: Rules,
    they: int,
    arguments: Arguments,
    depth: int,
    leaving: int | None,
) -> bool:
    """The event is complete, so every rule in the queue runs. If one ends a phase, that waits in `leaving`."""
    done = 0
    while True:
        try:
            if machine.leaving is not None:
                go_on_leaving(machine)
            while done < len(queue):
                rule = queue[done]
                done += 1
                if not _applies(machine, rule, they, arguments):
                    continue
                stands = rule in gone or (rule in machine.in_force[hook] and _is_switched_on(machine, rule))
                if stands and _run(machine, rule, they, arguments):
                    machine.stack.append((_GO_ON_AFTER, (hook, queue[done:], gone, they, arguments, depth, leaving)))
                    return True
            break
        except Leave as leave:
            leaving = leave.depth if leaving is None else min(leaving, leave.depth)
            machine.under_way = machine.under_way[:depth]
    if leaving is not None:
        raise Leave(leaving)
    return False


# As soon as


def watch(machine: Machine, recent_cards: tuple[int, ...] = ()) -> bool:
    """Fires each `as soon as` rule whose condition has become true, one at a time, until none has."""
    while True:
        fired, due = [], None
        for rule in _in_order(machine, machine.in_force[WATCHERS]):
            if _applies(machine, rule, machine.current, ()) and _is_switched_on(machine, rule):
                if rule in machine.fired_watchers:
                    fired.append(rule)
                elif due is None:
                    due = rule
                    fired.append(rule)
        machine.fired_watchers = tuple(fired)
        if due is None:
            return False
        recent_cards = (*recent_cards, due.card)[-_REMEMBERED_WATCHERS:]
        machine.steps_left -= 5
        if machine.steps_left < 0:
            raise out_of_steps(recent_cards)
        if _run(machine, due, machine.current, ()):
            machine.stack.append((_WATCH, (recent_cards,)))
            return True


RESUMABLE = (_go_on_before, _end_instead, _go_on_after, watch)
# Those of them that must act when something under way is left early.
CATCHING = (_GO_ON_BEFORE, _GO_ON_AFTER)
