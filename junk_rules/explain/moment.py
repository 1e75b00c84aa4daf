"""One position of a game, in which any value of its rules can be worked out and put into words."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..base.text import join
from ..engine.driver import evaluate
from ..engine.layout import NOWHERE
from ..engine.machine import Machine
from ..engine.sight import seen_face
from ..engine.wording import describe, placed_card, zone_name
from ..model import expressions as expr
from ..model.declarations import CardDef
from ..model.kinds import CARD, NONE, PLAYER, Kind, RuleValue
from ..model.symbols import Local
from .inspector import Inspector

# The values of the names that are in sight.
Names = Mapping[Local, RuleValue]

_MOST_LISTED = 8


class Moment:
    """It has a copy of the machine, so it stays as it was while the game goes on, and no observer hears of it."""

    def __init__(self, inspector: Inspector, machine: Machine, players: Sequence[str]) -> None:
        self.inspector, self.players, self.layout = inspector, players, inspector.program.layout
        self.machine = machine.clone()
        self.machine.program = inspector.program

    def value(self, node: expr.Expression, names: Names) -> Any:
        """It raises RuleError if the value cannot be worked out."""
        if isinstance(node, expr.ReadLocal):
            return names[node.local]
        query = self.inspector.queries.value(node)
        return evaluate(self.machine, query.routine, *[names[name] for name in query.names])

    def can_work_out(self, node: expr.Expression, names: Names) -> bool:
        """Whether every name that it reads has a value. Those of an event have none until it happens."""
        return all(name in names for name in self.inspector.queries.value(node).names)

    def definition(self, card: int) -> CardDef | None:
        """What the card is now."""
        return self.layout.faces[self.machine.face[card]].card

    def copies(self, card: CardDef) -> list[int]:
        """The cards on the table that have this face now."""
        face, machine = self.layout.face_numbers[card], self.machine
        found = dict.fromkeys([*machine.copies[face], *machine.own_faces])
        return [each for each in found if machine.face[each] == face and machine.place[each] != NOWHERE]

    def has_ceased(self, card: int) -> bool:
        """Whether it was created, and has gone again."""
        machine = self.machine
        return bool(machine.provenance) and machine.provenance[card].is_created and machine.place[card] == NOWHERE

    def ceased_copies(self, card: CardDef) -> list[int]:
        face = self.layout.face_numbers[card]
        return [each for each, its_face in enumerate(self.machine.face) if its_face == face and self.has_ceased(each)]

    # Words

    def words(self, kind: Kind, value: RuleValue) -> str:
        if kind.base == "effect":
            return "an effect" if value else "not given"
        if kind.base == "zone" and isinstance(value, int):
            return self.zone_words(value)
        if kind.item and isinstance(value, tuple) and len(set(value)) > _MOST_LISTED:
            first = [self.words(kind.item, item) for item in value[: _MOST_LISTED - 2]]
            return join([*first, f"{len(value) - len(first)} more"])
        return describe(self.machine, self.players, kind, value) or '""'

    def words_of(self, node: expr.Expression, names: Names) -> str:
        return self.words(node.kind, self.value(node, names))

    def card_words(self, card: int) -> str:
        return self.words(CARD, card)

    def player_words(self, seat: int) -> str:
        return self.words(PLAYER, seat)

    def zone_words(self, place: int) -> str:
        name, host = zone_name(self.layout, self.players, place), self.layout.places[place].host
        return name if host == NONE else f"{self.card_words(host)}'s {name}"

    def where(self, card: int) -> str:
        """The zone that a card lies in, by the name that rules have for it: `hand` of Ann."""
        zone, seat, host = self.layout.places[self.machine.place[card]]
        if zone is None:
            return "no zone"
        owner = f" on {self.card_words(host)}" if host != NONE else f" of {self.players[seat]}" if seat != NONE else ""
        kept = self.machine.kept_owners.get(card, seat)
        return f"`{zone.name}`{owner}" + (f" (as {self.players[kept]}'s)" if kept != seat else "")

    def filled(self, template: expr.Template, names: Names, seat: int) -> str:
        """A label as it would read for a seat. A hidden card is named all the same, unless it goes by its place."""

        def words(piece: expr.Expression) -> str:
            card, machine = self.value(piece, names), self.machine
            if piece.kind.base == "card" and machine.place[card] in self.layout.ordered:
                return placed_card(
                    self.layout,
                    self.players,
                    seen_face(machine, seat, card),
                    machine.zones[machine.place[card]].index(card) + 1,
                )
            return self.words(piece.kind, card)

        return "".join(piece if isinstance(piece, str) else words(piece) for piece in template.pieces)
