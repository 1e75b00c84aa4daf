"""A question that a player has been asked, and what lies behind each of its options."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from ..model.kinds import RuleValue
from .keys import Key
from .program import Site

T = TypeVar("T")

# The answer behind each option. It is the thing that was picked, a menu item's number, a flag, a move, or None for
# passing and for "Done". Where hidden cards have merged into one option it is a list of these, and chance picks one.
Offered = dict[Key, Any]


# Answers for a seat with no pause: it gives the key of one of the options, or None to be asked as usual after all.
Policy = Callable[[int, Offered], Key | None]


class Question:
    """asking.py makes these. It fills in the fields itself, which takes half the time of an `__init__`."""

    __slots__ = (
        *("seat", "prompt", "prompt_values", "offered", "names_seat", "card", "picked"),
        *("gathering", "carried", "asker", "bounds", "captions"),
    )

    seat: int
    prompt: int  # its site
    prompt_values: tuple[RuleValue, ...]
    offered: Offered
    names_seat: bool  # False in an offer that goes round, or that is out of turn (see seats/waiting.py)
    card: int  # `this`, in the rule that asks
    picked: tuple[RuleValue, ...]  # so far, in a choice of several
    gathering: int  # in an `offer`: the routine that gathered its actions. Otherwise NONE
    carried: tuple[RuleValue, ...]  # and the values that its window carries
    bounds: tuple[int, int] | None  # in a choice of several: the fewest asked for, and the most that it can come to
    captions: Mapping[int, tuple[RuleValue, ...]] | None  # by menu item, if some label names a card
    asker: tuple[int, int]  # It is set only if the question is asked at once (see `Given`).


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
        card: int = self.arguments[CARD_OF_RULE]
        return card

    @property
    def bound(self) -> tuple[RuleValue, ...]:
        return self.arguments[FIRST_BOUND:]

    def targets(self, site: Site) -> Sequence[RuleValue]:
        return [self.arguments[position] for position in site.targets]


# A move is made for every option of every offer, and making each as a `Move` slows play by a tenth. So an offer holds
# bare tuples, with the fields of a `Move` in the same order.
PackedMove = tuple[int, int, tuple[Any, ...], tuple[RuleValue, ...]]
# Positions among its arguments.
CARD_OF_RULE, CAPTURED, FIRST_BOUND = 1, 2, 3


def pack_move(site: T, routine: T, arguments: T, captions: T) -> tuple[T, T, T, T]:
    """The compiler calls this with the code for each field."""
    return site, routine, arguments, captions


def unpack_move(packed: PackedMove) -> Move:
    return Move(*packed)
