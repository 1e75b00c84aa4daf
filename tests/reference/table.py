"""The state of one game, chance, and everything that moves cards."""

import copy
import hashlib
from dataclasses import dataclass
from typing import NamedTuple

from junk_rules.model import statements as stmt


class Fault(Exception):
    """What the library raises as a RuleError."""


class Place(NamedTuple):
    zone: object  # a ZoneDef
    owner: int | None  # the seat or the card that has it


NOWHERE = Place(None, None)


class InForce(NamedTuple):
    rule: stmt.Rule
    card: int | None
    owner: int | None
    serial: int = 0  # of a lasting rule
    captured: tuple = ()
    age: int = 0

    @property
    def identity(self):
        return self.rule, self.card, self.serial


@dataclass(eq=False)
class Opened:
    """One time that a phase is open."""

    phase: object
    seat: int


def empty(kind):
    return {"number": 0, "flag": False, "text": "", "list": (), "zone": NOWHERE}.get(kind.base)


def default(variable):
    kind = variable.kind
    return empty(kind) if kind.base in ("card", "face", "player", "zone") else variable.default


def exists(place):
    """A zone of nobody, or of no card, can be named but holds nothing."""
    return place.zone is not None and (place.zone.owner == "game" or place.owner is not None)


class Table:
    def __init__(self, model, players, seed, settings, ask_always):
        self.model, self.package = model, model.package
        self.seats, self.ask_always = tuple(range(players)), ask_always
        self.seed, self.draws = f"{seed}:".encode(), 0
        self.variables = {(self.package.variables[name], None): value for name, value in settings.items()}
        self.rules_made = 0
        self.said = []
        self.outcome = None
        self.nodes_run = set()  # the classes of the nodes that have been run, for measuring a test's reach
        # Cards are numbered in the order of the files, as if every seat were taken.
        self.printed, self.homes = {}, {}
        number = 0
        for card in self.package.cards.values():
            zone = self.package.zones[card.starts_in]
            for seat in range(self.package.player_counts[-1]) if zone.owner == "player" else [None]:
                for _ in range(card.copies):
                    if seat is None or seat < players:
                        self.printed[number], self.homes[number] = card, Place(zone, seat)
                    number += 1
        self.lay_out()

    def lay_out(self):
        """At the start, and after `start over`."""
        self.variables = {key: value for key, value in self.variables.items() if key[0].outlasts_a_restart}
        self.variables = {key: value for key, value in self.variables.items() if key[0].owner != "card"}
        self.current, self.left = 0, frozenset()
        self.face, self.place, self.piles = dict(self.printed), dict(self.homes), {}
        self.shown_to = {}  # by hidden card: the seats that may choose it by its face
        self.uses = {}  # by (rule, card, key)
        self.turned = frozenset()  # the cards that have been turned into another since they last moved
        self.latches = {}  # by a watcher's identity: the seats for whom its condition has held since it fired
        self.under_way = []  # open phases, events whose `before` rules are running, and `instead of` rules
        self.until = {}  # by a lasting rule's serial: (phase, edge, whose, the `Opened` that it ends with)
        self.in_force = [InForce(rule, None, None) for rule in self.model.rules if rule.header.holder is None]
        for card, home in self.homes.items():
            self.piles[home] = (*self.cards_in(home), card)
        for pile in self.piles.values():
            for card in pile:
                self.refresh(card)

    def copy(self):
        twin = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict):
                setattr(twin, name, value.copy())
        return twin

    # Reading

    def from_current(self):
        return self.seats[self.current :] + self.seats[: self.current]

    def playing(self):
        return tuple(seat for seat in self.from_current() if seat not in self.left)

    def cards_in(self, place):
        return self.piles.get(place, ())

    def place_of(self, card):
        return self.place.get(card, NOWHERE)

    def copies(self, face):
        return tuple(card for card, printed in self.printed.items() if printed is face)

    def host(self, card):
        place = self.place_of(card)
        return place.owner if place.zone and place.zone.owner == "card" else None

    def owner(self, card):
        return self.place_of(card).owner if self.host(card) is None else self.owner(self.host(card))

    def concerned(self, card):
        return self.current if self.owner(card) is None else self.owner(card)

    def attached_to(self, card):
        zones = [zone for zone in self.package.zones.values() if zone.owner == "card"]
        return [other for zone in zones for other in self.cards_in(Place(zone, card))]

    def variable(self, variable, owner):
        if variable.owner != "game" and owner is None:
            return empty(variable.kind)
        return self.variables.get((variable, owner), default(variable))

    def is_a(self, face, type_name):
        return face is not None and self.package.is_a(face.type, type_name)

    def sees(self, seat, place):
        seen_by = place.zone.seen_by if exists(place) else "nobody"
        return seen_by == "everyone" or (seen_by == "owner" and place.owner == seat)

    def knows_face(self, seat, card):
        return self.sees(seat, self.place_of(card)) or seat in self.shown_to.get(card, ())

    # Chance

    def _random_bytes(self, size):
        self.draws += 1
        return hashlib.shake_128(self.seed + self.draws.to_bytes(8, "little")).digest(size)

    def below(self, bound):
        return int.from_bytes(self._random_bytes(16), "little") % bound

    def shuffled(self, cards):
        data = self._random_bytes(8 * len(cards))
        numbers = {card: int.from_bytes(data[8 * index : 8 * index + 8], "little") for index, card in enumerate(cards)}
        return sorted(cards, key=numbers.get)

    # The rules of cards

    def refresh(self, card):
        """A rule that applied before, and still does, stays as it was but for its owner."""
        face, zone, owner = self.face[card], self.place[card].zone, self.owner(card)
        rules = [
            rule
            for holder in [*reversed(self.package.types_of(face)), face]
            for rule in self.model.rules
            if rule.header.holder is holder
            and (zone.name in face.active_in if rule.while_in is None else zone in rule.while_in)
        ]
        has_an_action = any(isinstance(rule, stmt.Action) and not rule.fallback_for for rule in rules)
        rules = [
            rule
            for rule in rules
            if not rule.fallback_for or (rule.fallback_for.name in face.values and not has_an_action)
        ]
        had = [each for each in self.in_force if each.card == card and not each.serial]
        gone = [each.identity for each in had if each.rule not in rules]
        self.in_force = [
            each._replace(owner=owner) if each in had else each for each in self.in_force if each.identity not in gone
        ]
        self.latches = {identity: seats for identity, seats in self.latches.items() if identity not in gone}
        for rule in rules:
            if rule not in [each.rule for each in had]:
                self.rules_made += 1
                self.in_force.append(InForce(rule, card, owner, age=self.rules_made))

    def as_it_stands(self, entry):
        """With the owner that it has now, or None if it is in force no more."""
        return next((each for each in self.in_force if each.identity == entry.identity), None)

    # Changing

    def move(self, card, target, under=False):
        self._check_target(card, target)
        source = self.place[card]
        self.piles[source] = tuple(other for other in self.piles[source] if other != card)
        self.piles[target] = (card, *self.cards_in(target)) if under else (*self.cards_in(target), card)
        self.place[card] = target
        if source == target:
            return
        self.face[card], self.turned = self.printed[card], self.turned - {card}
        self.variables = {
            key: value for key, value in self.variables.items() if (key[0].owner, key[1]) != ("card", card)
        }
        if source.zone.seen_by == "owner" and target.zone.seen_by != "everyone":
            self.hide([card, *self.piles[source]])
        elif target.zone.seen_by != "nobody":
            self.hide([card])
        moving = [card]
        for each in moving:
            self.refresh(each)
            moving += self.attached_to(each)

    def _check_target(self, card, target):
        if not exists(target):
            raise Fault("Cards cannot be moved to a zone of nobody or of no card.")
        host = target.owner if target.zone.owner == "card" else None
        if host is not None and not self.is_a(self.face[host], target.zone.per):
            raise Fault(f"{self.face[host].name} is not a {target.zone.per}, so it has no `{target.zone.name}`.")
        while host is not None:
            if host == card:
                raise Fault("A card cannot be attached to itself.")
            host = self.host(host)

    def deal(self, count, source, target):
        dealt = tuple(reversed(self.cards_in(source)))[: max(0, count)]
        for card in dealt:
            self.move(card, target)
        if len(dealt) >= count or source == target or not exists(source) or not source.zone.refill_from:
            return dealt
        zone = self.package.zones[source.zone.refill_from]
        spare = self.cards_in(Place(zone, None if zone.owner == "game" else source.owner))
        for card in spare:
            if card not in dealt:
                self.move(card, source)
        self.shuffle(self.cards_in(source))
        return dealt + self.deal(min(count - len(dealt), len(self.cards_in(source))), source, target)

    def shuffle(self, cards):
        if len(cards) < 2:
            return
        self.hide(cards)
        for place in dict.fromkeys(self.place[card] for card in cards):
            order = iter(self.shuffled([card for card in self.piles[place] if card in cards]))
            self.piles[place] = tuple(next(order) if card in cards else card for card in self.piles[place])

    def show(self, cards, seats):
        for card in cards:
            if self.place[card].zone.seen_by != "everyone":
                self.shown_to[card] = frozenset([*self.shown_to.get(card, ()), *seats])

    def hide(self, cards):
        self.shown_to = {card: seats for card, seats in self.shown_to.items() if card not in cards}

    def turn_into(self, card, face):
        if card is None or face is None:
            return
        if self.place[card].zone.seen_by != "everyone":
            raise Fault("Only a card that everyone sees can be turned into another.")
        self.face[card], self.turned = face, self.turned | {card}
        self.refresh(card)
