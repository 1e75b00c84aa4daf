"""Builds the table as one seat knows it, from that seat's knowledge up. See schemas/view.schema.json."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..engine.driver import evaluate
from ..engine.events import PHASE
from ..engine.machine import Machine
from ..engine.wording import plain, render, seen
from ..model.declarations import BOX
from ..model.kinds import NONE, Kind
from .knowledge import Knowledge
from .sampling import blindfold

Json = dict[str, Any]


def table_view(m: Machine, names: Sequence[str], knowledge: Knowledge) -> Json:
    program, seat, question = m.program, knowledge.seat, m.question
    builder = _Builder(m, knowledge)
    return {
        "game": program.package.name,
        "seat": None if seat == NONE else seat,
        "players": [
            {"name": name, "playing": index in m.ring, "variables": builder.variables(index)}
            for index, name in enumerate(names)
        ],
        "current": m.current,
        "waiting_for": question[0] if question and (question[6] or question[0] == seat) else None,
        "phases": [program.phases[item].name for what, item in m.opened if what == PHASE],
        "settings": builder.variables(NONE, settings=True),
        "variables": builder.variables(NONE),
        "zones": [
            builder.zone(index)
            for index, (zone, owner, host) in enumerate(program.layout.places)
            if zone and host == NONE and owner < len(names) and zone.name != BOX
        ],
        "notes": _notes(m, names, knowledge),
    }


def _notes(m: Machine, names: Sequence[str], knowledge: Knowledge) -> list[str]:
    program, notes = m.program, list[tuple[int, tuple[Any, ...]]]()
    if program.shows:
        m = blindfold(m, knowledge.seat, knowledge)
        for routine in program.shows:
            evaluate(m, routine, knowledge.seat, notes)
    return [render(program.layout, names, program.sites[site], values, m.face.__getitem__) for site, values in notes]


class _Builder:
    def __init__(self, m: Machine, knowledge: Knowledge) -> None:
        self.m, self.knowledge, self.layout = m, knowledge, m.program.layout

    def _value(self, kind: Kind, value: Any) -> Any:
        return plain(self.layout, kind, seen(self.layout, kind, value, self.knowledge.face_of))

    def variables(self, seat: int, settings: bool = False) -> Json:
        return {
            variable.name: self._value(variable.kind, value)
            for (variable, owner), value in zip(self.layout.slot_owner, self.m.vars, strict=True)
            if variable and owner == seat and variable.setting == settings
        }

    def zone(self, index: int) -> Json:
        zone, owner, _ = self.layout.places[index]
        assert zone
        cards, knowledge = self.m.zones[index], self.knowledge
        visible = knowledge.sight[index] >= 0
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
        unknown = Counter(self.layout.faces[self.m.face[card]].back for card in cards if card not in named)
        return {
            "name": zone.name,
            "owner": None if owner == NONE else owner,
            "shown": zone.shown,
            "count": len(cards) if zone.counted or visible else None,
            "cards": [entry for _, entry in listed],
            "unknown": dict(sorted(unknown.items())) if zone.counted else {},
        }

    def _pile(self, cards: Sequence[int], remembered: bool, counted: bool) -> list[tuple[int, Json]]:
        """In a pile that nobody counts, only the known cards at the very top are given."""
        listed = []
        for place, card in enumerate(reversed(cards), 1):
            if (remembered and card not in self.knowledge.pools) or (counted and card in self.m.marks):
                listed.append((card, self._card(card) | {"from_top": place}))
            elif not counted:
                break
        return listed[::-1]

    def _card(self, card: int) -> Json:
        layout, m = self.layout, self.m
        face = layout.faces[self.knowledge.face_of(card)]
        entry: Json = {"name": face.name, "back": face.back}
        if card in m.marks:
            held = zip(layout.card_variables, m.marks[card], strict=True)
            entry["variables"] = {
                found.name: self._value(found.kind, value) for found, value in held if value != found.default
            }
        if attached := [self.zone(base + card) for base in layout.card_zones if m.zones[base + card]]:
            entry["attached"] = attached
        return entry
