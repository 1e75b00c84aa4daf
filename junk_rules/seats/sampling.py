"""Deals again what one seat cannot know.

Cards keep their places, and their faces are dealt among them. Places and faces are both taken in an order that the
seat could work out, so the result depends on the seed and on what the seat knows, and never on the truth. Faces that
it has never seen are guessed first (see priors.py).
"""

from collections.abc import Hashable
from random import Random
from typing import NamedTuple

from ..engine.in_force import enrol_all, withdraw_all
from ..engine.journal import References, Sampled
from ..engine.laying_out import brought_cards
from ..engine.machine import Copies, Machine
from ..engine.sight import is_secret
from ..model.kinds import NONE
from . import redrawing
from .hints import ANY_FACE
from .knowledge import Knowledge
from .matching import Group, Matcher
from .priors import Prior
from .references import OWN_VARIABLES

_MOST_GUESSES = 20


class _Limits(NamedTuple):
    """What a place that holds an unknown card can take."""

    pool: int
    barred: tuple[str, ...]  # its zone's `never_holds`
    hint: int


class _Sharing(NamedTuple):
    """The places that can take the same faces, and what shares among them the cards that now wear those faces."""

    faces: list[int]  # by card
    slots: list[list[int]]
    matcher: Matcher


class Deal(NamedTuple):
    """A sample's table, with the open question as it was."""

    machine: Machine
    record: Sampled
    repointed: dict[redrawing.Reference, int]


def _places_out_of_sight(table: Machine, knowledge: Knowledge) -> list[int]:
    """Those with cards, in the order in which their zones are declared. That order settles what a seed deals."""
    layout = table.program.layout
    places = [place for place, cards in enumerate(table.zones) if cards and not knowledge.sees[place]]
    if layout.card_zones:  # These come last among the places.
        ranks = {zone: rank for rank, zone in enumerate(table.program.package.zones.values())}
        places.sort(key=lambda place: ranks[zone] if (zone := layout.places[place].zone) else 0)
    return places


class Dealer:
    """Does once the work that every sample of one position shares."""

    def __init__(self, machine: Machine, knowledge: Knowledge) -> None:
        self.seat, self.pools, self.hints = knowledge.seat, dict(knowledge.pools), dict(knowledge.hints)
        self.hands = list(knowledge.hands)
        self.table = table = machine.clone()
        for zone in self.hands:
            table.zones[zone] = tuple(sorted(table.zones[zone], key=knowledge.place_in_hand))
        self.unseen = [card for place in _places_out_of_sight(table, knowledge) for card in table.zones[place]]
        self._references: References = dict(knowledge.references.table)
        self._refs = dict(knowledge.refs.of), knowledge.refs.given
        self._loose = redrawing.loose_references(table, knowledge) if self._references else {}
        self.clear(table)
        table.archive = None
        self._never_seen = self._in_public_order(knowledge.never_seen & self.pools.keys())
        self._prior = Prior(table, self._never_seen) if self._never_seen else None
        self._sharing = None if self._prior else self._sharing_of(table.face)

    def clear(self, machine: Machine) -> None:
        """Takes out of a machine all that goes by the true faces, or that tells what the others did."""
        own_rules = (rule for rules in machine.in_force for rule in rules if not rule.captured.serial)
        machine.forgotten |= {rule.age for rule in own_rules if rule.card in self.pools}
        withdraw_all(machine, set(self.unseen))
        redrawing.forget_unseen_deeds(machine, self.seat, self.pools)
        machine.cause = NONE
        machine.times_asked = [times if seat == self.seat else 0 for seat, times in enumerate(machine.times_asked)]

    def _in_public_order(self, cards: set[int]) -> list[int]:
        """By the places that their faces could be in."""
        masks = list(dict.fromkeys(self.pools[card] for card in self.unseen if card in self.pools)) if cards else []
        return sorted(cards, key=lambda card: [mask >> card & 1 for mask in masks])

    def _sharing_of(self, faces: list[int]) -> _Sharing:
        """For faces that surely fit where they are."""
        sharing = self._groups(faces, strict=True)
        has_broken_a_never_holds = sharing.matcher.deal(Random(0)) is None
        return self._groups(faces, strict=False) if has_broken_a_never_holds else sharing

    def _guess(self, prior: Prior, rng: Random) -> _Sharing:
        """With guesses for the faces that the seat has never seen, which some way of sharing them out must fit."""
        for _ in range(_MOST_GUESSES):
            sharing = self._groups(self._with(prior.draw(rng)), strict=True)
            if sharing.matcher.deal(Random(0)) is not None:
                return sharing
        guesses = prior.draw_where(lambda card, face: bool(self.hints.get(card, ANY_FACE) >> face & 1), rng)
        return self._sharing_of(self._with(guesses))

    def _with(self, guesses: dict[int, int]) -> list[int]:
        return [guesses.get(card, face) for card, face in enumerate(self.table.face)]

    def _groups(self, faces: list[int], strict: bool) -> _Sharing:
        table, pools = self.table, self.pools
        layout, package = table.program.layout, table.program.package
        slots: dict[_Limits, list[int]] = {}
        hidden = sum(1 << card for card in pools)
        for card in self.unseen:
            if card in pools:
                zone = layout.places[table.place[card]].zone
                barred = zone.never_holds if zone and strict else ()
                slots.setdefault(_Limits(pools[card] & hidden, barred, self.hints.get(card, ANY_FACE)), []).append(card)
        masks = [each.pool for each in slots]
        order = sorted(pools, key=lambda card: (faces[card], [mask >> card & 1 for mask in masks]))
        if table.provenance:
            guessed = set(self._never_seen)
            order.sort(key=lambda card: (table.provenance[card], card in guessed))

        def fits(card: int, barred: tuple[str, ...]) -> bool:
            printed = layout.faces[faces[card]].card
            return not (printed and any(package.is_a(printed.type, name) for name in barred))

        groups = []
        for (pool, barred, hint), cards in slots.items():
            candidates = [card for card in order if pool >> card & 1 and (not barred or fits(card, barred))]
            groups.append(
                (
                    cards,
                    candidates if hint == ANY_FACE else [card for card in candidates if hint >> faces[card] & 1],
                )
            )
        groups.sort(key=lambda group: len(group[1]))
        matcher = Matcher([Group(len(cards), candidates) for cards, candidates in groups])
        return _Sharing(faces, [cards for cards, _ in groups], matcher)

    def deal(self, rng: Random) -> Deal:
        machine, sharing = self.table.clone(), self._guess(self._prior, rng) if self._prior else self._sharing
        assert sharing
        dealt, moved = sharing.matcher.deal(rng), {}
        assert dealt is not None, "it has been tried"
        machine.face = face = sharing.faces.copy()
        for slots, cards in zip(sharing.slots, dealt, strict=True):
            rng.shuffle(cards)
            for slot, card in zip(slots, cards, strict=True):
                face[slot], moved[card] = sharing.faces[card], slot
        for card, slot in moved.items() if machine.provenance else ():
            machine.provenance[slot] = self.table.provenance[card]
        copies = self._copies_with(sharing.faces).items()
        machine.copies = Copies({each: tuple([moved.get(card, card) for card in cards]) for each, cards in copies})
        enrol_all(machine, self.unseen)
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
