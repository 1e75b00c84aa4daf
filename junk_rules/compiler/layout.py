"""Numbers a package's faces, cards, zones and variables."""

from ..engine.program import ASKED, NOWHERE, Face, Layout, Place
from ..model.declarations import Package, ZoneDef
from ..model.kinds import NONE


def lay_out(package: Package) -> Layout:
    layout, seats = Layout(), package.player_counts[-1]
    _faces(package, layout)
    homes = []
    for card in package.cards.values():
        for seat in range(seats if package.zones[card.starts_in].per == "player" else 1):
            layout.printed += [layout.face_index[card]] * card.copies
            homes += [(card.starts_in, seat)] * card.copies
    _zones(package, layout, seats, len(homes))
    layout.home = [layout.zone_base[zone] + seat for zone, seat in homes]
    layout.printed.append(NONE)
    _variables(package, layout, seats)
    return layout


def _faces(package: Package, layout: Layout) -> None:
    cards = list(package.cards.values())
    blanks = {back: len(cards) + index for index, back in enumerate(dict.fromkeys(card.back for card in cards))}
    layout.face_index = {card: index for index, card in enumerate(cards)}
    layout.faces = [Face(card.name, card.back, card) for card in cards]
    for back in blanks:
        article = "an" if back[:1].lower() in ("a", "e", "i", "o", "u") else "a"
        layout.faces.append(Face(f"{article} {back} card" if back else "a card", back, None))
    layout.faces.append(Face("nothing", "", None))
    layout.blank = [*(blanks[card.back] for card in cards), *blanks.values(), NONE]


def _zones(package: Package, layout: Layout, seats: int, cards: int) -> None:
    places = layout.places = [Place(None)]
    for zone in package.zones.values():
        if zone.per != "game":
            places.append(Place(None))
        layout.zone_base[zone.name] = len(places)
        if zone.per in ("game", "player"):
            places += [Place(zone, seat) for seat in (range(seats) if zone.per == "player" else [NONE])]
        else:
            layout.card_zones += (len(places),)
            places += [Place(zone, host=card) for card in range(cards)]

    def sibling(zone: ZoneDef, place: Place) -> int:
        return layout.zone_base[zone.name] + (0 if zone.per == "game" else max(place.seat, place.host))

    for index, place in enumerate(places):
        layout.unusual.append(place.zone is None or place.host != NONE)
        tagged = NOWHERE if place.zone is None else index - max(place.host, 0)
        layout.zone_tag.append(tagged * len(layout.faces))
        if place.zone and place.zone.seen_by != "everyone" and place.zone.remembered and place.zone.counted:
            layout.remembered.append(index)
        if place.zone and not place.zone.counted:
            layout.uncounted.append(index)
        if place.zone and place.zone.refill_from:
            layout.refill[index] = sibling(package.zones[place.zone.refill_from], place)
    layout.sight = [
        [tag if _sees(seat, place) else -1 for tag, place in zip(layout.zone_tag, places, strict=True)]
        for seat in (*range(seats), NONE)
    ]
    layout.seen_tags = [[tag if tag >= 0 else None for tag in tags] for tags in layout.sight]


def _sees(seat: int, place: Place) -> bool:
    seen_by = place.zone.seen_by if place.zone else "nobody"
    return seen_by == "everyone" or (seen_by == "owner" and place.seat == seat)


def _variables(package: Package, layout: Layout, seats: int) -> None:
    layout.vars = [0] * (ASKED + seats)
    layout.slot_owner = [(None, NONE)] * len(layout.vars)
    for variable in package.variables.values():
        if variable.per not in ("game", "player"):
            layout.slots[variable.name] = len(layout.marks)
            layout.marks += (variable.default,)
            layout.card_variables.append(variable)
            continue
        if variable.per == "player":
            layout.vars.append(variable.kind.empty)
            layout.slot_owner.append((None, NONE))
        layout.slots[variable.name] = len(layout.vars)
        for seat in range(seats) if variable.per == "player" else [NONE]:
            if (variable.kind.item or variable.kind).base == "card":
                layout.pointers += (len(layout.vars),)
            layout.vars.append(variable.default)
            layout.slot_owner.append((variable, seat))
