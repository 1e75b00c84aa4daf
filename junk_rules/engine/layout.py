"""Where everything stands in a machine's lists. Faces, cards, places and variables are all known by their numbers.

It is laid out for the largest table. No card, no face and nobody are all -1. So each list by card, face or seat has a
spare last entry, and each run of places or variables has a spare one before it: reading through "none" then gives an
empty value, with no test.

The zones that cards have come after all the others, card by card, so a new card adds its own at the end. In an
*open-ended* game, cards are brought or created. There the tables by place have room for the most cards that it can
have, and a machine's lists are only as long as it needs.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..base.nodes import frozen
from ..model.declarations import CardDef, Stored, VariableDef, ZoneDef
from ..model.expressions import Template
from ..model.kinds import NONE, RuleValue

# The place of "no card", and of the cards of seats that nobody took.
NOWHERE = 0


class Face(NamedTuple):
    """What is printed on a card. Each back has a blank face too, which stands for any hidden card with that back."""

    name: str
    back: str
    card: CardDef | None  # None for a blank, and for "no card"
    label: Template | None = None  # of a pending effect (see labels.py)


class Provenance(NamedTuple):
    """Where a card came from."""

    seat: int  # who brought it, created it or started with it
    home: int  # the place that it starts in, or NOWHERE if it was created
    is_created: bool = False
    is_pending: bool = False
    source: int = NONE  # of a pending effect


OF_NO_CARD = Provenance(NONE, NOWHERE)


class Place(NamedTuple):
    """One zone on the table: a hand, rather than hands."""

    zone: ZoneDef | None  # None for a spare entry
    seat: int = NONE  # For a team's zone it is the team's first seat, which is also the team's number.
    host: int = NONE  # the card that it is on

    @property
    def is_a_hand(self) -> bool:
        return self.zone is not None and self.zone.is_a_hand

    @property
    def keeps_owners(self) -> bool:
        return self.zone is not None and self.zone.keeps_owner


class Slot(NamedTuple):
    """One entry of `Machine.variables`."""

    variable: VariableDef | None  # None for a spare entry
    seat: int = NONE


@frozen
class Layout:
    faces: Sequence[Face]
    face_numbers: Mapping[CardDef, int]
    blank: Sequence[int]  # by face: the blank with the same back
    pending_faces: Mapping[Template, int]
    cards_in_use: Sequence[CardDef]  # all that can be in a game
    is_open_ended: bool
    most_cards: int
    printed: list[int]  # by card, of those that every game has: its face
    home: Sequence[int]  # by card: the place that it starts in

    teams: int  # 0 if there are none
    team_of: Sequence[int]  # by seat. With no teams, each seat is its own
    places: Sequence[Place]
    zone_names: Sequence[str]  # by place. A spare one has none
    owners: Sequence[int | None]  # by place: whose its cards are, or None if that depends on the card
    table: Sequence[Place]  # the first of those: all but the ones on cards
    first_place: Mapping[str, int]  # by zone. The place of a seat is this plus its number, or its team's
    card_zones: int  # how many each card has
    zones_on: Sequence[slice]  # by card, if it has any: `places_on` it, for cutting those out of a machine's zones
    keeps_owners: bool  # whether any zone has `keeps_owner`
    box: int
    # By place: the place that it is shown as. A card's number is a secret, so a zone on a card shows as a stand-in,
    # which is among those of the table and is always empty.
    shown_as: Sequence[int]
    sees: Sequence[Sequence[bool]]  # by seat and place. The last seat is a spectator
    refills: Mapping[int, int]  # by place: the one that `deal` shuffles in when it runs out
    hands: frozenset[int]  # the places that some see, and whose order is a secret to the others
    remembered: frozenset[int]  # the hidden places whose known cards a view lists
    uncounted: frozenset[int]
    ordered: frozenset[int]
    needs_check: Sequence[bool]  # by place: it is spare or on a card, so a move there may be refused

    slots: Sequence[Slot]
    # By variable: its first slot, or for a card's variable, its place in each entry of `Machine.card_variables`.
    first_slot: Mapping[str, int]
    defaults: Sequence[RuleValue]  # by slot
    secret_slots: Mapping[int, int]  # for each slot of a secret variable: a bit for each seat that sees it
    card_slots: tuple[int, ...]  # those that hold a card or a list of cards
    card_variables: Sequence[VariableDef]
    card_variables_with_cards: tuple[int, ...]
    card_defaults: tuple[RuleValue, ...]
    keeps_card_variables: bool  # whether any has `kept_in`

    def places_on(self, card: int) -> range:
        first = len(self.table) + (card + 1) * self.card_zones
        return range(first, first + self.card_zones)

    def place_of(self, zone: ZoneDef, seat: int) -> int:
        return self.first_place[zone.name] + self._offset(zone, seat)

    def slot_of(self, variable: VariableDef, seat: int) -> int:
        return self.first_slot[variable.name] + self._offset(variable, seat)

    def _offset(self, found: Stored, seat: int) -> int:
        """For what is the game's, a player's or a team's."""
        return 0 if found.owner == "game" else self.team_of[seat] if found.by_team else seat
