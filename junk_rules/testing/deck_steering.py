"""The decks of `test`'s random games: the game's own lists in turn, and random ones that have the cards under test."""

from collections.abc import Sequence
from itertools import cycle, islice

from ..model.declarations import CardDef, DeckList, Package
from ..packages.decks import random_deck


class DeckSteering:
    def __init__(self, package: Package) -> None:
        self._package, self._own, self._games = package, cycle(package.decks.values()), 0
        # How many chosen cards one list takes. The rest is left for what they need in order to be played.
        self.room = max(1, sum(zone.brought.fewest for zone in package.zones.values() if zone.brought) // 3)

    def next_own(self, players: int) -> tuple[DeckList, ...]:
        """For every second game, the game's next lists. For the others, none."""
        self._games += 1
        return () if self._games % 2 else tuple(islice(self._own, players))

    def random_with(self, cards: Sequence[CardDef], players: int, seed: int) -> tuple[DeckList, ...]:
        """Each seat gets all the cards that are of the pool, or if those are too many, its share."""
        wanted = list(filter(self._package.is_brought, cards))
        shares = [wanted if len(wanted) <= self.room else wanted[seat::players] for seat in range(players)]
        return tuple(random_deck(self._package, seat, seed, share) for seat, share in enumerate(shares))
