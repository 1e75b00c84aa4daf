"""Tells an author's files from the others in a repository, for a hook that is handed every file of a commit.

A file with a fault in it must still be told apart, so nothing here needs a file to be valid.
"""

import os
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ..api.game import load
from ..base import schema
from ..base.diagnostics import Reporter, Source, TooManyFaultsError
from ..base.errors import UsageError
from ..base.text import identifier, nearest
from ..model.declarations import FieldDef
from ..packages.encodings import glance, tidy
from ..packages.files import ALL_SAVED, Unsaved, find_game, read_layer
from ..packages.headers import meaning_of
from ..packages.layout import EXPANSION_FILE, GAME_FILE, JSON, PACKAGE_FOLDERS, SHEETS, YAML, is_leftover, is_read_with
from ..packages.nodes import Scalar, Table
from ..packages.sheets import find_header
from ..packages.strays import holds_cards
from ..packages.yaml_files import read_yaml

# Other programs' files have keys such as `game`, `rules` and `settings` too, but seldom `game` beside one of these.
_TELLING_KEYS = {"format", "cards", "patch", "remove", "scenarios"}
_GAME_KEYS = {"format", "players", "zones", "types"}


class Relevance:
    def __init__(self, game: str | None, unsaved: Unsaved = ALL_SAVED) -> None:
        """`game` is the game that files are for if they cannot say so themselves."""
        self.game, self.unsaved = game, unsaved

    def __call__(self, name: str) -> bool:
        """Only files are ever passed over, so that a folder is checked and a missing file is reported."""
        if not os.path.isfile(name) and name not in self.unsaved:
            return True
        path = Path(os.path.abspath(name))
        if is_leftover(Path(name)):
            return False
        if any(is_read_with(folder, path) and _is_package(folder) for folder in path.parents):
            return True
        if self.game and any(part in PACKAGE_FOLDERS for part in Path(name).parent.parts):
            return True
        if path.suffix.lower() in YAML:
            return self._is_card_file(path)
        if path.suffix.lower() == JSON:
            source = self._source(path)
            return (bool(self.game) or '"game"' in source.text) and holds_cards(source, False, Reporter())
        if path.suffix.lower() in SHEETS:
            return bool(self.game) and self._is_sheet_of_cards(path)
        return bool(self.game) and path.suffix.lower() == ".rules"

    def _source(self, path: Path) -> Source:
        return Source(str(path), tidy(self.unsaved[str(path)])) if str(path) in self.unsaved else glance(path)

    def _is_card_file(self, path: Path) -> bool:
        top = _top_level(self._source(path))
        if "game" not in top:
            return "cards" in top and ("format" in top or bool(self.game))
        if top.keys() & _TELLING_KEYS:
            return True
        try:
            find_game(top.pop("game"), path.parent)
        except UsageError:
            return False
        return any(nearest(key, schema.load("cards")["properties"]) for key in top)

    def _is_sheet_of_cards(self, path: Path) -> bool:
        """Many sheets have a `name` column, so it takes one more column that a card could have."""
        headers: list[str] = []
        with suppress(TooManyFaultsError):
            for _, source in read_layer(path, Reporter(), unsaved=self.unsaved).sources(1):
                headers += header.cells if (header := find_header(source.text, self._fields)) else ()
        return len({meaning[0] for header in headers if (meaning := meaning_of(header, self._fields))}) > 1

    @cached_property
    def _fields(self) -> dict[str, FieldDef]:
        assert self.game
        return load(self.game)._program.package.fields


def _is_package(folder: Path) -> bool:
    """Other programs have files called game.yaml too, so the name alone is not enough."""
    if os.path.isfile(folder / GAME_FILE):
        return (
            any(folder.glob("rules/**/*.rules")) or len(_top_level(glance(folder / GAME_FILE)).keys() & _GAME_KEYS) > 1
        )
    if os.path.isfile(folder / EXPANSION_FILE):
        has_folders = any(os.path.isdir(folder / name) for name in PACKAGE_FOLDERS)
        return has_folders or bool(_top_level(glance(folder / EXPANSION_FILE)).keys() & {"game", *_TELLING_KEYS})
    return False


def _top_level(source: Source) -> dict[str, str]:
    """A YAML file's outermost keys, each with its value if that is text."""
    with suppress(TooManyFaultsError):
        if isinstance(table := read_yaml(source, Reporter()), Table):
            return {key: value.text.strip() if isinstance(value, Scalar) else "" for key, value in table.items()}
    # YAML cannot read it, so the lines that look like keys have to do.
    lines = re.findall(r"""^["']?(\w+)["']? *:([^#\n]*)""", source.text, re.MULTILINE)
    return {identifier(key): value.strip("\"' \t\r") for key, value in lines}
