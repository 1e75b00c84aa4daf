"""Reads from a finished game's journal which cards each seat drew and used, and how many turns it had."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from ..base.diagnostics import Snippet
from ..engine import journal
from ..engine.journal import ACTED, MOVED, PAUSED, RAN, TURN_PASSED
from ..engine.keys import PICK_CARD, Key
from ..engine.laying_out import brought_cards
from ..engine.machine import Machine
from ..engine.program import Program
from ..model.declarations import CardDef
from ..model.kinds import NONE

# Pairs of a seat and a card's name.
Met = set[tuple[int, str]]


class _Meetings:
    """A game meets the same cards again and again. So they are noted by number, and looked at only as faces change."""

    def __init__(self, machine: Machine) -> None:
        self._program, self.face = machine.program, list[int]()
        # To destroy or steal a card from another's list is not to have it in one's own.
        self._owners = brought_cards(machine)
        self.arrived = defaultdict[int, list[int]](list)  # by place
        self.ran = set[tuple[int, int]]()  # a seat and a card
        self.moves = set[tuple[int, tuple[Any, ...]]]()  # the site of an action, and its arguments
        self.drawn, self.used = set[tuple[int, int]](), set[tuple[int, int]]()  # a seat and a face

    def look(self) -> None:
        """Takes in all that has been noted, with the faces that the cards have now."""
        layout, face, owners = self._program.layout, self.face, self._owners
        for place, cards in self.arrived.items():
            zone, seat, _ = layout.places[place]
            if zone and seat != NONE:
                faces = {face[card] for card in set(cards) if owners.get(card, seat) == seat}
                self.drawn.update([(seat, each) for each in faces])
                for each in faces if zone.seen_by == "everyone" else ():
                    printed = layout.faces[each].card
                    if printed and zone.name in printed.active_in and (printed.rules or _has_only_numbers(printed)):
                        self.used.add((seat, each))
        for number, arguments in self.moves:
            site = self._program.sites[number]
            for kind, position in zip(site.kinds, site.targets, strict=False):
                if kind.base == "card":
                    self.ran.add((arguments[0], arguments[position]))
                elif kind.base == "face":
                    self.used.add((arguments[0], arguments[position]))
        self.used.update([(seat, face[card]) for seat, card in self.ran if owners.get(card, seat) == seat])
        for noted in (self.arrived, self.ran, self.moves):
            noted.clear()

    def take_in(self, record: journal.Record) -> None:
        if type(record) is journal.Exchanged:
            for moved in record.moves:
                self.arrived[moved.target] += moved.cards
        elif type(record) is journal.FaceChanged:
            self.look()
            self.face[record.card] = record.face
        elif type(record) is journal.LaidOut:
            self.look()
            self.face = list(record.faces)
        elif type(record) is journal.Created:
            self.face[-1:-1] = [record.face] * len(record.cards)
            self.arrived[record.place] += record.cards


def _has_only_numbers(card: CardDef) -> bool:
    """Such a card does all that it can by lying in play."""
    return not any(isinstance(card.values.get(key), Snippet) for key in card.own_keys)


def cards_met(machine: Machine) -> tuple[Met, Met, int]:
    """Where the card came into the seat's zones, and where the seat acted with it. A pending effect is no card.

    On the way it counts the turns: the stretches between two settings of `current` in which anyone had a choice.
    """
    met, turns, had_a_choice = _Meetings(machine), 0, False
    arrived, moves = met.arrived, met.moves
    for entry in machine.entries(0):
        if type(entry) is tuple:
            sort = entry[0]
            if sort == MOVED:
                _, cards, _, target = entry
                arrived[target].extend(cards)
            elif sort == ACTED:
                site, _, arguments, _ = entry[1]
                moves.add((site, arguments))
            elif sort == RAN:
                met.ran.add(entry[1:])
            elif sort == TURN_PASSED:
                turns, had_a_choice = turns + had_a_choice, False
        elif entry is PAUSED:
            had_a_choice = True
        else:
            met.take_in(journal.as_record(entry))
    met.look()
    return _named(machine.program, met.drawn), _named(machine.program, met.used), turns + had_a_choice


def counts_picks(program: Program) -> bool:
    """In a game with no actions, to pick a card is to use it."""
    return not any(site.role == "action" for site in program.sites)


def cards_picked(program: Program, taken: Iterable[tuple[int, Key]]) -> Met:
    """Among these options, each with the seat that took it. A card that was picked by its back has that for a name."""
    picks = [(seat, program.keys.unpack(key)) for seat, key in taken]
    tags = [(seat, key.parts[0]) for seat, key in picks if key.site == PICK_CARD]
    return _named(program, [(seat, program.keys.place_and_face(tag)[1]) for seat, tag in tags])


def _named(program: Program, pairs: Iterable[tuple[int, int]]) -> Met:
    faces = program.layout.faces
    return {(seat, faces[number].name) for seat, number in pairs if not faces[number].label}
