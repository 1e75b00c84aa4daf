"""Puts every card where it starts: at the beginning of a game, and after `start over`."""

from collections.abc import Iterator, Sequence
from itertools import chain

from ..base.text import fold
from ..model.declarations import DeckList
from ..model.kinds import NONE
from .creating import too_many_cards
from .in_force import enrol_all
from .journal import LaidOut
from .layout import NOWHERE, OF_NO_CARD, Provenance
from .machine import Board, Copies, Machine


def bring(machine: Machine, decks: Sequence[DeckList]) -> None:
    """Gives an open-ended game its cards: those that every game has, and then each seat's own."""
    layout, package = machine.program.layout, machine.program.package
    faces, provenance = layout.printed[:-1], [Provenance(layout.places[home].seat, home) for home in layout.home]
    for seat, deck in enumerate(decks):
        for zone, name, copies in deck.entries:
            faces += [layout.face_numbers[package.cards[fold(name)]]] * copies
            provenance += [Provenance(seat, layout.first_place[zone] + seat)] * copies
    if len(faces) > layout.most_cards:
        raise too_many_cards(layout)
    machine.face, machine.provenance = [*faces, NONE], [*provenance, OF_NO_CARD]


def brought_cards(machine: Machine) -> dict[int, int]:
    """By card that is from a deck list: whose."""
    places = machine.program.layout.places
    homes = ((card, each.seat, places[each.home].zone) for card, each in enumerate(machine.provenance))
    return {card: seat for card, seat, zone in homes if zone and zone.brought}


def lay_out(machine: Machine) -> None:
    """Only the cards' own rules and the game's are then in force. Cards that were created are gone."""
    layout = machine.program.layout
    for card, face in machine.own_faces.items():
        machine.face[card] = face
    machine.card_variables, machine.own_faces, machine.shown_to, machine.revealed = {}, {}, {}, {}
    machine.pending, machine.kept_owners, machine.board = {}, {}, Board()
    machine.in_force = list(machine.program.game_rules)
    machine.place = [NOWHERE] * len(machine.face)
    piles: dict[int, list[int]] = {}
    copies: dict[int, list[int]] = {}
    for card, home in _by_provenance(machine) if layout.is_open_ended else _as_printed(machine):
        machine.place[card] = home
        piles.setdefault(home, []).append(card)
        copies.setdefault(machine.face[card], []).append(card)
    machine.copies = Copies({face: tuple(cards) for face, cards in copies.items()})
    machine.zones = [tuple(piles.get(place, ())) for place in range(layout.places_on(len(machine.face) - 1).start)]
    enrol_all(machine, chain.from_iterable(piles.values()))
    machine.journal.append(LaidOut(tuple(machine.zones), tuple(machine.face), brought_cards(machine)))


# These give each card and its home, but for those of seats that nobody took. They go by face, since a sample hands the
# faces to other cards.


def _as_printed(machine: Machine) -> Iterator[tuple[int, int]]:
    layout, with_face = machine.program.layout, {face: iter(cards) for face, cards in machine.copies.whole().items()}
    for original, home in enumerate(layout.home):
        if layout.places[home].seat < len(machine.seats):
            yield next(with_face[layout.printed[original]]) if with_face else original, home


def _by_provenance(machine: Machine) -> Iterator[tuple[int, int]]:
    for card in sorted(range(len(machine.face)), key=machine.face.__getitem__):
        seat, home, *_ = machine.provenance[card]
        if home != NOWHERE and seat < len(machine.seats):
            yield card, home
