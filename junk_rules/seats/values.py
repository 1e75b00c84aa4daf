"""The current values that a game's look shows, as one seat can work them out."""

from collections.abc import Iterable
from typing import Any

from ..base import limits
from ..base.errors import RuleError
from ..base.json_types import JsonObject
from ..engine.failures import FAILURES
from ..engine.machine import RATION, Machine
from ..engine.players import concerned
from ..engine.program import CompiledValue
from ..engine.sight import knows_variable
from ..engine.wording import as_json
from ..model.declarations import VariableDef
from ..model.kinds import NONE
from ..model.look import GAME_PANEL, PLAYER_PANEL, SCORE_PANEL, Panel
from .blindfold import blindfold_for_a_view
from .knowledge import Knowledge
from .view_tables import ShownFace


class Values:
    """For one view."""

    def __init__(self, machine: Machine, knowledge: Knowledge) -> None:
        self._machine, self._knowledge, self._shown = machine, knowledge, machine.program.look.values
        self.table = blindfold_for_a_view(machine, knowledge)  # on which rules are read for this seat

    def of_game(self) -> JsonObject:
        return self._work_out(self._shown[GAME_PANEL], self._knowledge.seat, NONE, {})

    def of_player(self, seat: int) -> JsonObject:
        return self._work_out(self._shown[PLAYER_PANEL], seat, NONE, {})

    def of_card(self, card: int, face: int, shown: ShownFace) -> JsonObject:
        """`face` is the one that the seat knows it by. Where rules may not read that, only what is printed is given."""
        if self.table.face[card] == face:
            you = concerned(self.table, card) if shown.reads_you else NONE
            return self._work_out(shown.to_work_out, you, card, shown.printed.copy())
        return {
            name: value for name, value in shown.printed.items() if all(each.name != name for each in shown.to_work_out)
        }

    def explained(self, panel: Panel, you: int, card: int = NONE) -> dict[str, str]:
        """By name, for those that a rule is modifying: its base and each change, as in `3, +2 Sword`."""
        shown = self._work_out(self._shown[panel], you, card, {})
        parts = {
            each.name: value_if_any(self.table, each.explaining, you, card)
            for each in self._shown[panel]
            if each.explaining and each.name in shown
        }
        return {name: text for name, text in parts.items() if text and text != str(shown[name])}

    def _work_out(self, values: Iterable[CompiledValue], you: int, card: int, found: JsonObject) -> JsonObject:
        """Puts them into `found`, and gives that."""
        for each in values:
            if each.secret and not self._knows(each.secret, you):
                continue
            value = value_if_any(self.table, each.routine, you, card)
            if value is None:
                found.pop(each.name, None)
            else:
                found[each.name] = value if each.kind.base == "number" else as_json(self.table, each.kind, value)
        return found

    def _knows(self, secret: VariableDef, you: int) -> bool:
        return knows_variable(self._machine, self._knowledge.seat, self._machine.program.layout.slot_of(secret, you))


def value_if_any(table: Machine, routine: int, you: int, card: int) -> Any:
    """None if it fails. No rule has asked for it here, so it may well mean nothing here."""
    table.steps_left, table.work_left, table.meter = limits.STEPS, RATION, None  # as `driver.evaluate` does
    try:
        return table.program.routines[routine](table, you, card)
    except (*FAILURES, RuleError):
        return None


def score_parts(machine: Machine) -> list[JsonObject]:
    """By seat, for a game that is over. They count hidden things too, as the scores themselves do."""
    table, values = machine.clone(), machine.program.look.values[SCORE_PANEL]
    results = [[(each, value_if_any(table, each.routine, seat, NONE)) for each in values] for seat in machine.seats]
    return [
        {each.name: as_json(table, each.kind, value) for each, value in row if value is not None} for row in results
    ]
