"""Digests of a position, by which a replay is known to be the game that was saved.

They are made of names, never of the compiler's numbers, since each save format fixes its digest for good.
"""

import hashlib
import json
from collections.abc import Sequence

from ..engine.at_once import open_questions
from ..engine.machine import Machine
from ..engine.phases import open_phases
from ..engine.wording import face_name, plain, seen
from ..model.kinds import NONE, Kind, RuleValue
from ..seats.options import Option


def checksum(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:32]


def public_digest(machine: Machine) -> str:
    """The digest of save format 1, which covers only what a spectator sees."""
    layout = machine.program.layout
    public, face, place = layout.sees[NONE], machine.face, machine.place

    def face_of(card: int) -> int:
        return face[card] if public[place[card]] else layout.blank[face[card]]

    zones = sorted(
        (
            zone.name,
            seat,
            layout.faces[face_of(host)].name if host != NONE else "",
            [layout.faces[face_of(card)].name for card in cards],
        )
        for (zone, seat, host), cards in zip(layout.places, machine.zones, strict=False)
        if cards and zone
    )
    variables = {
        f"{variable.name}.{seat}": plain(layout, variable.kind, seen(layout, variable.kind, value, face_of))
        for (variable, seat), value in zip(layout.slots, machine.variables, strict=True)
        if variable and seat < len(machine.seats)
    }
    return checksum([machine.question and machine.question.seat, machine.current, zones, variables])[:8]


def whole_digest(machine: Machine, options: Sequence[Option]) -> str:
    """The digest of save format 2: the whole table, hidden cards too, and the open question with its options."""
    layout, table = machine.program.layout, _NamedTable(machine)
    variables = {
        f"{variable.name}.{seat}": table.value(variable.kind, value)
        for (variable, seat), value in zip(layout.slots, machine.variables, strict=True)
        if variable and seat < len(machine.seats)
    }
    position = {
        "cards": [table.card(card) for card in table.numbers],
        "variables": variables,
        "current": machine.current,
        "playing": machine.playing,
        "phases": open_phases(machine),
        "draws": machine.draws,
        "asked": machine.question and machine.question.seat,
        "options": [option.id for option in options],
        "outcome": machine.outcome,
    }
    if len(waiting := list(open_questions(machine))) > 1:
        position["waiting"] = waiting
    return checksum(position)[:16]


class _NamedTable:
    """Numbers the cards by where they lie: zone by zone in the order of their names, and then the attached ones."""

    def __init__(self, machine: Machine) -> None:
        self._machine, self._layout = machine, machine.program.layout
        piles = sorted(
            (zone.name, seat, cards)
            for (zone, seat, host), cards in zip(self._layout.table, machine.zones, strict=False)
            if cards and zone and host == NONE
        )
        on_cards = [first for _, first in sorted(self._layout.first_place.items()) if first >= len(self._layout.table)]
        stride = self._layout.card_zones
        in_order = [card for _, _, cards in piles for card in cards]
        for card in in_order:  # The list grows as it is read, so it reaches attachments at any depth.
            in_order += [attached for first in on_cards for attached in machine.zones[first + card * stride]]
        self.numbers = {card: number for number, card in enumerate(in_order)}

    def card(self, card: int) -> object:
        machine, layout = self._machine, self._layout
        held = zip(layout.card_variables, machine.card_variables.get(card, layout.card_defaults), strict=True)
        variables = {each.name: self.value(each.kind, value) for each, value in held if value != each.default}
        described = [face_name(layout, (), machine.face[card]), self._place(machine.place[card]), variables]
        if machine.provenance:
            described.append([machine.provenance[card].seat, machine.provenance[card].is_created])
        return [*described, machine.kept_owners[card]] if card in machine.kept_owners else described

    def _place(self, place: int) -> object:
        zone, seat, host = self._layout.places[place]
        return zone and (zone.name, seat, self.numbers.get(host))

    def value(self, kind: Kind, value: RuleValue) -> object:
        if kind.item and isinstance(value, tuple):
            return [self.value(kind.item, item) for item in value]
        if kind.base in ("card", "zone") and isinstance(value, int):
            return self.numbers.get(value) if kind.base == "card" else self._place(value)
        return plain(self._layout, kind, value)
