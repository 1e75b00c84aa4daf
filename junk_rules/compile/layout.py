"""Numbers a package's faces, cards, places and variables."""

from collections.abc import Sequence

from ..analysis.facts import Facts
from ..analysis.singling import holds_cards
from ..base import limits
from ..engine.layout import Face, Layout, Place, Slot
from ..model.declarations import BOX, CardDef, Package, Stored, ZoneDef
from ..model.expressions import Template
from ..model.kinds import NONE, RuleValue


def lay_out(facts: Facts) -> Layout:
    package, is_open_ended = facts.model.package, facts.creation.is_open_ended
    seats, cards = package.player_counts[-1], list(package.cards.values())
    team_of = [*(seat % (package.teams or seats) for seat in range(seats)), NONE]
    faces, blank = _faces(cards, [statement.label for statement in facts.model.pending])
    # Each physical card, as its face and the seat whose zone it starts in. In a player's zone, each player gets copies.
    copies = [
        (face, seat)
        for face, card in enumerate(cards)
        if not package.is_brought(card)
        for seat in (max(holder, 0) for holder in _holders(package, package.zones[card.starts_in]))
        for _ in range(card.copies)
    ]
    on_cards = [zone for zone in package.zones.values() if zone.owner == "card"]
    room = min(limits.NEW_CARDS, limits.PLACES // max(1, len(on_cards) * (seats + 1))) if is_open_ended else 0
    most_cards = len(copies) + room
    table, stand_ins = _table(package)
    places = table + [Place(None)] * len(on_cards)
    first_place = stand_ins | {zone.name: len(places) + index for index, zone in enumerate(on_cards)}
    places += [Place(zone, NONE, card) for card in range(most_cards if on_cards else 0) for zone in on_cards]
    first_on_each_card = [*range(len(table) + len(on_cards), len(places), len(on_cards) or 1), len(table)]
    shown_as = [number if place.zone else 0 for number, place in enumerate(table)] + [0] * len(on_cards)
    shown_as += [stand_ins[zone.name] for zone in on_cards] * most_cards
    sees = [[_sees(seat, place.zone, place.seat, team_of) for place in table] for seat in (*range(seats), NONE)]
    zones = [(number, place.zone) for number, place in enumerate(places) if place.zone]
    slots, first_slot, defaults = _slots(package)
    card_variables = [variable for variable in package.variables.values() if variable.owner == "card"]
    return Layout(
        faces=faces,
        face_numbers={card: face for face, card in enumerate(cards)},
        blank=blank,
        pending_faces={face.label: number for number, face in enumerate(faces) if face.label},
        cards_in_use=facts.creation.cards,
        is_open_ended=is_open_ended,
        most_cards=most_cards,
        printed=[*(face for face, _ in copies), NONE],
        home=[first_place[cards[face].starts_in] + seat for face, seat in copies],
        teams=package.teams,
        team_of=team_of,
        places=places,
        zone_names=[place.zone.name if place.zone else "" for place in places],
        owners=[None if place.host != NONE or place.keeps_owners else place.seat for place in places],
        table=table,
        first_place=first_place,
        card_zones=len(on_cards),
        zones_on=[slice(first, first + len(on_cards)) for first in first_on_each_card],
        keeps_owners=any(zone.keeps_owner for zone in package.zones.values()),
        box=first_place[BOX],
        shown_as=shown_as,
        sees=[list(map(by_place.__getitem__, shown_as)) for by_place in sees],
        refills={
            number: _sibling(package.zones[zone.refill_from], places[number], first_place, len(on_cards))
            for number, zone in zones
            if zone.refill_from
        },
        hands=frozenset(number for number, place in enumerate(table) if place.is_a_hand),
        remembered=frozenset(
            number for number, zone in zones if zone.seen_by != "everyone" and zone.remembered and zone.counted
        ),
        uncounted=frozenset(number for number, zone in zones if not zone.counted),
        ordered=frozenset(number for number, zone in zones if zone.ordered),
        needs_check=[place.zone is None or place.host != NONE for place in places],
        slots=slots,
        first_slot=first_slot | {variable.name: index for index, variable in enumerate(card_variables)},
        defaults=defaults,
        secret_slots={
            slot: sum(1 << seat for seat in range(seats) if _sees(seat, variable, holder, team_of))
            for slot, (variable, holder) in enumerate(slots)
            if variable and variable.is_secret
        },
        card_slots=tuple(slot for slot, (held, _) in enumerate(slots) if held and holds_cards(held.kind)),
        card_variables=card_variables,
        card_variables_with_cards=tuple(index for index, each in enumerate(card_variables) if holds_cards(each.kind)),
        card_defaults=tuple(variable.default for variable in card_variables),
        keeps_card_variables=any(variable.kept_in for variable in card_variables),
    )


def _faces(cards: Sequence[CardDef], labels: Sequence[Template]) -> tuple[list[Face], list[int]]:
    """The cards' own faces, a blank for each back, those of pending effects, and "no card". Also their blanks."""
    blanks = {back: len(cards) + index for index, back in enumerate(dict.fromkeys(card.back for card in cards))}
    faces = [Face(card.name, card.back, card) for card in cards]
    for back in blanks:
        article = "an" if back[:1].lower() in ("a", "e", "i", "o", "u") else "a"
        faces.append(Face(f"{article} {back} card" if back else "a card", back, None))
    blank = [*(blanks[face.back] for face in faces), *range(len(faces), len(faces) + len(labels)), NONE]
    return [*faces, *map(_pending_face, labels), Face("nothing", "", None)], blank


def _pending_face(label: Template) -> Face:
    """To the rules, it is a card of no particular type, with nothing printed on it."""
    name = "".join(piece if isinstance(piece, str) else "..." for piece in label.pieces)
    card = CardDef(name=name, written_name=name, at=label.at, type="card", copies=0)
    return Face(name, "", card, label)


def _holders(package: Package, found: Stored) -> Sequence[int]:
    """The `seat` of each of its places or slots."""
    if found.owner != "player":
        return [NONE]
    return range(package.teams if found.by_team else package.player_counts[-1])


def _table(package: Package) -> tuple[list[Place], dict[str, int]]:
    """The places that are not on cards, and each zone's first. A zone that cards have gets a stand-in."""
    places, first_place = [Place(None)], {}
    for zone in package.zones.values():
        if zone.owner != "game":
            places.append(Place(None))
        first_place[zone.name] = len(places)
        places += (
            [Place(zone, host=0)] if zone.owner == "card" else [Place(zone, seat) for seat in _holders(package, zone)]
        )
    return places, first_place


def _sibling(zone: ZoneDef, place: Place, first_place: dict[str, int], card_zones: int) -> int:
    """The place of that zone which has the same owner as this place."""
    return first_place[zone.name] + {"game": 0, "player": place.seat, "card": place.host * card_zones}[zone.owner]


def _sees(seat: int, found: Stored | None, holder: int, team_of: Sequence[int]) -> bool:
    """A spectator sees only what every seat does."""
    if found is None or found.seen_by in ("everyone", "nobody") or seat == NONE:
        return found is not None and found.seen_by == "everyone"
    is_theirs = team_of[seat] == team_of[holder] if found.by_team or found.seen_by == "team" else seat == holder
    return is_theirs != (found.seen_by == "others")


def _slots(package: Package) -> tuple[list[Slot], dict[str, int], list[RuleValue]]:
    """For the variables of the game and of the players."""
    slots, first_slot, defaults = list[Slot](), {}, list[RuleValue]()
    for variable in package.variables.values():
        if variable.owner == "player":
            slots.append(Slot(None))
            defaults.append(variable.kind.empty)
        if variable.owner != "card":
            first_slot[variable.name] = len(slots)
            for seat in _holders(package, variable):
                slots.append(Slot(variable, seat))
                defaults.append(variable.default)
    return slots, first_slot, defaults
