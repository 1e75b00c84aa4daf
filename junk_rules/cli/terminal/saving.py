"""The file in which a game at the terminal is kept."""

import os
import re

from ...api.game import State
from ...base.errors import SaveError
from ...base.text import identifier


class SaveFile:
    def __init__(self, state: State, path: str | None) -> None:
        self._state, self.path = state, path

    def update(self) -> None:
        if self.path:
            self._state.save(self.path)

    def save_as(self, name: str) -> None:
        """With no name, it keeps the one that it has, or takes the game's."""
        usual = identifier(re.sub(r"[^a-zA-Z0-9]", " ", self._state.game.name)) or "game"
        path = name or self.path or f"{usual}.save.json"
        if path != self.path and os.path.isfile(path):
            raise SaveError(f"{path} exists. Type `save` and another name.")
        self._state.save(path)
        self.path = path
