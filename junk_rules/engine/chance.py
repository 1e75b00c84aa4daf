"""Chance as a seed and a counter: free to copy, and the same on every Python. The package format fixes all of this."""

from collections.abc import Sequence
from functools import partial
from hashlib import shake_128
from struct import unpack
from typing import Any, TypeVar

from ..base.text import fold
from ..model.kinds import Kind
from .machine import ROLLED, Fault, Machine
from .wording import describe

T = TypeVar("T")


def _draw(m: Machine, size: int) -> bytes:
    m.draws += 1
    return shake_128(m.seed + m.draws.to_bytes(8, "little")).digest(size)


def below(m: Machine, bound: int) -> int:
    return int.from_bytes(_draw(m, 16), "little") % bound


def shuffled(m: Machine, items: Sequence[T]) -> tuple[T, ...]:
    keys = iter(unpack(f"<{len(items)}Q", _draw(m, 8 * len(items))))
    return tuple(sorted(items, key=partial(next, keys)))


def roll(m: Machine, sides: int, you: int) -> int:
    if sides < 1:
        raise Fault(f"A die cannot have {sides} sides.")
    if m.rigged and m.rigged[0]:
        dice, picks = m.rigged
        number, m.rigged = dice[0], (dice[1:], picks)
        if not 1 <= number <= sides:
            raise Fault(f"The scenario fixes a roll of {number}, but this die has {sides} sides.")
    else:
        number = 1 + below(m, sides)
    m.journal.append((ROLLED, you, number))
    return number


def pick(m: Machine, items: Sequence[Any], weights: Sequence[int] | None, kind: Kind) -> Any:
    """One item at random, or the kind's empty value if no item has any weight."""
    m.spend(len(items))
    weighted = [pair for pair in zip(items, weights or [1] * len(items), strict=True) if pair[1] > 0]
    if not weighted:
        return kind.empty
    if m.rigged and m.rigged[1]:
        return _rigged_pick(m, [item for item, _ in weighted], kind)
    point = below(m, sum(weight for _, weight in weighted))
    for item, weight in weighted:
        point -= weight
        if point < 0:
            return item


def _rigged_pick(m: Machine, items: list[Any], kind: Kind) -> Any:
    """A scenario names a player by seat, and anything else by its label."""
    assert m.rigged
    dice, (wanted, *rest) = m.rigged
    m.rigged = (dice, tuple(rest))
    for item in items:
        if wanted == (item if kind.base == "player" else fold(describe(m, (), kind, item))):
            return item
    raise Fault(f"The scenario fixes the pick `{wanted}`, which cannot come up here.")
