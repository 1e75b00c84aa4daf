"""The current values that a game's look shows, as one seat can work them out."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from ..base.errors import RuleError
from ..base.json_types import JsonObject
from ..engine.driver import evaluate
from ..engine.machine import Machine
from ..engine.players import concerned
from ..engine.program import CompiledValue
from ..engine.sight import knows_variable
from ..engine.wording import as_json
from ..model.kinds import NONE
from ..model.look import GAME_PANEL, PLAYER_PANEL, panel_of
from .blindfold import blindfold_for_a_view
from .knowledge import Knowledge


class Values:
    """For one view."""

    def __init__(self, machine: Machine, knowledge: Knowledge) -> None:
        self._machine, self._knowledge, self._shown = machine, knowledge, machine.program.look.values
        # By face: the values that its card has in print, and those that must be worked out.
        self._of_face: dict[int, tuple[JsonObject, Sequence[CompiledValue]]] = {}

    @cached_property
    def table(self) -> Machine:
        """The one on which rules are read for this seat."""
        return blindfold_for_a_view(self._machine, self._knowledge)

    def of_game(self) -> JsonObject:
        return self._worked_out(self._shown[GAME_PANEL], self._knowledge.seat, NONE)

    def of_player(self, seat: int) -> JsonObject:
        return self._worked_out(self._shown[PLAYER_PANEL], seat, NONE)

    def of_card(self, card: int, face: int) -> JsonObject:
        """`face` is the one that the seat knows it by."""
        printed, changing = self._of_face.get(face) or self._sort_out(face)
        if not changing or self.table.face[card] != face:
            return printed.copy()
        return printed | self._worked_out(changing, concerned(self.table, card), card)

    def _sort_out(self, face: int) -> tuple[JsonObject, Sequence[CompiledValue]]:
        _, _, card, label = self._machine.program.layout.faces[face]
        card = None if label else card  # A pending effect is no card of the game's.
        printed, changing = {}, []
        for shown in self._shown[panel_of(card.type)] if card else ():
            written = card.values.get(shown.printed, shown.kind.empty) if card and shown.printed else None
            if isinstance(written, int | str):
                printed[shown.name] = written
            else:
                changing.append(shown)
        self._of_face[face] = printed, changing
        return printed, changing

    def _worked_out(self, values: Iterable[CompiledValue], you: int, card: int) -> JsonObject:
        found, layout = {}, self._machine.program.layout
        for name, kind, routine, _, secret in values:
            if secret and not knows_variable(self._machine, self._knowledge.seat, layout.slot_of(secret, you)):
                continue
            try:
                value = evaluate(self.table, routine, you, card)
            except RuleError:  # No rule has asked for it here, so it may well mean nothing here.
                continue
            if kind.base == "number" and value is not None:
                found[name] = value
            elif value is not None:
                found[name] = as_json(self.table, kind, value)
        return found
