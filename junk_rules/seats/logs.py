"""Tells the journal as one seat saw it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..engine import machine
from ..engine.machine import Machine, Record
from ..engine.program import CURRENT, Program
from ..engine.wording import card_list, fill, plain, render, seen, word, zone_name
from ..model.declarations import VariableDef
from ..model.kinds import NONE, TEXT
from .knowledge import Knowledge


@dataclass(frozen=True)
class LogEntry:
    """Something that happened. `event` says what, and `args` holds the same facts as `text`, ready for JSON."""

    text: str
    event: str
    args: Mapping[str, Any]

    def __str__(self) -> str:
        return self.text


class Narrator:
    def __init__(self, program: Program, names: Sequence[str], seat: int) -> None:
        self.program, self.layout, self.names = program, program.layout, names
        self.knowledge = Knowledge(self.layout, seat)
        self.entries: list[LogEntry] = []
        self._read = 0
        # An action is told once it has run to its first choice, by when a card played from a hand has been seen.
        self._action: tuple[int, Any, dict[int, int]] | None = None
        self._run: tuple[int, int, list[int]] | None = None  # the last entry's move, which the next may join

    def catch_up(self, m: Machine) -> list[LogEntry]:
        for record in m.records(self._read):
            self._tell(record)
        self._read = m.recorded
        self._finish_action()
        return self.entries

    def _add(self, text: str, event: str, **args: Any) -> None:
        self.entries.append(LogEntry(text, event, args))
        self._run = None

    def _tell(self, record: Record) -> None:
        what, knowledge, names, layout = record[0], self.knowledge, self.names, self.layout
        if what in (machine.PAUSED, machine.ACTED, machine.LAID):
            self._finish_action()
            self._run = None
        knowledge.take_in(record)
        if self._action:
            self._action[2].update(
                (card, knowledge.face[card]) for card in self._action[2] if card not in knowledge.pools
            )
        match what, *record[1:]:
            case machine.MOVED, cards, source, target:
                self._moved(cards, source, target)
            case machine.ACTED, move:
                site = self.program.sites[move[3]]
                cards = [
                    move[1][place] for place, kind in zip(site.targets, site.kinds, strict=False) if kind.base == "card"
                ]
                cards += [
                    value
                    for value, kind in zip(move[2], site.kinds[len(site.targets) :], strict=True)
                    if kind.base == "card"
                ]
                self._action = len(self.entries), move, {card: knowledge.face_of(card) for card in cards}
                self._add("", "action")
            case machine.SET, slot, value:
                variable, seat = layout.slot_owner[slot]
                if slot == CURRENT:
                    self._add(f"{names[value]}'s turn.", "turn", player=value)
                elif variable:
                    self._set(
                        variable,
                        value,
                        f"{names[seat]}'s " if seat != NONE else "",
                        player=None if seat == NONE else seat,
                    )
            case machine.MARKED, card, index, value if layout.card_variables[index].shown:
                name = layout.faces[knowledge.face_of(card)].name
                self._set(layout.card_variables[index], value, f"{name}'s ", card=name)
            case machine.SHUFFLED, _, zone if self._shown(zone):
                self._add(f"Shuffled: {zone_name(layout, names, zone)}.", "shuffle", zone=self._place(zone))
            case machine.SHOWN, cards, seat, to_all, zones:
                faces = [knowledge.face_of(card) for card in cards]
                faces = faces if to_all or seat == knowledge.seat else sorted(faces)
                source = zones[0] if len(zones) == 1 and self._shown(zones[0]) else None
                where = f" in {self._where(source)}" if source else ""
                text = f"{names[seat]} {'reveals' if to_all else 'looks at'} {card_list(layout, faces)}{where}."
                facts = {"player": seat, "cards": self._names(faces), "source": source and self._place(source)}
                self._add(text, "reveal" if to_all else "look", **facts)
            case machine.ROLLED, seat, number:
                self._add(f"{names[seat]} rolls {number}.", "roll", player=seat, number=number)
            case machine.SAID, site, values:
                self._add(render(layout, names, self.program.sites[site], values, knowledge.face_of), "say")
            case machine.BEGAN, phase:
                name = self.program.phases[phase].name
                self._add(f"{name.replace('_', ' ').capitalize()} begins.", "phase", phase=name)
            case machine.TURNED, _, face, True:
                self._add(f"A card turns into {layout.faces[face].name}.", "turn_into", card=layout.faces[face].name)
            case machine.LEFT, seat:
                self._add(f"{names[seat]} leaves the game.", "leave", player=seat)
            case machine.LAID, _, _ if self.entries:
                self._add("Everything goes back to the start.", "start_over")

    def _finish_action(self) -> None:
        if self._action is None:
            return
        (index, (_, arguments, extras, number), faces), self._action = self._action, None
        site, seat = self.program.sites[number], arguments[0]
        raw = [*(arguments[place] for place in site.targets), *extras]
        values = [
            seen(self.layout, kind, value, lambda card: faces.get(card, self.knowledge.face_of(card)))
            for kind, value in zip(site.kinds, raw, strict=True)
        ]
        targets = [
            plain(self.layout, kind, value)
            for kind, value in zip(site.kinds, values[: len(site.targets)], strict=False)
        ]
        if any(face != NONE and self.layout.faces[face].card is None for face in faces.values()):
            # The label's other values may have come from the card that this seat has not seen.
            count = len(site.targets)
            site, values = (
                site._replace(kinds=site.kinds[:count] + (TEXT,) * len(extras)),
                values[:count] + ["?"] * len(extras),
            )
        label = fill(self.layout, self.names, site, values)
        self.entries[index] = LogEntry(
            f"{self.names[seat]}: {label}", "action", {"player": seat, "label": label, "targets": targets}
        )

    def _shown(self, place: int) -> bool:
        zone = self.layout.places[place].zone
        return bool(zone and zone.shown)

    def _place(self, place: int) -> dict[str, Any]:
        zone, seat, _ = self.layout.places[place]
        return {"name": zone and zone.name, "owner": None if seat == NONE else seat}

    def _names(self, faces: Sequence[int]) -> list[str]:
        return [self.layout.faces[face].name for face in faces]

    def _moved(self, cards: Sequence[int], source: int, target: int) -> None:
        knowledge = self.knowledge
        faces = [knowledge.face_of(card) for card in cards]
        if source == target and source in knowledge.hands:
            return
        in_sight = max(knowledge.sight[source], knowledge.sight[target]) >= 0
        if self._shown(source) + self._shown(target) < 2 - in_sight:
            return
        if self._run and self._run[:2] == (source, target):
            faces = self._run[2] + faces
            self.entries.pop()
        if source in knowledge.hands and knowledge.sight[target] < 0:
            faces.sort()
        where = [self._where(place) for place in (source, target)]
        text = f"{card_list(self.layout, faces)}: {where[0]} -> {where[1]}"
        self._add(text, "move", cards=self._names(faces), source=self._place(source), target=self._place(target))
        self._run = source, target, faces

    def _where(self, place: int) -> str:
        name, host = zone_name(self.layout, self.names, place), self.layout.places[place].host
        return name if host == NONE else f"{self.layout.faces[self.knowledge.face_of(host)].name}'s {name}"

    def _set(self, variable: VariableDef, value: Any, whose: str, **args: Any) -> None:
        value = seen(self.layout, variable.kind, value, self.knowledge.face_of)
        text = f"{whose}{variable.name.replace('_', ' ')}: {word(self.layout, self.names, variable.kind, value)}."
        self._add(text, "set", name=variable.name, value=plain(self.layout, variable.kind, value), **args)
