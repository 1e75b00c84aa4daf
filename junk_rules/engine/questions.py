"""A question that a player has been asked, and what lies behind each of its options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from ..model.kinds import NONE, RuleValue
from .keys import Key
from .program import Captured, Site

T = TypeVar("T")

# The answer behind each option. It is the thing that was picked, a menu item's number, a flag, a move, or None for
# passing and for "Done". Where hidden cards have merged into one option it is a list of these, and chance picks one.
Offered = dict[Key, Any]


@dataclass(slots=True, eq=False)
class Question:
    seat: int
    prompt: int  # its site
    prompt_values: tuple[RuleValue, ...]
    offered: Offered
    card: int  # `this`, in the rule that asks
    picked: tuple[RuleValue, ...]  # so far, in a choice of several
    names_seat: bool  # False in an offer that goes round, or that is out of turn (see seats/waiting.py)
    gathering: int = NONE  # in an `offer`: the routine that gathered its actions
    carried: tuple[RuleValue, ...] = ()  # and the values that its window carries
    asker: tuple[int, int] = (NONE, NONE)  # only if it is asked at once (see `Given`)
    bounds: tuple[int, int] | None = None  # in a choice of several: the fewest and the most that it can come to
    captions: Mapping[int, tuple[RuleValue, ...]] | None = None  # by menu item, if some label names a card


class Unread(NamedTuple):
    """What could have come of a choice or a pick. Until the result is read, a sample draws it again from this."""

    chooser: int  # NONE for a pick
    items: tuple[RuleValue, ...]
    least: int
    most: int
    weights: Sequence[int] | None
    sets: Sequence[tuple[RuleValue, ...]] | None = None  # all that a `such that` allows


class Move(NamedTuple):
    """An action with its targets. `routine` carries it out."""

    site: int
    routine: int
    arguments: tuple[Any, ...]  # (seat, card, captured, *the window's values, *the `for` names)
    captions: tuple[RuleValue, ...]  # the values in its label that are not targets

    @property
    def seat(self) -> int:
        seat: int = self.arguments[0]
        return seat

    @property
    def card(self) -> int:
        card: int = self.arguments[1]
        return card

    @property
    def captured(self) -> Captured:
        captured: Captured = self.arguments[2]
        return captured

    @property
    def bound(self) -> tuple[RuleValue, ...]:
        return self.arguments[3:]

    def targets(self, site: Site) -> Sequence[RuleValue]:
        return [self.arguments[position] for position in site.targets]


# A move is made for every option of every offer, and making each as a `Move` slows play by a tenth. So an offer holds
# bare tuples, and these two functions build and read them.
PackedMove = tuple[int, int, tuple[RuleValue, ...], tuple[RuleValue, ...]]


def pack_move(site: T, routine: T, arguments: T, captions: T) -> tuple[T, T, T, T]:
    """The compiler calls this with the code for each field."""
    return site, routine, arguments, captions


def unpack_move(packed: PackedMove) -> Move:
    return Move(*packed)
