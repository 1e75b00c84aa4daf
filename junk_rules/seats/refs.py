"""The numbers by which one seat tells cards apart. A card has one while the seat can follow it.

They are given out in an order that the seat could work out for itself, so they tell it nothing. That is why each seat
has its own, and why a card's number in the machine will not do. `Knowledge` says when a ref begins and ends.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence


class Refs:
    __slots__ = ("given", "of", "on_arrival")

    def __init__(self, of: Mapping[int, int] | None = None, given: int = 0) -> None:
        self.of = dict(of or {})  # by card
        self.given = given  # how many there have been. None is used twice
        self.on_arrival: dict[int, int | None] = {}  # by card: what it had as it last came to a place out of sight

    def give(self, cards: Iterable[int]) -> None:
        """To those that have none, in this order."""
        of = self.of
        for card in cards:
            if card not in of:
                of[card] = self.given = self.given + 1

    def end(self, cards: Iterable[int]) -> None:
        for card in cards:
            self.of.pop(card, None)

    def put_first(self, first: Sequence[int], twins: Iterable[int], unknown: Container[int]) -> None:
        """Of some twins in a hand, the seat cannot tell which it has just been shown. So those get the oldest refs.

        A twin that has become `unknown`, in place of one that was shown, is left with none.
        """
        held = sorted((self.of.pop(card), card) for card in twins)
        in_order = [*first, *(card for _, card in held if card not in first and card not in unknown)]
        self.of.update(zip(in_order, (ref for ref, _ in held), strict=False))
