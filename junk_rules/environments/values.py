"""The part of an observation that has the numbers which the look shows."""

from collections.abc import Iterator

from ..base.json_types import JsonObject
from ..engine.program import CompiledValue, Program
from ..model.look import GAME_PANEL, PLAYER_PANEL, Panel, panel_of
from .vector import Amounts, Vector


class ValuesPart:
    """A card's are added up by face. One that is always as printed is left out, since the face says it already."""

    def __init__(self, program: Program, players: int, vector: Vector) -> None:
        self._starts = vector.starts

        def numbers(panel: Panel) -> list[CompiledValue]:
            return [each for each in program.look.values[panel] if each.kind.base in ("number", "flag")]

        for name in (each.name for each in numbers(GAME_PANEL)):
            vector.reserve(("value", name, None), f"value {name}")
        for seat in range(players):
            for name in (each.name for each in numbers(PLAYER_PANEL)):
                vector.reserve(("value", name, seat), f"value {name} of seat {seat}")
        for card in program.layout.cards_in_use:
            for each in numbers(panel_of(card.type)):
                if each.hooks or not each.printed or each.printed[program.layout.face_numbers[card]] is None:
                    vector.reserve(("value", each.name, card.name), f"value {each.name} of {card.name}")

    def encode(self, view: JsonObject) -> Amounts:
        holders: list[tuple[object, JsonObject]] = [(None, view), *enumerate(view["players"])]
        holders += [(card["name"], card) for card in _cards_in(view["zones"])]
        for key, holder in holders:
            for name, value in holder["values"].items():
                if (start := self._starts.get(("value", name, key))) is not None:
                    yield start, value


def _cards_in(zones: list[JsonObject]) -> Iterator[JsonObject]:
    pending = list(zones)
    for zone in pending:
        for card in zone["cards"]:
            yield card
            pending += card.get("attached", ())
