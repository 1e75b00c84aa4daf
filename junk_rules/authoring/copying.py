"""The files that `junk-rules new game --like` writes: those of another game, under a new name."""

import json
import os
import re
from pathlib import Path

from ..api.game import Game, load
from ..base.diagnostics import Edit, Reporter, Source
from ..base.errors import UsageError
from ..base.resources import bundled_games
from ..packages.editing import apply_edits, edit_for
from ..packages.encodings import decode
from ..packages.layout import DECKS, FONTS, GAME_FILE, LOOK_FILE, PACKAGE_FOLDERS, is_leftover
from ..packages.nodes import Scalar, Table
from ..packages.pictures import pictures_named_in
from ..packages.yaml_files import read_yaml
from .scaffold import EXAMPLE, readme, schema_text

_README, _ORIGINAL = "README.md", "ORIGINAL.md"
_AT_THE_TOP = (GAME_FILE, LOOK_FILE, EXAMPLE)
_CREDITS = re.compile(r"(licen[cs]e|copying|notice|credits)\b", re.IGNORECASE)


def game_like(folder: Path, name: str) -> dict[str, str | bytes]:
    """Whatever else an author keeps in the folder, such as saves and reports, is left behind."""
    game = load(folder)  # A game with faults is refused here, where the messages name its own files.
    files: dict[str, str | bytes] = {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in _own_files(folder, game)
    }
    files[GAME_FILE] = _with_value(folder / GAME_FILE, "name", name)
    if EXAMPLE in files:
        files[EXAMPLE] = _with_value(folder / EXAMPLE, "game", ".")
    origin = f"It began as a copy of {game.name}, and is not that game."
    if (folder / _README).is_file():
        files[_ORIGINAL] = _as_the_originals(decode((folder / _README).read_bytes()), game, folder)
        origin += f" [{_ORIGINAL}]({_ORIGINAL}) has the original's rules and credits."
    return files | {_README: readme(name, origin), "cards.schema.json": schema_text(game)}


def _own_files(folder: Path, game: Game) -> list[Path]:
    found = [path for name in (*PACKAGE_FOLDERS, DECKS, FONTS) for path in (folder / name).rglob("*")]
    found += [path for path in folder.iterdir() if path.name in _AT_THE_TOP or _CREDITS.match(path.name)]
    package = game._program.package
    # A picture's name is an author's text, so it must not lead to a file outside the game.
    art, inside = [Path(os.path.normpath(folder / name)) for name in pictures_named_in(package)], folder.resolve()
    found += [
        path
        for path in art
        if os.path.isfile(path) and path.is_relative_to(folder) and path.resolve().is_relative_to(inside)
    ]
    return sorted({path for path in found if os.path.isfile(path) and not is_leftover(path.relative_to(folder))})


def _with_value(path: Path, key: str, value: str) -> str:
    """The text of a YAML file with one of its outermost values changed, and all else as it was."""
    text = decode(path.read_bytes())
    table = read_yaml(Source(str(path), text), Reporter())
    old = table.get(key) if isinstance(table, Table) else None
    if not isinstance(old, Scalar):
        return text
    is_plain = re.fullmatch(r"[\w.][\w .-]*(?<! )", value) and value.lower() != "null"
    if old.style in ("|", ">"):
        edit = edit_for(old.span._replace(end=len(old.text.rstrip())), value)
    else:
        written = value if is_plain else json.dumps(value, ensure_ascii=False)
        edit = Edit(old.line, old.column - len(old.style), *old.end, written)
    if edit is None:
        raise UsageError(f"The `{key}` in {path} cannot be rewritten. Put it on one line.")
    return apply_edits(text, [edit])[0]


def _as_the_originals(text: str, game: Game, folder: Path) -> str:
    note = f"> This is the README of {game.name}, of which this game began as a copy."
    if folder in bundled_games().values():
        note += f" In its commands, write `.` for `{folder.name}`."
    return f"{note}\n\n{text}"
