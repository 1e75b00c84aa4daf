"""What one seat knows of where each card is, worked out from the journal.

A card that the seat cannot name has a pool: a bit for each card whose face it could have. A shuffle, or a card leaving
a hand unseen, unites pools. Places in a face-down pile are public, and places in a hand are not, so all the unknown
cards of one hand and one back share a pool. Nothing more is inferred.
"""

from collections.abc import Collection, Iterable, Sequence

from ..engine.machine import DEALT, LAID, MOVED, SHOWN, SHUFFLED, TURNED, Record
from ..engine.program import Layout
from ..model.kinds import NONE


class Knowledge:
    def __init__(self, layout: Layout, seat: int) -> None:
        self.layout, self.seat, self.sight = layout, seat, layout.sight[seat]
        self.face: list[int] = []
        self.pools: dict[int, int] = {}
        self.hands: dict[int, set[int]] = {}  # the others' hands, by zone
        self._hand_of: dict[int, int] = {}

    def face_of(self, card: int) -> int:
        return self.layout.blank[self.face[card]] if card in self.pools else self.face[card]

    def take_in(self, record: Record) -> None:
        what = record[0]
        if what == MOVED:
            self._moved(*record[1:])
        elif what == SHUFFLED:
            if self.sight[record[2]] < 0 and record[2] not in self.hands:
                self._unite(record[1])
        elif what == SHOWN:
            if record[3] or record[2] == self.seat:
                self._learn(record[1])
        elif what == TURNED:
            self.face[record[1]] = record[2]
        elif what in (LAID, DEALT):
            self._lay_out(record[1], record[2])
            if what == DEALT:
                self._after_sample(record[1], *record[3:])

    def _lay_out(self, zones: Sequence[tuple[int, ...]], face: Sequence[int]) -> None:
        self.face, self.pools = list(face), {}
        self.hands = {
            index: set(zones[index])
            for index, place in enumerate(self.layout.places)
            if place.zone and place.zone.seen_by == "owner" and self.sight[index] < 0
        }
        self._hand_of = {card: zone for zone, cards in self.hands.items() for card in cards}

    def _after_sample(
        self,
        zones: Sequence[tuple[int, ...]],
        seat: int,
        pools: dict[int, int],
        moved: dict[int, int],
        peeks: dict[int, int],
    ) -> None:
        """The sampling seat knows what it knew. The others know only what lies before their eyes."""
        if seat == self.seat:
            fresh = {
                pool: sum(1 << new for old, new in moved.items() if pool >> old & 1) for pool in set(pools.values())
            }
            self.pools = {card: fresh[pool] for card, pool in pools.items()}
        else:
            hidden = [card for zone, cards in enumerate(zones) if self.sight[zone] < 0 for card in cards]
            self._unite([card for card in hidden if self.seat == NONE or not peeks.get(card, 0) >> self.seat & 1])

    def _moved(self, cards: tuple[int, ...], source: int, target: int) -> None:
        if source == target:
            return
        if self.sight[target] >= 0:
            self._learn(cards)
        if (hand := self.hands.get(source)) is not None:
            whole = len(hand) == len(cards) and (len(cards) == 1 or target in self.hands)
            if self.sight[target] < 0 and not whole:
                backs = {self.layout.blank[self.face[card]] for card in cards}
                self._unite([card for card in hand if self.layout.blank[self.face[card]] in backs])
            hand.difference_update(cards)
            for card in cards:
                del self._hand_of[card]
        if (hand := self.hands.get(target)) is not None:
            hand.update(cards)
            self._hand_of.update(dict.fromkeys(cards, target))
            self._unite([card for card in hand if card in self.pools])

    def _learn(self, cards: Collection[int]) -> None:
        pools, face = self.pools, self.face
        for card in cards:
            if card in pools:
                # If a copy was known to be in that hand, this may be it: the seat must not learn that there were two.
                hand = self.hands.get(self._hand_of.get(card, NONE), ())
                twin = next(
                    (
                        other
                        for other in hand
                        if face[other] == face[card] and other not in pools and other not in cards
                    ),
                    None,
                )
                pool = pools.pop(card)
                if twin is not None:
                    pools[twin] = pool
                    self._rewrite(1 << twin | 1 << card, card, twin)

    def _rewrite(self, dropped: int, old: int = 0, new: int | None = None) -> None:
        """Takes bits out of every pool. With `new`, pools that had `old` get it."""
        fresh = {
            pool: pool & ~dropped | (0 if new is None else (pool >> old & 1) << new)
            for pool in set(self.pools.values())
        }
        if any(pool != changed for pool, changed in fresh.items()):
            self.pools.update([(card, fresh[pool]) for card, pool in self.pools.items()])

    def _unite(self, cards: Iterable[int]) -> None:
        pools, by_back = self.pools, dict[int, list[int]]()
        for card in cards:
            by_back.setdefault(self.layout.blank[self.face[card]], []).append(card)
        for group in by_back.values():
            known = sum(1 << card for card in group if card not in pools)
            if known and len(group) == 1:
                continue
            if known:
                self._rewrite(known)  # Pools keep the bits of cards seen since, which are about to be hidden again.
            for pool in {pools[card] for card in group if card in pools}:
                known |= pool
            pools.update(dict.fromkeys(group, known))
