"""Events, phases, watchers and limits.

A routine that can pause returns True after pushing a frame, (its index, arguments), from which it goes on. The
compiler writes most such routines. The four written here take the first indexes, in the order of `RESUMABLE`.

A rule is two routines: its test, and at the next index its body. Both take (m, you, this, captured, they, *arguments).

`Machine.opened` stacks what is under way: (PHASE, phase), (BEFORE, arguments) and (INSTEAD, entry). `end` and
`cancel` raise `Leave` with a depth in that stack, and each phase on the way out closes itself.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ..model.kinds import NONE
from .machine import BEGAN, Fault, Machine, Until, exhausted
from .program import SERIAL, WATCHERS, Entry

PHASE, BEFORE, INSTEAD = range(3)
RUN_BEFORE, RUN_INSTEAD, RUN_AFTER, WATCH = range(4)
Arguments = tuple[Any, ...]


class Leave(Exception):
    def __init__(self, depth: int) -> None:
        self.depth = depth


def rethrow(m: Machine) -> None:
    """Carries on a `Leave` that began while this frame was put away."""
    depth, m.thrown = m.thrown, None
    assert depth is not None
    raise Leave(depth)


def _switched_on(m: Machine, entry: Entry) -> bool:
    program = m.program
    return entry[0] not in program.switched or bool(program.routines[program.is_active](m, entry[1]))


def _in_order(m: Machine, entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """The game's rules, then cards with no owner, then each seat's from the current player, oldest first."""
    m.fuel -= len(entries)
    return tuple(entries) if len(entries) < 2 else _by_seat(entries, m.current, len(m.seats))


def _by_seat(entries: Sequence[Entry], current: int, seats: int) -> tuple[Entry, ...]:
    return tuple(sorted(entries, key=lambda entry: -1 if entry[2] == NONE else (entry[2] - current) % seats))


def _applies(m: Machine, entry: Entry, they: int, arguments: Arguments) -> bool:
    rule, this, you, captured = entry
    return bool(m.program.routines[rule](m, you, this, captured, they, *arguments))


def _run(m: Machine, entry: Entry, they: int, arguments: Arguments) -> Any:
    rule, this, you, captured = entry
    return m.program.routines[rule + 1](m, they if you == NONE else you, this, captured, they, *arguments)


def run_before(m: Machine, hook: int, they: int, arguments: Arguments, queue: Any = None, depth: int = 0) -> bool:
    """Leaves in `m.result` the arguments as the rules changed them, or None if one cancelled the event."""
    if queue is None:
        queue, depth = _in_order(m, m.active[hook]), len(m.opened)
        m.opened += ((BEFORE, arguments),)
    try:
        if m.thrown is not None:
            rethrow(m)
        for index, entry in enumerate(queue, 1):
            arguments = m.opened[depth][1]
            applies = entry in m.active[hook] and _applies(m, entry, they, arguments) and _switched_on(m, entry)
            if applies and _run(m, entry, they, arguments):
                m.stack.append((RUN_BEFORE, (hook, they, arguments, queue[index:], depth)))
                return True
        m.result = m.opened[depth][1]
    except Leave as leave:
        if leave.depth < depth:
            raise
        m.result = None
    m.opened = m.opened[:depth]
    return False


def change_argument(m: Machine, index: int, value: Any) -> None:
    depth = _innermost(m, BEFORE)
    arguments = m.opened[depth][1]
    changed = (BEFORE, (*arguments[:index], value, *arguments[index + 1 :]))
    m.opened = (*m.opened[:depth], changed, *m.opened[depth + 1 :])


def find_instead(m: Machine, hook: int, they: int, arguments: Arguments) -> Entry | None:
    """The rule that replaces this event. One that is running does not apply to what it causes."""
    entries = m.active[hook]
    for entry in entries if len(entries) < 2 else _in_order(m, entries):
        rule, this, you, captured = entry
        if m.program.routines[rule](m, you, this, captured, they, *arguments):
            m.fuel -= len(m.opened) >> 3
            if (INSTEAD, entry) not in m.opened and _switched_on(m, entry):
                return entry
    return None


def run_instead(m: Machine, entry: Entry | None, they: int, arguments: Arguments) -> bool:
    if entry is not None:
        m.opened += ((INSTEAD, entry),)
        if _run(m, entry, they, arguments):
            m.stack.append((RUN_INSTEAD, (None, they, ())))
            return True
    m.opened = m.opened[:-1]
    return False


def listeners(m: Machine, hook: int) -> tuple[Entry, ...]:
    entries, switched = m.active[hook], m.program.switched
    m.fuel -= len(entries)
    for entry in entries:
        if entry[0] in switched and not m.program.routines[m.program.is_active](m, entry[1]):
            return tuple(filter(partial(_switched_on, m), entries))
    return entries


def announce(m: Machine, hook: int, earlier: tuple[Entry, ...], they: int, arguments: Arguments) -> bool:
    """Runs the `after` rules in force, and those in `earlier` that the event itself took away."""
    routines, entries = m.program.routines, m.active[hook]
    m.fuel -= len(entries)
    for rule, this, you, captured in entries if earlier == entries else entries + earlier:
        if routines[rule](m, you, this, captured, they, *arguments):
            return _announce(m, hook, earlier, they, arguments)
    return False


def _announce(m: Machine, hook: int, earlier: tuple[Entry, ...], they: int, arguments: Arguments) -> bool:
    now = listeners(m, hook)
    if now == earlier or not earlier:
        gone: tuple[Entry, ...] = ()
    else:
        m.fuel -= len(now) * len(earlier) >> 4
        # A card that only changed hands fires once, for its new owner.
        staying = [(rule, this, captured) for rule, this, _, captured in now]
        gone = tuple([entry for entry in earlier if (entry[0], entry[1], entry[3]) not in staying])
    return run_after(m, hook, _in_order(m, gone + now), gone, they, arguments, len(m.opened), None)


def run_after(
    m: Machine,
    hook: int,
    queue: tuple[Entry, ...],
    gone: tuple[Entry, ...],
    they: int,
    arguments: Arguments,
    depth: int,
    leaving: int | None,
) -> bool:
    """The event is complete, so every rule in the queue runs even if one of them ends a phase."""
    index = 0
    while True:
        try:
            if m.thrown is not None:
                rethrow(m)
            while index < len(queue):
                entry = queue[index]
                index += 1
                if not _applies(m, entry, they, arguments):
                    continue
                stands = entry in gone or (entry in m.active[hook] and _switched_on(m, entry))
                if stands and _run(m, entry, they, arguments):
                    m.stack.append((RUN_AFTER, (hook, queue[index:], gone, they, arguments, depth, leaving)))
                    return True
            break
        except Leave as leave:
            leaving = leave.depth if leaving is None else min(leaving, leave.depth)
            m.opened = m.opened[:depth]
    if leaving is not None:
        raise Leave(leaving)
    return False


def watch(m: Machine, recent: tuple[int, ...] = ()) -> bool:
    """Fires each `as soon as` rule whose condition has become true, until none has."""
    while True:
        lit, due = [], None
        for entry in _in_order(m, m.active[WATCHERS]):
            if _applies(m, entry, m.current, ()) and _switched_on(m, entry):
                if entry in m.lit:
                    lit.append(entry)
                elif due is None:
                    due = entry
                    lit.append(entry)
        m.lit = tuple(lit)
        if due is None:
            return False
        recent = (*recent[-15:], due[1])
        m.fuel -= 5
        if m.fuel < 0:
            raise Fault(*exhausted().args, recent)
        if _run(m, due, m.current, ()):
            m.stack.append((WATCH, (recent,)))
            return True


RESUMABLE = (run_before, run_instead, run_after, watch)
CATCHING = (RUN_BEFORE, RUN_AFTER)


def _innermost(m: Machine, what: int) -> int:
    return next((depth for depth in reversed(range(len(m.opened))) if m.opened[depth][0] == what), NONE)


def cancel(m: Machine) -> None:
    if (depth := _innermost(m, BEFORE)) != NONE:
        raise Leave(depth)


def open_phase(m: Machine, phase: int, you: int) -> int:
    if m.lasting:
        _expire(m, phase, True, you, m.vars[SERIAL])
    depth = len(m.opened)
    m.opened += ((PHASE, phase),)
    if m.program.phases[phase].announced:
        m.journal.append((BEGAN, phase))
    return depth


def find_phase(m: Machine, phase: int) -> int:
    opened, wanted = m.opened, (PHASE, phase)
    m.fuel -= len(opened) >> 3
    return len(opened) - 1 - opened[::-1].index(wanted) if wanted in opened else NONE


def end_phase(m: Machine, phase: int) -> None:
    if (depth := find_phase(m, phase)) != NONE:
        raise Leave(depth)


def add_lasting(m: Machine, until: Until, hooks: Sequence[int], rule: int, this: int, you: int, *captured: Any) -> None:
    """The serial number keeps two equal rules apart, so that they stack."""
    m.vars[SERIAL] += 1
    m.spend(1 + (len(m.lasting) >> 4))
    entry = (rule, this, you, (m.vars[SERIAL], *captured))
    for hook in hooks:
        m.active[hook] += (entry,)
        m.lasting += ((until, hook, entry),)


def reset_phase(m: Machine, phase: int, you: int, serial: int) -> None:
    """Ends what lasted for the phase. Rules made since it closed, numbered above `serial`, last through the next."""
    info = m.program.phases[phase]
    for slot, default in info.slots:
        m.vars[slot] = default
    if info.marks:
        _reset_marks(m, info.marks)
    if m.uses:
        _reset_uses(m, phase)
    if m.lasting:
        _expire(m, phase, False, you, serial)


def _reset_marks(m: Machine, marks: tuple[int, ...]) -> None:
    m.fuel -= len(m.marks)
    defaults = m.program.layout.marks
    for card, values in list(m.marks.items()):
        m.marks[card] = tuple([defaults[index] if index in marks else value for index, value in enumerate(values)])
        if m.marks[card] == defaults:
            del m.marks[card]


def _reset_uses(m: Machine, phase: int) -> None:
    m.fuel -= len(m.uses)
    m.uses = {key: count for key, count in m.uses.items() if key[0] != phase}


def _expire(m: Machine, phase: int, begins: bool, you: int, serial: int) -> None:
    m.fuel -= len(m.lasting)
    due = (phase, begins, NONE), (phase, begins, you)
    if ended := {(hook, entry) for until, hook, entry in m.lasting if until in due and entry[3][0] <= serial}:
        m.lasting = tuple([item for item in m.lasting if item[1:] not in ended])
        for hook in {hook for hook, _ in ended}:
            m.active[hook] = tuple([entry for entry in m.active[hook] if (hook, entry) not in ended])
