"""Sets of items: listing them, grouping into them, and choosing one of them an item at a time."""

from collections.abc import Hashable, Sequence
from itertools import chain, combinations
from math import comb
from typing import TypeVar

from ..base import limits
from . import budget
from .machine import Fault, Machine

T = TypeVar("T")
Sets = tuple[tuple[T, ...], ...]


def subsets(machine: Machine, items: tuple[T, ...], least: int, most: int | None = None) -> Sets[T]:
    """The smallest come first, and each keeps the order of the items."""
    sizes = range(max(0, least), min(least if most is None else most, len(items)) + 1)
    count = members = 0
    for size in sizes:
        ways = comb(len(items), size)
        count, members = count + ways, members + ways * size
        if count > limits.SETS:
            raise Fault(
                f"These {len(items):,} items make more than {limits.SETS:,} sets. "
                "Ask for fewer sizes, or leave out some items with `where`."
            )
    machine.spend(count + members // 64)
    return tuple(chain.from_iterable(combinations(items, size) for size in sizes))


def grouped_by(items: Sequence[T], keys: Sequence[Hashable]) -> Sets[T]:
    """In the order of each group's first item."""
    groups: dict[Hashable, list[T]] = {}
    for item, key in zip(items, keys, strict=True):
        groups.setdefault(key, []).append(item)
    return tuple(map(tuple, groups.values()))


# In a choice with `such that`, `lacking` has what each allowed set still lacks. It has () once the picks make one.


def still_useful(machine: Machine, items: tuple[T, ...], lacking: Sets[T]) -> tuple[T, ...]:
    budget.charge(machine, sum(map(len, lacking)) * budget.HASHED + len(items) * budget.VISITED)
    return tuple(filter(set(chain.from_iterable(lacking)).__contains__, items))


def after_picking(machine: Machine, lacking: Sets[T], item: T) -> Sets[T]:
    budget.charge(machine, len(lacking) * budget.CALLED)
    return tuple([each[: each.index(item)] + each[each.index(item) + 1 :] for each in lacking if item in each])
