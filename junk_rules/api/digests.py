"""Digests of a position, by which a replay is known to be the game that was saved.

They are made of names, never of the compiler's numbers, since each save format fixes its digest for good.
"""

import hashlib
import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, count
from typing import Any

from ..engine.at_once import open_questions
from ..engine.layout import Layout
from ..engine.machine import Machine
from ..engine.phases import open_phases
from ..engine.wording import face_name, plain, seen
from ..model.kinds import NONE, PLAIN_BASES, Kind
from ..seats.options import Option

_as_json = json.JSONEncoder(sort_keys=True, check_circular=False).encode


def checksum(data: object) -> str:
    return hashlib.sha256(_as_json(data).encode()).hexdigest()[:32]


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
    """The digest of save format 2: the whole table, hidden cards too, and the open question with its options.

    It is the checksum of one JSON object, whose first two keys in order are `asked` and `cards`.
    """
    layout, table = machine.program.layout, _NamedTable(machine)
    variables = {
        f"{variable.name}.{seat}": table.value(variable.kind, value)
        for (variable, seat), value in zip(layout.slots, machine.variables, strict=True)
        if variable and seat < len(machine.seats)
    }
    rest = {
        "variables": variables,
        "current": machine.current,
        "playing": machine.playing,
        "phases": open_phases(machine),
        "draws": machine.draws,
        "options": [option.id for option in options],
        "outcome": machine.outcome,
    }
    if len(waiting := list(open_questions(machine))) > 1:
        rest["waiting"] = waiting
    asked = _as_json(machine.question and machine.question.seat)
    text = f'{{"asked": {asked}, "cards": [{table.cards()}], {_as_json(rest)[1:]}'
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@lru_cache(maxsize=32)
def _names_as_json(layout: Layout) -> tuple[list[str], dict[str, str]]:
    """By face, and by zone."""
    return [_as_json(face.name) for face in layout.faces], {name: _as_json(name) for name in layout.first_place}


class _NamedTable:
    """Numbers the cards by where they lie: zone by zone in the order of their names, and then the attached ones."""

    def __init__(self, machine: Machine) -> None:
        self._machine, self._layout = machine, machine.program.layout
        layout, zones = self._layout, machine.zones
        filled = list(compress(count(), zones))
        self._places = [place for place in filled if place < len(layout.table) and layout.zone_names[place]]
        self._places.sort(key=layout.zone_names.__getitem__)  # Those of one zone stay in the order of their seats.
        in_order = [card for place in self._places for card in zones[place]]
        on_cards: dict[int, list[int]] = {}
        for place in sorted(
            [place for place in filled if place >= len(layout.table)], key=layout.zone_names.__getitem__
        ):
            on_cards.setdefault(layout.places[place].host, []).append(place)
        # The list grows as it is read, so it reaches attachments at any depth.
        for host in filter(on_cards.__contains__, in_order) if on_cards else ():
            self._places += on_cards[host]
            in_order += [card for place in on_cards[host] for card in zones[place]]
        self.numbers = dict(zip(in_order, count(), strict=False))

    def cards(self) -> str:
        """The JSON for each card in turn. Most have only a name and a place, and those are written a pile at a time."""
        machine, piles = self._machine, []
        face_names, zone_names = _names_as_json(self._layout)
        with_more = machine.card_variables.keys() | machine.kept_owners
        for place in self._places:
            cards, (_, seat, host) = machine.zones[place], self._layout.places[place]
            if machine.provenance or not with_more.isdisjoint(cards):
                its_place = self._place(place)
                piles.append(_as_json([self._card(card, its_place) for card in cards])[1:-1])
            else:
                where = f"[{zone_names[self._layout.zone_names[place]]}, {seat}, {self.numbers.get(host, 'null')}]"
                ending = f", {where}, {{}}]"
                piles.append("[" + f"{ending}, [".join([face_names[machine.face[card]] for card in cards]) + ending)
        return ", ".join(piles)

    def _card(self, card: int, its_place: object) -> object:
        machine, layout, variables = self._machine, self._layout, {}
        for index, value in enumerate(machine.card_variables.get(card, ())):
            if value != layout.card_defaults[index]:
                variable = layout.card_variables[index]
                variables[variable.name] = self.value(variable.kind, value)
        described = [face_name(layout, (), machine.face[card]), its_place, variables]
        if machine.provenance:
            described.append([machine.provenance[card].seat, machine.provenance[card].is_created])
        return [*described, machine.kept_owners[card]] if card in machine.kept_owners else described

    def _place(self, place: int) -> object:
        zone, seat, host = self._layout.places[place]
        return zone and (zone.name, seat, self.numbers.get(host))

    def value(self, kind: Kind, value: Any) -> object:
        if item := kind.item:
            is_of_cards = item.base == "card"
            return [*map(self.numbers.get, value)] if is_of_cards else [self.value(item, each) for each in value]
        if kind.base in PLAIN_BASES:
            return value
        if kind.base in ("card", "zone") and isinstance(value, int):
            return self.numbers.get(value) if kind.base == "card" else self._place(value)
        return plain(self._layout, kind, value)
