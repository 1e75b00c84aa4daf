"""The state of one game, chance, and everything that moves cards."""

import copy
import hashlib
from dataclasses import dataclass
from typing import NamedTuple

from junk_rules.model import statements as stmt
from junk_rules.model.declarations import BOX, CardDef
from tests.reference.origins import starting_cards


class Fault(Exception):
    """What the library raises as a RuleError."""


class Place(NamedTuple):
    zone: object  # a ZoneDef
    owner: int | None  # the seat or the card that has it


NOWHERE = Place(None, None)
# Stands for a seat that knows only what is shown to all and sundry.
PUBLIC = "the public"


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


class Ending(NamedTuple):
    """One of the moments that a lasting rule waits for."""

    phase: object
    edge: str
    whose: int | None  # the seat that must open the phase, or None for anyone
    opened: Opened | None  # the one that it ends with, once that is known


def empty(kind):
    return {"number": 0, "flag": False, "text": "", "list": (), "zone": NOWHERE}.get(kind.base)


def default(variable):
    kind = variable.kind
    return empty(kind) if kind.base in ("card", "face", "player", "zone") else variable.default


def exists(place):
    """A zone of nobody, or of no card, can be named but holds nothing."""
    return place.zone is not None and (place.zone.owner == "game" or place.owner is not None)


def is_a_hand(zone):
    """Some see its cards, and may hold them in any order."""
    return zone.seen_by in ("owner", "team", "others") and not zone.ordered


class Table:
    def __init__(self, model, players, seed, settings, ask_always, decks):
        self.model, self.package = model, model.package
        self.seats, self.ask_always = tuple(range(players)), ask_always
        self.seed, self.draws = f"{seed}:".encode(), 0
        self.variables = {(self.package.variables[name], None): value for name, value in settings.items()}
        self.rules_made = 0
        self.said, self.hints_given = [], []
        self.deeds = 0  # counts what has been done or told, for `at once` to know whether anything has happened
        self.outcome = None
        self.nodes_run = set()  # the classes of the nodes that have been run, for measuring a test's reach
        self.box = Place(self.package.zones[BOX], None)
        cards = starting_cards(self.package, decks)
        self.cards_numbered, self.cards_of_every_game = len(cards), len(starting_cards(self.package, ()))
        self.origin = {card: origin for card, (_, origin) in enumerate(cards) if origin.seat in (None, *self.seats)}
        self.printed = {card: cards[card][0] for card in self.origin}
        # A pile starts in the order of the files, whatever that of a deck list.
        in_order = [card for face in self.package.cards.values() for card in self.origin if self.printed[card] is face]
        self.homes = {card: Place(self.origin[card].zone, self.origin[card].seat) for card in in_order}
        self.lay_out()

    def lay_out(self):
        """At the start, and after `start over`."""
        self.variables = {key: value for key, value in self.variables.items() if key[0].outlasts_a_restart}
        self.variables = {key: value for key, value in self.variables.items() if key[0].owner != "card"}
        self.current, self.left = 0, frozenset()  # Those who sit out count as having left, too.
        self.sitting_out = {}  # by seat: the phase, and the `Opened` whose end they wait for if there was one
        self.revealed = {}  # by a secret variable and its holder: the seats that have been shown it
        self.hinted = {}  # by card: the faces that hints allow
        self.at_once = []  # the `at once` blocks that are under way
        self.secret_blocks = 0  # how many `secretly:` blocks are
        # A card that has ceased to exist still has a face, but no place.
        self.face, self.place, self.piles = dict(self.printed), dict(self.homes), {}
        self.postponed = {}  # by pending effect: what it will do
        self.kept_owner = {}  # by card in a zone with `keeps_owner`
        self.shown_to = {}  # by hidden card: the seats that may choose it by its face
        self.uses = {}  # by (rule, card, key)
        self.turned = frozenset()  # the cards that have been turned into another since they last moved
        self.latches = {}  # by a watcher's identity: the seats for whom its condition has held since it fired
        self.under_way = []  # open phases, events whose `before` rules are running, and `instead of` rules
        self.until = {}  # by a lasting rule's serial: its `Ending`s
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

    def team(self, seat):
        """Seats alternate, so a team goes by its first seat. With no teams, each player is a side of their own."""
        return seat % self.package.teams if self.package.teams and seat is not None else seat

    def holder(self, stored, owner):
        """Who has the zone or the variable that is read from this owner."""
        return self.team(owner) if stored.by_team else owner

    def order_of_place(self, place):
        zones = list(self.package.zones.values())
        return (zones.index(place.zone), place.owner or 0) if place.zone else (-1, 0)

    def position(self, card):
        """From 1 at the bottom of an ordered zone, and 0 anywhere else."""
        place = self.place_of(card)
        return self.piles[place].index(card) + 1 if place.zone and place.zone.ordered else 0

    def cards_in(self, place):
        return self.piles.get(place, ())

    def place_of(self, card):
        return self.place.get(card, NOWHERE)

    def copies(self, face):
        return tuple(card for card, printed in self.printed.items() if printed == face and card in self.place)

    def host(self, card):
        place = self.place_of(card)
        return place.owner if place.zone and place.zone.owner == "card" else None

    def owner(self, card):
        if card in self.kept_owner:
            return self.kept_owner[card]
        return self.place_of(card).owner if self.host(card) is None else self.owner(self.host(card))

    def concerned(self, card):
        return self.current if self.owner(card) is None else self.owner(card)

    def attached_to(self, card):
        zones = [zone for zone in self.package.zones.values() if zone.owner == "card"]
        return [other for zone in zones for other in self.cards_in(Place(zone, card))]

    def variable(self, variable, owner):
        if variable.owner != "game" and owner is None:
            return empty(variable.kind)
        return self.variables.get((variable, self.holder(variable, owner)), default(variable))

    def is_a(self, face, type_name):
        return face is not None and self.package.is_a(face.type, type_name)

    def sees(self, seat, place):
        return exists(place) and self.may_see(seat, place.zone, place.owner)

    def may_see(self, seat, stored, holder):
        """Whether the `seen_by` of a zone or a variable takes in the seat."""
        if seat == PUBLIC:
            return stored.seen_by == "everyone"
        has_it, is_of_team = self.holder(stored, seat) == holder, self.team(seat) == self.team(holder)
        sights = {"everyone": True, "nobody": False, "owner": has_it, "team": is_of_team, "others": not has_it}
        return sights[stored.seen_by]

    def knows_face(self, seat, card):
        if card is not None and card not in self.place:
            return True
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
        face, zone, owner = self.face[card], self.place_of(card).zone, self.owner(card)
        rules = [
            rule
            for holder in [*reversed(self.package.types_of(face)), face]
            for rule in (self.model.rules if zone and isinstance(face, CardDef) else ())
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

    def store(self, variable, owner, value):
        """A secret variable that has been revealed is secret again, even if its value stays the same."""
        key = variable, self.holder(variable, owner)
        self.variables[key] = value
        self.revealed.pop(key, None)
        self.deeds += variable.is_secret

    def move(self, card, target, under=False):
        if card not in self.place:
            return
        self._check_target(card, target)
        source, owner = self.place[card], self.owner(card)
        self.piles[source] = tuple(other for other in self.piles[source] if other != card)
        self.piles[target] = (card, *self.cards_in(target)) if under else (*self.cards_in(target), card)
        self.place[card] = target
        self.deeds += 1
        if source != target:
            self._arrive(card, source, owner)

    def bring_in(self, card, target):
        """For a card that has just been created."""
        self._check_target(card, target)
        self.piles[target], self.place[card] = (*self.cards_in(target), card), target
        self.deeds += 1
        self._arrive(card, NOWHERE, self.origin[card].seat)

    def exchange(self, targets):
        """All the cards of each of these places go to its target, in the same moment."""
        moves = [(self.cards_in(source), source, target) for source, target in targets.items() if source != target]
        for cards, _, target in moves:
            for card in cards:
                self._check_target(card, target)
        owners = {card: self.owner(card) for cards, _, _ in moves for card in cards}
        for cards, _, target in moves:
            self.piles[target] = cards
            self.place |= dict.fromkeys(cards, target)
            self.deeds += len(cards)
        for cards, source, _ in moves:
            for card in cards:
                self._arrive(card, source, owners[card])

    def pass_round(self, zone, step):
        if zone is None or zone.owner != "player":
            raise Fault("Only a zone that each player has can be passed round the table.")
        places = list(dict.fromkeys(Place(zone, self.holder(zone, seat)) for seat in self.playing()))
        self.exchange({place: places[(number + step) % len(places)] for number, place in enumerate(places)})

    def _arrive(self, card, source, owner):
        """What follows from a change of zone. `owner` is the one that the card had before."""
        target = self.place[card]
        self.face[card], self.turned = self.printed[card], self.turned - {card}
        self.variables = {
            (variable, holder): value
            for (variable, holder), value in self.variables.items()
            if (variable.owner, holder) != ("card", card) or {source.zone.name, target.zone.name} <= {*variable.kept_in}
        }
        self.kept_owner.pop(card, None)
        if target.zone.keeps_owner and owner is not None:
            self.kept_owner[card] = owner
        if source.zone and is_a_hand(source.zone) and target.zone.seen_by != "everyone":
            self.hide([card, *self.piles[source]])
        elif target.zone.seen_by != "nobody":
            self.hide([card])
        moving = [card]
        for each in moving:
            self.refresh(each)
            moving += self.attached_to(each)
        if target == self.box and self.origin[card].is_created:
            self._cease(card)
        elif card in self.postponed and target.zone.seen_by != "everyone":
            raise Fault("A pending effect must lie where everyone sees it. To get rid of one, move it to `box`.")

    def _cease(self, card):
        """What was attached to it takes its place in the box."""
        position = self.piles[self.box].index(card)
        above, self.piles[self.box] = self.piles[self.box][position + 1 :], self.piles[self.box][:position]
        for attached in self.attached_to(card):
            self.move(attached, self.box)
        self.piles[self.box] += above
        del self.place[card]
        self.postponed.pop(card, None)
        self.refresh(card)

    def _check_target(self, card, target):
        if not exists(target):
            raise Fault("Cards cannot be moved to a zone of nobody or of no card.")
        host = target.owner if target.zone.owner == "card" else None
        if host is not None and host not in self.place:
            raise Fault(
                f"{self.face[host].name} has ceased to exist, so nothing can be put in its `{target.zone.name}`."
            )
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
        self.hinted = {card: faces for card, faces in self.hinted.items() if card not in cards}
        for place in dict.fromkeys(self.place[card] for card in cards if card in self.place):
            order = iter(self.shuffled([card for card in self.piles[place] if card in cards]))
            self.piles[place] = tuple(next(order) if card in cards else card for card in self.piles[place])

    def show(self, cards, seats):
        for card in cards if seats else ():
            self.deeds += 1
            if not self.sees(PUBLIC, self.place_of(card)):
                self.shown_to[card] = frozenset([*self.shown_to.get(card, ()), *seats])

    def hide(self, cards):
        self.shown_to = {card: seats for card, seats in self.shown_to.items() if card not in cards}

    def turn_into(self, card, face):
        if card is None or not isinstance(face, CardDef) or not isinstance(self.face[card], CardDef):
            return
        if not self.sees(PUBLIC, self.place_of(card)):
            raise Fault("Only a card that everyone sees can be turned into another.")
        self.face[card], self.turned = face, self.turned | {card}
        self.deeds += 1
        self.refresh(card)
