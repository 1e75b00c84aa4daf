"""The kinds of value that rules work with, and how an author spells them.

At run time a card, face, player or zone is an integer, with -1 for none, and a list is a tuple.
"""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass
from typing import Any

from ..base.text import forms, join, plural

NONE = -1


@dataclass(frozen=True)
class Kind:
    base: str
    of: str = "card"  # for a card, face or zone: the card type
    item: Kind | None = None  # for a list
    words: tuple[str, ...] = ()  # for text that is one of a list

    @property
    def element(self) -> Kind | None:
        """What looping over this gives. A zone is also the list of its cards."""
        return Kind("card", self.of) if self.base == "zone" else self.item

    @property
    def empty(self) -> Any:
        """The value of a field or variable that nobody set."""
        return {"number": 0, "flag": False, "text": "", "list": (), "zone": 0, "effect": None}.get(self.base, NONE)

    @property
    def spelling(self) -> str:
        if self.item:
            return f"list of {self.item.spelling}" if self.item.words else plural(self.item.spelling)
        if self.words:
            return join(list(self.words), "or")
        return self.of if self.base == "card" else self.base

    def __str__(self) -> str:
        if self.item:
            return "a list" if self.item.base == "nothing" else f"a list of {self.spelling.removeprefix('list of ')}"
        special = {"flag": "yes or no", "text": "text", "nothing": "nothing"}
        return special.get(self.base) or f"{'an' if self.spelling[0] in 'aeiou' else 'a'} {self.spelling}"


NUMBER, FLAG, TEXT, PLAYER, CARD, FACE, ZONE, EFFECT = map(
    Kind, ("number", "flag", "text", "player", "card", "face", "zone", "effect")
)
NOTHING = Kind("nothing")
# The kind of something that already has an error. It fits everywhere, so that one mistake gives one message.
UNKNOWN = Kind("unknown")

BASIC = {kind.base: kind for kind in (NUMBER, FLAG, TEXT, PLAYER, CARD, FACE, ZONE)}


def list_of(item: Kind) -> Kind:
    return Kind("list", item=item)


CARDS, PLAYERS = list_of(CARD), list_of(PLAYER)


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
