"""The values that are printed on a card: what the look shows of it before set-up, with no rule in force."""

from collections.abc import Iterator
from typing import Any

from ..analysis.look import shown_values, without_its_condition
from ..api.cards import describe_card
from ..api.loading import Built
from ..base.json_types import JsonObject
from ..engine.laying_out import lay_out
from ..engine.layout import OF_NO_CARD, Provenance
from ..engine.machine import Machine
from ..engine.players import concerned
from ..engine.program import Program
from ..engine.wording import as_json
from ..model import expressions as expr
from ..model.declarations import CardDef
from ..model.game import Formula
from ..model.kinds import NONE
from ..model.look import ValueLook, WordLook, label_for, panel_of
from ..model.vocabulary import Property
from ..model.walk import Node, walk
from ..seats.values import value_if_any

VARIES = "?"  # It stands for a formula that depends on how the game goes.
_OF_THE_TABLE = (
    *(expr.ReadZone, expr.ReadVariable, expr.CardsIn, expr.CardsInEach, expr.AllOfType, expr.Search),
    *(expr.Players, expr.Opponents, expr.CurrentPlayer, expr.During, expr.Supposing),
)
_OF_A_FACE = (Property.NAME, Property.TEXT, Property.FACE, Property.BACK)


class PrintedValues:
    """`built` must be for paper."""

    def __init__(self, built: Built) -> None:
        self._model, self._program = built.model, built.program
        self._shown, self._table = shown_values(built.inspector.facts), _table_at_rest(built.program)

    def of(self, card: CardDef) -> list[JsonObject]:
        """As on the table, a 0 or a `no` is left off."""
        values = [*self._of_the_look(card), *self._of_other_fields(card)]
        return [self._as_drawn(look, value) for look, value in values if value]

    def _of_the_look(self, card: CardDef) -> Iterator[tuple[ValueLook, Any]]:
        table, panel = self._table, panel_of(card.type)
        copy = table.copies[self._program.layout.face_numbers[card]][0]
        for (look, formula), compiled in zip(self._shown[panel], self._program.look.values[panel], strict=True):
            value = value_if_any(table, compiled.routine, concerned(table, copy), copy)
            expression = without_its_condition(formula)
            if value is None or self._varies(expression, None):
                continue
            yield look, VARIES if self._varies(expression, card) else as_json(table, compiled.kind, value)

    def _of_other_fields(self, card: CardDef) -> Iterator[tuple[ValueLook, Any]]:
        """The flags, words and lists of which the look says nothing. On paper, no engine is there to mind them."""
        package = self._model.package
        panels = [panel_of(name) for name in package.types[card.type].lineage]
        named = {name for panel in panels for name in package.look.values.get(panel, {})}
        named |= {each.look.name for each in self._shown[panel_of(card.type)]}
        for name, value in describe_card(package, card).fields.items():
            is_plain = package.types[card.type].fields[name] == "value" and package.fields[name].shown
            if is_plain and name not in named and value != "none":
                yield ValueLook(name, label_for(name)), value

    def _varies(self, value: expr.Expression, card: CardDef | None) -> bool:
        """Whether it reads the table. With a card, it also counts if one of that card's own formulas does."""
        to_read, seen = [value], set[int]()
        for part in to_read:
            for node in walk([part]):
                if isinstance(node, _OF_THE_TABLE):
                    return True
                if isinstance(node, expr.ReadProperty) and node.property not in _OF_A_FACE:
                    return True
                if (formula := self._formula_behind(node, card)) and id(formula) not in seen:
                    seen.add(id(formula))
                    to_read.append(formula.value)
        return False

    def _formula_behind(self, node: Node, card: CardDef | None) -> Formula | None:
        if isinstance(node, expr.ReadValue):
            return self._model.values[node.definition]
        written = self._model.printed[node.field].get(card) if card and isinstance(node, expr.ReadField) else None
        return written if isinstance(written, Formula) else None

    def _as_drawn(self, look: ValueLook, value: Any) -> JsonObject:
        """A flag that holds is just its label and icon, and so is a word with an icon of its own."""
        word = self._word_for(value)
        drawn: JsonObject = look._asdict() | {"text": self._in_words(value), "colour": word and word.colour}
        if word and word.icon:
            return drawn | {"label": word.label, "icon": word.icon, "text": ""}
        speaks_for_itself = isinstance(value, str) and value != VARIES and look.at
        return drawn | {"label": ""} if speaks_for_itself else drawn

    def _word_for(self, value: Any) -> WordLook | None:
        return self._program.look.look.words.get(value.lower()) if isinstance(value, str) else None

    def _in_words(self, value: Any) -> str:
        if isinstance(value, list | tuple):
            return ", ".join(map(self._in_words, value))
        word = self._word_for(value)
        return word.label if word else "" if value is True else str(value)


def _table_at_rest(program: Program) -> Machine:
    """Every card lies where it starts. Of those that only a deck list or a rule brings into a game, there is one."""
    layout, package = program.layout, program.package
    table = Machine(program, package.player_counts[-1])
    if layout.is_open_ended:
        homes = [layout.place_of(package.zones[card.starts_in], 0) for card in layout.cards_in_use]
        table.face = [*(layout.face_numbers[card] for card in layout.cards_in_use), NONE]
        table.provenance = [*(Provenance(layout.places[home].seat, home) for home in homes), OF_NO_CARD]
    lay_out(table)
    table.in_force = [() for _ in table.in_force]
    return table
