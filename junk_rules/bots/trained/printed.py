"""What is printed on a game's cards, as numbers. Fields with `shown: no` are left out, since they may be advice."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ...engine.program import Program
from ...model.declarations import ACTIVE, CardDef, Package, TypeDef, VariableDef
from ...model.kinds import NONE

Floats = NDArray[np.float32]


def _facts_of(package: Package, card: CardDef) -> dict[str, float]:
    facts = {"cards": 1.0, f"type {card.type}": 1.0}
    for name, value in card.values.items():
        field = package.fields[name]
        if name != ACTIVE and field.shown:
            if isinstance(value, int) and value:
                facts[name] = float(value)
            elif isinstance(value, str) and field.kind.words:
                facts[f"{name} {value}"] = 1.0
    if card.x is not None and card.y is not None:  # By these, a bot can learn which way to go on a map.
        facts |= {name: float(value) for name, value in (("map x", card.x), ("map y", card.y)) if value}
    return facts


class Printed:
    def __init__(self, program: Program) -> None:
        package = program.package
        self.facts = [_facts_of(package, face.card) if face.card else {} for face in program.layout.faces]
        self.names = sorted({name for facts in self.facts for name in facts})
        # By face and name.
        self.table: Floats = np.array([[facts.get(name, 0) for name in self.names] for facts in self.facts], np.float32)
        # The columns that are amounts, which can be higher or lower. The others say only whether something is so.
        self.amounts = [
            column
            for column, name in enumerate(self.names)
            if name in package.fields and package.fields[name].kind.base == "number"
        ]
        # An amount is divided by this, so that a price in hundreds counts for no more than a bonus of 1 or 2.
        self.usual_size = {
            name: float(np.abs(column[column != 0]).mean())
            for name, column in zip(self.names, self.table.T, strict=True)
        }
        self._program = program
        self.summary = lru_cache(maxsize=20_000)(self._summary)

    def columns_for(self, can_be: Callable[[TypeDef], bool]) -> list[int]:
        """Those in which some card of these types has anything."""
        types, faces = self._program.package.types, self._program.layout.faces
        fitting = [number for number, face in enumerate(faces) if face.card and can_be(types[face.card.type])]
        columns: list[int] = np.flatnonzero(self.table[fitting].any(axis=0)).tolist()
        return columns

    def about(self, variable: VariableDef) -> list[int]:
        """The columns that tell of the card that a variable holds, such as the room that a player is in."""
        if variable.kind.base != "card" or variable.kind.of == "card":
            return []
        columns = self.columns_for(lambda card_type: variable.kind.of in card_type.lineage)
        return [column for column in columns if self.names[column] != "cards"]

    def _summary(self, faces: tuple[int, ...]) -> tuple[Floats, Floats]:
        """Of some cards: the sum and the highest of each column."""
        rows = self.table.take(faces or [NONE], axis=0)
        return np.add.reduce(rows), np.maximum.reduce(rows)


@lru_cache(maxsize=16)
def printed_in(program: Program) -> Printed:
    return Printed(program)


def kept_apart(names: Iterable[str]) -> list[str]:
    """A game may have a variable with one of the names that we use, such as `time`. The later of two gets a number."""
    uses = Counter[str]()
    found = []
    for name in names:
        uses[name] += 1
        found.append(name if uses[name] == 1 else f"{name} #{uses[name]}")
    return found
