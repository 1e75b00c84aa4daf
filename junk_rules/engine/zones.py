"""Moving cards, and keeping the index of rules in force in step with where they lie."""

from collections.abc import Sequence
from itertools import filterfalse

from ..model.kinds import NONE
from .chance import shuffled
from .machine import LAID, MOVED, SHOWN, SHUFFLED, TURNED, Fault, Machine
from .program import NOWHERE, WATCHERS

# Past this size a pile is slow to copy, and moving a card in or out costs steps.
LARGE = 1000


def lay_out(m: Machine) -> None:
    """Puts every card where it starts, with only its own and the game's rules in force."""
    layout = m.program.layout
    for card, face in m.borrowed.items():
        m.face[card] = face
    m.marks, m.borrowed, m.peeks, m.active = {}, {}, {}, list(m.program.active)
    m.loc = [NOWHERE] * len(m.face)
    m.copies = m.copies or _deal_copies(m)
    piles: dict[int, list[int]] = {}
    for card, home in _homes(m):
        m.loc[card] = home
        piles.setdefault(home, []).append(card)
    m.zones = [tuple(piles.get(zone, ())) for zone in range(len(layout.places))]
    for pile in piles.values():
        for card in pile:
            enrol(m, card)
    m.journal.append((LAID, tuple(m.zones), tuple(m.face)))


def _deal_copies(m: Machine) -> list[tuple[int, ...]]:
    layout = m.program.layout
    copies: list[list[int]] = [[] for _ in layout.faces]
    for card, home in enumerate(layout.home):
        if layout.places[home].seat < len(m.seats):
            copies[layout.printed[card]].append(card)
    return [tuple(cards) for cards in copies]


def _homes(m: Machine) -> list[tuple[int, int]]:
    """Each card with its first zone. It goes by face, since a sample hands the faces to other cards."""
    home = m.program.layout.home
    return [
        (card, home[printed])
        for cards, originals in zip(m.copies, _deal_copies(m), strict=True)
        for card, printed in zip(cards, originals, strict=True)
    ]


def owner(m: Machine, card: int) -> int:
    places = m.program.layout.places
    place = places[m.loc[card]]
    while place.host != NONE:
        place = places[m.loc[place.host]]
    return place.seat


def enrol(m: Machine, card: int) -> None:
    """Brings into force the rules that a card has where it lies."""
    program = m.program
    if standing := program.standing[m.face[card]]:
        place = program.layout.places[m.loc[card]]
        if place.zone and (rules := standing.get(place.zone.name)):
            you, active = place.seat if place.host == NONE else owner(m, card), m.active
            for hook, rule in rules:
                active[hook] = entries = active[hook] + ((rule, card, you, ()),)
                if len(entries) > LARGE:
                    m.spend(len(entries) >> 5)


def withdraw(m: Machine, card: int, place: int) -> None:
    """Takes out of force the rules that a card had in that zone."""
    program = m.program
    if standing := program.standing[m.face[card]]:
        zone = program.layout.places[place].zone
        if zone and (rules := standing.get(zone.name)):
            active = m.active
            for hook, rule in rules:
                entries = active[hook]
                if len(entries) > LARGE:
                    m.spend(len(entries) >> 5)
                for index, entry in enumerate(entries):
                    if entry[1] == card and entry[0] == rule:
                        active[hook] = entries[:index] + entries[index + 1 :]
                        if hook == WATCHERS and entry in m.lit:
                            lit = m.lit.index(entry)
                            m.lit = m.lit[:lit] + m.lit[lit + 1 :]
                        break


def _settle(m: Machine, card: int, source: int) -> None:
    """All that follows from a card's changing zone."""
    if m.program.standing[m.face[card]]:
        withdraw(m, card, source)
    if card in m.marks:
        del m.marks[card]
    if card in m.borrowed:
        m.borrowed = dict(m.borrowed)
        m.face[card] = m.borrowed.pop(card)
        m.journal.append((TURNED, card, m.face[card], False))
    enrol(m, card)
    if m.peeks:
        _lose_sight(m, card, source)
    for base in m.program.layout.card_zones:
        if m.zones[base + card]:
            _follow_host(m, card)
            break


def _follow_host(m: Machine, host: int) -> None:
    """Attached cards have their host's owner, so their rules are entered again."""
    hosts = [host]
    for card in hosts:
        for base in m.program.layout.card_zones:
            for attached in m.zones[base + card]:
                m.spend(1)
                withdraw(m, attached, base + card)
                enrol(m, attached)
                hosts.append(attached)


def _lose_sight(m: Machine, card: int, source: int) -> None:
    places = m.program.layout.places
    left, entered = places[source].zone, places[m.loc[card]].zone
    assert left and entered
    if left.seen_by == "owner" and entered.seen_by != "everyone":
        _drop_peeks(m, (card, *m.zones[source]))
    elif entered.seen_by != "nobody":
        _drop_peeks(m, (card,))


def _drop_peeks(m: Machine, cards: Sequence[int]) -> None:
    dropped = set(cards)
    m.spend(len(m.peeks))
    m.peeks = {card: seats for card, seats in m.peeks.items() if card not in dropped}


def close_hands(m: Machine) -> None:
    """A look at someone's hand does not let you pick from it by face ever after."""
    places = m.program.layout.places
    _drop_peeks(m, [card for card in m.peeks if places[m.loc[card]].seat != NONE and _in_hand(m, card)])


def _in_hand(m: Machine, card: int) -> bool:
    zone = m.program.layout.places[m.loc[card]].zone
    return zone is not None and zone.seen_by == "owner"


def _check_target(m: Machine, cards: Sequence[int], target: int) -> None:
    places = m.program.layout.places
    zone, _, host = places[target]
    if zone is None:
        raise Fault("Cards cannot be moved to a zone of nobody or of no card.")
    if host != NONE:
        name, _, printed = m.program.layout.faces[m.face[host]]
        if not (printed and m.program.package.is_a(printed.type, zone.per)):
            raise Fault(f"{name} is not a {zone.per}, so it has no `{zone.name}`.")
    while host != NONE:
        m.spend(len(cards))
        if host in cards:
            raise Fault("A card cannot be attached to itself.")
        host = places[m.loc[host]].host


def move_one(m: Machine, card: int, target: int, under: bool = False) -> None:
    source, zones, ruled = m.loc[card], m.zones, m.program.ruled
    careful = ruled[source] or ruled[target]
    if careful:
        if source == NOWHERE:
            return
        if m.program.layout.unusual[target]:
            _check_target(m, (card,), target)
        if (size := len(zones[source]) + len(zones[target])) > LARGE:
            m.spend(size >> 6)
    pile = zones[source]
    index = pile.index(card)
    zones[source] = pile[:index] + pile[index + 1 :]
    zones[target] = (card, *zones[target]) if under else zones[target] + (card,)
    m.loc[card] = target
    m.journal.append((MOVED, (card,), source, target))
    if ((careful and m.program.lively[m.face[card]]) or card in m.marks or m.peeks or m.borrowed) and source != target:
        _settle(m, card, source)


def _arrive(m: Machine, cards: tuple[int, ...], source: int, target: int) -> None:
    """Puts on `target` several cards that were just taken off `source`."""
    program, loc = m.program, m.loc
    if program.layout.unusual[target]:
        _check_target(m, cards, target)
    m.zones[target] = heap = m.zones[target] + cards
    m.fuel -= len(cards) + (len(heap) >> 6)
    m.journal.append((MOVED, cards, source, target))
    marks, busy = m.marks, m.peeks or m.borrowed
    if source != target and (program.ruled[source] or program.ruled[target] or marks or busy):
        lively, face = program.lively, m.face
        for card in cards:
            loc[card] = target
            if lively[face[card]] or busy or card in marks:
                _settle(m, card, source)
    else:
        for card in cards:
            loc[card] = target


def move(m: Machine, cards: tuple[int, ...], target: int, under: bool = False) -> None:
    if len(cards) > 1 and not under:
        source = m.loc[cards[0]]
        pile = m.zones[source]
        rest = () if cards == pile else tuple(filterfalse((set(cards) if len(pile) > 8 else cards).__contains__, pile))
        if len(pile) - len(rest) == len(cards):  # They all lie in one zone, and none is named twice.
            m.fuel -= len(pile) >> 3
            m.zones[source] = rest
            return _arrive(m, cards, source, target)
    m.fuel -= len(cards)
    for card in cards:
        move_one(m, card, target, under)
    return None


def deal(m: Machine, count: int, source: int, target: int) -> tuple[int, ...]:
    zones = m.zones
    pile = zones[source]
    cards = pile[: -count - 1 : -1] if count > 0 else ()
    if cards:
        zones[source] = pile[:-count]
        m.fuel -= len(pile) >> 6
        _arrive(m, cards, source, target)
    if len(cards) < count and source != target:
        spare = m.program.layout.refill.get(source, NOWHERE)
        if zones[spare]:
            # Cards just dealt to the very pile that refills this one stay there.
            move(m, zones[spare][: -len(cards)] if cards and spare == target else zones[spare], source)
            shuffle(m, zones[source])
            if zones[source]:
                return cards + deal(m, min(count - len(cards), len(zones[source])), source, target)
    return cards


def shuffle(m: Machine, cards: tuple[int, ...]) -> None:
    if len(cards) < 2:
        return
    m.spend(len(cards))
    if m.peeks:
        _drop_peeks(m, cards)
    zone = m.loc[cards[0]]
    if cards == m.zones[zone]:
        m.zones[zone] = shuffled(m, cards)
        m.journal.append((SHUFFLED, cards, zone))
    else:
        _shuffle_in_place(m, cards)


def _shuffle_in_place(m: Machine, cards: tuple[int, ...]) -> None:
    zones, loc = m.zones, m.loc
    chosen = set(cards)
    for zone in dict.fromkeys(loc[card] for card in cards):
        m.spend(len(zones[zone]))
        if part := tuple(card for card in zones[zone] if card in chosen):
            order = iter(shuffled(m, part))
            zones[zone] = tuple(next(order) if card in chosen else card for card in zones[zone])
            m.journal.append((SHUFFLED, part, zone))


def show_cards(m: Machine, cards: tuple[int, ...], you: int, to_all: bool) -> None:
    m.spend(len(cards) + len(m.peeks))
    if cards := tuple(card for card in cards if card != NONE):
        seats, public = -1 if to_all else 1 << you, m.program.layout.sight[NONE]
        m.peeks = m.peeks | {card: m.peeks.get(card, 0) | seats for card in cards if public[m.loc[card]] < 0}
        m.journal.append((SHOWN, cards, you, to_all, tuple({m.loc[card] for card in cards})))


def borrow(m: Machine, card: int, face: int) -> None:
    if card == NONE or face == NONE:
        return
    if m.program.layout.sight[NONE][m.loc[card]] < 0:
        raise Fault("Only a card that everyone sees can be turned into another.")
    withdraw(m, card, m.loc[card])
    m.borrowed = {card: m.face[card]} | m.borrowed
    m.face[card] = face
    enrol(m, card)
    m.journal.append((TURNED, card, face, True))
