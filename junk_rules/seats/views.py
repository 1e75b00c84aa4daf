"""Builds the table as one seat knows it, from that seat's knowledge up. See schemas/view.schema.json."""

from collections import Counter
from collections.abc import Sequence

from ..base.json_types import JsonObject
from ..engine.driver import evaluate
from ..engine.machine import Arguments, Machine
from ..engine.phases import open_phases
from ..engine.wording import plain, render, seen
from ..model.declarations import BOX
from ..model.kinds import NONE, Kind, RuleValue
from .blindfold import blindfold
from .knowledge import Knowledge


def table_view(machine: Machine, names: Sequence[str], knowledge: Knowledge) -> JsonObject:
    program, seat, question = machine.program, knowledge.seat, machine.question
    builder = _Builder(machine, knowledge)
    return {
        "game": program.package.name,
        "seat": None if seat == NONE else seat,
        "players": [
            {"name": name, "playing": index in machine.playing, "variables": builder.variables(index)}
            for index, name in enumerate(names)
        ],
        "current": machine.current,
        "waiting_for": question.seat if question and (question.names_seat or question.seat == seat) else None,
        "phases": open_phases(machine),
        "settings": builder.variables(NONE, settings=True),
        "variables": builder.variables(NONE),
        "zones": [
            builder.whole_zone(index)
            for index, (zone, owner, host) in enumerate(program.layout.places)
            if zone and host == NONE and owner < len(names) and zone.name != BOX
        ],
        "notes": _notes(machine, names, knowledge),
    }


def _notes(machine: Machine, names: Sequence[str], knowledge: Knowledge) -> list[str]:
    program, notes = machine.program, list[tuple[int, Arguments]]()
    if program.shows:
        machine = blindfold(machine, knowledge.seat, knowledge)
        for routine in program.shows:
            evaluate(machine, routine, knowledge.seat, notes)
    return [
        render(program.layout, names, program.sites[site], values, machine.face.__getitem__) for site, values in notes
    ]


class _Builder:
    def __init__(self, machine: Machine, knowledge: Knowledge) -> None:
        self.machine, self.knowledge, self.layout = machine, knowledge, machine.program.layout
        # Each card with attachments, and the list that is to hold its zones. They may nest too deeply for recursion.
        self._hosts: list[tuple[int, list[JsonObject]]] = []

    def _value(self, kind: Kind, value: RuleValue) -> object:
        return plain(self.layout, kind, seen(self.layout, kind, value, self.knowledge.face_of))

    def variables(self, seat: int, settings: bool = False) -> JsonObject:
        return {
            variable.name: self._value(variable.kind, value)
            for (variable, owner), value in zip(self.layout.slots, self.machine.variables, strict=True)
            if variable and owner == seat and variable.setting == settings
        }

    def whole_zone(self, index: int) -> JsonObject:
        zone = self._zone(index)
        while self._hosts:
            card, attached = self._hosts.pop()
            attached += [
                self._zone(first + card) for first in self.layout.card_zones if self.machine.zones[first + card]
            ]
        return zone

    def _zone(self, index: int) -> JsonObject:
        zone, owner, _ = self.layout.places[index]
        assert zone
        cards, knowledge = self.machine.zones[index], self.knowledge
        visible = knowledge.sees[index]
        if visible:
            listed = [(card, self._card(card)) for card in cards]
        elif index in knowledge.hands:
            known = sorted(
                (card for card in cards if card not in knowledge.pools and zone.remembered), key=knowledge.face_of
            )
            listed = [(card, self._card(card)) for card in known]
        else:
            listed = self._pile(cards, zone.remembered, zone.counted)
        named = {card for card, _ in listed}
        unknown = Counter(self.layout.faces[self.machine.face[card]].back for card in cards if card not in named)
        return {
            "name": zone.name,
            "owner": None if owner == NONE else owner,
            "shown": zone.shown,
            "count": len(cards) if zone.counted or visible else None,
            "cards": [entry for _, entry in listed],
            "unknown": dict(sorted(unknown.items())) if zone.counted else {},
        }

    def _pile(self, cards: Sequence[int], remembered: bool, counted: bool) -> list[tuple[int, JsonObject]]:
        """In a pile that nobody counts, only the known cards at the very top are given."""
        listed = []
        for place, card in enumerate(reversed(cards), 1):
            if (remembered and card not in self.knowledge.pools) or (counted and card in self.machine.card_variables):
                listed.append((card, self._card(card) | {"from_top": place}))
            elif not counted:
                break
        return listed[::-1]

    def _card(self, card: int) -> JsonObject:
        layout, machine = self.layout, self.machine
        face = layout.faces[self.knowledge.face_of(card)]
        entry: JsonObject = {"name": face.name, "back": face.back}
        if card in machine.card_variables:
            held = zip(layout.card_variables, machine.card_variables[card], strict=True)
            entry["variables"] = {
                found.name: self._value(found.kind, value) for found, value in held if value != found.default
            }
        for first in layout.card_zones:
            if machine.zones[first + card]:
                self._hosts.append((card, entry.setdefault("attached", [])))
                break
        return entry
