"""The work behind built-in values, for generated code to call."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress
from operator import ne
from typing import TypeVar

from ..base import limits
from ..model.kinds import NONE, RuleValue
from . import budget
from .journal import CARD_VARIABLE_SET
from .machine import Board, Fault, Machine, out_of_steps

T = TypeVar("T")
Rank = TypeVar("Rank", int, tuple[int, ...])

_LONGEST_PART = 4096
_IS_SOMETHING = partial(ne, NONE)


def bounded(number: int) -> int:
    if not -limits.NUMBER <= number <= limits.NUMBER:
        raise Fault(f"A number grew past {limits.NUMBER:,}.")
    return number


def empty_or_fail(value: RuleValue, empty: RuleValue, message: str) -> RuleValue:
    if value != ():
        raise Fault(message)
    return empty


# Lists


def metered(machine: Machine, items: tuple[T, ...]) -> tuple[T, ...]:
    """The same list, at a step for each item."""
    machine.steps_left -= len(items)
    if machine.steps_left < 0:
        raise out_of_steps()
    return items


def numbers_between(machine: Machine, low: int, high: int) -> tuple[int, ...]:
    machine.spend(max(0, high - low))
    return tuple(range(low, high + 1))


def top_few(machine: Machine, items: tuple[T, ...], count: int) -> tuple[T, ...]:
    return items if count >= len(items) else budget.made(machine, items[-count:] if count > 0 else ())


def bottom_few(machine: Machine, items: tuple[T, ...], count: int) -> tuple[T, ...]:
    return items if count >= len(items) else budget.made(machine, items[: max(0, count)])


def extreme(machine: Machine, numbers: tuple[int, ...], best: Callable[[Sequence[int]], int]) -> int:
    """The smallest or the largest, or 0 of none. `best` is `min` or `max`."""
    if len(numbers) > budget.SHORT:
        budget.charge(machine, len(numbers) * budget.RANKED)
    return best(numbers) if numbers else 0


def are_equal(machine: Machine, one: tuple[T, ...], other: tuple[T, ...]) -> bool:
    """Long lists are compared a part at a time, so that only as much as is read is charged for."""
    if one is other or len(one) != len(other) or len(one) <= budget.SHORT:
        return len(one) == len(other) and (one is other or one == other)
    start, end = 0, budget.SHORT
    while start < len(one):
        # Items that are the very same objects, as in two copies of one list, compare much faster.
        each = budget.HASHED if one[start] is other[start] else budget.RANKED
        budget.charge(machine, (min(end, len(one)) - start) * each)
        if one[start:end] != other[start:end]:
            return False
        start, end = end, end + min(end, _LONGEST_PART)
    return True


def is_among(machine: Machine, item: T, items: tuple[T, ...]) -> bool:
    """For a long list."""
    try:
        read = items.index(item)
    except ValueError:
        read = len(items)
    budget.charge(machine, read * budget.COMPARED)
    return read < len(items)


def nth(items: Sequence[T], place: int, empty: T) -> T:
    return items[place - 1] if 1 <= place <= len(items) else empty


def position(machine: Machine, items: tuple[T, ...], item: T) -> int:
    budget.charge(machine, len(items) * budget.COMPARED)
    return items.index(item) + 1 if item in items else 0


def unique(machine: Machine, items: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(metered(machine, items)))


def without(machine: Machine, items: tuple[T, ...], unwanted: tuple[T, ...]) -> tuple[T, ...]:
    """Each unwanted item takes out one equal item."""
    if len(unwanted) == 1:
        machine.steps_left -= len(items) // 8
        index = items.index(unwanted[0]) if unwanted[0] in items else len(items)
        kept_items = items[:index] + items[index + 1 :]
        if len(items) > budget.LONG:
            budget.charge(machine, index * budget.COMPARED)
            return items if index == len(items) else budget.made(machine, kept_items)
        return kept_items
    machine.spend(len(items) + len(unwanted))
    if len(unwanted) * len(items) <= budget.LONG:
        kept = list(items)
        for item in filter(kept.__contains__, unwanted):
            kept.remove(item)
        return tuple(kept)
    left, kept = Counter(unwanted), []
    for item in items:
        if left.get(item):
            left[item] -= 1
        else:
            kept.append(item)
    return tuple(kept)


def without_none(items: tuple[int, ...]) -> tuple[int, ...]:
    """For a list that has at least one. Most such lists have only the one."""
    kept = [*items]
    kept.remove(NONE)
    return tuple(filter(_IS_SOMETHING, kept) if NONE in kept else kept)


def charge_for_keys(machine: Machine, keys: Sequence[tuple[RuleValue, ...]]) -> None:
    """Keys that are lists take longer to compare than numbers, and may hold lists in their turn."""
    size = sum(len(part) if isinstance(part, tuple) else 1 for key in keys for part in key)
    budget.charge(machine, size * len(keys).bit_length() * budget.RANKED)


def sorted_by(items: Sequence[T], keys: Sequence[Rank]) -> tuple[T, ...]:
    return tuple(sorted(items, key=partial(next, iter(keys))))  # `sorted` asks for each key once, in order.


def best_by(items: Sequence[T], keys: Sequence[Rank], best: Callable[[Sequence[Rank]], Rank]) -> tuple[T, ...]:
    """All the items whose key is the best. `best` is `max` or `min`."""
    return tuple(compress(items, map(best(keys).__eq__, keys))) if keys else ()


# Searches


class Search:
    """A breadth-first search. Generated code works out the neighbours of `edge`, and calls `step`, until it is over."""

    __slots__ = ("_came_from", "_goals", "edge")

    def __init__(self, machine: Machine, start: RuleValue, goals: tuple[RuleValue, ...]) -> None:
        self.edge: tuple[RuleValue, ...] = (start,)  # what the last step reached
        self._goals = set(metered(machine, goals))
        self._came_from: dict[RuleValue, RuleValue] = {start: None}

    def open_edge(self) -> tuple[RuleValue, ...]:
        """What is still to be stepped out from. It is empty once a goal is reached, or there is nowhere left to go."""
        return self.edge if self._goals.isdisjoint(self.edge) else ()

    def step(self, machine: Machine, neighbours: Sequence[tuple[RuleValue, ...]]) -> None:
        reached, came_from = [], self._came_from
        for here, group in zip(self.edge, neighbours, strict=True):
            machine.steps_left -= len(group)
            for item in group:
                if item not in came_from:
                    came_from[item] = here
                    reached.append(item)
        self.edge = tuple(reached)

    def route(self) -> tuple[RuleValue, ...]:
        """The steps to the first goal that was reached, without the start."""
        backwards = [item for item in self.edge if item in self._goals][:1]
        while backwards and self._came_from[backwards[-1]] is not None:
            backwards.append(self._came_from[backwards[-1]])
        return tuple(reversed(backwards[:-1]))

    def distance(self) -> int:
        return len(self.route()) if self.edge else -1


# Cards


def first_copy(machine: Machine, face: int) -> int:
    copies = machine.copies[face]
    return copies[0] if copies else NONE


def is_only_out_of_sight(machine: Machine, face: int) -> bool:
    """Of a face that has no first copy: whether that is because this table is read for one seat."""
    return machine.hints is not None and face in machine.copies.whole()


def first_copies(machine: Machine, faces: Sequence[int]) -> tuple[int, ...]:
    copies, found = machine.copies, []
    machine.steps_left -= len(faces)
    if len(faces) > budget.SHORT:
        budget.charge(machine, len(faces) * budget.VISITED)
    for face in faces:
        if cards := copies[face]:
            found.append(cards[0])
    return tuple(found)


def all_copies(machine: Machine, faces: Sequence[int]) -> tuple[int, ...]:
    copies = machine.copies
    budget.charge(machine, len(faces) * budget.VISITED)
    return metered(machine, tuple([card for face in faces for card in copies[face]]))


def cards_in_play_with(machine: Machine, fits: Sequence[bool]) -> tuple[int, ...]:
    """As `all_copies`, for an open-ended game. There most faces may have no card. `fits` is by face."""
    copies = machine.copies.whole()
    budget.charge(machine, len(copies) * budget.VISITED)
    # Pending effects that share a face's number, but read differently, go by the oldest of each.
    faces = sorted((int(face), cards[0], face) for face, cards in copies.items() if fits[face])
    return all_copies(machine, [face for _, _, face in faces])


def set_card_variable(machine: Machine, card: int, variable: int, value: RuleValue) -> None:
    defaults = machine.program.layout.card_defaults
    held = machine.card_variables.get(card, defaults)
    old = held[variable]
    if isinstance(old, tuple) and len(old) > budget.SHORT and isinstance(value, tuple):
        is_same = are_equal(machine, old, value)
    else:
        is_same = old == value
    if card == NONE or is_same:
        return
    machine.card_variables[card] = values = (*held[:variable], value, *held[variable + 1 :])
    if values == defaults:
        del machine.card_variables[card]
    machine.board = Board()
    machine.journal.append((CARD_VARIABLE_SET, card, variable, value))


def explain(machine: Machine, base: int, hooks: Sequence[tuple[str, int]], *arguments: RuleValue) -> str:
    """Such as `3, +2 Sword, x2 Mirror`. `hooks` has each way of modifying the value, with its hook."""
    program, value, parts = machine.program, base, [str(base)]
    for change, hook in hooks:
        budget.charge(machine, len(machine.in_force[hook]) * 5 * budget.CALLED)
        for rule in machine.in_force[hook]:
            card = rule.card
            changed = program.routines[rule.rule](machine, rule.owner, card, rule.captured, value, *arguments)
            if changed != value:
                amounts = {"by": f"{changed - value:+}", "times": f"x{changed // (value or 1)}"}
                amount = amounts.get(change, f"={changed}")
                parts.append(amount if card == NONE else f"{amount} {program.layout.faces[machine.face[card]].name}")
            value = changed
    return budget.made(machine, ", ".join(parts))
