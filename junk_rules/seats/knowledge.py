"""What one seat knows of where each card is, worked out from the journal.

A card that the seat cannot name has a *pool*: a bit for each card whose face it could have. A shuffle, or a card
leaving a hand unseen, unites pools. Places in a face-down pile are public, and places in a hand are not, so all the
unknown cards of one hand and one back share a pool. Hints narrow that further. Nothing more is inferred.

A face from another seat's deck list is *never seen* until the seat sees it. It could be that of any card in the game,
and not only of one in its pool.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import compress, count

from ..engine import journal
from ..engine.layout import NOWHERE, Layout
from ..engine.sight import was_shown
from ..model.kinds import NONE, RuleValue
from . import hints
from .references import OWN_VARIABLES, References
from .refs import Refs

# The commonest records that say nothing of where cards are.
_OF_NO_CARDS = frozenset([journal.Paused, journal.VariableSet, journal.Acted, journal.Caused])


class Knowledge:
    def __init__(self, layout: Layout, seat: int, keeps_refs: bool = True) -> None:
        """Only views and logs need refs."""
        self.layout, self.seat, self.sees, self.keeps_refs = layout, seat, layout.sees[seat], keeps_refs
        self.face: list[int] = []  # by card: the truth, which `face_of` keeps back where it must
        self.pools: dict[int, int] = {}  # by card
        self.never_seen: set[int] = set()  # some of the cards that have a pool
        self.hints: hints.Hints = {}  # on unknown cards, and on any that lie where everyone can follow them
        self.references = References()
        self.refs = Refs()  # for the cards that it can name, and any that lie in an ordered zone
        self.orders: dict[int, tuple[int, ...]] = {}  # the cards of each ordered zone, by place
        self.is_secret = False  # whether the journal has come to a point under `secretly:`
        self.hands: dict[int, set[int]] = {}  # the cards in the hands that it does not see, by place
        self._hand_of: dict[int, int] = {}
        # The hands that have taken cards whose pools are still to be united. A long deal thus unites them only once.
        self._filling: set[int] = set()

    def copy(self) -> Knowledge:
        self.settle()
        new = Knowledge(self.layout, self.seat, self.keeps_refs)
        new.face, new.pools, new._hand_of = self.face.copy(), self.pools.copy(), self._hand_of.copy()
        new.hands = {place: cards.copy() for place, cards in self.hands.items()}
        new.hints, new.references, new.is_secret = self.hints.copy(), References(self.references.table), self.is_secret
        new.orders, new.never_seen = self.orders.copy(), self.never_seen.copy()
        new.refs = Refs(self.refs.of, self.refs.given)
        return new

    def face_of(self, card: int) -> int:
        return self.layout.blank[self.face[card]] if card in self.pools else self.face[card]

    def face_held_by(self, holder: Hashable, card: int) -> int:
        """The face by which the seat knows a card that a variable holds."""
        remembered = self.references.loose_face(holder, card)
        return self.face_of(card) if remembered is None else remembered

    def ref_of(self, card: int) -> int | None:
        """For a card that something speaks of. In another's hand, the seat cannot tell which card that is."""
        return None if card in self._hand_of else self.refs.of.get(card)

    def ref_in_move(self, card: int, source: int, target: int) -> int | None:
        """For a card that the latest record has moved. If it has gone out of sight, this is the ref that it had."""
        return self.refs.of.get(card) if self.sees[target] or source == target else self.refs.on_arrival[card]

    def position(self, card: int) -> int:
        """From 1 in an ordered zone, and 0 in any other."""
        return next((cards.index(card) + 1 for cards in self.orders.values() if card in cards), 0)

    def place_in_hand(self, card: int) -> tuple[int, int]:
        """A key for sorting a hand, which gives the same whatever its true order."""
        return self.face_of(card), self.hints.get(card, hints.ANY_FACE)

    def in_public_order(self, hand: Sequence[int]) -> tuple[int, ...]:
        """The hand, sorted by `place_in_hand`."""
        return tuple(sorted(hand, key=self.place_in_hand if self.hints else self.face_of))

    def place_among_the_known(self, card: int) -> tuple[int, int]:
        """The same for the cards that it remembers in a hand, among which twins go by their refs."""
        return self.face[card], self.refs.of[card]

    def settle(self) -> None:
        """Must come before any pool is read or changed. Which cards have a pool is always up to date."""
        if self._filling:
            for place in self._filling:
                self._unite_in_a_hand(self.hands[place])
            self._filling.clear()

    def _unite_in_a_hand(self, hand: set[int]) -> None:
        """Its unknown cards. Mostly they all came from one pile, and nothing is left to do."""
        if self.references.table or len(set(map(self.pools.get, hand)) - {None}) > 1:
            self._unite(filter(self.pools.__contains__, hand), keep_hints=True)

    def read(self, entries: Iterable[journal.Entry]) -> None:
        """The same as to take in each as a record, but most are passed over before they are made into one."""
        paused = journal.PAUSED
        for entry in entries:
            if type(entry) is tuple:
                if entry[0] == journal.MOVED:
                    _, cards, source, target = entry
                    self._moved(cards, source, target)
                elif entry[0] == journal.CARD_VARIABLE_SET:
                    self._card_variable_set(*entry[1:])
                elif entry[0] == journal.POINTED:
                    self.references.point(*entry[1:])
            elif entry is not paused:
                self.take_in(journal.as_record(entry))

    def take_in(self, record: journal.Record) -> None:
        # This runs for every record and every seat, and `type(...) is` takes half the time of a `match`.
        if type(record) is journal.Moved:
            self._moved(record.cards, record.source, record.target)
        elif type(record) in _OF_NO_CARDS:
            pass
        elif type(record) is journal.Shuffled:
            self._shuffled(record.cards, record.place)
            if self.keeps_refs:
                self._give_new_refs(record)
        elif type(record) is journal.Shown:
            if record.is_for(self.seat):
                self._learn(record.cards)
        elif type(record) is journal.Pointed:
            self.references.point(record.slot, record.cards)
        elif type(record) is journal.CardVariableSet:
            self._card_variable_set(record.card, record.variable, record.value)
        elif type(record) is journal.Hinted:
            self._hinted(record)
        elif type(record) is journal.Exchanged:
            self._exchanged(record.moves)
        elif type(record) is journal.Reordered:
            self.orders[record.place] = record.cards
        elif type(record) is journal.Veiled:
            self.is_secret = record.is_secret
        elif type(record) is journal.FaceChanged:
            self.face[record.card] = record.face
        elif type(record) is journal.Created:
            self._created(record)
        elif type(record) is journal.Vanished:
            self._learn([record.card])
        elif type(record) is journal.LaidOut:
            self._lay_out(record.zones, record.faces)
            self._hide_deck_lists(record)
            self._give_all_refs(record.zones)
        elif type(record) is journal.Sampled:
            self._lay_out(record.zones, record.faces)
            self._after_sample(record)
            if record.seat == self.seat:
                self.refs = Refs(*record.refs)
            else:
                self._give_all_refs(record.zones)

    def _card_variable_set(self, card: int, variable: int, value: RuleValue) -> None:
        self.references.point(OWN_VARIABLES, card)
        if variable in self.layout.card_variables_with_cards:
            self.references.point((card, variable), value)

    def _lay_out(self, zones: Sequence[tuple[int, ...]], faces: Sequence[int]) -> None:
        self.face, self.pools, self.never_seen, self._filling = list(faces), {}, set(), set()
        self.hints, self.references, self.is_secret = {}, References(), False
        self.orders = {place: zones[place] for place in self.layout.ordered if place < len(zones)}
        self.hands = {place: set(zones[place]) for place in self.layout.hands if not self.sees[place]}
        self._hand_of = {card: place for place, cards in self.hands.items() for card in cards}

    def _hide_deck_lists(self, record: journal.LaidOut) -> None:
        for place, cards in enumerate(record.zones) if record.brought else ():
            if not self.sees[place]:
                self._hide_for_good([card for card in cards if record.brought.get(card, self.seat) != self.seat])

    def _hide_for_good(self, cards: Sequence[int]) -> None:
        """The seat has never seen these cards, and cannot tell them apart."""
        self.pools.update({card: 1 << card for card in cards})
        self.never_seen.update(cards)
        self._unite(cards)

    def _created(self, record: journal.Created) -> None:
        cards, place = record.cards, record.place
        self.face[cards[0] : cards[0]] = [record.face] * len(cards)
        if self.layout.ordered:
            on_them = (each for card in cards for each in self.layout.places_on(card))
            self.orders |= {each: () for each in on_them if each in self.layout.ordered}
            self._keep_order(cards, NOWHERE, place)
        is_a_known_copy = record.original != NONE and record.original not in self.pools
        if not (self.sees[place] or record.is_named or is_a_known_copy):
            self._hide_for_good(cards)
        self._arrive(cards, place)
        self._give_refs(cards, place)

    def _after_sample(self, record: journal.Sampled) -> None:
        """The sampling seat knows what it knew. The others know only what lies before their eyes, and the hints."""
        if record.seat == self.seat:
            renumbered = {
                pool: sum(1 << new for old, new in record.face_went_to.items() if pool >> old & 1)
                for pool in set(record.pools.values())
            }
            self.pools = {card: renumbered[pool] for card, pool in record.pools.items()}
            self.never_seen = set(record.never_seen)
        else:
            hidden = [card for place, cards in enumerate(record.zones) if not self.sees[place] for card in cards]
            by_list: dict[int, list[int]] = {}
            for card in hidden:
                if not was_shown(record.shown_to.get(card, 0), self.seat):
                    by_list.setdefault(record.brought.get(card, NONE), []).append(card)
            for seat, cards in by_list.items():
                (self._unite if seat in (NONE, self.seat) else self._hide_for_good)(cards)
        self.hints, self.references, self.is_secret = (
            dict(record.hints),
            References(record.references),
            record.is_secret,
        )
        for card in self.references.table.keys() - self.pools.keys():
            self.references.find([card])

    def _hinted(self, record: journal.Hinted) -> None:
        cards, is_a_hand = (*record.fitting, *record.others), self.layout.places[record.place].is_a_hand
        hints.narrow(self.hints, record, [card for card in cards if card in self.pools or not is_a_hand])

    def _shuffled(self, cards: Sequence[int], place: int) -> None:
        if self.sees[place]:
            self._drop_hints(cards)
        elif place not in self.hands:
            self.settle()
            self._unite(cards)

    def _moved(self, cards: tuple[int, ...], source: int, target: int) -> None:
        if self.orders:
            self._keep_order(cards, source, target)
        if source == target:
            return
        if self.sees[target]:
            if self.sees[source] and not self.hints:  # The seat knows them, and goes on following them.
                return
            self._learn(cards)
        if (hand := self.hands.get(source)) is not None:
            self.settle()
            # Unless the whole hand leaves, and can still be followed, the seat cannot tell which cards these are.
            followed = len(hand) == len(cards) and (len(cards) == 1 or target in self.hands)
            if not self.sees[target] and not followed:
                backs = {self.layout.blank[self.face[card]] for card in cards}
                self._unite([card for card in hand if self.layout.blank[self.face[card]] in backs])
            hand.difference_update(cards)
            for card in cards:
                del self._hand_of[card]
        self._arrive(cards, target)

    def _keep_order(self, cards: tuple[int, ...], source: int, target: int) -> None:
        if source in self.orders:
            self.orders[source] = tuple(card for card in self.orders[source] if card not in cards)
        if target in self.orders:
            self.orders[target] += cards

    def _arrive(self, cards: tuple[int, ...], target: int) -> None:
        if (hand := self.hands.get(target)) is not None:
            hand.update(cards)
            self._hand_of.update(dict.fromkeys(cards, target))
            self._filling.add(target)
        if self.keeps_refs and not self.sees[target]:
            self._follow_out_of_sight(cards, target)
        if self.hints and (self.layout.sees[NONE][target] or self.layout.places[target].is_a_hand):
            self._drop_hints([card for card in cards if card not in self.pools])

    def _exchanged(self, moves: Sequence[journal.Moved]) -> None:
        """Every zone is emptied before any is filled, so the cards of two hands never mix."""
        self.settle()
        for each in moves:
            self._keep_order(each.cards, each.source, each.target)
            if self.sees[each.target]:
                self._learn(each.cards)
            if each.source in self.hands:
                if not self.sees[each.target] and each.target not in self.hands:
                    self._unite(each.cards)
                self.hands[each.source] = set()
                for card in each.cards:
                    del self._hand_of[card]
        for each in moves:
            self._arrive(each.cards, each.target)

    def _drop_hints(self, cards: Iterable[int]) -> None:
        for card in self.hints.keys() & cards:
            del self.hints[card]

    def _learn(self, cards: Sequence[int]) -> None:
        if not self.pools.keys().isdisjoint(cards):
            self._learn_faces(cards)
        if not self.keeps_refs:
            return
        if not self._hand_of.keys().isdisjoint(cards):
            for hand in self.hands.values():
                if not hand.isdisjoint(cards) and any(map(self.refs.of.__contains__, hand)):
                    self._match_refs([card for card in cards if card in hand], hand)
        self.refs.give(cards)

    def _learn_faces(self, cards: Sequence[int]) -> None:
        known_copies: dict[int, dict[int, list[int]]] = {}  # by hand, and then by face
        self.settle()
        for card in cards:
            if card in self.pools:
                place = self._hand_of.get(card)
                if place is not None and place not in known_copies:
                    known_copies[place] = self._known_in_hand(place, being_shown=cards)
                # If a copy was known to be in that hand, this may be it: the seat must not learn that there were two.
                if place is not None and (copies := known_copies[place].get(self.face[card])):
                    self._trade_with(copies.pop(0), card)
                    continue
                if place is not None and self.hints:
                    alike = [each for each in self.hands[place] if self.face_of(each) == self.face_of(card)]
                    hints.take_out(self.hints, card, self.face[card], alike)
                if card in self.never_seen:
                    self._see_for_the_first_time(card, being_shown=cards)
                del self.pools[card]
        if self.references.table:
            self.references.find(cards)

    def _see_for_the_first_time(self, card: int, being_shown: Sequence[int]) -> None:
        """If this may be a copy that the seat has seen before, it must not learn that the list has one more."""
        self.never_seen.remove(card)
        for other in self.pools.keys() - self.never_seen:
            if self.face[other] == self.face[card] and self.pools[card] >> other & 1 and other not in being_shown:
                self.never_seen.add(other)
                return

    def _trade_with(self, known_copy: int, card: int) -> None:
        """The card becomes known, and its copy takes its place among the unknown ones."""
        self.references.lose([known_copy], self.face_of)
        self.pools[known_copy] = self.pools.pop(card)
        if card in self.never_seen:
            self.never_seen ^= {card, known_copy}
        if card in self.hints:
            self.hints[known_copy] = self.hints.pop(card)
        self._rewrite(1 << known_copy | 1 << card, card, known_copy)

    def _known_in_hand(self, place: int, being_shown: Sequence[int]) -> dict[int, list[int]]:
        """By face."""
        known: dict[int, list[int]] = {}
        if cards := self.hands[place].difference(self.pools):
            for card in sorted(cards.difference(being_shown)):
                known.setdefault(self.face[card], []).append(card)
        return known

    def _rewrite(self, dropped: int, old: int = 0, new: int | None = None) -> None:
        """Takes some bits out of every pool. With `new`, the pools that had the card `old` get that one."""
        rewritten = {
            pool: pool & ~dropped | (0 if new is None else (pool >> old & 1) << new)
            for pool in set(self.pools.values())
            if pool & dropped
        }
        if rewritten:
            self.pools.update([(card, rewritten[pool]) for card, pool in self.pools.items() if pool in rewritten])

    def _unite(self, cards: Iterable[int], keep_hints: bool = False) -> None:
        """The seat can no longer tell apart those of these cards that have the same back."""
        pools = self.pools
        blank, face = self.layout.blank, self.face
        by_back: dict[int, list[int]] = defaultdict(list)
        for card in cards:
            by_back[blank[face[card]]].append(card)
        for group in by_back.values():
            united = sum([1 << card for card in group if card not in pools])
            if united and len(group) == 1:
                continue
            if self.references.table and len(group) > 1:
                self.references.lose(group, self.face_of)
            if self.hints and not keep_hints and not self.hints.keys().isdisjoint(group):
                hints.mix(self.hints, group, {card: self.face[card] for card in group if card not in pools})
            if united:
                self._rewrite(united)  # Pools keep the bits of cards seen since, which are about to be hidden again.
                if self.keeps_refs:
                    self.refs.end(group)
            for pool in {pools[card] for card in group if card in pools}:
                united |= pool
            pools.update(dict.fromkeys(group, united))

    # Refs

    def _give_all_refs(self, zones: Sequence[tuple[int, ...]]) -> None:
        self.refs.of.clear()
        for place in compress(count(), zones):
            self._give_refs(zones[place], place)

    def _give_new_refs(self, shuffled: journal.Shuffled) -> None:
        """Which of a hand's cards were shuffled is a secret, and so is the shuffle itself if no log tells of it."""
        zone = self.layout.places[shuffled.place].zone
        if shuffled.place not in self.hands:
            self.refs.end(shuffled.cards)
        elif zone and zone.shown:
            self.refs.end(shuffled.pile)
        self._give_refs(shuffled.pile, shuffled.place)

    def _give_refs(self, cards: Sequence[int], place: int) -> None:
        if not self.keeps_refs:
            return
        if self.sees[place] or place in self.orders:
            self.refs.give(cards)
        else:
            self._give_refs_by_face(cards)

    def _give_refs_by_face(self, cards: Iterable[int]) -> None:
        """For cards whose order is not the seat's to know."""
        self.refs.give(sorted([card for card in cards if card not in self.pools], key=self.face.__getitem__))

    def _follow_out_of_sight(self, cards: Sequence[int], place: int) -> None:
        """The seat follows any card in an ordered zone, and a known one in a pile. In a hand it loses them all."""
        refs = self.refs
        if place in self.orders:
            refs.give(cards)
        for card in cards:
            refs.on_arrival[card] = refs.of.get(card)
        if place not in self.orders and not refs.of.keys().isdisjoint(cards):
            zone = self.layout.places[place].zone
            is_followed = zone and zone.remembered and place not in self.hands
            refs.end([card for card in cards if card in self.pools] if is_followed else cards)
            self._give_refs_by_face(cards)

    def _match_refs(self, shown: Sequence[int], hand: set[int]) -> None:
        """A card that is shown from a hand is taken to be one that was known to be there, if any could be it."""
        with_refs = [card for card in hand if card in self.refs.of]
        for face in {self.face[card] for card in shown}:
            twins = [card for card in with_refs if self.face[card] == face]
            self.refs.put_first([card for card in dict.fromkeys(shown) if self.face[card] == face], twins, self.pools)
