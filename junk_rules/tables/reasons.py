"""Why a value is not what is printed, as one seat can work that out."""

from ..api.game import State
from ..base.json_types import JsonObject
from ..engine.players import concerned
from ..model.look import GAME_PANEL, PLAYER_PANEL, panel_of
from ..seats.knowledge import Knowledge
from ..seats.values import Values


def reasons_for(state: State, knowledge: Knowledge) -> JsonObject:
    """For the values in the seat's view that a rule is modifying. Each is text, such as `3, +2 Sword`."""
    machine, values = state._machine, Values(state._machine, knowledge)
    faces, table, of_cards = machine.program.layout.faces, values.table, {}
    for card, ref in knowledge.refs.of.items():
        face = faces[machine.face[card]]
        if knowledge.sees[machine.place[card]] and face.card and not face.label:
            of_cards[str(ref)] = values.explained(panel_of(face.card.type), concerned(table, card), card)
    return {
        "game": values.explained(GAME_PANEL, knowledge.seat),
        "players": [values.explained(PLAYER_PANEL, seat) for seat in machine.seats],
        "cards": {ref: found for ref, found in of_cards.items() if found},
    }
