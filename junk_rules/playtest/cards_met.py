"""Reads from a finished game's journal which cards each seat drew and used."""

from ..engine import journal
from ..engine.laying_out import brought_cards
from ..engine.machine import Machine
from ..model.kinds import NONE

# Pairs of a seat and a card's name.
Met = set[tuple[int, str]]


def cards_met(machine: Machine) -> tuple[Met, Met]:
    """Where the card came into the seat's zones, and where the seat acted with it. A pending effect is no card."""
    layout, sites = machine.program.layout, machine.program.sites
    face, drawn, used = list[int](), set[tuple[int, int]](), set[tuple[int, int]]()
    owners = brought_cards(machine)  # To destroy or steal a card from another's list is not to have it in one's own.

    def arrive(cards: tuple[int, ...], place: int) -> None:
        zone, seat, _ = layout.places[place]
        for card in cards if seat != NONE else ():
            if owners.get(card, seat) == seat:
                drawn.add((seat, face[card]))
                printed = layout.faces[face[card]].card
                if zone and printed and printed.rules and zone.name in printed.active_in and zone.seen_by == "everyone":
                    used.add((seat, face[card]))

    def use(seat: int, card: int) -> None:
        if owners.get(card, seat) == seat:
            used.add((seat, face[card]))

    for record in machine.records():
        for moved in journal.moves_in(record):
            arrive(moved.cards, moved.target)
        if type(record) is journal.Ran:
            use(record.seat, record.card)
        elif type(record) is journal.Acted:
            move, site = record.move, sites[record.move.site]
            for kind, target in zip(site.kinds, move.targets(site), strict=False):
                if kind.base == "card" and isinstance(target, int):
                    use(move.seat, target)
                elif kind.base == "face" and isinstance(target, int):
                    used.add((move.seat, target))
        elif type(record) is journal.FaceChanged:
            face[record.card] = record.face
        elif type(record) is journal.LaidOut:
            face = list(record.faces)
        elif type(record) is journal.Created:
            face[-1:-1] = [record.face] * len(record.cards)
            arrive(record.cards, record.place)

    def named(pairs: set[tuple[int, int]]) -> Met:
        return {(seat, layout.faces[number].name) for seat, number in pairs if not layout.faces[number].label}

    return named(drawn), named(used)
