"""What one seat knows of where each card is, worked out from the journal.

A card that the seat cannot name has a *pool*: a bit for each card whose face it could have. A shuffle, or a card
leaving a hand unseen, unites pools. Places in a face-down pile are public, and places in a hand are not, so all the
unknown cards of one hand and one back share a pool. Nothing more is inferred.
"""

from collections.abc import Collection, Iterable, Sequence

from ..engine import journal
from ..engine.layout import Layout
from ..engine.machine import Machine
from ..engine.sight import was_shown
from ..model.kinds import NONE


class Knowledge:
    def __init__(self, layout: Layout, seat: int) -> None:
        self.layout, self.seat, self.sees = layout, seat, layout.sees[seat]
        self.face: list[int] = []  # by card: the truth, which `face_of` keeps back where it must
        self.pools: dict[int, int] = {}  # by card
        self.hands: dict[int, set[int]] = {}  # the cards in the others' hands, by place
        self._hand_of: dict[int, int] = {}
        self._records_read = 0

    def face_of(self, card: int) -> int:
        return self.layout.blank[self.face[card]] if card in self.pools else self.face[card]

    def catch_up(self, machine: Machine) -> None:
        for record in machine.records(self._records_read):
            self.take_in(record)
        self._records_read = machine.recorded

    def take_in(self, record: journal.Record) -> None:
        # This runs for every record and every seat, and `type(...) is` takes half the time of a `match`.
        if type(record) is journal.Moved:
            self._moved(record.cards, record.source, record.target)
        elif type(record) is journal.Shuffled:
            if not self.sees[record.place] and record.place not in self.hands:
                self._unite(record.cards)
        elif type(record) is journal.Shown:
            if record.to_everyone or record.seat == self.seat:
                self._learn(record.cards)
        elif type(record) is journal.FaceChanged:
            self.face[record.card] = record.face
        elif type(record) is journal.LaidOut:
            self._lay_out(record.zones, record.faces)
        elif type(record) is journal.Sampled:
            self._lay_out(record.zones, record.faces)
            self._after_sample(record)

    def _lay_out(self, zones: Sequence[tuple[int, ...]], faces: Sequence[int]) -> None:
        self.face, self.pools = list(faces), {}
        self.hands = {place: set(zones[place]) for place in self.layout.hands if not self.sees[place]}
        self._hand_of = {card: place for place, cards in self.hands.items() for card in cards}

    def _after_sample(self, record: journal.Sampled) -> None:
        """The sampling seat knows what it knew. The others know only what lies before their eyes."""
        if record.seat == self.seat:
            renumbered = {
                pool: sum(1 << new for old, new in record.face_went_to.items() if pool >> old & 1)
                for pool in set(record.pools.values())
            }
            self.pools = {card: renumbered[pool] for card, pool in record.pools.items()}
        else:
            hidden = [card for place, cards in enumerate(record.zones) if not self.sees[place] for card in cards]
            self._unite([card for card in hidden if not was_shown(record.shown_to.get(card, 0), self.seat)])

    def _moved(self, cards: tuple[int, ...], source: int, target: int) -> None:
        if source == target:
            return
        if self.sees[target]:
            self._learn(cards)
        if (hand := self.hands.get(source)) is not None:
            # Unless the whole hand leaves, and can still be followed, the seat cannot tell which cards these are.
            followed = len(hand) == len(cards) and (len(cards) == 1 or target in self.hands)
            if not self.sees[target] and not followed:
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
        for card in cards:
            if card in self.pools:
                known_copy = self._known_copy_beside(card, cards)
                pool = self.pools.pop(card)
                # If a copy was known to be in that hand, this may be it: the seat must not learn that there were two.
                if known_copy is not None:
                    self.pools[known_copy] = pool
                    self._rewrite(1 << known_copy | 1 << card, card, known_copy)

    def _known_copy_beside(self, card: int, being_shown: Collection[int]) -> int | None:
        for other in self.hands.get(self._hand_of.get(card, NONE), ()):
            if self.face[other] == self.face[card] and other not in self.pools and other not in being_shown:
                return other
        return None

    def _rewrite(self, dropped: int, old: int = 0, new: int | None = None) -> None:
        """Takes some bits out of every pool. With `new`, the pools that had the card `old` get that one."""
        rewritten = {
            pool: pool & ~dropped | (0 if new is None else (pool >> old & 1) << new)
            for pool in set(self.pools.values())
        }
        if any(pool != changed for pool, changed in rewritten.items()):
            self.pools.update([(card, rewritten[pool]) for card, pool in self.pools.items()])

    def _unite(self, cards: Iterable[int]) -> None:
        """The seat can no longer tell apart those of these cards that have the same back."""
        pools = self.pools
        by_back: dict[int, list[int]] = {}
        for card in cards:
            by_back.setdefault(self.layout.blank[self.face[card]], []).append(card)
        for group in by_back.values():
            united = sum(1 << card for card in group if card not in pools)
            if united and len(group) == 1:
                continue
            if united:
                self._rewrite(united)  # Pools keep the bits of cards seen since, which are about to be hidden again.
            for pool in {pools[card] for card in group if card in pools}:
                united |= pool
            pools.update(dict.fromkeys(group, united))
