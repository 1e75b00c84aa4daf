"""The work behind built-in values and variables, for generated code to call."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import compress
from typing import Any, TypeVar

from ..base import limits
from ..model.kinds import NONE
from .machine import LEFT, MARKED, SET, Fault, Machine
from .program import CURRENT
from .zones import owner

T = TypeVar("T")


def bounded(number: int) -> int:
    if not -limits.NUMBER <= number <= limits.NUMBER:
        raise Fault(f"A number grew past {limits.NUMBER:,}.")
    return number


def metered(m: Machine, items: tuple[T, ...]) -> tuple[T, ...]:
    m.fuel -= len(items)
    if m.fuel < 0:
        m.spend(0)
    return items


def span(m: Machine, low: int, high: int) -> tuple[int, ...]:
    m.spend(max(0, high - low))
    return tuple(range(low, high + 1))


def top(items: tuple[T, ...], count: int) -> tuple[T, ...]:
    return items[-count:] if count > 0 else ()


def nth(items: Sequence[T], place: int, empty: T) -> T:
    return items[place - 1] if 1 <= place <= len(items) else empty


def without(m: Machine, items: tuple[T, ...], unwanted: tuple[T, ...]) -> tuple[T, ...]:
    """Each unwanted item takes out one equal item."""
    if len(unwanted) == 1:
        m.fuel -= len(items) >> 3
        index = items.index(unwanted[0]) if unwanted[0] in items else len(items)
        return items[:index] + items[index + 1 :]
    m.spend(len(items) + len(unwanted))
    left, kept = Counter(unwanted), []
    for item in items:
        if left.get(item):
            left[item] -= 1
        else:
            kept.append(item)
    return tuple(kept)


def by_keys(items: Sequence[T], keys: Sequence[int]) -> tuple[T, ...]:
    return tuple([items[index] for index in sorted(range(len(items)), key=keys.__getitem__)])


def extremes(items: Sequence[T], keys: Sequence[int], best: Callable[[Sequence[int]], int]) -> tuple[T, ...]:
    wanted = best(keys) if keys else 0
    return tuple(compress(items, map(wanted.__eq__, keys)))


def present(items: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(filter(NONE.__ne__, items))


def step_out(
    m: Machine, edge: Sequence[T], neighbours: Sequence[tuple[T, ...]], came_from: dict[T, Any]
) -> tuple[T, ...]:
    """The neighbours that a search has not reached before."""
    reached = []
    for here, group in zip(edge, neighbours, strict=True):
        m.fuel -= len(group)
        for item in group:
            if item not in came_from:
                came_from[item] = here
                reached.append(item)
    return tuple(reached)


def trace_back(edge: Sequence[T], goals: set[T], came_from: dict[T, Any]) -> tuple[T, ...] | None:
    steps = [item for item in edge if item in goals][:1]
    while steps and came_from[steps[-1]] is not None:
        steps.append(came_from[steps[-1]])
    return tuple(steps[-2::-1]) if steps else None


def first_copy(m: Machine, face: int) -> int:
    copies = m.copies[face]
    return copies[0] if copies else NONE


def first_copies(m: Machine, faces: Sequence[int]) -> tuple[int, ...]:
    copies = m.copies
    m.fuel -= len(faces)
    return tuple([copies[face][0] for face in faces if copies[face]])


def concerned(m: Machine, card: int) -> int:
    """Who `you` is in a card's values: its owner, or else the current player."""
    seat = owner(m, card)
    return m.current if seat == NONE else seat


def every(m: Machine, faces: Sequence[int]) -> tuple[int, ...]:
    copies = m.copies
    return metered(m, tuple([card for face in faces for card in copies[face]]))


def opponents(m: Machine, you: int) -> tuple[int, ...]:
    ring = m.ring
    if you in ring:
        index = ring.index(you)
        return ring[index + 1 :] + ring[:index]
    return tuple(sorted(ring, key=lambda seat: (seat - you) % len(m.seats)))


def neighbour(m: Machine, seat: int, step: int) -> int:
    if seat == NONE or not m.ring:
        return NONE
    while True:
        seat = (seat + step) % len(m.seats)
        if seat in m.ring:
            return seat


def in_seat_order(m: Machine, players: Sequence[int]) -> tuple[int, ...]:
    m.fuel -= len(players)
    current = m.current
    return tuple([seat for seat in m.seats[current:] + m.seats[:current] if seat in players])


def winners(m: Machine) -> tuple[int, ...]:
    return m.outcome[1] if m.outcome else ()


def result(m: Machine, seat: int) -> int:
    return m.outcome[0][seat] if m.outcome and seat != NONE else 0


def set_current(m: Machine, seat: int) -> None:
    if seat != NONE:
        m.vars[CURRENT] = seat
        m.ring = m.seats[seat:] + m.seats[:seat] if len(m.ring) == len(m.seats) else in_seat_order(m, m.ring)
        m.journal.append((SET, CURRENT, seat))


def leave_game(m: Machine, you: int) -> None:
    if you in m.ring:
        m.ring = tuple(seat for seat in m.ring if seat != you)
        m.journal.append((LEFT, you))


def set_mark(m: Machine, card: int, index: int, value: Any) -> None:
    defaults = m.program.layout.marks
    held = m.marks.get(card, defaults)
    if card == NONE or held[index] == value:
        return
    m.marks[card] = values = (*held[:index], value, *held[index + 1 :])
    if values == defaults:
        del m.marks[card]
    m.journal.append((MARKED, card, index, value))


def explain(m: Machine, base: int, hooks: Sequence[tuple[str, int]], *arguments: Any) -> str:
    """Such as `3, +2 Sword, x2 Mirror`."""
    program, value, parts = m.program, base, [str(base)]
    for change, hook in hooks:
        for rule, this, you, captured in m.active[hook]:
            changed = program.routines[rule](m, you, this, captured, value, *arguments)
            if changed != value:
                amount = {"by": f"{changed - value:+}", "times": f"x{changed // (value or 1)}"}.get(
                    change, f"={changed}"
                )
                parts.append(amount if this == NONE else f"{amount} {program.layout.faces[m.face[this]].name}")
            value = changed
    return ", ".join(parts)
