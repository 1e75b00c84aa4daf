"""The work behind built-in values, for generated code to call."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import compress
from typing import TypeVar

from ..base import limits
from ..model.kinds import NONE, RuleValue
from .journal import CardVariableSet
from .machine import Fault, Machine, out_of_steps

T = TypeVar("T")


def bounded(number: int) -> int:
    if not -limits.NUMBER <= number <= limits.NUMBER:
        raise Fault(f"A number grew past {limits.NUMBER:,}.")
    return number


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


def top_few(items: tuple[T, ...], count: int) -> tuple[T, ...]:
    return items[-count:] if count > 0 else ()


def bottom_few(items: tuple[T, ...], count: int) -> tuple[T, ...]:
    return items[:count] if count > 0 else ()


def nth(items: Sequence[T], place: int, empty: T) -> T:
    return items[place - 1] if 1 <= place <= len(items) else empty


def unique(machine: Machine, items: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(metered(machine, items)))


def without(machine: Machine, items: tuple[T, ...], unwanted: tuple[T, ...]) -> tuple[T, ...]:
    """Each unwanted item takes out one equal item."""
    if len(unwanted) == 1:
        machine.steps_left -= len(items) // 8
        index = items.index(unwanted[0]) if unwanted[0] in items else len(items)
        return items[:index] + items[index + 1 :]
    machine.spend(len(items) + len(unwanted))
    left, kept = Counter(unwanted), []
    for item in items:
        if left.get(item):
            left[item] -= 1
        else:
            kept.append(item)
    return tuple(kept)


def without_none(items: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(filter(NONE.__ne__, items))


def sorted_by(items: Sequence[T], keys: Sequence[int]) -> tuple[T, ...]:
    return tuple([items[index] for index in sorted(range(len(items)), key=keys.__getitem__)])


def best_by(items: Sequence[T], keys: Sequence[int], best: Callable[[Sequence[int]], int]) -> tuple[T, ...]:
    """All the items whose key is the best. `best` is `max` or `min`."""
    wanted = best(keys) if keys else 0
    return tuple(compress(items, map(wanted.__eq__, keys)))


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


def first_copies(machine: Machine, faces: Sequence[int]) -> tuple[int, ...]:
    copies = machine.copies
    machine.steps_left -= len(faces)
    return tuple([copies[face][0] for face in faces if copies[face]])


def all_copies(machine: Machine, faces: Sequence[int]) -> tuple[int, ...]:
    copies = machine.copies
    return metered(machine, tuple([card for face in faces for card in copies[face]]))


def set_card_variable(machine: Machine, card: int, variable: int, value: RuleValue) -> None:
    defaults = machine.program.layout.card_defaults
    held = machine.card_variables.get(card, defaults)
    if card == NONE or held[variable] == value:
        return
    machine.card_variables[card] = values = (*held[:variable], value, *held[variable + 1 :])
    if values == defaults:
        del machine.card_variables[card]
    machine.journal.append(CardVariableSet(card, variable, value))


def explain(machine: Machine, base: int, hooks: Sequence[tuple[str, int]], *arguments: RuleValue) -> str:
    """Such as `3, +2 Sword, x2 Mirror`. `hooks` has each way of modifying the value, with its hook."""
    program, value, parts = machine.program, base, [str(base)]
    for change, hook in hooks:
        for rule, card, owner, captured in machine.in_force[hook]:
            changed = program.routines[rule](machine, owner, card, captured, value, *arguments)
            if changed != value:
                amounts = {"by": f"{changed - value:+}", "times": f"x{changed // (value or 1)}"}
                amount = amounts.get(change, f"={changed}")
                parts.append(amount if card == NONE else f"{amount} {program.layout.faces[machine.face[card]].name}")
            value = changed
    return ", ".join(parts)
