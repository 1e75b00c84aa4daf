"""The records of what has happened in a game. They hide nothing.

What a seat knows, and its log, are worked out from these when someone asks. A record is never changed, so clones share
them. The classes are not frozen only because a frozen one takes three times as long to make.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..model.kinds import RuleValue
from .questions import Move, unpack_move

# By card, and then by what refers to it: its face as a seat last knew it, or None while the seat can follow it. See
# seats/references.py.
References = Mapping[int, Mapping[Hashable, int | None]]


@dataclass(slots=True)
class LaidOut:
    """Every card is where it starts: at the beginning, and after `start over`."""

    zones: tuple[tuple[int, ...], ...]
    faces: tuple[int, ...]
    brought: Mapping[int, int]  # by card that is from a deck list: whose


@dataclass(slots=True)
class Sampled:
    """A sample begins. The faces of the cards that `seat` could not name have been dealt again."""

    zones: tuple[tuple[int, ...], ...]
    faces: tuple[int, ...]
    seat: int
    pools: Mapping[int, int]  # what that seat knew before (see seats/knowledge.py)
    face_went_to: Mapping[int, int]  # by card: the card that has its face now
    shown_to: Mapping[int, int]
    hints: Mapping[int, int]  # by card (see seats/hints.py)
    references: References  # as that seat knew them
    refs: tuple[Mapping[int, int], int]  # likewise, and how many it had been given (see seats/refs.py)
    is_secret: bool  # whether it begins under `secretly:`
    never_seen: frozenset[int]  # by that seat
    brought: Mapping[int, int]  # as for `LaidOut`


@dataclass(slots=True)
class Created:
    """New cards with one face have come on top of a place."""

    cards: tuple[int, ...]
    face: int
    place: int
    is_named: bool  # by the rule that made them, so that everyone knows what they are
    original: int  # the card that they are copies of, or NONE


@dataclass(slots=True)
class Vanished:
    """A created card has come to the box, and has ceased to exist. Everyone sees which it was."""

    card: int


@dataclass(slots=True)
class Resolving:
    """A pending effect is about to vanish, and then to run."""

    card: int


@dataclass(slots=True)
class Moved:
    """Cards went from one place to another."""

    cards: tuple[int, ...]
    source: int
    target: int


@dataclass(slots=True)
class Exchanged:
    """Whole zones went to other places, all in the same moment."""

    moves: tuple[Moved, ...]


@dataclass(slots=True)
class Reordered:
    """The cards of an ordered zone lie thus, after a shuffle or a move to its bottom."""

    place: int
    cards: tuple[int, ...]


@dataclass(slots=True)
class Shuffled:
    """These cards of one place were shuffled among themselves."""

    cards: tuple[int, ...]
    place: int
    pile: tuple[int, ...] = field(compare=False)  # all of that place, afterwards. Only who sees it may go by this


@dataclass(slots=True)
class Shown:
    """A seat revealed cards, or looked at them. `places` are those that they lay in."""

    cards: tuple[int, ...]
    seat: int
    audience: tuple[int, ...] | None  # None for everyone
    places: tuple[int, ...]

    @property
    def is_a_look(self) -> bool:
        return self.audience == (self.seat,)

    def is_for(self, seat: int) -> bool:
        return self.audience is None or seat in self.audience


@dataclass(slots=True)
class Hinted:
    """Everyone was told which of some cards in one place have one of these faces."""

    seat: int
    faces: tuple[int, ...]
    place: int
    fitting: tuple[int, ...]
    others: tuple[int, ...]
    positions: tuple[int, ...]  # of those that fit, from 1 at the bottom
    is_of_all: bool  # whether these are all the cards in that place


@dataclass(slots=True)
class FaceChanged:
    """A card took another face, or got its own back."""

    card: int
    face: int
    borrowed: bool


@dataclass(slots=True)
class VariableSet:
    """A variable of the game or of a player changed."""

    slot: int
    value: RuleValue


@dataclass(slots=True)
class VariableShown:
    """A secret variable was revealed."""

    slot: int
    value: RuleValue
    audience: tuple[int, ...] | None  # None for everyone


@dataclass(slots=True)
class Pointed:
    """A variable of the game or of a player was set to these cards, whether or not that changed it."""

    slot: int
    cards: RuleValue


@dataclass(slots=True)
class CardVariableSet:
    """A variable of a card changed."""

    card: int
    variable: int
    value: RuleValue


@dataclass(slots=True)
class TurnPassed:
    """`current` was set."""

    seat: int


@dataclass(slots=True)
class Rolled:
    """A die was rolled."""

    seat: int
    number: int


@dataclass(slots=True)
class Said:
    """A `say` or a `tell` ran."""

    site: int
    values: tuple[RuleValue, ...]
    audience: tuple[int, ...] | None = None  # None for everyone


@dataclass(slots=True)
class Veiled:
    """A `secretly:` block began or ended. `is_secret` is whether any is open now."""

    is_secret: bool


@dataclass(slots=True)
class Acted:
    """An action was taken, and is about to run."""

    move: Move


@dataclass(slots=True)
class Ran:
    """A card's effect is about to run."""

    seat: int
    card: int


@dataclass(slots=True)
class Caused:
    """The records that follow are made by a rule of this card, or with NONE, by one of the game."""

    card: int


@dataclass(slots=True)
class PhaseBegan:
    """A phase in `wake_on` began."""

    phase: int


@dataclass(slots=True)
class Left:
    """A player left the game."""

    seat: int


@dataclass(slots=True)
class SatOut:
    """A player began to sit out, or came back."""

    seat: int
    is_back: bool


@dataclass(slots=True)
class Paused:
    """Somebody may have been asked here. It is noted even if nobody was, so that a log gives away no forced choice."""

    def __reduce__(self) -> str:
        return "PAUSED"


PAUSED = Paused()

Record = (
    LaidOut
    | Sampled
    | Created
    | Vanished
    | Resolving
    | Moved
    | Exchanged
    | Reordered
    | Shuffled
    | Hinted
    | VariableShown
    | Pointed
    | Veiled
    | SatOut
    | Shown
    | FaceChanged
    | VariableSet
    | CardVariableSet
    | TurnPassed
    | Rolled
    | Said
    | Acted
    | Ran
    | Caused
    | PhaseBegan
    | Left
    | Paused
)


# Most records are of a few sorts, and making those as objects slows random play by a tenth. In a long game they also
# keep the garbage collector busy. So the journal holds each as a bare tuple: one of these numbers, and then the
# record's fields in order. For `Acted`, the move is still packed.
Entry = Record | tuple[Any, ...]
MOVED, VARIABLE_SET, ACTED, CAUSED, RAN, TURN_PASSED, PHASE_BEGAN, CARD_VARIABLE_SET, POINTED, SAID = range(10)
_SORTS: tuple[Callable[..., Record], ...] = (
    Moved,
    VariableSet,
    lambda packed: Acted(unpack_move(packed)),
    Caused,
    Ran,
    TurnPassed,
    PhaseBegan,
    CardVariableSet,
    Pointed,
    Said,
)


def moves_in(record: Record) -> Sequence[Moved]:
    return record.moves if type(record) is Exchanged else (record,) if type(record) is Moved else ()


def as_record(entry: Entry) -> Record:
    return _SORTS[entry[0]](*entry[1:]) if isinstance(entry, tuple) else entry


@dataclass(slots=True, eq=False)
class Archive:
    """Older records, which clones share. `total` counts these and all before them."""

    earlier: Archive | None
    entries: list[Entry]
    total: int
