"""Describes what one seat sees of the table as a list of named numbers."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, cast

import numpy as np

from ...engine.machine import Machine
from ...engine.program import Program
from ...model.declarations import BOX, Package, VariableDef
from ...model.kinds import NONE
from ...model.look import GAME_PANEL, PLAYER_PANEL, Panel
from ...seats.blindfold import blindfold
from ...seats.values import value_if_any
from .printed import Floats, printed_in


def _readings(variable: VariableDef) -> Iterator[tuple[str, Callable[[Any, int], float]]]:
    """For a variable that is no number or flag: what can be said of it, given its value and the seat that asks."""
    kind = variable.kind
    for word in kind.words:
        yield f"is {word}", lambda value, _, word=word: value == word  # type: ignore[misc]
    if kind.base == "player":
        yield "is you", lambda value, seat: value == seat
    if kind.can_be_none:
        yield "is set", lambda value, _: value != NONE
    if kind.base == "list":
        yield "count", lambda value, _: len(value)


class Aspects:
    """Which numbers a game's situations have. They are the same for every seat and every number of players."""

    def __init__(self, program: Program) -> None:
        package, layout, printed = program.package, program.layout, printed_in(program)
        self.variables = [each for each in package.variables.values() if each.owner != "card" and not each.is_secret]
        self.variables += [each for each in package.variables.values() if (each.owner, each.seen_by) == _OWN_SECRET]
        self.numbers = [each for each in self.variables if each.kind.base in ("number", "flag")]
        self.theirs = [each for each in self.numbers if each.owner == "player" and each.shown and not each.is_secret]
        self.readings = [(each, *reading) for each in self.variables for reading in _readings(each)]
        self.pointers = [(each, columns) for each in self.variables if (columns := printed.about(each))]
        self.values = [
            each
            for panel in (PLAYER_PANEL, GAME_PANEL)
            for each in program.look.values[panel]
            if each.kind.base in ("number", "flag") and _is_defined_by_the_rules(package, panel, each.name)
        ]
        zones = [zone for zone in package.zones.values() if zone.owner != "card" and zone.name != BOX]
        in_sight = [zone for zone in zones if layout.sees[0][layout.place_of(zone, 0)] and zone.counted]
        self.open_zones = [zone for zone in in_sight if zone.shown]
        self.counted_zones = [zone for zone in zones if zone.counted and zone not in self.open_zones]
        self.their_zones = [zone for zone in zones if zone.counted and zone.owner == "player" and zone.shown]
        # By open zone and by what is printed: whether any card that can lie there has that.
        self.can_be_there = np.zeros((len(self.open_zones), len(printed.names)), bool)
        for row, zone in enumerate(self.open_zones):
            self.can_be_there[row, printed.columns_for(zone.may_hold)] = True
        self.can_be_beaten = self.can_be_there[:, printed.amounts]
        self.names = [
            "always",
            "your turn",
            *(each.name for each in self.numbers),
            *(f"the others' highest {each.name}" for each in self.theirs),
            *(f"{each.name} {what}" for each, what, _ in self.readings),
            *(f"{printed.names[column]} of {each.name}" for each, columns in self.pointers for column in columns),
            *(f"value {each.name}" for each in self.values),
            *(f"cards in {zone.name}" for zone in self.counted_zones),
            *(f"most cards in another's {zone.name}" for zone in self.their_zones),
            *(
                f"{printed.names[fact]} in {self.open_zones[zone].name}"
                for zone, fact in np.argwhere(self.can_be_there)
            ),
        ]
        # These differ from option to option: whether its card has more of something than any card in a zone.
        self.comparisons = [
            f"beats {printed.names[printed.amounts[amount]]} in {self.open_zones[zone].name}"
            for zone, amount in np.argwhere(self.can_be_beaten)
        ]
        # By face and comparison. Where a card has no such amount, it is NaN.
        amounts = printed.table[:, printed.amounts]
        has_it = [
            [_has(program, face, printed.names[each]) for each in printed.amounts] for face in range(len(amounts))
        ]
        self.compared: Floats = np.where(has_it, amounts, np.nan).astype(np.float32)[:, self.can_be_beaten.nonzero()[1]]


_OWN_SECRET = ("player", "owner")


def _is_defined_by_the_rules(package: Package, panel: Panel, name: str) -> bool:
    """Variables are read more quickly by themselves. A look's own formulas are aids for people, and can be slow."""
    written = package.look.values.get(panel, {}).get(name)
    return name not in package.variables and not (written and written.formula)


def _has(program: Program, face: int, field: str) -> bool:
    card = program.layout.faces[face].card
    return card is not None and field in program.package.types[card.type].fields


@lru_cache(maxsize=16)
def aspects_of(program: Program) -> Aspects:
    return Aspects(program)


class Outlook:
    """Reads the situations of one seat. From one decision to the next, it looks again only at zones that changed."""

    def __init__(self, program: Program, players: int, seat: int) -> None:
        layout, aspects = program.layout, aspects_of(program)
        self._aspects, self._printed, self._seat = aspects, printed_in(program), seat
        others = [other for other in range(players) if other != seat] or [seat]
        self._slots = [layout.slot_of(each, seat) for each in aspects.numbers]
        self._their_slots = [[layout.slot_of(each, other) for other in others] for each in aspects.theirs]
        self._readings = [(layout.slot_of(each, seat), read) for each, _, read in aspects.readings]
        self._pointers = [
            (layout.slot_of(each, seat), self._printed.table[:, columns].tolist()) for each, columns in aspects.pointers
        ]
        self._sees = layout.sees[seat]
        self._counted = [layout.place_of(zone, seat) for zone in aspects.counted_zones]
        self._their_places = [[layout.place_of(zone, other) for other in others] for zone in aspects.their_zones]
        self._open = [layout.place_of(zone, seat) for zone in aspects.open_zones]
        self._faces: list[int] = []
        self._cards: list[tuple[int, ...] | None] = []
        self._sums = np.zeros(aspects.can_be_there.shape, np.float32)
        self._highest = np.zeros(aspects.can_be_there.shape, np.float32)
        self._sum_cells = np.flatnonzero(aspects.can_be_there)
        zones, amounts = aspects.can_be_beaten.nonzero()
        self._highest_cells = zones * len(self._printed.names) + np.array(self._printed.amounts, int)[amounts]

    def read(self, machine: Machine) -> tuple[Floats, Floats]:
        """The situation, and for each comparison the amount to beat."""
        seat, variables, zones = self._seat, machine.variables, machine.zones
        numbers: list[Any] = [1, machine.current == seat, *map(variables.__getitem__, self._slots)]
        numbers += [max([variables[slot] for slot in slots]) for slots in self._their_slots]  # type: ignore[type-var]
        numbers += [read(variables[slot], seat) for slot, read in self._readings]
        for slot, by_face in self._pointers:
            card = cast(int, variables[slot])
            numbers += by_face[machine.face[card] if self._sees[machine.place[card]] else NONE]
        if self._aspects.values:
            table = blindfold(machine, seat)
            numbers += [value_if_any(table, each.routine, seat, NONE) or 0 for each in self._aspects.values]
        numbers += [len(zones[place]) for place in self._counted]
        numbers += [max([len(zones[place]) for place in places]) for places in self._their_places]
        self._look_at_the_cards(machine)
        situation = np.concatenate((numbers, self._sums.take(self._sum_cells)), dtype=np.float32)
        return situation, self._highest.take(self._highest_cells)

    def _look_at_the_cards(self, machine: Machine) -> None:
        if machine.face is not self._faces or machine.own_faces:
            self._faces, self._cards = machine.face, [None] * len(self._open)
        for row, place in enumerate(self._open):
            cards = machine.zones[place]
            if cards is not self._cards[row]:
                self._cards[row] = cards
                self._sums[row], self._highest[row] = self._printed.summary(tuple(map(self._faces.__getitem__, cards)))
        if machine.own_faces:  # A card may get its own face back where it lies.
            self._faces = []
