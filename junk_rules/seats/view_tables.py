"""What all the views of one program have in common, worked out once."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from ..base.json_types import JsonObject
from ..base.nodes import frozen
from ..engine.layout import Place
from ..engine.program import CompiledValue, Program
from ..engine.wording import fill
from ..model.declarations import BOX, VariableDef
from ..model.kinds import NONE, PLAIN_BASES, Kind, RuleValue
from ..model.look import panel_of

_MOST_TEXTS_KEPT = 2000


class ShownVariable(NamedTuple):
    name: str
    slot: int
    kind: Kind | None  # None if its value is JSON as it stands


@frozen
class ShownFace:
    entry: JsonObject  # for a card with this face, to be copied and filled in
    printed: JsonObject  # the values that are on it in print
    # The others, and those of the printed ones that a modifier in force may change.
    to_work_out: Sequence[CompiledValue]
    reads_you: bool  # whether any of those does


def shown_variable(variable: VariableDef, slot: int) -> ShownVariable:
    is_json = variable.kind.base in PLAIN_BASES
    return ShownVariable(variable.name, slot, None if is_json else variable.kind)


def _empty_zone(place: Place) -> JsonObject:
    zone, owner, _ = place
    if zone is None:
        return {}
    entry: JsonObject = {"name": zone.name, "owner": None if owner == NONE else owner, "shown": zone.shown}
    entry |= {"count": 0, "cards": None, "unknown": None}
    return entry | {"team": owner} if zone.by_team else entry


class ShownFaces(dict[int, ShownFace]):
    """By face, while just these hooks of the look's fields have modifiers in force. Each is made as it comes up."""

    def __init__(self, program: Program, modified: frozenset[int]) -> None:
        self._program, self._modified = program, modified

    def __missing__(self, face: int) -> ShownFace:
        name, back, card, label = self._program.layout.faces[face]
        values = self._program.look.values[panel_of(card.type)] if card and not label else ()
        printed = {each.name: each.printed[face] for each in values if each.printed and each.printed[face] is not None}
        to_work_out = [each for each in values if each.name not in printed or not self._modified.isdisjoint(each.hooks)]
        entry = {"name": name, "back": back, "ref": None, "values": None}
        shown = ShownFace(entry, printed, to_work_out, any(each.reads_you for each in to_work_out))
        if not label:  # A pending effect's face carries its values, so there is no end of those.
            self[face] = shown
        return shown


class ViewTables:
    def __init__(self, program: Program, seats: int) -> None:
        self._program, layout = program, program.layout
        self.places = [
            number
            for number, (zone, owner, host) in enumerate(layout.table)
            if zone and host == NONE and owner < seats and zone.name != BOX
        ]
        self.backs = [face.back for face in layout.faces]
        self.has_one_back = len({face.back for face in layout.faces if face.card and not face.label}) == 1
        self.settings = self._variables(NONE, settings=True)
        self.variables = [self._variables(seat) for seat in (*range(seats), NONE)]  # The game's come last.
        self.card_variables = [shown_variable(variable, index) for index, variable in enumerate(layout.card_variables)]
        self.hooks = sorted({hook for values in program.look.values.values() for each in values for hook in each.hooks})
        self.zones = [_empty_zone(place) for place in layout.table]  # to be copied and filled in
        self.text = lru_cache(maxsize=_MOST_TEXTS_KEPT)(self._text)
        self.faces = lru_cache(maxsize=64)(partial(ShownFaces, program))

    def _text(self, names: tuple[str, ...], site: int, values: tuple[RuleValue, ...]) -> str:
        """`seen` has prepared the values. Most lines of one view stand in the next too."""
        return fill(self._program.layout, names, self._program.sites[site], values)

    def _variables(self, seat: int, settings: bool = False) -> list[ShownVariable]:
        """A player's include those of their team."""
        layout = self._program.layout
        return [
            shown_variable(variable, slot)
            for slot, (variable, holder) in enumerate(layout.slots)
            if variable and variable.setting == settings
            if holder == (layout.team_of[seat] if variable.by_team else seat)
        ]


view_tables = lru_cache(maxsize=32)(ViewTables)
