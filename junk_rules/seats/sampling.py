"""Deals again what one seat cannot know.

Cards keep their places, and their faces are dealt among them. Places and faces are both taken in an order that the
seat could work out, so the result depends on the seed and on what the seat knows, and never on the truth. Faces that
it has never seen are guessed first (see priors.py).
"""

from collections.abc import Hashable, Mapping
from functools import cached_property, lru_cache, reduce
from itertools import chain, compress, count, groupby
from operator import or_
from random import Random
from typing import NamedTuple

from ..engine import at_once
from ..engine.driver import run
from ..engine.in_force import enrol_all, withdraw_all
from ..engine.journal import References, Sampled
from ..engine.laying_out import brought_cards
from ..engine.machine import Copies, Machine
from ..engine.program import Program
from ..engine.sight import is_secret
from ..model.kinds import NONE
from . import redrawing
from .hints import ANY_FACE
from .knowledge import Knowledge
from .matching import Group, Matcher
from .priors import Prior
from .references import OWN_VARIABLES

_MOST_GUESSES = 20
_DIGITS_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")
_BIT = (1).__lshift__  # of a card, in a pool


# What a place that holds an unknown card can take: its pool, its zone's `never_holds`, and its hint.
_Limits = tuple[int, tuple[str, ...], int]


class _Sharing(NamedTuple):
    """The places that can take the same faces, and what shares among them the cards that now wear those faces."""

    faces: list[int]  # by card
    slots: list[list[int]]
    matcher: Matcher

    def can_be_dealt(self) -> bool:
        pairs = zip(self.slots, self.matcher.groups, strict=True)
        fit_where_they_are = all(group.as_a_set.issuperset(cards) for cards, group in pairs)
        return fit_where_they_are or self.matcher.deal(Random(0)) is not None


class Deal(NamedTuple):
    """A sample's table, with the open question as it was."""

    machine: Machine
    record: Sampled
    repointed: dict[redrawing.Reference, int]


def _places_out_of_sight(table: Machine, knowledge: Knowledge) -> list[int]:
    """Those with cards, in the order in which their zones are declared. That order settles what a seed deals."""
    layout = table.program.layout
    places = [place for place in compress(count(), table.zones) if not knowledge.sees[place]]
    if layout.card_zones:  # These come last among the places.
        ranks = {zone: rank for rank, zone in enumerate(table.program.package.zones.values())}
        places.sort(key=lambda place: ranks[zone] if (zone := layout.places[place].zone) else 0)
    return places


class _DealtCopies(Copies):
    """Each copy has gone where its face has. Most samples name few cards, so a face's are found when it is named."""

    __slots__ = ("before", "face_went_to", "filled_in")

    before: Copies
    face_went_to: Mapping[int, int]
    filled_in: Copies | None

    def __missing__(self, face: int) -> tuple[int, ...]:
        if cards := self.before.get(face):
            self[face] = cards = tuple(map(self.face_went_to.get, cards, cards))
        return cards or ()

    def whole(self) -> Copies:
        if self.filled_in is None:
            self.filled_in = Copies({face: self[face] for face in self.before})
        return self.filled_in


def _shuffle(cards: list[int], rng: Random) -> None:
    """Just as `rng.shuffle` does, in half the time."""
    random_bits = rng.getrandbits
    for last in range(len(cards) - 1, 0, -1):
        size = (last + 1).bit_length()
        while (other := random_bits(size)) > last:
            pass
        cards[last], cards[other] = cards[other], cards[last]


@lru_cache(maxsize=64)
def _cards_of(pool: int) -> frozenset[int]:
    """A set is much quicker to ask than a bit of a long number, and most pools stay the same for many turns."""
    return frozenset(compress(count(), f"{pool:b}"[::-1].encode().translate(_DIGITS_AS_FLAGS)))


@lru_cache(maxsize=64)
def _faces_allowed(program: Program, barred: tuple[str, ...]) -> list[bool]:
    """By face, in a zone that never holds these types."""
    is_a, faces = program.package.is_a, program.layout.faces
    return [not (each.card and any(is_a(each.card.type, name) for name in barred)) for each in faces]


@lru_cache(maxsize=64)
def _bars_any_type(program: Program) -> bool:
    return any(zone.never_holds for zone in program.package.zones.values())


class Dealer:
    """Does once the work that every sample of one position shares."""

    def __init__(self, machine: Machine, knowledge: Knowledge) -> None:
        self.seat, self.pools, self.hints = knowledge.seat, knowledge.pools.copy(), knowledge.hints.copy()
        self.hands = list(knowledge.hands)
        self.table = table = machine.clone()
        table.copies = table.copies.whole()
        for zone in self.hands:
            table.zones[zone] = knowledge.in_public_order(table.zones[zone])
        self._places = _places_out_of_sight(table, knowledge)
        zone_names, with_rules = table.program.layout.zone_names, table.program.zones_with_rules
        # The unseen cards that lie where a card can have rules in force.
        self.with_rules = [
            card for place in self._places if zone_names[place] in with_rules for card in table.zones[place]
        ]
        self._references: References = knowledge.references.table.copy()
        self._refs = knowledge.refs.of.copy(), knowledge.refs.given
        self._loose = redrawing.loose_references(table, knowledge) if self._references else {}
        self.clear(table)
        table.archive = None
        self._never_seen = self._in_public_order({card for card in knowledge.never_seen if card in self.pools})
        self._prior = Prior(table, self._never_seen) if self._never_seen else None
        self._sharing = None if self._prior else self._sharing_of(table.face)

    @cached_property
    def unseen(self) -> list[int]:
        return [card for place in self._places for card in self.table.zones[place]]

    def clear(self, machine: Machine) -> None:
        """Takes out of a machine all that goes by the true faces, or that tells what the others did."""
        if self.with_rules:
            rules = chain.from_iterable(machine.in_force)
            machine.forgotten |= {rule.age for rule in rules if rule.card in self.pools and not rule.is_lasting}
            withdraw_all(machine, set(self.with_rules))
        redrawing.forget_unseen_deeds(machine, self.seat, self.pools)
        machine.cause = NONE
        machine.times_asked = [times if seat == self.seat else 0 for seat, times in enumerate(machine.times_asked)]

    def _in_public_order(self, cards: set[int]) -> list[int]:
        """By the places that their faces could be in."""
        masks = list(dict.fromkeys(self.pools[card] for card in self.unseen if card in self.pools)) if cards else []
        return sorted(cards, key=lambda card: [mask >> card & 1 for mask in masks])

    def _sharing_of(self, faces: list[int]) -> _Sharing:
        """For faces that surely fit where they are, unless a rule has broken a `never_holds`."""
        sharing = self._groups(faces, strict=True)
        if not _bars_any_type(self.table.program) or sharing.can_be_dealt():
            return sharing
        return self._groups(faces, strict=False)

    def _guess(self, prior: Prior, rng: Random) -> _Sharing:
        """With guesses for the faces that the seat has never seen, which some way of sharing them out must fit."""
        for _ in range(_MOST_GUESSES):
            sharing = self._groups(self._with(prior.draw(rng)), strict=True)
            if sharing.can_be_dealt():
                return sharing
        guesses = prior.draw_where(lambda card, face: bool(self.hints.get(card, ANY_FACE) >> face & 1), rng)
        return self._sharing_of(self._with(guesses))

    def _with(self, guesses: dict[int, int]) -> list[int]:
        return [guesses.get(card, face) for card, face in enumerate(self.table.face)]

    def _groups(self, faces: list[int], strict: bool) -> _Sharing:
        slots = self._slots(strict)
        in_pool = self._in_each_pool(faces, list(dict.fromkeys([pool for pool, _, _ in slots])))
        groups = []
        for (pool, barred, hint), cards in slots.items():
            candidates = in_pool[pool]
            if barred:
                allowed = _faces_allowed(self.table.program, barred)
                candidates = [card for card in candidates if allowed[faces[card]]]
            if hint != ANY_FACE:
                candidates = [card for card in candidates if hint >> faces[card] & 1]
            as_a_set = _cards_of(pool) if len(candidates) == len(in_pool[pool]) else frozenset(candidates)
            groups.append((cards, Group(len(cards), candidates, as_a_set)))
        groups.sort(key=lambda pair: len(pair[1].candidates))
        return _Sharing(faces, [cards for cards, _ in groups], Matcher([group for _, group in groups]))

    def _in_each_pool(self, faces: list[int], pools: list[int]) -> dict[int, list[int]]:
        """The cards of each, by their faces and then by the pools that they are in."""
        members = {pool: _cards_of(pool) for pool in pools}
        order = list(self.pools)
        if sum(pools) != reduce(or_, pools, 0):  # Some card is in two. Each sort keeps the order of the one before.
            for cards in reversed(members.values()):
                order.sort(key=cards.__contains__)
        order.sort(key=faces.__getitem__)
        if self.table.provenance:
            guessed = set(self._never_seen)
            order.sort(key=lambda card: (self.table.provenance[card], card in guessed))
        return {pool: list(filter(cards.__contains__, order)) for pool, cards in members.items()}

    def _slots(self, strict: bool) -> dict[_Limits, list[int]]:
        """The unknown cards, by what their places can take."""
        pools, hints = self.pools, self.hints
        slots: dict[_Limits, list[int]] = {}
        hidden = sum(map(_BIT, pools))
        for place in self._places:
            zone, cards = self.table.program.layout.places[place].zone, self.table.zones[place]
            barred = zone.never_holds if zone and strict else ()
            # Cards that lie together mostly have the very same pool, and a long number is slow to look up.
            for pool, alike in groupby(filter(pools.__contains__, cards), pools.__getitem__):
                if not hints:
                    slots.setdefault((pool & hidden, barred, ANY_FACE), []).extend(alike)
                    continue
                for card in alike:
                    slots.setdefault((pool & hidden, barred, hints.get(card, ANY_FACE)), []).append(card)
        return slots

    def deal(self, rng: Random) -> Deal:
        machine, sharing = self.table.clone(), self._guess(self._prior, rng) if self._prior else self._sharing
        assert sharing
        dealt = sharing.matcher.deal(rng)
        moved: dict[int, int] = {}
        assert dealt is not None, "it has been tried"
        machine.face = face = sharing.faces.copy()
        for slots, cards in zip(sharing.slots, dealt, strict=True):
            _shuffle(cards, rng)
            moved.update(zip(cards, slots, strict=True))
        for card, slot in moved.items():
            face[slot] = sharing.faces[card]
        for card, slot in moved.items() if machine.provenance else ():
            machine.provenance[slot] = self.table.provenance[card]
        machine.copies = copies = _DealtCopies()
        copies.before, copies.face_went_to, copies.filled_in = self._copies_with(sharing.faces), moved, None
        enrol_all(machine, self.with_rules)
        machine.seed, machine.draws, machine.fixed_chance = rng.randbytes(16), 0, None

        repointed = self._new_cards(moved, rng)
        redrawing.repoint(machine, repointed)
        redrawing.redraw_variables(machine, self.seat, rng)
        redrawing.follow_faces_in_names(machine, moved, self.table)
        redrawing.follow_faces_in_lasting_rules(machine, moved)
        redrawing.redraw_unread(machine, self.seat, rng)
        redrawing.forget_answers(machine, self.seat)
        known = self.seat, self.pools, moved, machine.shown_to, self.hints, self._known_references(repointed)
        never_seen, brought = frozenset(map(moved.__getitem__, self._never_seen)), brought_cards(machine)
        record = Sampled(tuple(machine.zones), tuple(face), *known, self._refs, is_secret(machine), never_seen, brought)
        machine.journal.append(record)
        return Deal(machine, record, repointed)

    def deal_to_the_asked(self, rng: Random) -> Machine:
        """A whole sample, for a seat that is asked. Any others are asked afresh, about the cards that they now have."""
        machine = self.deal(rng).machine
        if at_once.is_gathering(machine) and not at_once.gather(machine, run):
            run(machine)
        at_once.put_first(machine, self.seat)
        return machine

    def _copies_with(self, faces: list[int]) -> Copies:
        """The table's, with each guess among the copies of its face."""
        if not self._never_seen:
            return self.table.copies
        guessed, copies = set(self._never_seen), Copies()
        kept = [(face, card) for face, cards in self.table.copies.items() for card in cards if card not in guessed]
        for face, card in (*kept, *((faces[card], card) for card in self._never_seen)):
            copies[face] += (card,)
        return copies

    def _new_cards(self, moved: dict[int, int], rng: Random) -> dict[redrawing.Reference, int]:
        """A loose reference goes where its face has gone. If the seat never saw that, it goes to any card like it."""
        table, blank = self.table, self.table.program.layout.blank
        unseen = [card for (_, card), face in self._loose.items() if face == blank[face] and card in self.pools]
        new_cards = {card: moved.get(card, card) for _, card in self._loose if card not in unseen}
        for card in dict.fromkeys(unseen):
            # A card's variables never leave its zone.
            stays = (OWN_VARIABLES, card) in self._loose
            alike = [
                each
                for each in self.unseen
                if self.pools.get(each) == self.pools[card] and (not stays or table.place[each] == table.place[card])
            ]
            new_cards[card] = rng.choice([each for each in alike if each not in new_cards.values()] or alike)
        return {(holder, card): new_cards[card] for holder, card in self._loose}

    def _known_references(self, repointed: dict[redrawing.Reference, int]) -> References:
        if not repointed:
            return self._references
        table: dict[int, dict[Hashable, int | None]] = {
            card: {holder: None for holder, face in each.items() if face is None}
            for card, each in self._references.items()
        }
        for (holder, card), new in repointed.items():
            table[new] = {**table.get(new, {}), holder: self._loose[holder, card]}
        return table
