"""The first message that a page gets: all that it needs to draw a game."""

from collections.abc import Mapping

from ..api.game import Game
from ..base.json_types import JsonObject
from ..model.icons import OUTLINES, SOLIDS


def introduction(game: Game, pictures: Mapping[str, str]) -> JsonObject:
    """`pictures` has the address of each, by its name in the package."""
    icons = {"outlines": OUTLINES, "solids": SOLIDS}
    return {"type": "game", "description": game.describe(), "icons": icons, "pictures": dict(pictures)}
