"""Opens saves, by replay. A replay that differs is an error, never another game in silence."""

import json
import os
from typing import BinaryIO

from ..base import limits, schema
from ..base.errors import JunkRulesError, SaveError, UsageError, check_path
from ..base.json_types import JsonObject
from ..base.revisions import BY_NUMBER
from ..base.text import fold
from ..model.declarations import DeckEntry, DeckList
from ..packages.encodings import decode
from ..packages.files import Layer
from ..packages.positions import as_data
from ..packages.values import read_settings
from ..seats.asked import Identity
from .digests import checksum, public_digest, whole_digest
from .game import Game, State, from_layers
from .saves import Start

_BYTES_AT_A_TIME = 1 << 24


def restore(path: str | os.PathLike[str]) -> State:
    """Opens a save that `State.save` wrote."""
    return replay(read_file(path))


def loads(text: str | bytes) -> State:
    """Opens the text that `State.dumps` gave."""
    if not isinstance(text, str | bytes):
        raise UsageError("`loads` takes the text of a save.")
    return replay(read(text))


def read_file(path: str | os.PathLike[str]) -> JsonObject:
    if not isinstance(path, int | bytes):  # `open` takes these too.
        check_path(path)
    try:
        with open(path, "rb") as file:
            return read(_contents(file))
    except OSError as error:
        raise SaveError(f"{path} cannot be read: {error.strerror}.") from error
    except ValueError as error:
        raise SaveError(f"{path} cannot be read: a file's name cannot hold one of these characters.") from error
    except SaveError as error:
        raise SaveError(f"{path}: {error}") from None


def _contents(file: BinaryIO) -> bytes:
    """Stops once past the limit. To ask for that much at once would set aside that much memory."""
    contents = bytearray()
    while len(contents) <= limits.SAVE_BYTES and (part := file.read(_BYTES_AT_A_TIME)):
        contents += part
    return bytes(contents)


def read(text: str | bytes) -> JsonObject:
    if len(text) > limits.SAVE_BYTES:
        raise SaveError(f"A save can be at most {limits.SAVE_BYTES:,} bytes.")
    try:
        data = json.loads(decode(text) if isinstance(text, bytes) else text.lstrip("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise SaveError(f"This is not a whole save; it may have been cut off ({error}).") from None
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > limits.SAVE_FORMAT:
        raise SaveError(f"This save is in format {version}, which is newer than this release. Upgrade junk-rules.")
    for problem in schema.errors("save", data):
        raise SaveError(f"This is not a save: at {problem.json_path}, {problem.message[:200]}.")
    save: JsonObject = data
    stated = save.pop("checksum")
    if stated != checksum(save):
        raise SaveError("This save has been edited or damaged: its checksum does not match.")
    if save["format"] == 1:
        save |= {"revision": 1, "game_id": None, "undos": 0, "last_digest": None}
    if save["revision"] not in BY_NUMBER:
        raise SaveError("This save is of a game that a newer release began. Upgrade junk-rules.")
    # With no id of its own, a save still gives the same tokens each time that it is opened.
    return save | {"game_id": save["game_id"] or stated}


def game_of(save: JsonObject) -> Game:
    return from_layers([Layer(files) for files in save["sources"]], BY_NUMBER[save["revision"]], in_any_folder=True)


def start_of(save: JsonObject, game: Game) -> Start:
    package = game._program.package
    decks = tuple(
        DeckList(each["name"], tuple(map(DeckEntry._make, each["cards"]))) for each in save.get("decks") or ()
    )
    zones = [zone.name for zone in package.brought_zones]
    for zone, name, _ in (entry for deck in decks for entry in deck.entries):
        if zone not in zones or fold(name) not in package.cards or len(decks) != len(save["players"]):
            raise SaveError("Its deck lists do not fit its game.")
    position = as_data(save["position"]) if save.get("position") else None
    return Start(int(save["seed"]), read_settings(package, save["settings"]), position, decks, "chance" in save)


def replay(save: JsonObject) -> State:
    place = "at its start"
    try:
        game = game_of(save)
        state = game._begin(game._names(save["players"]), start_of(save, game), bool(save["ask_always"]))
        for number, (name, expected, *seat) in enumerate(save["choices"], 1):
            place = f"at choice {number} ({name})"
            _check_table(state, save["format"], expected)
            state.choose(name, seat=seat[0] if seat else None)
        place = "at its last position"
        _check_table(state, save["format"], save["last_digest"])
    except JunkRulesError as error:
        raise SaveError(f"This save does not replay {place}: {error}") from error
    state._identity = Identity(save["game_id"], save["undos"])
    return state


def _check_table(state: State, save_format: int, expected: str | None) -> None:
    if expected:
        found = public_digest(state._machine) if save_format == 1 else whole_digest(state._machine, state.options)
        if found != expected:
            raise SaveError("The table is not as it was.")
