"""Which of the variables that hold cards, and of the variables on cards, a seat can follow.

Such a variable is like a mark on the card's face. Once the card has been mixed in with others, the seat knows neither
where the mark is nor whether a hidden card has it, until it sees that card again. The reference is then *loose*.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any

from ..engine import journal
from ..model.kinds import NONE

# What refers to a card is the slot of a variable, a (card, variable) for a card's variable, or this for its own.
OWN_VARIABLES = "own variables"
_NO_HOLDERS: Mapping[Hashable, int | None] = {}


class References:
    """The inner tables are replaced and never changed, so a copy of the outer one is enough."""

    def __init__(self, table: journal.References | None = None) -> None:
        self.table = dict(table or {})

    def point(self, holder: Hashable, cards: Any) -> None:
        """To add a card to a list says nothing new about those that were in it."""
        table = self.table
        if type(cards) is not tuple:
            if cards != NONE and table.get(cards, _NO_HOLDERS).get(holder, NONE) is not None:
                table[cards] = {**table.get(cards, _NO_HOLDERS), holder: None}
            return
        for card in cards:
            if holder not in table.get(card, _NO_HOLDERS) and card != NONE:
                table[card] = {**table.get(card, _NO_HOLDERS), holder: None}

    def lose(self, cards: Iterable[int], face_of: Callable[[int], int]) -> None:
        """Just before the seat loses track of these cards."""
        for card in self.table.keys() & cards:
            self.table[card] = {
                holder: face_of(card) if face is None else face for holder, face in self.table[card].items()
            }

    def find(self, cards: Iterable[int]) -> None:
        for card in self.table.keys() & cards:
            self.table[card] = dict.fromkeys(self.table[card])

    def loose(self, unknown: Iterable[int]) -> dict[tuple[Hashable, int], int]:
        """The `loose_face` of each loose reference, by what refers to a card and that card. That is an unknown one."""
        table = [(card, self.table[card]) for card in self.table.keys() & unknown]
        return {(holder, card): face for card, faces in table for holder, face in faces.items() if face is not None}

    def loose_face(self, holder: Hashable, card: int) -> int | None:
        """None unless the reference is loose. Then it is the face, or the blank, that the seat last saw it on."""
        return self.table[card].get(holder) if card in self.table else None
