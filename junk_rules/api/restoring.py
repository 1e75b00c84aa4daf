"""Opens saves, by replay. A replay that differs is an error, never another game in silence."""

import json
import os

from ..base import limits, schema
from ..base.errors import JunkRulesError, SaveError
from ..base.json_types import JsonObject
from ..packages.files import Layer, decode
from .game import State, from_layers
from .saves import checksum, digest


def restore(path: str | os.PathLike[str]) -> State:
    """Opens a save that `State.save` wrote."""
    return replay(read_file(path))


def loads(text: str | bytes) -> State:
    """Opens the text that `State.dumps` gave."""
    return replay(read(text))


def read_file(path: str | os.PathLike[str]) -> JsonObject:
    try:
        with open(path, "rb") as file:
            return read(file.read(limits.SAVE_BYTES + 1))
    except OSError as error:
        raise SaveError(f"{path} cannot be read: {error.strerror}.") from error
    except ValueError as error:
        raise SaveError(f"{path} cannot be read: a file's name cannot hold one of these characters.") from error
    except SaveError as error:
        raise SaveError(f"{path}: {error}") from None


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
    if save.pop("checksum") != checksum(save):
        raise SaveError("This save has been edited or damaged: its checksum does not match.")
    return save


def replay(save: JsonObject) -> State:
    place = "at its start"
    try:
        game = from_layers([Layer(files) for files in save["sources"]])
        state = game.start(save["players"], int(save["seed"]), save["settings"], ask_always=save["ask_always"])
        for number, (name, expected) in enumerate(save["choices"], 1):
            place = f"at choice {number} ({name})"
            if digest(state._machine) != expected:
                raise SaveError("The table is not as it was.")
            state.choose(name)
    except JunkRulesError as error:
        raise SaveError(f"This save does not replay {place}: {error}") from error
    return state
