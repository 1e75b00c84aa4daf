"""The kinds of value that rules work with, and how an author spells them."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass
from itertools import chain
from typing import Literal, TypeAlias

from ..base.text import forms, join, plural, with_article

Base = Literal["number", "flag", "text", "player", "card", "face", "zone", "effect", "list", "nothing", "unknown"]

# A value while a game runs. A card, face, player, zone or effect is its number, and a list is a tuple.
RuleValue: TypeAlias = int | str | tuple["RuleValue", ...] | None
# The number that stands for no card, no face and nobody.
NONE = -1
# The bases whose values are JSON as they stand, and name nothing on the table.
PLAIN_BASES = ("number", "flag", "text")

_EMPTY: dict[Base, RuleValue] = {"number": 0, "flag": False, "text": "", "list": (), "zone": 0, "effect": None}


@dataclass(frozen=True, slots=True)
class Kind:
    base: Base
    of: str = "card"  # for a card, face or zone: the card type
    item: Kind | None = None  # for a list
    words: tuple[str, ...] = ()  # for text that is one of a list

    @property
    def element(self) -> Kind | None:
        """What looping over this gives. A zone is also the list of its cards."""
        return Kind("card", self.of) if self.base == "zone" else self.item

    @property
    def single(self) -> Kind:
        """The kind of each item of a list, or of each set in a list of sets. Any other kind is its own."""
        return self.item.single if self.item else self

    @property
    def is_of_sets(self) -> bool:
        """Whether it is a list of lists, as `subsets` and `groups` give."""
        return bool(self.item and self.item.item)

    @property
    def is_unknown(self) -> bool:
        return self.base == "unknown"

    @property
    def empty(self) -> RuleValue:
        """The value of a field or variable that nobody set."""
        return _EMPTY.get(self.base, NONE)

    @property
    def can_be_none(self) -> bool:
        """Whether there is a `nothing` or `nobody` of this kind. Lists leave those out."""
        return self.base not in _EMPTY

    @property
    def spelling(self) -> str:
        if self.item and self.item.item:
            return f"sets of {self.item.spelling.removeprefix('list of ')}"
        if self.item:
            return f"list of {self.item.spelling}" if self.item.words else plural(self.item.spelling)
        if self.words:
            return join(list(self.words), "or")
        return self.of if self.base == "card" else self.base

    def __str__(self) -> str:
        if self.item:
            return "a list" if self.item.base == "nothing" else f"a list of {self.spelling.removeprefix('list of ')}"
        special = {"flag": "yes or no", "text": "text", "nothing": "nothing"}
        return special.get(self.base) or with_article(self.spelling)


def list_of(item: Kind) -> Kind:
    return Kind("list", item=item)


NUMBER, FLAG, TEXT, PLAYER = Kind("number"), Kind("flag"), Kind("text"), Kind("player")
CARD, FACE, ZONE, EFFECT = Kind("card"), Kind("face"), Kind("zone"), Kind("effect")
NUMBERS, CARDS, FACES, PLAYERS = list_of(NUMBER), list_of(CARD), list_of(FACE), list_of(PLAYER)
# The kind of the word `nothing`, of the items of `[]`, and of the result of a phrase that gives none.
NOTHING = Kind("nothing")
# The kind of something that already has an error. It fits everywhere, so that one mistake gives one message.
UNKNOWN = Kind("unknown")

BASIC: dict[str, Kind] = {kind.base: kind for kind in (NUMBER, FLAG, TEXT, PLAYER, CARD, FACE, ZONE)}


def innermost_items(value: RuleValue) -> tuple[RuleValue, ...]:
    """The single values in a list or a list of sets. A single value is its own."""
    if not isinstance(value, tuple):
        return (value,)
    return tuple(chain.from_iterable(map(innermost_items, value))) if value and isinstance(value[0], tuple) else value


def read_kind(words: list[str], card_types: Container[str]) -> Kind | None:
    """Reads `number`, a card type's name, the plural of either, or `list of ...`."""
    listed = words[:2] == ["list", "of"]
    if len(words) != (3 if listed else 1):
        return None
    for word in (words[-1], *sorted(form for form in forms(words[-1]) if len(form) < len(words[-1]))):
        if word in BASIC or word in card_types:
            kind = BASIC.get(word) or Kind("card", word)
            return list_of(kind) if listed or word != words[-1] else kind
    return None
