"""Numbers a package's faces, cards, places and variables."""

from collections.abc import Sequence

from ..analysis.singling import holds_cards
from ..engine.layout import Face, Layout, Place, Slot
from ..model.declarations import CardDef, Package, ZoneDef
from ..model.kinds import NONE, RuleValue


def lay_out(package: Package) -> Layout:
    seats, cards = package.player_counts[-1], list(package.cards.values())
    faces, blank = _faces(cards)
    # Each physical card, as its face and the seat whose zone it starts in. In a player's zone, each player gets copies.
    copies = [
        (face, seat)
        for face, card in enumerate(cards)
        for seat in range(seats if package.zones[card.starts_in].owner == "player" else 1)
        for _ in range(card.copies)
    ]
    places, first_place = _places(package, seats, len(copies))
    zones = [(number, place.zone) for number, place in enumerate(places) if place.zone]
    slots, first_slot, defaults = _slots(package, seats)
    card_variables = [variable for variable in package.variables.values() if variable.owner == "card"]
    return Layout(
        faces=faces,
        face_numbers={card: face for face, card in enumerate(cards)},
        blank=blank,
        printed=[*(face for face, _ in copies), NONE],
        home=[first_place[cards[face].starts_in] + seat for face, seat in copies],
        places=places,
        first_place=first_place,
        card_zones=tuple(first_place[zone.name] for zone in package.zones.values() if zone.owner == "card"),
        shown_as=[number - max(place.host, 0) if place.zone else 0 for number, place in enumerate(places)],
        sees=[[_sees(seat, place) for place in places] for seat in (*range(seats), NONE)],
        refills={
            number: _sibling(package.zones[zone.refill_from], places[number], first_place)
            for number, zone in zones
            if zone.refill_from
        },
        hands=[number for number, place in enumerate(places) if place.is_a_hand],
        remembered=[
            number for number, zone in zones if zone.seen_by != "everyone" and zone.remembered and zone.counted
        ],
        uncounted=[number for number, zone in zones if not zone.counted],
        needs_check=[place.zone is None or place.host != NONE for place in places],
        slots=slots,
        first_slot=first_slot | {variable.name: index for index, variable in enumerate(card_variables)},
        defaults=defaults,
        card_slots=tuple(slot for slot, (held, _) in enumerate(slots) if held and holds_cards(held.kind)),
        card_variables=card_variables,
        card_variables_with_cards=tuple(index for index, each in enumerate(card_variables) if holds_cards(each.kind)),
        card_defaults=tuple(variable.default for variable in card_variables),
    )


def _faces(cards: Sequence[CardDef]) -> tuple[list[Face], list[int]]:
    """The cards' own faces, then a blank for each back, then "no card". Also gives the blank of each."""
    blanks = {back: len(cards) + index for index, back in enumerate(dict.fromkeys(card.back for card in cards))}
    faces = [Face(card.name, card.back, card) for card in cards]
    for back in blanks:
        article = "an" if back[:1].lower() in ("a", "e", "i", "o", "u") else "a"
        faces.append(Face(f"{article} {back} card" if back else "a card", back, None))
    return [*faces, Face("nothing", "", None)], [*(blanks[face.back] for face in faces), NONE]


def _places(package: Package, seats: int, cards: int) -> tuple[list[Place], dict[str, int]]:
    places, first_place = [Place(None)], {}
    for zone in package.zones.values():
        if zone.owner != "game":
            places.append(Place(None))
        first_place[zone.name] = len(places)
        if zone.owner == "card":
            places += [Place(zone, host=card) for card in range(cards)]
        else:
            places += [Place(zone, seat) for seat in (range(seats) if zone.owner == "player" else [NONE])]
    return places, first_place


def _sibling(zone: ZoneDef, place: Place, first_place: dict[str, int]) -> int:
    """The place of that zone which has the same owner as this place."""
    return first_place[zone.name] + (0 if zone.owner == "game" else max(place.seat, place.host))


def _sees(seat: int, place: Place) -> bool:
    seen_by = place.zone.seen_by if place.zone else "nobody"
    return seen_by == "everyone" or (seen_by == "owner" and place.seat == seat)


def _slots(package: Package, seats: int) -> tuple[list[Slot], dict[str, int], list[RuleValue]]:
    """For the variables of the game and of the players."""
    slots, first_slot, defaults = list[Slot](), {}, list[RuleValue]()
    for variable in package.variables.values():
        if variable.owner == "player":
            slots.append(Slot(None))
            defaults.append(variable.kind.empty)
        if variable.owner != "card":
            first_slot[variable.name] = len(slots)
            for seat in range(seats) if variable.owner == "player" else [NONE]:
                slots.append(Slot(variable, seat))
                defaults.append(variable.default)
    return slots, first_slot, defaults
