"""The games that a server offers, and their pictures."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..api.game import Game, load
from ..base.json_types import JsonObject
from ..model.declarations import ScenarioDef
from ..packages.files import Origin
from ..packages.pictures import find_picture, pictures_named_in
from ..playtest.plans import usual_count


class Offering:
    """A game with its expansions. Its `name` stands in addresses, and in the database."""

    def __init__(self, base: Origin, expansions: Sequence[Origin]) -> None:
        self.base, self.expansions = base, expansions
        self.use(load(base, expansions))
        extras = [Path(os.path.abspath(each)).stem for each in expansions if isinstance(each, str | os.PathLike)]
        self.title = " + ".join([self.game.name, *extras])
        self.name = re.sub(r"[^a-z0-9]+", "-", self.title.lower()).strip("-") or "game"

    def use(self, game: Game) -> None:
        self.game, self.description = game, game.describe()
        self.scenarios: list[ScenarioDef] | None = None  # The workbench reads them when it needs them.
        self._pictures = set(pictures_named_in(game._program.package))

    def for_the_lobby(self) -> JsonObject:
        about = {key: self.description[key] for key in ("about", "players", "settings", "teams")}
        has_decks = bool(self.game._program.package.brought_zones)
        own = {"name": self.name, "title": self.title, "usual_players": usual_count(self.game)}
        return own | about | {"decks": self.game.decks if has_decks else None}

    def picture(self, name: str) -> Path | None:
        """Only one that the package names, and that lies inside it."""
        return find_picture(self.game._layers, name) if name in self._pictures else None


def by_name(offerings: Iterable[Offering]) -> dict[str, Offering]:
    """Games with the same title are numbered."""
    found: dict[str, Offering] = {}
    for offering in offerings:
        name, title, number = offering.name, offering.title, 1
        while offering.name in found:
            number += 1
            offering.name, offering.title = f"{name}-{number}", f"{title} ({number})"
        found[offering.name] = offering
    return found
