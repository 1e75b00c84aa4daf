"""Gets the card on trial to a seat in the way that the game itself would.

No chance is fixed. One copy of the card is put in a known place of its pile, and seeds are tried until the game's own
set-up takes it where it is wanted. The control has its card in the very same place, so it finds the same seed, and the
two games differ in that one card.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from random import Random
from typing import NamedTuple

from ...api.game import Game
from ...api.saves import Start
from ...base.errors import RuleError
from ...base.json_types import JsonObject
from ...base.text import fold, identifier
from ...engine.driver import run
from ...engine.machine import Machine
from ...model.declarations import BOX, CardDef, DeckList, ZoneDef
from ...model.kinds import NONE
from ...packages.deck_lists import as_deck
from ...testing.dealing import contents_of, hand_for
from ..seeds import derived

_MOST_SEEDS = 3_000  # for one game. After that it is played without the card, and counts as one in which it is unused


class Landing(Enum):
    """Where a card lies when the first question is asked."""

    DEALT = "dealt"  # in a player's zone
    SHOWN = "shown"  # face up, in a zone of nobody's
    NEXT = "next"  # face down, at or near the top of its pile
    BURIED = "buried"  # face down, anywhere else
    GIVEN = "given"  # The game does not bring it into play, so it was put in a hand beforehand.


class Route(NamedTuple):
    landing: Landing
    seats: tuple[int, ...]  # those that can be on trial
    is_met: bool = False  # It takes effect for whoever turns it up, and so that seat is the one on trial.


class Way(Enum):
    """How the seat on trial treats the card (see ways.py)."""

    AS_ADVISED = "as advised"
    AT_ONCE = "at once"
    KEPT = "at once, and kept"
    LATE = "late, and kept"


class Rival(NamedTuple):
    """A card that can stand in the place of the one on trial."""

    name: str
    route: Route
    is_always_in: bool  # whether every game has the one of the two that is not in that place, in some other place


class Delivered(NamedTuple):
    start: Start
    seat: int
    is_met: bool
    cards: frozenset[int]  # the copies on trial


@dataclass(frozen=True)
class Treatment:
    """One arm of a trial."""

    card: str
    route: Route
    rivals: tuple[Rival, ...]  # Each game has one of them, by chance. With none, the control is the game without it.
    is_control: bool = False
    is_steered: bool = True  # A card that belongs to nobody is left to the bots.
    way: Way = Way.AS_ADVISED
    half_way: int = 0  # the turn at which a game is usually half over

    def deliver(self, game: Game, players: int, start: Start, turn: int) -> Delivered:
        seat, rng = self.route.seats[turn % len(self.route.seats)], Random(start.seed)
        rival = rng.choice(self.rivals) if self.rivals else None
        own, other, route = self.card, rival.name if rival else None, self.route
        if self.is_control and rival:
            own, other, route = rival.name, self.card, rival.route
        placing = Placing(game, players, start, seat, route.landing, own, other, bool(rival and rival.is_always_in))
        if self.is_control and not rival:
            return Delivered(placing.without_it(), seat, False, frozenset())
        seed, cards = start.seed, frozenset[int]()
        with suppress(RuleError):  # Then the game fails with that very seed, and is reported.
            for seed in placing.seeds(_MOST_SEEDS):
                machine, cards = placing.first_question(seed)
                if placing.has_arrived(machine, cards, route):
                    break
        return Delivered(placing.start._replace(seed=seed), seat, route.is_met, cards)


class Placing:
    """A start with one card on top of its pile, and with another just below it or else out of the game."""

    def __init__(
        self,
        game: Game,
        players: int,
        start: Start,
        seat: int,
        landing: Landing,
        own: str,
        other: str | None,
        stays: bool,
    ) -> None:
        self._game, self._names, self._seat, self._plain = game, game._names(players), seat, start
        self._package = package = game._program.package
        self._card, self._other = package.cards[fold(own)], package.cards[fold(other)] if other else None
        self._is_given, self._other_stays = landing is Landing.GIVEN, stays
        self._home = hand_for(package, self._card) if self._is_given else package.zones[self._card.starts_in]
        self.start = start._replace(position=self._position(), decks=self._decks())
        self._ready: Machine | None = None

    def _position(self) -> JsonObject | None:
        card, other, place = self._card, self._other, dict[str, list[str]]()
        assert self._home
        if self._home.name != BOX:
            place[self._written(self._home)] = [card.name]
        for each in (card, other):
            if each and self._lies_in_a_pile(each):
                pile = self._package.zones[each.starts_in]
                if each is other:
                    place.setdefault(self._written(pile) if self._other_stays else BOX, []).append(each.name)
                if each.at.layer and pile.owner == "game" and not self._other_stays and each.copies > 1:
                    place.setdefault(BOX, []).extend([each.name] * (each.copies - 1))
        # An order of zones that is the same in both arms takes the same copies in both.
        return {"place": dict(sorted(place.items()))} if place else None

    def _lies_in_a_pile(self, card: CardDef) -> bool:
        return bool(card.copies) and card.starts_in != BOX and not self._package.is_brought(card)

    def _written(self, zone: ZoneDef) -> str:
        return f"{identifier(self._names[self._seat])}.{zone.name}" if zone.owner == "player" else zone.name

    def _decks(self) -> tuple[DeckList, ...] | None:
        """A card of the pool takes the place of one in the seat's list. `place` then puts it in."""
        package, decks = self._package, list(self._plain.decks or ())
        pair = [each for each in (self._card, self._other) if each and package.is_brought(each)]
        if not pair:
            return self._plain.decks
        held, pair = contents_of(package, decks[self._seat]), sorted(pair, key=lambda each: each.name)
        zone = package.zones[pair[0].starts_in]
        full = [each for each in pair if held[zone, each] >= package.most_copies(each, zone)]
        others = [card for its_zone, card in held.elements() if its_zone is zone]
        held -= Counter((zone, card) for card in (full or Random(self._plain.seed).sample(others, len(others[:1]))))
        # If the list has all that it may of both, it stays as it is, and the arms differ only in which comes first.
        held += Counter((package.zones[card.starts_in], card) for card in (pair if len(full) > 1 else [self._card]))
        decks[self._seat] = as_deck(decks[self._seat].name, held)
        return tuple(decks)

    def without_it(self) -> Start:
        card = self._card
        return self._plain._replace(
            position={"place": {BOX: [card.name] * card.copies}} if self._lies_in_a_pile(card) else None
        )

    def seeds(self, most: int) -> Iterator[int]:
        return (derived(self._plain.seed, attempt) for attempt in range(most))

    def first_question(self, seed: int) -> tuple[Machine, frozenset[int]]:
        """The table after set-up, and the copies on trial. Of a card that set-up takes from the box, that is all."""
        if self._ready is None:
            self._ready = self._game._build.get_ready(self._names, self.start, ask_always=False)[1]
        ready, home = self._ready, self._home
        assert home
        pile = ready.zones[ready.program.layout.place_of(home, self._seat)]
        cards = frozenset(self._copies(ready, self._card) if home.name == BOX else pile[-1:])
        machine = ready.clone()
        machine.seed = f"{seed}:".encode()
        run(machine)
        return machine, cards

    @staticmethod
    def _copies(machine: Machine, card: CardDef) -> tuple[int, ...]:
        package, layout = machine.program.package, machine.program.layout
        return machine.copies[layout.face_numbers[package.cards[fold(card.name)]]]

    def is_other_in_play(self, machine: Machine) -> bool:
        """For a card that starts in the box, where no position can keep it from set-up."""
        other, box = self._other, machine.program.layout.box
        if other is None or other.starts_in != BOX or not other.copies:
            return False
        return any(machine.place[card] != box for card in self._copies(machine, other))

    def has_arrived(self, machine: Machine, cards: frozenset[int], route: Route) -> bool:
        if self._is_given:
            return True
        if not self._other_stays and self.is_other_in_play(machine):
            return False
        seat = self._seat if route.landing is Landing.DEALT else None
        return any(
            found is route.landing and seat in (None, whose) for found, whose in landings(machine, cards, self._card)
        )


def landings(machine: Machine, cards: frozenset[int], card: CardDef) -> set[tuple[Landing, int]]:
    """Where these copies of the card lie, each with the seat whose zone that is."""
    layout, found = machine.program.layout, set()
    for place in {machine.place[each] for each in cards} - {layout.box}:
        zone, seat, _ = layout.places[place]
        pile = machine.zones[place]
        if zone is None:
            continue
        is_at_home = zone.name == card.starts_in
        if seat != NONE and (zone.seen_by != "nobody" or not is_at_home):
            landing = Landing.DEALT
        elif zone.seen_by == "everyone":
            landing = Landing.SHOWN
        elif not is_at_home or not cards.isdisjoint(pile[-1 - len(pile) // 50 :]):
            landing = Landing.NEXT if is_at_home or zone.owner == "card" else Landing.BURIED
        else:
            landing = Landing.BURIED
        found.add((landing, seat))
    return found
