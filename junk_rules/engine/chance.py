"""Chance as a seed and a counter: free to copy, and the same on every Python. The package format fixes all of this."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import partial
from hashlib import shake_128
from itertools import accumulate, compress
from struct import unpack
from typing import Any

from ..base import limits
from ..base.text import fold
from ..model.kinds import CARD, NUMBER, Kind, RuleValue
from .journal import Rolled
from .machine import Fault, FixedChance, Machine
from .tape import Draw, outcome_of, shuffled_by
from .wording import describe


def _draw(machine: Machine, size: int) -> bytes:
    machine.draws += 1
    return shake_128(machine.seed + machine.draws.to_bytes(8, "little")).digest(size)


def below(machine: Machine, bound: int) -> int:
    return int.from_bytes(_draw(machine, 16), "little") % bound


def from_the_tape(machine: Machine, draw: Draw) -> Any:
    assert machine.tape
    machine.draws += 1
    return draw.items[outcome_of(machine.tape, draw)]


def shuffled(machine: Machine, cards: Sequence[int]) -> tuple[int, ...]:
    """Each card gets a random number, and they are sorted by those."""
    if machine.tape:
        machine.draws += 1
        in_order = shuffled_by(machine.tape, Draw("shuffle", cards, CARD))
    else:
        numbers = iter(unpack(f"<{len(cards)}Q", _draw(machine, 8 * len(cards))))
        in_order = sorted(cards, key=partial(next, numbers))
    if machine.fixed_chance:
        in_order.sort(key=machine.fixed_chance.on_top.__contains__)
    return tuple(in_order)


def roll(machine: Machine, sides: int, seat: int) -> int:
    if sides < 1:
        raise Fault(f"A die cannot have {sides} sides.")
    fixed = machine.fixed_chance
    if fixed and fixed.dice:
        number, machine.fixed_chance = fixed.dice[0], fixed._replace(dice=fixed.dice[1:])
        if not 1 <= number <= sides:
            raise Fault(f"The scenario fixes a roll of {number}, but this die has {sides} sides.")
    elif machine.tape:
        if sides > limits.OPTIONS:
            raise Fault(f"With explicit chance, a die can have at most {limits.OPTIONS:,} sides.")
        number = from_the_tape(machine, Draw("roll", range(1, sides + 1), NUMBER))
    else:
        number = 1 + below(machine, sides)
    machine.journal.append(Rolled(seat, number))
    return number


def pick(machine: Machine, items: Sequence[RuleValue], weights: Sequence[int] | None, kind: Kind) -> RuleValue:
    """One item at random, or the kind's empty value if no item has any weight."""
    machine.spend(len(items))
    if weights and min(weights) < 1:
        has_weight = [weight > 0 for weight in weights]
        items, weights = list(compress(items, has_weight)), list(compress(weights, has_weight))
    if not items:
        return kind.empty
    if machine.fixed_chance and machine.fixed_chance.picks:
        return _fixed_pick(machine, machine.fixed_chance, items, kind)
    if machine.tape:
        totals = Counter[RuleValue]()
        for item, weight in zip(items, weights or [1] * len(items), strict=True):
            totals[item] += weight
        picked: RuleValue = from_the_tape(machine, Draw("pick", list(totals), kind, list(totals.values())))
        return picked
    if not weights:
        return items[below(machine, len(items))]
    running_totals = list(accumulate(weights))
    return items[bisect_right(running_totals, below(machine, running_totals[-1]))]


def _fixed_pick(machine: Machine, fixed: FixedChance, items: Sequence[RuleValue], kind: Kind) -> RuleValue:
    """A scenario names a player by seat, and anything else by its label."""
    wanted, machine.fixed_chance = fixed.picks[0], fixed._replace(picks=fixed.picks[1:])
    for item in items:
        if wanted == (item if kind.base == "player" else fold(describe(machine, (), kind, item))):
            return item
    raise Fault(f"The scenario fixes the pick `{wanted}`, which cannot come up here.")
